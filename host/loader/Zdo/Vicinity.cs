using System;
using System.Collections.Generic;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    /// <summary>The saved objects around a point. The game's own search has other parameters in each version.</summary>
    internal static class Vicinity
    {
        private const float ZoneSize = 64f;

        // The sectors lie row by row, with the world's centre in the middle.
        internal const int Width = 512;

        private const int ObjectFuel = 80, FoundFuel = 100;

        private static readonly List<ZDO> Found = new();

        /// <summary>The list is good until the next call.</summary>
        internal static List<ZDO> Of(Vector3 centre, float radius)
        {
            Found.Clear();
            List<ZDO>?[] sectors = PrivateMembers.Sectors(ZDOMan.instance);
            for (int row = Line(centre.z - radius); row <= Line(centre.z + radius); row++)
            {
                for (int column = Line(centre.x - radius); column <= Line(centre.x + radius); column++)
                {
                    if (sectors[row * Width + column] is List<ZDO> sector)
                    {
                        AddNear(sector, centre, Squared.Of(radius));
                    }
                }
            }
            Tail.Charge(Found.Count, FoundFuel);
            return Found;
        }

        private static void AddNear(List<ZDO> sector, in Vector3 centre, double squaredRadius)
        {
            Tail.Charge(sector.Count, ObjectFuel);
            for (int i = 0, count = sector.Count; i < count; i++)
            {
                ZDO zdo = sector[i];
                if (Squared.Between(zdo.GetPosition(), centre) <= squaredRadius)
                {
                    Found.Add(zdo);
                }
            }
        }

        internal static int Line(float metres) =>
            Math.Min(Math.Max((int)Math.Floor(metres / ZoneSize + 0.5f) + Width / 2, 0), Width - 1);
    }

    internal static partial class Queries
    {
        private static partial Result<ListSlot<Found>> ZdoWithin(in Vec3 centre, float radius, int prefab)
        {
            const int Most = 256;
            var found = new ListWriter<Found>(Most);
            int left = Most;
            foreach (ZDO zdo in Vicinity.Of(centre.ToGame(), radius))
            {
                if (zdo.GetPrefab() == prefab && left-- > 0)
                {
                    found.Add(zdo.ToWit());
                }
            }
            return found.Slot;
        }
    }
}
