using System;

namespace Kennel
{
    /// <summary>
    /// Listens on each connection's own RPC, since the sender of a routed one can be forged. This is early enough for
    /// a client's greeting to reach the server before the game has admitted it.
    /// </summary>
    [Patches(typeof(ZNet), "OnNewConnection", Access.Private, HookId.Network)]
    internal static class ConnectionPatch
    {
        private delegate void Original(ZNetPeer peer);

        private static void Postfix(ZNet __instance, ZNetPeer peer)
        {
            try
            {
                uint link = Links.Add(peer);
                peer.m_rpc.Register<ZPackage>(Links.Method, (_, packet) => Receive(link, packet.GetArray()));
                Events.Connected(new Connection { Link = link, LeadsToServer = __instance.IsServer() ? 0u : 1u });
            }
            catch (Exception error)
            {
                Hooks.Network.Threw(error);
            }
        }

        private static unsafe void Receive(uint link, byte[] packet)
        {
            fixed (byte* start = packet)
            {
                Events.Received(link, new Bytes(start, packet.Length));
            }
        }
    }
}
