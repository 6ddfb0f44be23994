using System;
using HarmonyLib;

namespace Bench
{
    /// <summary>The clock in the arena's Harmony, or its like around the real one.</summary>
    internal static class PatchClock
    {
        private static readonly Type Clock =
            typeof(Harmony).Assembly.GetType("HarmonyLib.Patching.Clock") ?? RealClock.Install();

        internal static readonly Func<long> InPatches = Bind<Func<long>>("get_InPatches");
        internal static readonly Func<long> Calls = Bind<Func<long>>("get_Calls");
        internal static readonly Func<long> Patching = Bind<Func<long>>("get_Patching");

        /// <summary>What the clock shows for a patch that does nothing.</summary>
        internal static double TicksPerReading { get; private set; }

        internal static void Start()
        {
            const int Readings = 20_000;
            Action enter = Bind<Action>("Enter"), leave = Bind<Action>("Leave");
            Bind<Action>("Start")();
            TicksPerReading = double.MaxValue;
            // The least of several tries, so that noise never flatters a plugin.
            for (int attempt = 0; attempt < 10; attempt++)
            {
                long before = InPatches();
                for (int i = 0; i < Readings; i++)
                {
                    enter();
                    leave();
                }
                TicksPerReading = Math.Min(TicksPerReading, (double)(InPatches() - before) / Readings);
            }
        }

        private static T Bind<T>(string name) where T : Delegate =>
            (T)Delegate.CreateDelegate(typeof(T), Clock, name);
    }
}
