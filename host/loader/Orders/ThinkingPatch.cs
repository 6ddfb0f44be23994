using System;
using System.Runtime.CompilerServices;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    /// <summary>
    /// Carries out the think intervals and avoidances at the start of a creature's tick. Both overrides are patched,
    /// since a dt that is changed in their base method never reaches them.
    /// </summary>
    internal static class ThinkingPatch
    {
        // The game's radius for having arrived at a walk.
        private const float ArrivalRadius = 0.5f;
        private const int TicksPerSecond = 20;
        private const int TicksPerLookup = 4;

        internal static readonly OrderList<uint> Intervals = new(rank: ticks => ticks);
        internal static readonly OrderList<Avoid> Avoidances = new(flags: avoid => (uint)avoid);
        internal static ThinkCounts Totals;

        /// <summary>Picking a point, turning and setting off take several ticks, so none is skipped.</summary>
        internal static void Hurry(BaseAI ai)
        {
            if (Characters.Of(ai) is TrackedCharacter creature)
            {
                creature.Applied.HurriedTicks = TicksPerSecond;
            }
        }

        private static bool Thinks(BaseAI ai, ref float dt, ref bool result)
        {
            try
            {
                long began = PatchSets.Thinking.Clock.Sample();
                bool thinks = Characters.Of(ai) is not TrackedCharacter creature || CarryOut(ai, creature, ref dt);
                PatchSets.Thinking.Clock.EndSample(began);
                // As for any creature that this game runs.
                result |= !thinks;
                return thinks;
            }
            catch (Exception error)
            {
                PatchSets.Thinking.Threw(error);
                return true;
            }
        }

        private static bool CarryOut(BaseAI ai, TrackedCharacter creature, ref float dt)
        {
            ref AppliedOrders applied = ref creature.Applied;
            // Counting from its id spreads a herd over the ticks.
            uint tick = ++applied.Ticks + creature.Id.Number;
            bool cannotWait = CannotWait(creature.Zdo, ref applied);
            if (cannotWait || tick % TicksPerLookup == 0)
            {
                ReadOrders(creature, ref applied);
                SetFlag(ref ai.m_avoidFire, Avoid.Fire, ref applied);
                SetFlag(ref ai.m_avoidLava, Avoid.Lava, ref applied);
                SetFlag(ref ai.m_avoidWater, Avoid.Water, ref applied);
                applied.Rest.IsInDoubt |= cannotWait;
            }
            applied.Owed += dt;
            applied.HurriedTicks = Math.Max(applied.HurriedTicks - 1, 0);
            if (tick % applied.Interval != 0 && applied.HurriedTicks == 0
                && (applied.Rest.SyncsToSkip > 0 || !IsArriving(ai, creature)))
            {
                Totals.Skipped++;
                return false;
            }
            Totals.Thought += applied.Interval > 1 ? 1u : 0u;
            dt = applied.Owed;
            applied.Owed = 0f;
            applied.Rest.IsInDoubt = true;
            return true;
        }

        // A slowed creature must answer a hit or a command at once, and the game writes each of those to its ZDO.
        private static bool CannotWait(ZDO zdo, ref AppliedOrders applied) =>
            applied.IntervalLookup.Revision != Intervals.Revision
            || applied.AvoidLookup.Revision != Avoidances.Revision
            || (applied.Interval > 1 && (zdo.DataRevision != applied.PaceAsOf || !zdo.IsOwner()));

        private static void ReadOrders(TrackedCharacter creature, ref AppliedOrders applied)
        {
            // No order covers a player, and none holds for a creature that another game runs.
            Role role = creature.Zdo.IsOwner() ? creature.Role() : Role.Player;
            applied.PaceAsOf = creature.Zdo.DataRevision;
            int first = Intervals.First(creature, Intervals.FactsAbout(creature, role), ref applied.IntervalLookup);
            uint flags = Avoidances.FlagsOf(creature, Avoidances.FactsAbout(creature, role), ref applied.AvoidLookup);
            (applied.Interval, applied.Avoid) = (first >= 0 ? Intervals.Terms[first] : 1, (Avoid)flags);
            if (applied.Interval == 1)
            {
                applied.Rest = default;
            }
        }

        // Stopping is part of the tick, so a stroller that skipped this one would walk on past its goal.
        private static bool IsArriving(BaseAI ai, TrackedCharacter creature)
        {
            if (PrivateMembers.StrollEnded(ai))
            {
                return false;
            }
            Vector3 here = creature.Transform.position;
            ref Vector3 goal = ref PrivateMembers.StrollTarget(ai);
            float x = goal.x - here.x, z = goal.z - here.z;
            return x * x + z * z < ArrivalRadius * ArrivalRadius;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static void SetFlag(ref bool flag, Avoid which, ref AppliedOrders applied)
        {
            if ((applied.Avoid & which) != 0 && !flag)
            {
                flag = true;
                applied.Raised |= which;
            }
            else if ((applied.Avoid & which) == 0 && (applied.Raised & which) != 0)
            {
                flag = false;
                applied.Raised &= ~which;
            }
        }

        [Patches(typeof(MonsterAI), "UpdateAI", Access.Public)]
        internal static class Monster
        {
            private delegate bool Original(float dt);

            private static bool Prefix(MonsterAI __instance, ref float dt, ref bool __result, bool __runOriginal) =>
                __runOriginal && Thinks(__instance, ref dt, ref __result);
        }

        [Patches(typeof(AnimalAI), "UpdateAI", Access.Public)]
        internal static class Animal
        {
            private delegate bool Original(float dt);

            private static bool Prefix(AnimalAI __instance, ref float dt, ref bool __result, bool __runOriginal) =>
                __runOriginal && Thinks(__instance, ref dt, ref __result);
        }
    }

    internal static partial class Queries
    {
        private static partial Result<ThinkCounts> OrdersThinkTotals() => ThinkingPatch.Totals;
    }

    internal static partial class Effects
    {
        private static partial void OrdersSetThinkIntervals(Items<Pair<Scope, uint>> orders, Message message)
        {
            ThinkingPatch.Intervals.Replace(orders, message);
            if (orders.Count > 0 && !Rehearsal.IsRunning)
            {
                PatchSets.Resting.Apply();
            }
        }

        private static partial void OrdersSetAvoidances(Items<Pair<Scope, Avoid>> orders, Message message) =>
            ThinkingPatch.Avoidances.Replace(orders, message);
    }
}
