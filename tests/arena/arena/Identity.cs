using UnityEngine;

namespace Arena
{
    /// <summary>What the real game draws at random for a session, derived from the seed and the peer's name.</summary>
    internal sealed class Identity
    {
        public Identity(string peer, ulong seed)
        {
            Peer = peer;
            ulong state = Random.Mix(seed + 1);
            WorldUid = AsId(state);
            foreach (char unit in peer) state = Random.Mix(state + unit);
            RandomSeed = state;
            SessionId = AsId(Random.Mix(state + 1));
            PlayerId = AsId(Random.Mix(state + 2));
        }

        public string Peer { get; }

        public ulong RandomSeed { get; }

        public long SessionId { get; }

        public long PlayerId { get; }

        public long WorldUid { get; }

        // Never 0 or 1, which the game reserves.
        private static long AsId(ulong bits) => 2 + (long)(bits >> 32);
    }
}
