using System;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    [Patches(typeof(BaseAI), "Follow", Access.Protected, RunsLast = true)]
    internal static class FollowPatch
    {
        private static FollowSteerArguments pair;

        private delegate void Original(GameObject go, float dt);

        // True lets the game steer: no guest listens, none decided, or one faulted.
        private static bool Prefix(BaseAI __instance, GameObject go, float dt, bool __runOriginal)
        {
            try
            {
                if (Characters.Of(__instance) is not TrackedCharacter follower)
                {
                    return true;
                }
                Role role = follower.Role();
                float stopDistance = StopDistances.Publish(follower, role);
                // Another mod that has taken over has steered by now. Under a stop distance, we steer again.
                bool isOurs = __runOriginal || stopDistance > 0f;
                return !(isOurs && (Steer(follower, role, go, dt) || Halt(__instance, go, stopDistance)));
            }
            catch (Exception error)
            {
                PatchSets.Follow.Threw(error);
                return true;
            }
        }

        private static bool Halt(BaseAI ai, GameObject leader, float stopDistance)
        {
            bool hasArrived =
                stopDistance > 0f && Vector3.Distance(ai.transform.position, leader.transform.position) < stopDistance;
            if (hasArrived)
            {
                ai.StopMoving();
            }
            return hasArrived;
        }

        private static bool Steer(TrackedCharacter follower, Role role, GameObject followed, float dt)
        {
            if (!PatchSets.Follow.Wants(follower, role) || follower.LeaderOn(followed) is not TrackedCharacter leader)
            {
                return false;
            }
            follower.Describe(role, out pair.Follower);
            PlayersNow.DescribeLeader(leader, out pair.Leader);
            Steering steering = Events.Follow(pair);
            if (steering.Case == Steering.Cases.Stop)
            {
                follower.AI!.StopMoving();
            }
            else if (steering.Case != Steering.Cases.Abstain)
            {
                bool runs = steering.Case == Steering.Cases.RunTo;
                Late<MoveTo>.Call(follower.AI!, dt, (runs ? steering.AsRunTo : steering.AsWalkTo).ToGame(), 0f, runs);
            }
            return steering.Case != Steering.Cases.Abstain;
        }
    }
}
