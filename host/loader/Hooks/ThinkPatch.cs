using System;
using System.Runtime.CompilerServices;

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

        private static readonly ConditionalWeakTable<BaseAI, Ledger> Ledgers = new();

        /// <summary>Picking a point, turning and setting off take several ticks, so none is skipped.</summary>
        internal static void Hurry(BaseAI ai)
        {
            if (Ledgers.TryGetValue(ai, out Ledger ledger))
            {
                ledger.HurriedTicks = TicksPerSecond;
            }
        }

        private static bool Thinks(BaseAI ai, ref float dt, ref bool result)
        {
            try
            {
                bool thinks = CarryOut(ai, ref dt);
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

        private static bool CarryOut(BaseAI ai, ref float dt)
        {
            Character creature = Hidden.Body(ai);
            StandingOrders.ForTick(creature, out int interval, out Avoid avoid);
            if (!Ledgers.TryGetValue(ai, out Ledger ledger))
            {
                if (interval == 1 && avoid == Avoid.None)
                {
                    return true;
                }
                // Counting from its id spreads a herd over the ticks.
                Ledgers.Add(ai, ledger = new Ledger { Ticks = creature.GetZDOID().ID });
            }
            SetFlag(ref ai.m_avoidFire, Avoid.Fire, avoid, ledger);
            SetFlag(ref ai.m_avoidLava, Avoid.Lava, avoid, ledger);
            SetFlag(ref ai.m_avoidWater, Avoid.Water, avoid, ledger);

            ledger.Owed += dt;
            ledger.HurriedTicks = Math.Max(ledger.HurriedTicks - 1, 0);
            if (++ledger.Ticks % interval != 0 && ledger.HurriedTicks == 0 && !IsArriving(ai))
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

        private static void SetFlag(ref bool flag, Avoid which, Avoid wanted, Ledger ledger)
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

        /// <summary>What has been done to one creature, so that it can be made good.</summary>
        private sealed class Ledger
        {
            internal uint Ticks;
            internal int HurriedTicks;
            internal float Owed;
            internal Avoid Raised;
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
