using System;
using System.Collections.Generic;

namespace Kennel
{
    /// <summary>
    /// Replaces the tick of a creature in flight: the rest of the game's would turn it round. It comes before
    /// <see cref="ThinkPatch"/>, so no flight is throttled.
    /// </summary>
    internal static class FlightPatch
    {
        // Those whose last tick was one of flight. A list, since they are few and the destroyed must be found.
        private static readonly List<BaseAI> InFlight = new();

        private static bool Thinks(BaseAI ai, float dt, ref bool result)
        {
            try
            {
                bool flees = (StandingOrders.HasFlights || InFlight.Count > 0) && CarryOut(ai, dt);
                result |= flees;
                return !flees;
            }
            catch (Exception error)
            {
                Hooks.Flights.Threw(error);
                return true;
            }
        }

        private static bool CarryOut(BaseAI ai, float dt)
        {
            Character? threat = ThreatTo(Hidden.Body(ai));
            int place = PlaceOf(ai);
            if (threat == null)
            {
                if (place >= 0)
                {
                    InFlight.RemoveAt(place);
                    Calm(ai);
                }
                return false;
            }
            if (place < 0)
            {
                InFlight.RemoveAll(other => other == null);
                InFlight.Add(ai);
            }
            // Timers and healing.
            Hidden.BaseTick(ai, dt);
            if (ai is MonsterAI monster)
            {
                Targets.Put(monster, null);
                Hidden.Buildings.Target(monster) = null;
            }
            // Only an alerted creature runs.
            Hidden.SetAlerted(ai, true);
            Hidden.Flee(ai, dt, threat.transform.position);
            return true;
        }

        private static Character? ThreatTo(Character creature) =>
            Actors.ZdoOf(creature) is ZDO zdo && StandingOrders.ThreatTo(zdo.m_uid).FindCharacter() is Character threat
                && (Actors.StateOf(creature, zdo) & (State.RunHere | State.Asleep | State.Ridden)) == State.RunHere
                ? threat
                : null;

        private static int PlaceOf(BaseAI ai)
        {
            int place = InFlight.Count - 1;
            while (place >= 0 && !ReferenceEquals(InFlight[place], ai))
            {
                place--;
            }
            return place;
        }

        // A target that it has now is one that a hit has given it since its last tick.
        private static void Calm(BaseAI ai)
        {
            if (Hidden.Body(ai).IsOwner() && ai.GetTargetCreature() == null)
            {
                Hidden.SetAlerted(ai, false);
            }
        }

        [Patches(typeof(MonsterAI), "UpdateAI", Access.Public, HookId.Flights, RunsEarly = true)]
        internal static class Monster
        {
            private delegate bool Original(float dt);

            private static bool Prefix(MonsterAI __instance, float dt, ref bool __result, bool __runOriginal) =>
                __runOriginal && Thinks(__instance, dt, ref __result);
        }

        [Patches(typeof(AnimalAI), "UpdateAI", Access.Public, HookId.Flights, RunsEarly = true)]
        internal static class Animal
        {
            private delegate bool Original(float dt);

            private static bool Prefix(AnimalAI __instance, float dt, ref bool __result, bool __runOriginal) =>
                __runOriginal && Thinks(__instance, dt, ref __result);
        }
    }
}
