using System;
using System.Collections.Generic;

namespace Kennel
{
    internal static partial class Queries
    {
        // The game's own scan reads 400 sectors a call, however full they are.
        private static partial Status ScanZdos(in Scan request, Bytes tail, Reply<Found> reply)
        {
            Scan place = request;
            int count = ScanBuffer.Gather(ref place, out bool isDone);
            for (int i = 0; i < count; i++)
            {
                if (tail.Contains(ScanBuffer.Prefabs[i]))
                {
                    ZDO zdo = ScanBuffer.Zdos[i];
                    Vec3 position = zdo.GetPosition().ToPlain();
                    reply.Add(new Found { Id = zdo.m_uid.ToPlain(), Prefab = zdo.GetPrefab(), Position = position });
                }
            }
            Array.Clear(ScanBuffer.Zdos, 0, count);
            Id next = isDone ? default : new Id { User = place.Sector, Number = (uint)place.Index };
            return reply.Add(new Found { Id = next });
        }

        private static class ScanBuffer
        {
            private const int EmptySectorsPerStep = 8;

            internal static ZDO[] Zdos = Array.Empty<ZDO>();
            internal static int[] Prefabs = Array.Empty<int>();

            /// <summary>
            /// Fills the buffers with the next objects, moves past them, and returns how many they are.
            /// </summary>
            internal static int Gather(ref Scan place, out bool isDone)
            {
                if (Zdos.Length < place.Steps)
                {
                    Zdos = new ZDO[place.Steps];
                    Prefabs = new int[place.Steps];
                }
                List<ZDO>?[] sectors = Hidden.Sectors(ZDOMan.instance);
                int count = 0;
                for (int left = place.Steps * EmptySectorsPerStep; left > 0 && place.Sector < sectors.Length; left--)
                {
                    // Most land is empty.
                    if (sectors[place.Sector] is not List<ZDO> sector)
                    {
                        place.Index = 0;
                        place.Sector++;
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
        }
    }
}
