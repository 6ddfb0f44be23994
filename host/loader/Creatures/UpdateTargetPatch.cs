using System;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    /// <summary>Lets the game review a target, then overrules it if the guests say so.</summary>
    [Patches(typeof(MonsterAI), "UpdateTarget", Access.Private)]
    internal static class UpdateTargetPatch
    {
        // What this tick's search found, which the game may let go again before the tick ends.
        private static Character? found;
        private static Review review;

        private delegate void Original(Humanoid humanoid, float dt, out bool canHearTarget, out bool canSeeTarget);

        private static void Prefix(MonsterAI __instance, out Before __state)
        {
            __state.IsWatched = PatchSets.UpdateTarget.IsWanted;
            __state.Target = __state.IsWatched ? PrivateMembers.Monsters.Target(__instance) : null;
            __state.SinceAttacking = __state.IsWatched ? PrivateMembers.Monsters.SinceAttacking(__instance) : 0f;
            found = null;
        }

        private static void Postfix(
            MonsterAI __instance, ref bool canHearTarget, ref bool canSeeTarget, ref Before __state)
        {
            try
            {
                if (__state.IsWatched && Describe(__instance, ref __state)
                    && Events.UpdateTarget(review) is { Case: not Verdict.Cases.Abstain } verdict)
                {
                    Overrule(__instance, verdict, __state.Target, ref canHearTarget, ref canSeeTarget);
                }
            }
            catch (Exception error)
            {
                PatchSets.UpdateTarget.Threw(error);
            }
        }

        /// <summary>Fills in the review, if a guest wants it.</summary>
        private static bool Describe(MonsterAI ai, ref Before before)
        {
            Character? after = PrivateMembers.Monsters.Target(ai);
            bool isIdle = after is null && found is null && before.Target is null;
            if ((isIdle && PatchSets.UpdateTarget.SkipsIdle) || Characters.Of(ai) is not TrackedCharacter creature)
            {
                return false;
            }
            Role role = creature.Role();
            if (!PatchSets.UpdateTarget.Wants(creature, role))
            {
                return false;
            }
            Character? dismissed = after != null ? null : found != null ? found : before.Target;
            creature.Describe(role, out review.Creature);
            TrackedCharacter? leader = creature.Leader();
            review.Leader.IsSome = leader is not null;
            if (leader is not null)
            {
                PlayersNow.DescribeLeader(leader, out review.Leader.Value);
            }
            Characters.Describe(Characters.Of(before.Target), ref review.Before);
            if (ReferenceEquals(after, before.Target))
            {
                review.After = review.Before;
            }
            else
            {
                Characters.Describe(Characters.Of(after), ref review.After);
            }
            TrackedCharacter? gone = Characters.Of(dismissed);
            review.Dismissed.IsSome = gone is not null;
            if (gone is not null)
            {
                gone.Describe(gone.Role(), out review.Dismissed.Value.Target);
                // Within a review, only giving up winds that clock back.
                review.Dismissed.Value.Reason =
                    PrivateMembers.Monsters.SinceAttacking(ai) < before.SinceAttacking ? Reason.GaveUp
                    : creature.Character.IsTamed() && IsOutOfRange(ai, gone.Character) ? Reason.TooFar
                    : Reason.Other;
            }
            return true;
        }

        private static bool IsOutOfRange(MonsterAI ai, Character target)
        {
            if (!Late<GetPatrolPoint>.Call(ai, out Vector3 anchor))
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
        private static void Overrule(
            MonsterAI ai, Verdict verdict, Character? before, ref bool canHear, ref bool canSee)
        {
            bool switches = verdict.Case == Verdict.Cases.Switch;
            Character? target = switches ? verdict.AsSwitch.FindCharacter()
                : verdict.Case == Verdict.Cases.Hold && Characters.Of(before) is not null ? before
                : null;
            if (target != null && switches)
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
                PrivateMembers.Monsters.SinceSensed(ai) = 0f;
            }
        }

        private struct Before
        {
            internal bool IsWatched;
            internal Character? Target;
            internal float SinceAttacking;
        }

        [Patches(typeof(BaseAI), "FindEnemy", Access.Protected, RunsLast = true)]
        internal static class Search
        {
            private delegate Character Original();

            private static void Postfix(Character? __result) => found = __result;
        }
    }
}
