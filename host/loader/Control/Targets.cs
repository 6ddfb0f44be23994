namespace Kennel
{
    /// <summary>Changes a creature's target. The game's own SetTarget can neither switch nor drop one.</summary>
    internal static class Targets
    {
        internal static void Put(MonsterAI ai, Character? target)
        {
            PrivateMembers.Monsters.Target(ai) = target;
            if (target != null)
            {
                PrivateMembers.Buildings.Target(ai) = null;
            }
            Late<SetTargetInfo>.Call(ai, target != null ? target.GetZDOID() : ZDOID.None);
        }

        /// <summary>
        /// As if the creature had just seen it: or it would go where the last one was, and soon give up.
        /// </summary>
        internal static void SendAfter(MonsterAI ai, Character target)
        {
            Put(ai, target);
            PrivateMembers.Monsters.LastKnownPosition(ai) = target.transform.position;
            PrivateMembers.Monsters.BeenAtLastPosition(ai) = false;
            PrivateMembers.Monsters.SinceSensed(ai) = 0f;
            Late<SetAlerted>.Call(ai, true);
        }
    }
}
