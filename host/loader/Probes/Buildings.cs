using System;
using System.Collections.Generic;
using Kennel.Wit;
using UnityEngine;
using Quaternion = UnityEngine.Quaternion;

namespace Kennel
{
    /// <summary>Finds pieces by their ZDOs and their prefabs' colliders, which a dedicated server has too.</summary>
    internal static class Buildings
    {
        // A piece whose origin is farther than this from a line is not looked at.
        private const float LargestPiece = 24f;

        private const int PieceFuel = 300, TurnFuel = 1000;

        private static readonly int PieceLayer = LayerMask.NameToLayer("piece");
        private static readonly Dictionary<int, Part[]> PartsByPrefab = new();

        internal static bool Meet(Vector3 start, Vector3 end, float radius)
        {
            (Vector3 middle, float reach) = ((start + end) / 2f, (end - start).magnitude / 2f + 2f * radius);
            foreach (ZDO zdo in Vicinity.Of(middle, reach + LargestPiece))
            {
                Tail.Charge(1, PieceFuel);
                float gap = (zdo.GetPosition() - middle).magnitude - reach;
                foreach (Part part in PartsOf(zdo.GetPrefab()))
                {
                    // Most of a base is ruled out before any turning.
                    if (gap > part.Centre.magnitude + part.Extents.magnitude)
                    {
                        continue;
                    }
                    Tail.Charge(1, TurnFuel);
                    Vector3 centre = zdo.GetPosition() + zdo.GetRotation() * part.Centre;
                    Quaternion back = Quaternion.Inverse(zdo.GetRotation() * part.Turn);
                    if (Crosses(back * (start - centre), back * (end - centre), part.Extents, radius))
                    {
                        return true;
                    }
                }
            }
            return false;
        }

        private static Part[] PartsOf(int prefab)
        {
            if (!PartsByPrefab.TryGetValue(prefab, out Part[] parts))
            {
                GameObject? model = ZNetScene.instance.GetPrefab(prefab);
                Collider[] all = model != null ? model.GetComponentsInChildren<Collider>(true) : new Collider[0];
                PartsByPrefab[prefab] = parts = Measure(all);
            }
            return parts;
        }

        // A prefab's colliders have no bounds, and its root need not be at the origin.
        private static Part[] Measure(Collider[] colliders)
        {
            var parts = new List<Part>();
            foreach (Collider collider in colliders)
            {
                if (collider.isTrigger || collider.gameObject.layer != PieceLayer)
                {
                    continue;
                }
                Transform own = collider.transform, root = own;
                Vector3 scale = own.localScale;
                while (root.parent != null)
                {
                    root = root.parent;
                    scale = Times(scale, root.localScale);
                }
                Quaternion back = Quaternion.Inverse(root.rotation);
                BoxCollider? box = collider as BoxCollider;
                Vector3 extents = box != null ? Times(box.size, scale) / 2f : new Vector3(1f, 1f, 1f);
                parts.Add(new Part
                {
                    Centre = back * (own.TransformPoint(box != null ? box.center : Vector3.zero) - root.position),
                    Turn = back * own.rotation,
                    Extents = Vector3.Max(extents, -extents),
                });
            }
            return parts.ToArray();
        }

        private static Vector3 Times(Vector3 a, Vector3 b) => new(a.x * b.x, a.y * b.y, a.z * b.z);

        // Narrows the stretch of the line that is within the box, one axis at a time.
        private static bool Crosses(Vector3 start, Vector3 end, Vector3 extents, float margin)
        {
            float enters = 0f, leaves = 1f;
            return Narrow(start.x, end.x, extents.x) && Narrow(start.y, end.y, extents.y)
                && Narrow(start.z, end.z, extents.z);

            bool Narrow(float from, float to, float extent)
            {
                float half = extent + margin;
                if (from == to)
                {
                    return Math.Abs(from) <= half;
                }
                float low = (-half - from) / (to - from), high = (half - from) / (to - from);
                enters = Math.Max(enters, Math.Min(low, high));
                leaves = Math.Min(leaves, Math.Max(low, high));
                return enters <= leaves;
            }
        }

        /// <summary>A box, as seen from its piece.</summary>
        private struct Part
        {
            internal Vector3 Centre, Extents;
            internal Quaternion Turn;
        }
    }

    internal static partial class Queries
    {
        private static partial Result<bool> ProbesMeetsBuilding(in Vec3 start, in Vec3 end, float radius) =>
            Buildings.Meet(start.ToGame(), end.ToGame(), radius);
    }
}
