namespace UnityEngine
{
    /// <summary>The game's one random stream: SplitMix64, so that a seed means the same on every runtime.</summary>
    public static class Random
    {
        private static ulong counter;

        public static float value => (Next() >> 40) / (float)0xFF_FFFF;

        public static float Range(float minInclusive, float maxInclusive) =>
            minInclusive + (maxInclusive - minInclusive) * value;

        internal static void Seed(ulong seed) => counter = seed;

        internal static ulong Mix(ulong bits)
        {
            bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
            bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
            return bits ^ (bits >> 31);
        }

        private static ulong Next() => Mix(counter += 0x9E3779B97F4A7C15);
    }
}
