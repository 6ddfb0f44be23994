using System;
using System.Collections.Generic;
using UnityEngine;

/// <summary>Ties a live object to its ZDO, and receives the RPCs that are addressed to it.</summary>
public class ZNetView : MonoBehaviour
{
    public bool m_persistent;

    private readonly Dictionary<int, Action<long, object[]>> handlers = new();
    private ZDO? m_zdo;

    /// <summary>Null once the object has been unloaded or destroyed.</summary>
    public ZDO GetZDO() => m_zdo!;

    public bool IsValid() => m_zdo is not null && m_zdo.IsValid();

    public bool IsOwner() => IsValid() && GetZDO().IsOwner();

    public bool HasOwner() => IsValid() && GetZDO().HasOwner();

    public void ClaimOwnership() => GetZDO().SetOwner(ZDOMan.GetSessionID());

    public void ResetZDO() => m_zdo = null;

    public void Register(string name, Action<long> f) => AddHandler(name, (sender, _) => f(sender));

    public void Register<T>(string name, Action<long, T> f) =>
        AddHandler(name, (sender, values) => f(sender, (T)values[0]));

    public void Register<T, U>(string name, Action<long, T, U> f) =>
        AddHandler(name, (sender, values) => f(sender, (T)values[0], (U)values[1]));

    /// <summary>Calls the owner; with none, everybody.</summary>
    public void InvokeRPC(string method, params object[] parameters) =>
        InvokeRPC(GetZDO().GetOwner(), method, parameters);

    public void InvokeRPC(long targetID, string method, params object[] parameters) =>
        ZRoutedRpc.instance.Route(targetID, GetZDO().m_uid, method, parameters);

    internal void Receive(long sender, string method, object[] values)
    {
        if (handlers.TryGetValue(method.GetStableHashCode(), out var handler)) handler(sender, values);
        else Debug.LogWarning($"{name} has no RPC named {method}.");
    }

    private void AddHandler(string method, Action<long, object[]> handler) =>
        handlers.Add(method.GetStableHashCode(), handler);

    private void Awake()
    {
        m_zdo = ZDOMan.instance.Create(transform.position, Utils.GetPrefabName(gameObject).GetStableHashCode());
        m_zdo.Persistent = m_persistent;
        m_zdo.SetRotation(transform.rotation);
        ZNetScene.instance.AddInstance(m_zdo, this);
    }
}
