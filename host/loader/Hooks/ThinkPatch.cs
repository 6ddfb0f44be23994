using System;

namespace Kennel
{
    /// <summary>
    /// Carries out the think intervals and avoidances at the start of a creature's tick. Both overrides are patched,
    /// since a dt that is changed in their base method never reaches them.
    /// </summary>
    internal static class ThinkPatch
    {
        // The game's radius for having arrived at a walk.
        private const float ArrivalRadius = 0.5f;
        private const int TicksPerSecond = 20;

        internal static ThinkCounts Totals;

        /// <summary>Picking a point, turning and setting off take several ticks, so none is skipped.</summary>
        internal static void Hurry(BaseAI ai)
        {
            if (Subjects.Of(ai) is { Ledger: { IsPaced: true } } creature)
            {
                creature.Ledger.HurriedTicks = TicksPerSecond;
            }
        }

        private static bool Thinks(BaseAI ai, ref float dt, ref bool result)
        {
            try
            {
                bool thinks = Subjects.Of(ai) is not Subject creature || CarryOut(ai, creature, ref dt);
                // As for any creature that this game runs.
                result |= !thinks;
                return thinks;
            }
            catch (Exception error)
            {
                Hooks.Orders.Threw(error);
                return true;
            }
        }

        private static bool CarryOut(BaseAI ai, Subject creature, ref float dt)
        {
            ref Ledger ledger = ref creature.Ledger;
            StandingOrders.ForTick(creature, out int interval, out Avoid avoid);
            if (!ledger.IsPaced)
            {
                if (interval == 1 && avoid == Avoid.None)
                {
                    return true;
                }
                // Counting from its id spreads a herd over the ticks.
                (ledger.IsPaced, ledger.Ticks) = (true, creature.Id.Number);
            }
            SetFlag(ref ai.m_avoidFire, Avoid.Fire, avoid, ref ledger);
            SetFlag(ref ai.m_avoidLava, Avoid.Lava, avoid, ref ledger);
            SetFlag(ref ai.m_avoidWater, Avoid.Water, avoid, ref ledger);

            ledger.Owed += dt;
            ledger.HurriedTicks = Math.Max(ledger.HurriedTicks - 1, 0);
            if (++ledger.Ticks % (uint)interval != 0 && ledger.HurriedTicks == 0 && !IsArriving(ai))
            {
                Totals.Skipped++;
                return false;
            }
            Totals.Thought += interval > 1 ? 1 : 0;
            dt = ledger.Owed;
            ledger.Owed = 0f;
            return true;
        }

        // Stopping is part of the tick, so a stroller that skipped this one would walk on past its goal.
        private static bool IsArriving(BaseAI ai) =>
            !Hidden.StrollEnded(ai) && Utils.DistanceXZ(ai.transform.position, Hidden.StrollTarget(ai)) < ArrivalRadius;

        private static void SetFlag(ref bool flag, Avoid which, Avoid wanted, ref Ledger ledger)
        {
            if ((wanted & which) != 0 && !flag)
            {
                flag = true;
                ledger.Raised |= which;
            }
            else if ((wanted & which) == 0 && (ledger.Raised & which) != 0)
            {
                flag = false;
                ledger.Raised &= ~which;
            }
        }

        [Patches(typeof(MonsterAI), "UpdateAI", Access.Public, HookId.Orders)]
        internal static class Monster
        {
            private delegate bool Original(float dt);

            private static bool Prefix(MonsterAI __instance, ref float dt, ref bool __result, bool __runOriginal) =>
                __runOriginal && Thinks(__instance, ref dt, ref __result);
        }

        [Patches(typeof(AnimalAI), "UpdateAI", Access.Public, HookId.Orders)]
        internal static class Animal
        {
            private delegate bool Original(float dt);

            private static bool Prefix(AnimalAI __instance, ref float dt, ref bool __result, bool __runOriginal) =>
                __runOriginal && Thinks(__instance, ref dt, ref __result);
        }
    }
}
