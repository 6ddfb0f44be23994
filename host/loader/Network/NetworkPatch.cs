using System;

namespace Kennel
{
    /// <summary>
    /// Listens on each connection's own RPC, since the sender of a routed one can be forged. This is early enough for
    /// a client's greeting to reach the server before the game has admitted it.
    /// </summary>
    [Patches(typeof(ZNet), "OnNewConnection", Access.Private)]
    internal static class NetworkPatch
    {
        private delegate void Original(ZNetPeer peer);

        private static void Postfix(ZNet __instance, ZNetPeer peer)
        {
            try
            {
                uint link = Links.Add(peer);
                peer.m_rpc.Register<ZPackage>(
                    Links.Method, (_, packet) => Events.Received(link, Tail.Bytes(packet.GetArray())));
                Events.Connected(link, leadsToServer: !__instance.IsServer());
            }
            catch (Exception error)
            {
                PatchSets.Network.Threw(error);
            }
        }
    }
}
