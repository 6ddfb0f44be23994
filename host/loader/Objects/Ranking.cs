using System;
using System.Collections.Generic;
using UnityEngine;

namespace Kennel
{
    /// <summary>Orders places in a list by distance. Mono's own sort makes a call for each comparison.</summary>
    internal static class Ranking
    {
        // The bits of a squared distance, which order as it does, and then the place.
        private static long[] keys = Array.Empty<long>();

        /// <summary>Orders the objects with a component, or of a prefab, or else all. Returns how many.</summary>
        internal static int Rank(List<ZDO> objects, Vector3 point, Components.Holders? holders, int? prefab = null)
        {
            const int RankFuel = 300;
            if (keys.Length < objects.Count)
            {
                keys = new long[2 * objects.Count];
            }
            int count = 0;
            for (int i = 0; i < objects.Count; i++)
            {
                int found = objects[i].GetPrefab();
                if (holders?.Include(found) ?? (prefab is null || found == prefab))
                {
                    Put(count++, i, objects[i].GetPosition(), point);
                }
            }
            Tail.Charge(count, RankFuel);
            Sort(count);
            return count;
        }

        private static unsafe void Put(int rank, int place, in Vector3 from, in Vector3 to)
        {
            float squared = (float)Squared.Between(from, to);
            keys[rank] = (long)*(int*)&squared << 32 | (uint)place;
        }

        internal static int PlaceOf(int rank) => (int)keys[rank];

        /// <summary>Shell's sort.</summary>
        private static void Sort(int count)
        {
            long[] all = keys;
            for (int gap = count; gap > 1;)
            {
                gap = gap / 3 | 1;
                for (int i = gap; i < count; i++)
                {
                    long key = all[i];
                    int at = i;
                    for (; at >= gap && all[at - gap] > key; at -= gap)
                    {
                        all[at] = all[at - gap];
                    }
                    all[at] = key;
                }
            }
        }
    }
}
