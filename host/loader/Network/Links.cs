using System.Collections.Generic;

namespace Kennel
{
    /// <summary>The game's connections, by the numbers that the host knows them by. No number is used twice.</summary>
    internal static class Links
    {
        internal const string Method = "Kennel";

        internal static readonly List<KeyValuePair<uint, ZNetPeer>> Open = new();

        private static uint count;

        internal static uint Add(ZNetPeer peer)
        {
            Open.Add(new(++count, peer));
            return count;
        }

        internal static ZNetPeer? Find(uint link)
        {
            foreach (KeyValuePair<uint, ZNetPeer> open in Open)
            {
                if (open.Key == link && IsOpen(open.Value))
                {
                    return open.Value;
                }
            }
            return null;
        }

        internal static bool IsOpen(ZNetPeer peer) => ZNet.instance != null && ZNet.instance.GetPeers().Contains(peer);
    }
}
