using System;
using System.Collections.Generic;
using UnityEngine;

/// <summary>Every ZDO that this game knows.</summary>
public class ZDOMan
{
    private const float OwnerReviewSeconds = 2f;

    private static readonly Stack<ZDO> Pool = new();
    private static ZDOMan s_instance = null!;

    public Action<ZDO>? m_onZDODestroyed;

    private readonly long m_sessionID;
    private readonly Dictionary<ZDOID, ZDO> m_objectsByID = new();
    private readonly List<ZDO> inOrderOfCreation = new();
    private readonly Queue<ZDOID> doomed = new();
    private uint lastSerial;
    private float sinceOwnerReview;

    internal ZDOMan(long sessionId)
    {
        s_instance = this;
        m_sessionID = sessionId;
        ZDOID.ForgetUsers();
    }

    /// <summary>Null before the first world. After a logout it is the old world's, emptied.</summary>
    public static ZDOMan instance => s_instance;

    public static long GetSessionID() => s_instance.m_sessionID;

    public ZDO? GetZDO(ZDOID id) => m_objectsByID.TryGetValue(id, out ZDO zdo) ? zdo : null;

    /// <summary>Takes effect in the next update, and only for the owner.</summary>
    public void DestroyZDO(ZDO zdo)
    {
        if (zdo.IsOwner()) doomed.Enqueue(zdo.m_uid);
    }

    internal ZDO Create(Vector3 position, int prefab)
    {
        ZDO zdo = Pool.Count > 0 ? Pool.Pop() : new ZDO();
        zdo.Open(new ZDOID(m_sessionID, ++lastSerial), position, prefab);
        m_objectsByID.Add(zdo.m_uid, zdo);
        inOrderOfCreation.Add(zdo);
        return zdo;
    }

    internal void Advance(float dt)
    {
        while (doomed.Count > 0)
        {
            if (GetZDO(doomed.Dequeue()) is not { } zdo) continue;
            m_onZDODestroyed?.Invoke(zdo);
            Release(zdo);
        }
        ReleaseZDOS(dt);
    }

    internal void ReleaseAll()
    {
        foreach (ZDO zdo in inOrderOfCreation.ToArray()) Release(zdo);
    }

    // With one peer and no zones, the host's active area is the whole world.
    private void ReleaseZDOS(float dt)
    {
        sinceOwnerReview += dt;
        if (sinceOwnerReview <= OwnerReviewSeconds) return;
        sinceOwnerReview = 0f;
        foreach (ZDO zdo in inOrderOfCreation)
            if (zdo.Persistent) zdo.SetOwner(m_sessionID);
    }

    private void Release(ZDO zdo)
    {
        m_objectsByID.Remove(zdo.m_uid);
        inOrderOfCreation.Remove(zdo);
        zdo.Close();
        Pool.Push(zdo);
    }
}
