using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;

namespace Kennel.Doctor
{
    /// <summary>Looks for an expected member in a game, and says how what is there differs.</summary>
    internal sealed class MemberSearch
    {
        private readonly Installation game;
        private readonly Signature wanted;
        private readonly TypeDefinition owner;

        internal MemberSearch(Installation game, Signature wanted, TypeDefinition owner, bool isReflected)
        {
            this.game = game;
            this.wanted = wanted;
            this.owner = owner;
            Match = (!isReflected && wanted.Name != ".ctor" ? game.Lineage(owner) : new[] { owner })
                .SelectMany(Signature.DeclaredBy)
                .Where(member => member.Name == wanted.Name)
                .OrderBy(member => member.Parameters?.Count)
                .Select(member => isReflected ? WithoutDefaults(member) : member)
                .FirstOrDefault(IsShapedAlike);
        }

        /// <summary>The member that the loader would bind to.</summary>
        internal Signature? Match { get; }

        internal Finding? Judge(IEnumerable<IMemberDefinition> users)
        {
            if (Match == null)
            {
                Signature? closest = Closest();
                return new Finding($"{wanted.Title} {Difference(closest)}.", wanted.ToString(),
                    closest?.ToString() ?? "nothing like it", users);
            }
            bool namesDiffer = wanted.ParameterNames
                .Zip(Match.ParameterNames, (ours, its) => ours != "" && ours != its).Contains(true);
            string? change = Match.Access < wanted.Access ? "is less visible than expected"
                : namesDiffer ? "has other parameter names"
                : null;
            return change == null
                ? null
                : new Finding($"{wanted.Title} {change}.", wanted.ToString(), Match.ToString(), users) { Binds = true };
        }

        /// <summary>A method less the parameters that the loader would leave to their defaults.</summary>
        private Signature WithoutDefaults(Signature member)
        {
            static (object, string, bool) Describe(ParameterDefinition one) =>
                (Spelling.Exact(one.ParameterType), one.Name, one.IsOptional && !one.ParameterType.IsByReference);

            if (wanted.Parameters is { } given && member.Parameters is { } taken
                && Fit.Places(given, taken, Describe) is int[] places)
            {
                member.Parameters = taken.Where((_, i) => places[i] >= 0).ToList();
            }
            return member;
        }

        private bool IsShapedAlike(Signature member) =>
            member.IsStatic == wanted.IsStatic && member.Shape == wanted.Shape;

        private Signature? Closest()
        {
            Signature[] nearby = game.Lineage(owner).SelectMany(Signature.DeclaredBy)
                .Where(member => member.Name != ".ctor" || member.Owner == owner)
                .ToArray();
            string[] names = { wanted.Name, "get_" + wanted.Name, wanted.Name.Replace("get_", "").Replace("set_", "") };
            return nearby.Where(member => names.Contains(member.Name))
                    .OrderBy(member => Spelling.Distance(member.ExactTypes, wanted.ExactTypes))
                    .FirstOrDefault()
                ?? owner.Module.GetTypes().SelectMany(Signature.DeclaredBy).Where(member => member.Name != ".ctor")
                    .FirstOrDefault(member => member.Name == wanted.Name && IsShapedAlike(member))
                ?? nearby.Where(IsShapedAlike)
                    .OrderBy(member => Spelling.Distance(member.Name, wanted.Name)).FirstOrDefault();
        }

        private string Difference(Signature? closest) => closest switch
        {
            null => "is missing",
            _ when closest.IsField != wanted.IsField => closest.IsField ? "is now a field" : "is no longer a field",
            _ when closest.Name != wanted.Name => "is missing",
            _ when closest.Shape != wanted.Shape => wanted.IsField ? "has another type" : "has another signature",
            _ when closest.IsStatic != wanted.IsStatic => closest.IsStatic ? "is now static" : "is no longer static",
            _ => $"is declared by {Spelling.Short(closest.Owner)} instead",
        };
    }
}
