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

        /// <summary>Begins work on one creature. <see cref="EndSample"/> takes the result.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal long Sample() => ++calls % CallsPerReading == 0 ? Begin() : 0;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void EndSample(long began)
        {
            if (began != 0)
            {
                ticks += (Stopwatch.GetTimestamp() - began) * CallsPerReading;
            }
        }

        /// <summary>For work on many, which is timed whenever it is done.</summary>
        internal Reading Time() => new(this);

        /// <summary>The calls and the seconds since the last time.</summary>
        internal Pair<uint, float> Take()
        {
            Pair<uint, float> since = new() { First = calls - callsTold, Second = (float)ticks / Stopwatch.Frequency };
            (callsTold, ticks) = (calls, 0);
            return since;
        }

        // What it takes to read the clock is left out.
        private static long Begin()
        {
            long before = Stopwatch.GetTimestamp();
            return 2 * Stopwatch.GetTimestamp() - before;
        }

        internal readonly struct Reading : IDisposable
        {
            private readonly WorkClock clock;
            private readonly long began;

            internal Reading(WorkClock clock)
            {
                (this.clock, began) = (clock, Begin());
                clock.calls++;
            }

            public void Dispose() => clock.ticks += Stopwatch.GetTimestamp() - began;
        }
    }
}
