using System;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    internal static partial class Queries
    {
        private const float StepHeight = 0.3f;

        private static partial Result<bool> ProbesIsLoaded(in Vec3 point) =>
            ZoneSystem.instance.IsZoneLoaded(point.ToGame());

        private static partial Result<Option<float>> ProbesFloorBelow(in Vec3 point, float depth) =>
            Physics.Linecast(point.ToGame(), new Vector3(point.X, point.Y - depth, point.Z), out RaycastHit hit,
                Layers.Floors, QueryTriggerInteraction.Ignore)
                ? Option.Some(hit.point.y)
                : default;

        private static partial Result<Hazards> ProbesHazardsAt(in Vec3 point, float radius, float height) =>
            Dangers.At(point.ToGame(), radius, height);

        private static partial Result<Hazards> ProbesHazardsNear(in Vec3 centre, float radius) =>
            Dangers.Near(centre.ToGame(), radius);

        private static partial Result<Hazards> ProbesTerrainHazards(in Vec3 corner) =>
            Dangers.OnTerrain(corner.ToGame());

        private static partial Result<bool> ProbesHasRoom(in Vec3 point, float radius, float height)
        {
            Vector3 feet = point.ToGame();
            float low = StepHeight + radius, high = Math.Max(low, height - radius);
            return !Physics.CheckCapsule(feet + Vector3.up * low, feet + Vector3.up * high, radius, Layers.Solids,
                QueryTriggerInteraction.Ignore);
        }

        private static partial Result<bool> ProbesIsClear(in Vec3 start, in Vec3 end) => !Physics.Linecast(
            start.ToGame(), end.ToGame(), Layers.Solids | Layers.Floors, QueryTriggerInteraction.Ignore);

        private static partial Result<bool> ProbesHasAccess(in Vec3 point)
        {
            try
            {
                return Late<CheckAccess>.Call(point.ToGame(), flash: false);
            }
            catch (NullReferenceException) when (Player.m_localPlayer == null)
            {
                // A ward is there, and has asked for a player who has not spawned yet.
                return false;
            }
        }
    }
}
