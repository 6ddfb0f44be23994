using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using HarmonyLib;
using Kennel.Wit;

namespace Kennel
{
    /// <summary>
    /// The patches for one hook or for some orders, which are applied when a guest first wants them, and the guests'
    /// merged filter.
    /// </summary>
    internal sealed class PatchSet
    {
        private static readonly string[] PatchNames = { "Prefix", "Postfix", "Finalizer" };
        private static readonly Harmony Harmony = new(Plugin.Guid);

        private readonly List<Patch> patches = new();
        private readonly Func<Type> outerClass;
        private uint classes;
        private int[] prefabs = Array.Empty<int>();
        private string? lack;
        private bool isApplied;
        private bool isOff;

        /// <summary>A function names the class, since that may not load if the game lacks a type.</summary>
        internal PatchSet(string name, uint number, Func<Type> outerClass) =>
            (Name, Number, this.outerClass) = (name, number, outerClass);

        internal string Name { get; }

        /// <summary>Its place among the hooks, by which a point or an event goes.</summary>
        internal uint Number { get; }

        internal WorkClock Clock { get; } = new();

        internal bool IsWanted => classes != 0;

        internal bool IsOn => isApplied && !isOff;

        /// <summary>Whether no guest wants to hear of a creature that has no target and had none.</summary>
        internal bool SkipsIdle { get; private set; }

        internal bool Wants(Character? character) =>
            IsWanted && Characters.Of(character) is TrackedCharacter subject && Wants(subject, subject.Role());

        internal bool Wants(TrackedCharacter subject, Role role) =>
            (classes >> (int)role & 1) != 0 && (prefabs.Length == 0 || Admits(subject.Prefab));

        internal bool Wants(ZDO subject) => IsWanted && Wants(subject.GetPrefab());

        internal bool Wants(int prefab) => IsWanted && (prefabs.Length == 0 || Admits(prefab));

        internal static PatchSet Named(string name) => Array.Find(PatchSets.All, set => set.Name == name);

        /// <summary>Finds the methods to patch, and whatever they need that the game lacks. Any thread may.</summary>
        internal void Resolve()
        {
            try
            {
                lack = FindPatches();
            }
            catch (Exception error)
            {
                lack = $"the game lacks a type ({error.GetBaseException().Message.TrimEnd('.')})";
            }
            isOff = lack is not null;
        }

        internal void ReportIfOff()
        {
            if (lack is not null)
            {
                SwitchOff(lack);
            }
        }

        private string? FindPatches()
        {
            Type outer = outerClass();
            var types = new List<Type> { outer };
            types.AddRange(outer.GetNestedTypes(Late.Declared));
            foreach (Type type in types)
            {
                if (type.GetCustomAttribute<PatchesAttribute>() is not PatchesAttribute target)
                {
                    continue;
                }
                MethodBase? original = Late.Find(target, type.GetNestedType("Original", Late.Declared), skip: 0).Method;
                if ((original == null ? Needs.Lacks(target) : Needs.Missing(type)) is string cause)
                {
                    return cause;
                }
                int priority =
                    target.RunsLast ? Priority.Last : target.RunsEarly ? Priority.HigherThanNormal : Priority.Normal;
                patches.Add(new Patch(type, original!, priority));
            }
            return patches.Count == 0 || patches.Exists(patch => patch.IsEmpty)
                ? $"{outer.Name} needs [Patches] and a Prefix, a Postfix or a Finalizer"
                : null;
        }

        // Patches stay once applied: each change recompiles the method, and one that nobody wants only tests a field.
        internal void Subscribe(uint wantedClasses, int[] wantedPrefabs, bool skipsIdle)
        {
            if (wantedClasses != 0)
            {
                Apply();
            }
            classes = isOff ? 0 : wantedClasses;
            SkipsIdle = skipsIdle;
            prefabs = wantedPrefabs;
        }

        internal IEnumerable<string> OtherPatchers() => patches
            .SelectMany(
                patch => (IEnumerable<string>?)Harmony.GetPatchInfo(patch.Original)?.Owners ?? Array.Empty<string>())
            .Where(owner => owner != Plugin.Guid)
            .Distinct();

        /// <summary>An exception that left a patch would end the AI's tick for every creature.</summary>
        internal void Threw(Exception error) => Log.ThrewOnce($"The hook {Name}", error);

        internal void SwitchOff(string cause)
        {
            isOff = true;
            Log.Error($"The hook {Name} is off, and the others carry on: {cause}. {Needs.Remedy()}");
            Events.SwitchedOff(Tail.Text($"The hook {Name} is off: {cause}"));
        }

        private bool Admits(int prefab)
        {
            foreach (int admitted in prefabs)
            {
                if (admitted == prefab)
                {
                    return true;
                }
            }
            return false;
        }

        internal void Apply()
        {
            if (isOff || isApplied)
            {
                return;
            }
            isApplied = true;
            foreach (Patch patch in patches)
            {
                HarmonyMethod?[] parts = Array.ConvertAll(PatchNames, patch.Part);
                try
                {
                    Harmony.Patch(patch.Original, parts[0], parts[1], finalizer: parts[2]);
                }
                catch (Exception error)
                {
                    SwitchOff($"{patch.Original.Name} cannot be patched ({error.GetBaseException().Message})");
                    Withdraw(patch.Original, parts);
                    return;
                }
            }
        }

        // Harmony keeps a failed patch on its list, where it would fail every other mod's patch on that method.
        private static void Withdraw(MethodBase original, HarmonyMethod?[] parts)
        {
            foreach (HarmonyMethod part in parts.OfType<HarmonyMethod>())
            {
                try
                {
                    Harmony.Unpatch(original, part.method);
                }
                catch (Exception)
                {
                    // It is off the list all the same. Recompiling fails until the last bad part is.
                }
            }
        }

        private sealed class Patch
        {
            private readonly Type type;
            private readonly int priority;

            internal Patch(Type type, MethodBase original, int priority)
            {
                this.type = type;
                this.priority = priority;
                Original = original;
            }

            internal MethodBase Original { get; }

            internal bool IsEmpty => Array.TrueForAll(PatchNames, name => Method(name) is null);

            internal HarmonyMethod? Part(string name) =>
                Method(name) is MethodInfo method ? new HarmonyMethod(method) { priority = priority } : null;

            private MethodInfo? Method(string name) => type.GetMethod(name, Late.Declared | BindingFlags.Static);
        }
    }
}
