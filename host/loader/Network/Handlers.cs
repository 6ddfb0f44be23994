using Kennel.Wit;

namespace Kennel
{
    internal static partial class Queries
    {
        private static partial ListSlot<Wit.Link> LinksOpen()
        {
            Links.Open.RemoveAll(open => !Links.IsOpen(open.Value));
            var links = new ListWriter<Wit.Link>(Links.Open.Count);
            foreach (var open in Links.Open)
            {
                links.Add(new Wit.Link { Number = open.Key, Session = open.Value.IsReady() ? open.Value.m_uid : 0L });
            }
            return links.Slot;
        }

        private static partial Result<Pair<TextSlot, TextSlot>> LinksNames(uint link) =>
            Links.Find(link) is not ZNetPeer peer ? Error.UnknownId : new Pair<TextSlot, TextSlot>
            {
                First = Tail.Text(peer.m_playerName ?? ""),
                Second = Tail.Text(peer.m_socket.GetHostName() ?? ""),
            };

        private static partial TextSlot LinksServerAddress() =>
            Tail.Text(Late<GetServerString>.Call(includeBackend: true));

        private static partial bool LinksIsAdmin(uint link) =>
            Links.Find(link) is ZNetPeer peer && ZNet.instance.IsAdmin(peer.m_socket.GetHostName());

        private static partial Result<int> LinksSendQueue(uint link) =>
            Links.Find(link) is ZNetPeer peer ? peer.m_socket.GetSendQueueSize() : Error.UnknownId;
    }

    internal static partial class Effects
    {
        private static partial void LinksSend(uint link, Items<byte> packet) =>
            Links.Find(link)?.m_rpc.Invoke(Links.Method, new ZPackage(packet.ToArray()));

        private static partial void LinksReject(uint link) =>
            Links.Find(link)?.m_rpc.Invoke("Error", (int)ZNet.ConnectionStatus.ErrorVersion);

        private static partial void LinksDisconnect(uint link)
        {
            if (Links.Find(link) is ZNetPeer peer)
            {
                ZNet.instance.Disconnect(peer);
            }
        }
    }
}
