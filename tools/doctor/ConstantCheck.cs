using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Mono.Cecil;

namespace Kennel.Doctor
{
    /// <summary>
    /// The compiler copies a constant's value and leaves no reference. So a stand-in's constant counts as used if its
    /// value occurs in a class of the loader that deals in its type.
    /// </summary>
    internal sealed class ConstantCheck
    {
        private readonly Installation game;
        private readonly Installation standIns;
        private readonly Report report;

        internal ConstantCheck(Installation game, Installation standIns, Report report)
        {
            this.game = game;
            this.standIns = standIns;
            this.report = report;
        }

        internal void Run(Loader loader)
        {
            foreach (TypeUse use in loader.Types)
            {
                // Priorities are plain integers, which end up in a HarmonyMethod.
                TypeDefinition? standIn = use.Type.FullName == "HarmonyLib.HarmonyMethod"
                    ? standIns.Find("0Harmony", "HarmonyLib.Priority")
                    : standIns.Find(use.Type) is { IsEnum: true } enumeration ? enumeration : null;
                if (standIn != null && game.Find(use.Type) != null)
                {
                    Compare(standIn, use.Users);
                }
            }
        }

        private void Compare(TypeDefinition standIn, HashSet<IMemberDefinition> users)
        {
            var literals = new HashSet<string>(users.Select(Outermost).Distinct().SelectMany(Literals));
            IEnumerable<FieldDefinition> present = game.Find(standIn)?.Fields.ToArray() ?? new FieldDefinition[0];
            foreach (FieldDefinition ours in standIn.Fields.Where(field => literals.Contains(Text(field.Constant))))
            {
                FieldDefinition? its = present.FirstOrDefault(field => field.Name == ours.Name);
                FieldDefinition? closest = its ?? present.FirstOrDefault(field => ours.Constant.Equals(field.Constant));
                string title = $"{Title(ours)} {(its == null ? "is missing" : "has another value")}.";
                report.Checked(Installation.AssemblyOf(standIn), ours.Constant.Equals(its?.Constant)
                    ? null
                    : new Finding(title, Spell(ours), closest == null ? "nothing like it" : Spell(closest), users)
                    {
                        Binds = true,
                    });
            }
        }

        private static TypeDefinition Outermost(IMemberDefinition member) =>
            member.DeclaringType == null ? (TypeDefinition)member : Outermost(member.DeclaringType);

        private static IEnumerable<string> Literals(TypeDefinition type) => type.Methods.Where(method => method.HasBody)
            .SelectMany(method => method.Body.Instructions)
            .Select(Literal.Of)
            .OfType<object>()
            .Select(Text)
            .Concat(type.NestedTypes.SelectMany(Literals));

        private static string Title(FieldDefinition field) => $"{Spelling.Short(field.DeclaringType)}.{field.Name}";

        private static string Spell(FieldDefinition field) =>
            $"{Title(field)} = {Text(field.Constant)} ({field.Constant?.GetType().Name})";

        private static string Text(object? value) => Convert.ToString(value, CultureInfo.InvariantCulture);
    }
}
