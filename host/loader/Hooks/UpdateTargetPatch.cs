using System;
using UnityEngine;

namespace Kennel
{
    /// <summary>Lets the game review a target, then overrules it if the guests say so.</summary>
    [Patches(typeof(MonsterAI), "UpdateTarget", Access.Private, HookId.UpdateTarget)]
    internal static class UpdateTargetPatch
    {
        // What this tick's search found, which the game may let go again before the tick ends.
        private static Character? found;

        private delegate void Original(Humanoid humanoid, float dt, out bool canHearTarget, out bool canSeeTarget);

        private static void Prefix(MonsterAI __instance, out Before __state)
        {
            __state = default;
            try
            {
                if (Hooks.UpdateTarget.IsWanted && Hooks.UpdateTarget.Wants(Hidden.Body(__instance)))
                {
                    found = null;
                    __state =
                        new Before(Hidden.Monsters.Target(__instance), Hidden.Monsters.SinceAttacking(__instance));
                }
            }
            catch (Exception error)
            {
                Hooks.UpdateTarget.Threw(error);
            }
        }

        private static void Postfix(MonsterAI __instance, ref bool canHearTarget, ref bool canSeeTarget, Before __state)
        {
            try
            {
                if (__state.IsWanted && Events.UpdateTarget(Describe(__instance, __state), out Retarget verdict))
                {
                    Overrule(__instance, verdict, ref canHearTarget, ref canSeeTarget);
                }
            }
            catch (Exception error)
            {
                Hooks.UpdateTarget.Threw(error);
            }
        }

        private static Review Describe(MonsterAI ai, Before before)
        {
            Character creature = Hidden.Body(ai);
            Character? after = Hidden.Monsters.Target(ai);
            Character? dismissed = after != null ? null : found != null ? found : before.Target;
            var review = new Review
            {
                Creature = Actors.Describe(creature),
                Leader = Actors.Describe(Actors.LeaderOf(creature)),
                Before = Actors.Describe(before.Target),
                Dismissed = Actors.Describe(dismissed),
            };
            review.After = ReferenceEquals(after, before.Target) ? review.Before : Actors.Describe(after);
            if (dismissed != null)
            {
                // Within a review, only giving up winds that clock back.
                review.Reason = Hidden.Monsters.SinceAttacking(ai) < before.SinceAttacking ? Dismissal.GaveUp
                    : creature.IsTamed() && IsOutOfRange(ai, dismissed) ? Dismissal.TooFar
                    : Dismissal.Other;
            }
            return review;
        }

        private static bool IsOutOfRange(MonsterAI ai, Character target)
        {
            if (!Hidden.PatrolPoint(ai, out Vector3 anchor))
            {
                GameObject? leader = ai.GetFollowTarget();
                if (leader == null)
                {
                    return false;
                }
                anchor = leader.transform.position;
            }
            return Vector3.Distance(target.transform.position, anchor) > ai.m_alertRange;
        }

        // The rest of the game's tick goes by the two outs, so they are worked out again for the new target.
        private static void Overrule(MonsterAI ai, Retarget verdict, ref bool canHear, ref bool canSee)
        {
            Character? target = verdict.Target.FindCharacter();
            if (target != null && verdict.How == Retargeting.Switch)
            {
                Targets.SendAfter(ai, target);
            }
            else
            {
                Targets.Put(ai, target);
            }
            canHear = target != null && ai.CanHearTarget(target);
            canSee = target != null && ai.CanSeeTarget(target);
            if (canHear || canSee)
            {
                Hidden.Monsters.SinceSensed(ai) = 0f;
            }
        }

        private readonly struct Before
        {
            internal readonly bool IsWanted;
            internal readonly Character? Target;
            internal readonly float SinceAttacking;

            internal Before(Character? target, float sinceAttacking)
            {
                IsWanted = true;
                Target = target;
                SinceAttacking = sinceAttacking;
            }
        }

        [Patches(typeof(BaseAI), "FindEnemy", Access.Protected, HookId.UpdateTarget, RunsLast = true)]
        internal static class Search
        {
            private delegate Character Original();

            private static void Postfix(Character? __result) => found = __result;
        }
    }
}
