using System;
using System.Collections.Generic;
using Kennel.Wit;
using UnityEngine;
using Quaternion = UnityEngine.Quaternion;

namespace Kennel
{
    /// <summary>Finds shapes of one sort by ZDOs and their prefabs, which a dedicated server has too.</summary>
    internal sealed class SavedShapes
    {
        // A piece whose origin is farther than this from a line is not looked at.
        private const float LargestPiece = 24f;

        private const int PieceFuel = 300, TurnFuel = 1000;

        private readonly Dictionary<int, Part[]> partsByPrefab = new();
        private readonly Action<GameObject, List<Part>> measure;

        internal SavedShapes(Action<GameObject, List<Part>> measure) => this.measure = measure;

        internal bool Meet(Vector3 start, Vector3 end, float radius)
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

        /// <summary>The box around a collider. A prefab's have no bounds, so a mesh counts as a cube of 2 m.</summary>
        internal static Part Around(Collider collider) => collider switch
        {
            BoxCollider box => Box(box.transform, box.center, box.size / 2f),
            SphereCollider ball => Box(ball.transform, ball.center, Cube(ball.radius)),
            CapsuleCollider pill => Box(
                pill.transform, pill.center, Vector3.Max(Cube(pill.radius), Vector3.up * (pill.height / 2f))),
            _ => Box(collider.transform, Vector3.zero, Cube(1f), isScaled: false),
        };

        internal static Vector3 Cube(float extent) => new(extent, extent, extent);

        // A prefab's root need not be at the origin.
        internal static Part Box(Transform own, Vector3 centre, Vector3 extents, bool isScaled = true)
        {
            Transform root = own;
            Vector3 scale = own.localScale;
            while (root.parent != null)
            {
                root = root.parent;
                scale = Times(scale, root.localScale);
            }
            Quaternion back = Quaternion.Inverse(root.rotation);
            extents = isScaled ? Times(extents, scale) : extents;
            return new Part
            {
                Centre = back * (own.TransformPoint(centre) - root.position),
                Turn = back * own.rotation,
                Extents = Vector3.Max(extents, -extents),
            };
        }

        private Part[] PartsOf(int prefab)
        {
            if (!partsByPrefab.TryGetValue(prefab, out Part[] parts))
            {
                var found = new List<Part>();
                GameObject? model = ZNetScene.instance.GetPrefab(prefab);
                if (model != null)
                {
                    measure(model, found);
                }
                partsByPrefab[prefab] = parts = found.ToArray();
            }
            return parts;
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
        internal struct Part
        {
            internal Vector3 Centre, Extents;
            internal Quaternion Turn;
        }
    }
}
