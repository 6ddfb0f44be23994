using System;
using System.Collections.Generic;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    /// <summary>What would hurt a body at a place.</summary>
    internal static class Dangers
    {
        // As the game tests for smoke: a sphere just above the head.
        private const float SmokeRadius = 0.5f;
        private const float SmokeAbove = 0.1f;

        // The type Fire marks the far wider area that only scares.
        internal const EffectArea.Type Flames = EffectArea.Type.Burning;

        private const int ColliderFuel = 200, BlastFuel = 100;

        private static readonly Collider[] Touching = new Collider[256];

        internal static Hazards At(Vector3 feet, float radius, float height)
        {
            ZoneSystem zones = ZoneSystem.instance;
            // The game's test is by x and z alone, and would find lava under a bridge or a dungeon.
            bool isLava =
                Late<IsLava>.Call(zones, feet) && zones.GetGroundHeight(feet, out float ground) && feet.y - ground < 1f;
            Vector3 overhead = feet + Vector3.up * (height + SmokeAbove);
            bool isSmoky = Physics.CheckSphere(overhead, SmokeRadius, Layers.Smoke, QueryTriggerInteraction.Collide);
            return (Late<IsPointInsideArea>.Call(feet, Flames, radius) != null ? Hazards.Fire : 0)
                | (isLava ? Hazards.Lava : 0)
                | (feet.y < zones.m_waterLevel ? Hazards.Water : 0)
                | (isSmoky ? Hazards.Smoke : 0)
                | (TouchesTrigger(feet, radius, height) || IsInBlast(feet, radius) ? Hazards.Trap : 0);
        }

        // The game's own test for flames has room for only 128 colliders, and does not say when it is full.
        internal static Hazards Near(Vector3 centre, float radius)
        {
            int count = Overlap(centre, radius);
            if (count == Touching.Length)
            {
                Array.Clear(Touching, 0, count);
                return Hazards.Fire | Hazards.Smoke | Hazards.Trap;
            }
            Hazards found = (Physics.CheckSphere(centre, radius, Layers.Smoke, QueryTriggerInteraction.Collide)
                ? Hazards.Smoke : 0) | (IsInBlast(centre, radius) ? Hazards.Trap : 0);
            for (int i = 0; i < count; i++)
            {
                Collider collider = Touching[i];
                if (collider.isTrigger)
                {
                    bool burns = collider.TryGetComponent(out EffectArea area) && (area.m_type & Flames) != 0;
                    found |= (burns ? Hazards.Fire : 0) | (IsTrap(collider) ? Hazards.Trap : 0);
                }
            }
            Array.Clear(Touching, 0, count);
            return found;
        }

        internal static Hazards OnTerrain(Vector3 corner)
        {
            const int Side = 4;
            ZoneSystem zones = ZoneSystem.instance;
            Hazards found = 0;
            for (int i = 0; i < Side * Side; i++)
            {
                var point = new Vector3(corner.x + i % Side, 0f, corner.z + i / Side);
                if (!zones.GetGroundHeight(point, out point.y))
                {
                    return Hazards.Water | Hazards.Lava;
                }
                found |= (point.y < zones.m_waterLevel ? Hazards.Water : 0)
                    | (Late<IsLava>.Call(zones, point) ? Hazards.Lava : 0);
            }
            return found;
        }

        private static bool TouchesTrigger(Vector3 feet, float radius, float height)
        {
            int count = Overlap(feet + Vector3.up * Math.Min(radius, height / 2f), radius);
            bool found = false;
            for (int i = 0; i < count && !found; i++)
            {
                found = Touching[i].isTrigger && IsTrap(Touching[i]);
            }
            Array.Clear(Touching, 0, count);
            return found;
        }

        private static int Overlap(Vector3 centre, float radius)
        {
            int count = Physics.OverlapSphereNonAlloc(
                centre, radius, Touching, Layers.NoBodies, QueryTriggerInteraction.Collide);
            Tail.Charge(count, ColliderFuel);
            return count;
        }

        private static bool IsTrap(Collider trigger) =>
            (trigger.TryGetComponent(out Aoe aoe) && aoe.m_useTriggers && Hurts(aoe)) || IsArmed(trigger);

        // Its Aoe is inactive until it springs, and so on no list. A young animal springs even one that is for players.
        private static bool IsArmed(Collider trigger)
        {
            Trap trap = trigger.GetComponentInParent<Trap>();
            return trap != null && trap.IsArmed()
                && trap.m_AOE != null && Hurts(trap.m_AOE.GetComponentInChildren<Aoe>(true));
        }

        private static bool IsInBlast(Vector3 feet, float radius)
        {
            List<IMonoUpdater> blasts = Aoe.Instances;
            Tail.Charge(blasts.Count, BlastFuel);
            for (int i = 0; i < blasts.Count; i++)
            {
                if (blasts[i] is Aoe { m_useTriggers: false } aoe && Hurts(aoe) && Reaches(aoe, feet, radius))
                    return true;
            }
            return false;
        }

        // As the game places the box. Its `bounds` would not turn with it, and are empty while it is disabled.
        private static bool Reaches(Aoe aoe, Vector3 feet, float radius)
        {
            Vector3 offset = feet - aoe.transform.position;
            BoxCollider? box = aoe.m_useCollider;
            if (box == null) return offset.magnitude <= aoe.m_radius + radius;
            Vector3 inBox =
                UnityEngine.Quaternion.Inverse(aoe.transform.rotation) * (offset - box.center);
            return Vector3.Max(Vector3.Max(inBox, -inBox) - box.size / 2f, Vector3.zero).magnitude <= radius;
        }

        internal static bool Hurts(Aoe aoe) =>
            aoe != null && aoe.m_hitCharacters && aoe.m_damage.GetTotalDamage() > 0f && !SparesTames(aoe);

        // Only an owner has friends and enemies.
        private static bool SparesTames(Aoe aoe) =>
            !aoe.m_hitFriendly && PrivateMembers.Blasts.Owner(aoe) is Character owner && owner != null
            && (!aoe.m_hitEnemy || owner.IsPlayer() || owner.IsTamed());
    }
}
