using Kennel.Wit;

namespace Kennel
{
    /// <summary>Notices a world being entered or left. The game makes a new ZNet for each.</summary>
    internal static class WorldWatch
    {
        private static object? current;

        internal static void Poll()
        {
            ZNet? net = ZNet.instance != null && ZNetScene.instance != null ? ZNet.instance : null;
            if (ReferenceEquals(net, current))
            {
                return;
            }
            if (current != null)
            {
                Events.WorldLeft();
                Characters.ForgetAll();
            }
            current = net;
            if (net != null)
            {
                GameKind kind =
                    !net.IsServer() ? GameKind.Client : net.IsDedicated() ? GameKind.Dedicated : GameKind.Host;
                Events.WorldEntered(new Wit.World { Session = ZDOMan.GetSessionID(), Kind = kind });
            }
        }
    }
}
