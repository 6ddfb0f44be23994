using System;
using System.Collections.Generic;
using Kennel.Wit;

namespace Kennel
{
    /// <summary>
    /// Replaces the tick of a creature in flight: the rest of the game's would turn it round. It comes before
    /// <see cref="ThinkingPatch"/>, so no flight is throttled.
    /// </summary>
    internal static class FlightsPatch
    {
        /// <summary>Whom each creature is to run from.</summary>
        internal static readonly Dictionary<ZDOID, Id> Threats = new();

        private static bool Thinks(BaseAI ai, float dt, ref bool result)
        {
            try
            {
                long began = PatchSets.Flights.Clock.Sample();
                bool flees = Characters.Of(ai) is TrackedCharacter creature && CarryOut(ai, creature, dt);
                PatchSets.Flights.Clock.EndSample(began);
                result |= flees;
                return !flees;
            }
            catch (Exception error)
            {
                PatchSets.Flights.Threw(error);
                return true;
            }
        }

        private static bool CarryOut(BaseAI ai, TrackedCharacter creature, float dt)
        {
            Character? threat = Threats.Count > 0 ? ThreatTo(creature) : null;
            bool wasInFlight = creature.Applied.IsInFlight;
            creature.Applied.IsInFlight = threat is not null;
            if (threat is null)
            {
                if (wasInFlight)
                {
                    Calm(ai);
                }
                return false;
            }
            // Timers and healing.
            Late<BaseTick>.Call(ai, dt);
            if (ai is MonsterAI monster)
            {
                Targets.Put(monster, null);
                PrivateMembers.Buildings.Target(monster) = null;
            }
            // Only an alerted creature runs.
            Late<SetAlerted>.Call(ai, true);
            Late<Flee>.Call(ai, dt, threat.transform.position);
            return true;
        }

        private static Character? ThreatTo(TrackedCharacter creature) =>
            Threats.TryGetValue(creature.Zdo.m_uid, out Id id) && id.FindCharacter() is Character threat
                && creature.StateAmong(State.RunHere | State.Asleep | State.Ridden) == State.RunHere
                ? threat
                : null;

        // A target that it has now is one that a hit has given it since its last tick.
        private static void Calm(BaseAI ai)
        {
            if (PrivateMembers.Body(ai).IsOwner() && ai.GetTargetCreature() == null)
            {
                Late<SetAlerted>.Call(ai, false);
            }
        }

        [Patches(typeof(MonsterAI), "UpdateAI", Access.Public, RunsEarly = true)]
        internal static class Monster
        {
            private delegate bool Original(float dt);

            private static bool Prefix(MonsterAI __instance, float dt, ref bool __result, bool __runOriginal) =>
                __runOriginal && Thinks(__instance, dt, ref __result);
        }

        [Patches(typeof(AnimalAI), "UpdateAI", Access.Public, RunsEarly = true)]
        internal static class Animal
        {
            private delegate bool Original(float dt);

            private static bool Prefix(AnimalAI __instance, float dt, ref bool __result, bool __runOriginal) =>
                __runOriginal && Thinks(__instance, dt, ref __result);
        }
    }

    internal static partial class Effects
    {
        // Backwards, so that the first order about a creature wins.
        private static partial void OrdersSetFlights(Items<Flight> orders)
        {
            FlightsPatch.Threats.Clear();
            for (int i = orders.Count - 1; i >= 0; i--)
            {
                FlightsPatch.Threats[orders[i].Creature.ToGame()] = orders[i].Threat;
            }
        }
    }
}
