using System;
using System.Collections.Generic;
using System.Diagnostics;
using BepInEx;
using UnityEngine;

namespace Bench
{
    /// <summary>
    /// Plugins load, and get their frames, in the order of their GUIDs. So whatever lies between these two is the
    /// plugin that is measured.
    /// </summary>
    [BepInPlugin("0.bench", "Bench, first", "1.0.0")]
    public sealed class First : BaseUnityPlugin
    {
        private void Awake()
        {
            Commands.Register();
            Brackets.Open();
        }

        private void Update() => Brackets.Open();

        private void LateUpdate() => Brackets.Open();
    }

    [BepInPlugin("zz.bench", "Bench, last", "1.0.0")]
    public sealed class Last : BaseUnityPlugin
    {
        private void Awake() => Brackets.Close();

        private void Update() => Brackets.Close();

        private void LateUpdate()
        {
            Brackets.Close();
            Brackets.EndFrame();
        }
    }

    /// <summary>The measured plugin's own time in each frame, less what Harmony took to apply its patches.</summary>
    internal static class Brackets
    {
        private static readonly List<double> Running = new(100_000), Stopped = new(100_000);
        private static long ticks, patchTicks, patchCalls;

        internal static void Open() => ticks += PatchClock.Patching() - Stopwatch.GetTimestamp();

        internal static void Close() => ticks += Stopwatch.GetTimestamp() - PatchClock.Patching();

        internal static void EndFrame()
        {
            long inPatches = PatchClock.InPatches() - patchTicks, calls = PatchClock.Calls() - patchCalls;
            double own = Math.Max(ticks + inPatches - calls * PatchClock.TicksPerReading, 0);
            (Time.deltaTime > 0f ? Running : Stopped).Add(own * 1e6 / Stopwatch.Frequency);
            (ticks, patchTicks, patchCalls) = (0, patchTicks + inPatches, patchCalls + calls);
        }

        /// <summary>In microseconds, since the last call. Files are taken in while the clock is stopped.</summary>
        internal static double[] Take(bool whileRunning)
        {
            List<double> frames = whileRunning ? Running : Stopped;
            double[] taken = frames.ToArray();
            frames.Clear();
            patchTicks = PatchClock.InPatches();
            patchCalls = PatchClock.Calls();
            return taken;
        }
    }
}
