using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using Mono.Cecil;

namespace Kennel.Doctor
{
    /// <summary>The hooks, queries and effects, each with all of the loader that it needs.</summary>
    internal sealed class Features
    {
        private readonly List<(string Kind, string Name, HashSet<IMemberDefinition> Needs)> all = new();
        private readonly HashSet<IMemberDefinition> start;

        internal Features(Loader loader)
        {
            start = loader.Reach(loader.Start);
            TypeDefinition[] types = loader.Module.GetTypes().ToArray();
            foreach (MethodDefinition method in types.SelectMany(type => type.Methods))
            {
                if (Loader.Attribute(method, "HandlerAttribute") is CustomAttribute handler)
                {
                    string kind = method.DeclaringType.Name == "Queries" ? "query" : "effect";
                    all.Add((kind, (string)handler.ConstructorArguments[0].Value, loader.Reach(new[] { method })));
                }
            }

            // This effect applies the patches, so no hook works without it.
            IMemberDefinition[] patching =
                all.Where(effect => effect.Name == "patches.apply").SelectMany(effect => effect.Needs).ToArray();
            foreach (IGrouping<string?, TypeDefinition> hook in types.GroupBy(HookOf).Where(hook => hook.Key != null))
            {
                // The delegate names the types in the patched method's signature.
                IEnumerable<IMemberDefinition> roots = hook
                    .SelectMany(patch => patch.NestedTypes.Where(nested => nested.Name == "Original").Append(patch))
                    .SelectMany(type => type.Methods)
                    .Concat(patching);
                all.Add(("hook", hook.Key!, loader.Reach(roots)));
            }
        }

        internal bool StartNeeds(IEnumerable<IMemberDefinition> parts) => start.Overlaps(parts);

        internal IEnumerable<string> NamesNeeding(IEnumerable<IMemberDefinition> parts) =>
            all.Where(feature => feature.Needs.Overlaps(parts)).Select(feature => feature.Name);

        /// <summary>Such as "hook follow; queries Leader, Target".</summary>
        internal string Needing(IEnumerable<IMemberDefinition> parts)
        {
            ILookup<string, string> names = all.Where(feature => feature.Needs.Overlaps(parts))
                .OrderBy(feature => feature.Name, System.StringComparer.Ordinal)
                .ToLookup(feature => feature.Kind, feature => feature.Name);
            (string One, string Many)[] kinds = { ("hook", "hooks"), ("query", "queries"), ("effect", "effects") };
            return string.Join("; ", kinds.Where(kind => names.Contains(kind.One)).Select(kind =>
                $"{(names[kind.One].Count() == 1 ? kind.One : kind.Many)} {string.Join(", ", names[kind.One])}"));
        }

        /// <summary>A set of patches is named after its outermost class: OnDamagePatch makes on-damage.</summary>
        internal static string? HookOf(TypeDefinition type) =>
            Loader.Attribute(type, "PatchesAttribute") == null ? null : Regex.Replace(
                Regex.Replace((type.DeclaringType ?? type).Name, "Patch$", ""), @"\B[A-Z]", "-$0").ToLowerInvariant();
    }
}
