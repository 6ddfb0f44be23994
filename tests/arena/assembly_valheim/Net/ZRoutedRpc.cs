using System.Collections.Generic;
using UnityEngine;

/// <summary>Carries RPCs. One for this game runs at once; one for a peer that is not connected is lost.</summary>
public class ZRoutedRpc
{
    public const long Everybody = 0L;

    private static ZRoutedRpc s_instance = null!;

    internal ZRoutedRpc() => s_instance = this;

    public static ZRoutedRpc instance => s_instance;

    internal void Route(long targetPeer, ZDOID targetObject, string method, object[] parameters)
    {
        long self = ZDOMan.GetSessionID();
        if (targetPeer != self && targetPeer != Everybody) return;
        if (ZDOMan.instance.GetZDO(targetObject) is not { } zdo) return;
        ZNetScene.instance.FindInstance(zdo)?.Receive(self, method, AsReceived(parameters));
    }

    // Even a local call is serialized: the receiver gets copies, and types without a wire form vanish.
    private static object[] AsReceived(object[] parameters)
    {
        var received = new List<object>(parameters.Length);
        foreach (object value in parameters)
        {
            if (value is HitData hit) received.Add(hit.Clone());
            else if (value is List<string> texts) received.Add(new List<string>(texts));
            else if (value is int or uint or long or float or double or bool or string) received.Add(value);
            else if (value is Vector3 or Quaternion or ZDOID) received.Add(value);
        }
        return received.ToArray();
    }
}
