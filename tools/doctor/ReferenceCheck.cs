using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;

namespace Kennel.Doctor
{
    /// <summary>Checks the assemblies, types and members that the loader's code names.</summary>
    internal sealed class ReferenceCheck
    {
        private readonly HashSet<string> lostTypes = new();
        private readonly Installation game;
        private readonly Installation? standIns;
        private readonly Report report;

        internal ReferenceCheck(Installation game, Installation? standIns, Report report)
        {
            this.game = game;
            this.standIns = standIns;
            this.report = report;
        }

        internal void Run(Loader loader)
        {
            foreach (IGrouping<string, TypeUse> uses in loader.Types.GroupBy(use => Installation.AssemblyOf(use.Type)))
            {
                if (game.Module(uses.Key) is ModuleDefinition module)
                {
                    uses.ToList().ForEach(use => report.Checked(uses.Key, CheckType(use, module, loader)));
                }
                else if (!game.Skips(uses.Key))
                {
                    lostTypes.UnionWith(uses.Select(use => use.Type.FullName));
                    report.Add(uses.Key, new Finding($"{uses.Key}.dll is missing.",
                        $"{uses.Key}.dll in {game.FolderFor(uses.Key)}", "no such file",
                        uses.SelectMany(use => use.Users)));
                }
            }
            foreach (MemberUse use in loader.Members)
            {
                CheckMember(use);
            }
        }

        /// <summary>Null if it is not checked, or if a finding about one of its types already covers it.</summary>
        internal TypeDefinition? OwnerOf(Signature member) =>
            member.Types.SelectMany(Loader.Parts).Any(type => lostTypes.Contains(type.FullName))
                ? null
                : game.Find(member.Owner);

        private void CheckMember(MemberUse use)
        {
            Signature wanted = use.Wanted;
            if (OwnerOf(wanted) is not TypeDefinition owner)
            {
                return;
            }
            // A reference has no parameter names, but the declaration that it was compiled against does.
            if (standIns?.Find(wanted.Owner) is TypeDefinition standIn
                && new MemberSearch(standIns, wanted, standIn, isReflected: false).Match is Signature declared)
            {
                wanted.Parameters = declared.Parameters;
            }
            var search = new MemberSearch(game, wanted, owner, isReflected: false);
            report.Checked(Installation.AssemblyOf(wanted.Owner), search.Judge(use.Users));
        }

        private Finding? CheckType(TypeUse use, ModuleDefinition module, Loader loader)
        {
            string name = Spelling.Short(use.Type);
            string expected = $"public {(use.Type.IsValueType ? "value type" : "type")} {use.Type.FullName}";
            if (game.Find(use.Type) is not TypeDefinition type)
            {
                lostTypes.Add(use.Type.FullName);
                return new Finding($"The type {name} is missing.", expected, InsteadOf(use.Type, module), use.Users);
            }
            TypeDefinition? standIn = standIns?.Find(use.Type);
            // A reference says "struct" only where a signature holds it by value, so its silence proves nothing.
            bool wasStruct = standIn?.IsValueType ?? use.Type.IsValueType;
            if (type.IsValueType != wasStruct && (standIn != null || wasStruct))
            {
                string was = wasStruct ? "struct" : "class", now = wasStruct ? "class" : "struct";
                return new Finding($"{name} is now a {now}.", $"{was} {name}", $"{now} {name}", use.Users);
            }
            if (!type.IsPublic && !type.IsNestedPublic)
            {
                return new Finding($"The type {name} is less visible than expected.", expected,
                    $"{name}, which is not public", use.Users) { Binds = true };
            }
            // Such as a Player that is handed to a method of Character.
            TypeDefinition? lostBase = standIns?.Lineage(standIn).FirstOrDefault(ancestor => game.Find(ancestor) != null
                && !game.IsA(type, ancestor) && loader.Types.Any(other => other.Type.FullName == ancestor.FullName));
            bool isLineageBroken = game.Lineage(type).Last().BaseType is { Namespace: not "System" };
            return lostBase == null || isLineageBroken
                ? null
                : new Finding($"{name} has another base class.", $"{name} : {lostBase.Name}",
                    $"{name} : {type.BaseType?.Name}", use.Users) { Binds = true };
        }

        private static string InsteadOf(TypeReference type, ModuleDefinition module) =>
            Installation.ForwardOf(module, type.FullName) is string target
                ? $"a forward to {target}.dll, which is missing or lacks it"
                : module.GetTypes().OrderBy(other => other.Name != type.Name)
                    .ThenBy(other => Spelling.Distance(other.FullName, type.FullName)).First().FullName;
    }
}
