using System;
using UnityEngine;

namespace Kennel
{
    [Patches(typeof(BaseAI), "Follow", Access.Protected, HookId.Follow, RunsLast = true)]
    internal static class FollowPatch
    {
        private delegate void Original(GameObject go, float dt);

        // True lets the game steer: no guest listens, none decided, or one faulted.
        private static bool Prefix(BaseAI __instance, GameObject go, float dt, bool __runOriginal)
        {
            try
            {
                float stopDistance = StandingOrders.PublishStopDistance(Hidden.Body(__instance));
                // Another mod that has taken over has steered by now. Under a stop distance, we steer again.
                bool isOurs = __runOriginal || stopDistance > 0f;
                return !(isOurs && (Steer(__instance, go, dt) || Halt(__instance, go, stopDistance)));
            }
            catch (Exception error)
            {
                Hooks.Follow.Threw(error);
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

        private static bool Steer(BaseAI ai, GameObject leader, float dt)
        {
            Character follower = Hidden.Body(ai);
            if (!Hooks.Follow.Wants(follower))
            {
                return false;
            }
            var pair = new Following
            {
                Follower = Actors.Describe(follower),
                Leader = Actors.Describe(Actors.CharacterOn(leader)),
            };
            if (pair.Leader.Id.Present == 0 || !Events.Follow(pair, out Steering steering))
            {
                return false;
            }
            if (steering.Gait == Gait.Stand)
            {
                ai.StopMoving();
            }
            else
            {
                Hidden.MoveTo(ai, dt, steering.Point.ToGame(), 0f, steering.Gait == Gait.Run);
            }
            return true;
        }
    }
}
