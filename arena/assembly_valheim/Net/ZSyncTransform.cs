using System.Collections.Generic;
using UnityEngine;

/// <summary>The owner copies its body to the ZDO; every other game chases the ZDO.</summary>
public class ZSyncTransform : MonoBehaviour
{
    private const float LongestPrediction = 2f;
    private const float SnapDistance = 5f;
    private const float ClosingShare = 0.2f;

    public bool m_characterParentSync;

    private ZNetView m_nview = null!;
    private Rigidbody m_body = null!;
    private Character? m_character;
    private bool wasOwner;
    private uint seenRevision;
    private float revisionAge;

    internal static List<ZSyncTransform> All { get; } = new();

    public void SyncNow() => Publish();

    public void CustomLateUpdate(float deltaTime) => Publish();

    private void Publish()
    {
        bool isOwner = m_nview.IsOwner(), justBecameOwner = isOwner && !wasOwner;
        wasOwner = isOwner;
        if (!isOwner) return;
        ZDO zdo = m_nview.GetZDO();
        if (justBecameOwner)
        {
            transform.position = zdo.GetPosition();
            transform.rotation = zdo.GetRotation();
        }
        zdo.SetPosition(m_body.position);
        zdo.SetRotation(transform.rotation);
        zdo.Set(ZDOVars.s_velHash, m_body.linearVelocity);
        if (m_characterParentSync) zdo.SetConnection(ZDOExtraData.ConnectionType.SyncTransform, Carrier());
    }

    internal void Chase(float dt)
    {
        m_body.useGravity = m_nview.IsOwner();
        if (!m_nview.IsValid() || m_nview.IsOwner()) return;
        ZDO zdo = m_nview.GetZDO();
        revisionAge = zdo.DataRevision == seenRevision ? Mathf.Min(revisionAge + dt, LongestPrediction) : 0f;
        seenRevision = zdo.DataRevision;

        Vector3 aim = zdo.GetPosition(), here = transform.position;
        if (zdo.HasOwner()) aim += zdo.GetVec3(ZDOVars.s_velHash, Vector3.zero) * revisionAge;
        transform.position = Vector3.Distance(here, aim) < SnapDistance ? Vector3.Lerp(here, aim, ClosingShare) : aim;
        transform.rotation = zdo.GetRotation();
        m_body.linearVelocity = Vector3.zero;
    }

    // Only a floor that can move counts.
    private ZDOID Carrier()
    {
        Rigidbody? vehicle = m_body.Floor != null ? m_body.Floor.attachedRigidbody : null;
        return vehicle?.GetComponent<ZNetView>().GetZDO()?.m_uid ?? ZDOID.None;
    }

    private void Awake()
    {
        m_nview = GetComponent<ZNetView>();
        m_body = GetComponent<Rigidbody>();
        m_character = GetComponent<Character>();
        wasOwner = m_nview.IsOwner();
    }

    private void OnEnable() => All.Add(this);

    private void OnDisable() => All.Remove(this);
}
