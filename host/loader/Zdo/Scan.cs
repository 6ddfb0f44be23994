using System;
using System.Collections.Generic;
using Kennel.Wit;

namespace Kennel
{
    internal static partial class Queries
    {
        // The game's own scan reads 400 sectors a call, however full they are.
        // A cursor is a sector in its upper half, and an index there in its lower.
        private static partial Result<Slice> ZdoScan(ulong cursor, Items<int> prefabs, uint steps)
        {
            var place = new Place { Sector = (int)(cursor >> 32), Index = (int)cursor, Steps = (int)steps };
            int count = ScanBuffer.Gather(ref place, out bool isDone);
            var found = new ListWriter<Found>(count);
            for (int i = 0; i < count; i++)
            {
                if (IsAmong(prefabs, ScanBuffer.Prefabs[i]))
                {
                    found.Add(ScanBuffer.Zdos[i].ToWit());
                }
            }
            Array.Clear(ScanBuffer.Zdos, 0, count);
            return new Slice { Found = found.Slot, Next = isDone ? 0 : (ulong)place.Sector << 32 | (uint)place.Index };
        }

        private static unsafe bool IsAmong(Items<int> sorted, int prefab)
        {
            for (int low = 0, high = sorted.Count; low < high;)
            {
                int middle = (low + high) / 2, found = sorted.Start[middle];
                if (found == prefab)
                {
                    return true;
                }
                low = found < prefab ? middle + 1 : low;
                high = found < prefab ? high : middle;
            }
            return false;
        }

        private struct Place
        {
            internal int Sector, Index, Steps;
        }

        private static class ScanBuffer
        {
            private const int EmptySectorsPerStep = 8;

            internal static ZDO[] Zdos = Array.Empty<ZDO>();
            internal static int[] Prefabs = Array.Empty<int>();

            /// <summary>
            /// Fills the buffers with the next objects, moves past them, and returns how many they are.
            /// </summary>
            internal static int Gather(ref Place place, out bool isDone)
            {
                if (Zdos.Length < place.Steps)
                {
                    Zdos = new ZDO[place.Steps];
                    Prefabs = new int[place.Steps];
                }
                List<ZDO>?[] sectors = PrivateMembers.Sectors(ZDOMan.instance);
                int count = 0;
                for (int left = place.Steps * EmptySectorsPerStep; left > 0 && place.Sector < sectors.Length; left--)
                {
                    // Most land is empty.
                    if (sectors[place.Sector] is not List<ZDO> sector)
                    {
                        int next = NextInUse(sectors, place.Sector, Math.Min(place.Sector + left, sectors.Length));
                        left -= next - place.Sector - 1;
                        (place.Sector, place.Index) = (next, 0);
                        continue;
                    }
                    int unread = Math.Max(sector.Count - place.Index, 0);
                    int taken = Math.Min(unread, (left + EmptySectorsPerStep - 1) / EmptySectorsPerStep);
                    if (taken > 0)
                    {
                        sector.CopyTo(place.Index, Zdos, count, taken);
                        count += taken;
                        left -= taken * EmptySectorsPerStep;
                    }
                    place.Index = taken < unread ? place.Index + taken : 0;
                    place.Sector += taken < unread ? 0 : 1;
                }
                // Nearly every object is a cache miss. In a loop that does nothing else, the processor overlaps them.
                ZDO[] zdos = Zdos;
                int[] prefabs = Prefabs;
                for (int i = 0; i < count; i++)
                {
                    prefabs[i] = zdos[i].GetPrefab();
                }
                isDone = place.Sector >= sectors.Length;
                return count;
            }

            // Apart, so that Mono keeps its few variables in registers.
            private static int NextInUse(List<ZDO>?[] sectors, int at, int end)
            {
                while (at < end && sectors[at] is null)
                {
                    at++;
                }
                return at;
            }
        }
    }
}
