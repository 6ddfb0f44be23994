using System;
using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace Kennel
{
    /// <summary>Times the work that a set of patches does on standing orders, for `kennel top`.</summary>
    internal sealed class WorkClock
    {
        // Reading the clock costs more than the work on one creature. It is prime, so as not to fall in step.
        private const int CallsPerReading = 31;

        private uint calls, callsTold;
        private long ticks;

        /// <summary>For work on one creature.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal Reading Sample() => ++calls % CallsPerReading == 0 ? new Reading(this, CallsPerReading) : default;

        /// <summary>For work on many, which is timed whenever it is done.</summary>
        internal Reading Time()
        {
            calls++;
            return new Reading(this, 1);
        }

        /// <summary>The calls and the seconds since the last time.</summary>
        internal Pair<uint, float> Take()
        {
            Pair<uint, float> since = new() { First = calls - callsTold, Second = (float)ticks / Stopwatch.Frequency };
            (callsTold, ticks) = (calls, 0);
            return since;
        }

        internal readonly struct Reading : IDisposable
        {
            private readonly WorkClock? clock;
            private readonly int weight;
            private readonly long began;

            // What it takes to read the clock is left out.
            internal Reading(WorkClock clock, int weight)
            {
                long before = Stopwatch.GetTimestamp();
                (this.clock, this.weight, began) = (clock, weight, 2 * Stopwatch.GetTimestamp() - before);
            }

            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            public void Dispose()
            {
                if (clock is not null)
                {
                    clock.ticks += (Stopwatch.GetTimestamp() - began) * weight;
                }
            }
        }
    }
}
