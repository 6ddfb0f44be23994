using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Reflection;
using HarmonyLib;

namespace Bench
{
    /// <summary>A clock for the real Harmony, which has none: a patch before all others, and one after.</summary>
    internal static class RealClock
    {
        private const BindingFlags Own = BindingFlags.Static | BindingFlags.NonPublic;

        private static readonly Harmony Harmony = new("bench.clock");
        private static readonly HashSet<(MethodBase Method, int Kind)> Patched = new();
        private static bool isRunning;
        private static int depth;

        public static long InPatches { get; private set; }

        public static long Calls { get; private set; }

        public static long Patching { get; private set; }

        public static void Start()
        {
            isRunning = true;
            foreach ((MethodBase method, int kind) in Patched) Bracket(method, kind);
        }

        public static void Enter()
        {
            if (depth++ == 0) InPatches -= Stopwatch.GetTimestamp();
        }

        public static void Leave()
        {
            if (--depth > 0) return;
            InPatches += Stopwatch.GetTimestamp();
            Calls++;
        }

        /// <summary>Call before the plugin that is measured patches anything.</summary>
        internal static Type Install()
        {
            MethodInfo patch = typeof(Harmony).GetMethods().Where(each => each.Name == nameof(Harmony.Patch))
                .OrderBy(each => each.GetParameters().Length).Last();
            Harmony.Patch(
                patch, new(typeof(RealClock).GetMethod(nameof(BeforePatch), Own)),
                new(typeof(RealClock).GetMethod(nameof(AfterPatch), Own)));
            return typeof(RealClock);
        }

        private static void BeforePatch(Harmony __instance)
        {
            if (__instance != Harmony) Patching -= Stopwatch.GetTimestamp();
        }

        private static void AfterPatch(
            Harmony __instance, MethodBase original, HarmonyMethod? prefix, HarmonyMethod? postfix,
            HarmonyMethod? finalizer)
        {
            if (__instance == Harmony) return;
            HarmonyMethod?[] kinds = { prefix, postfix, finalizer };
            for (int kind = 0; kind < kinds.Length; kind++)
                if (kinds[kind] is not null && Patched.Add((original, kind)) && isRunning) Bracket(original, kind);
            Patching += Stopwatch.GetTimestamp();
        }

        private static void Bracket(MethodBase method, int kind)
        {
            foreach ((string name, int priority) in new[] { (nameof(Enter), 10_000), (nameof(Leave), -10_000) })
            {
                var kinds = new HarmonyMethod?[3];
                kinds[kind] = new HarmonyMethod(typeof(RealClock).GetMethod(name)) { priority = priority };
                Harmony.Patch(method, kinds[0], kinds[1], finalizer: kinds[2]);
            }
        }
    }
}
