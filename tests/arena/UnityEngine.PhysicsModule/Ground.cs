using System.Collections.Generic;

namespace UnityEngine
{
    /// <summary>The terrain: an endless plain with round pits, whose rims no body crosses either way.</summary>
    internal static class Ground
    {
        internal const float Level = 40f;
        internal const float PitDepth = 8f;

        // Keeps a body that slides along a rim clear of rounding errors.
        private const float RimGap = 0.01f;

        internal static List<Pit> Pits { get; } = new();

        internal static Pit? PitAt(Vector3 point)
        {
            foreach (Pit pit in Pits)
                if (pit.DistanceToCentre(point) < pit.Radius) return pit;
            return null;
        }

        internal static float HeightAt(Vector3 point) => PitAt(point) is null ? Level : Level - PitDepth;

        internal static Vector3 Under(Vector3 point) => new(point.x, HeightAt(point), point.z);

        /// <summary>Where a body ends up after a step: along a rim if it meets one.</summary>
        internal static Vector3 Slide(Vector3 from, Vector3 step)
        {
            Vector3 to = from + step;
            Pit? home = PitAt(from), reached = PitAt(to);
            if (home is null && reached is not null) to = reached.PointToward(to, reached.Radius + RimGap);
            else if (home is not null && reached is null) to = home.PointToward(to, home.Radius - RimGap);
            return Under(HeightAt(to) == HeightAt(from) ? to : from);
        }

        internal static bool BlocksView(Vector3 a, Vector3 b) => WallHides(a, b) || WallHides(b, a);

        private static bool WallHides(Vector3 eye, Vector3 seen)
        {
            if (eye.y >= Level || PitAt(eye) is not { } pit || pit.DistanceToCentre(seen) < pit.Radius) return false;
            Vector3 line = (seen - eye).Flat, offset = (eye - pit.Centre).Flat;
            float along = Vector3.Dot(offset, line.normalized);
            float toRim = Mathf.Sqrt(along * along + pit.Radius * pit.Radius - offset.sqrMagnitude) - along;
            Vector3 atRim = Vector3.Lerp(eye, seen, (toRim + RimGap) / line.magnitude);
            return atRim.y < HeightAt(atRim);
        }
    }

    internal sealed class Pit
    {
        internal Pit(Vector3 centre, float radius)
        {
            Centre = centre;
            Radius = radius;
        }

        internal Vector3 Centre { get; }

        internal float Radius { get; }

        internal float DistanceToCentre(Vector3 point) => (point - Centre).Flat.magnitude;

        internal Vector3 PointToward(Vector3 point, float distance) =>
            Centre + (point - Centre).Flat.normalized * distance;
    }
}
