using System.Collections.Generic;
using UnityEngine;

/// <summary>Path-finding: straight lines, bent around pits. No route leads into a pit or out of one.</summary>
internal static class Routes
{
    private const float Clearance = 0.5f;
    private const float DetourMargin = 1.5f;
    private const int MostNestedDetours = 4;

    internal static bool Exists(Vector3 from, Vector3 to)
    {
        Pit? home = Ground.PitAt(from);
        return home is null ? Ground.PitAt(to) is null : home.DistanceToCentre(to) < home.Radius;
    }

    /// <summary>Fills <paramref name="corners"/> with the points to walk to, the goal last.</summary>
    internal static bool Find(Vector3 from, Vector3 to, List<Vector3> corners)
    {
        corners.Clear();
        if (!Exists(from, to)) return false;
        if (Ground.PitAt(from) is null) AddDetours(from.Flat, to.Flat, corners, MostNestedDetours);
        corners.Add(to);
        return true;
    }

    private static void AddDetours(Vector3 from, Vector3 to, List<Vector3> corners, int depthLeft)
    {
        if (depthLeft == 0) return;
        Vector3 heading = (to - from).normalized;
        foreach (Pit pit in Ground.Pits)
        {
            float along = Vector3.Dot(pit.Centre.Flat - from, heading);
            if (along <= 0f || along >= Vector3.Distance(from, to)) continue;
            Vector3 aside = from + heading * along - pit.Centre.Flat;
            if (aside.magnitude >= pit.Radius + Clearance) continue;

            Vector3 outward = aside.magnitude > 0.01f ? aside.normalized : Vector3.Cross(Vector3.up, heading);
            Vector3 corner = pit.Centre.Flat + outward * (pit.Radius + DetourMargin);
            while (Ground.PitAt(corner) is not null) corner += outward * DetourMargin;
            AddDetours(from, corner, corners, depthLeft - 1);
            corners.Add(Ground.Under(corner));
            AddDetours(corner, to, corners, depthLeft - 1);
            return;
        }
    }
}
