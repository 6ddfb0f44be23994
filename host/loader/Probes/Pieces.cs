using System.Collections.Generic;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    /// <summary>The solid parts of what players build.</summary>
    internal static class Buildings
    {
        internal static readonly SavedShapes Shapes = new(Measure);

        private static void Measure(GameObject model, List<SavedShapes.Part> parts)
        {
            int layer = LayerMask.NameToLayer("piece");
            foreach (Collider collider in model.GetComponentsInChildren<Collider>(true))
            {
                if (!collider.isTrigger && collider.gameObject.layer == layer)
                {
                    parts.Add(SavedShapes.Around(collider));
                }
            }
        }
    }

    /// <summary>The parts of fires, stakes and traps that hurt, or would once they are lit or sprung.</summary>
    internal static class Harms
    {
        internal static readonly SavedShapes Shapes = new(Measure);

        private static void Measure(GameObject model, List<SavedShapes.Part> parts)
        {
            // What a creature carries for its attacks is no place.
            if (model.TryGetComponent(out Character _))
            {
                return;
            }
            foreach (Collider collider in model.GetComponentsInChildren<Collider>(true))
            {
                if ((collider.TryGetComponent(out EffectArea area) && (area.m_type & Dangers.Flames) != 0)
                    || (collider.TryGetComponent(out Aoe aoe) && aoe.m_useTriggers && Dangers.Hurts(aoe)))
                {
                    parts.Add(SavedShapes.Around(collider));
                }
            }
            foreach (Aoe aoe in model.GetComponentsInChildren<Aoe>(true))
            {
                if (!aoe.m_useTriggers && Dangers.Hurts(aoe))
                {
                    parts.Add(aoe.m_useCollider != null
                        ? SavedShapes.Around(aoe.m_useCollider)
                        : SavedShapes.Box(aoe.transform, Vector3.zero, SavedShapes.Cube(aoe.m_radius), false));
                }
            }
        }
    }

    internal static partial class Queries
    {
        private static partial Result<bool> ProbesMeetsBuilding(in Vec3 start, in Vec3 end, float radius) =>
            Buildings.Shapes.Meet(start.ToGame(), end.ToGame(), radius);

        private static partial Result<bool> ProbesMeetsHarm(in Vec3 start, in Vec3 end, float radius) =>
            Harms.Shapes.Meet(start.ToGame(), end.ToGame(), radius);
    }
}
