using UnityEngine;

/// <summary>An object's shared state. Instances are pooled: a reference outlives the object it stood for.</summary>
public partial class ZDO
{
    public ZDOID m_uid = ZDOID.None;

    private int m_prefab;
    private Vector3 m_position;
    private Quaternion rotation = Quaternion.identity;
    private ushort ownerKey;
    private bool isOwnedHere;

    public uint DataRevision { get; set; }

    public ushort OwnerRevision { get; set; }

    public bool Persistent { get; set; }

    public bool IsValid() => !m_uid.IsNone();

    public int GetPrefab() => m_prefab;

    public Vector3 GetPosition() => m_position;

    /// <summary>Alone among the setters, this raises the revision only on the owner.</summary>
    public void SetPosition(Vector3 pos)
    {
        if (m_position == pos) return;
        m_position = pos;
        if (IsOwner()) DataRevision++;
    }

    public Quaternion GetRotation() => rotation;

    public void SetRotation(Quaternion rot)
    {
        if (rotation.Equals(rot)) return;
        rotation = rot;
        DataRevision++;
    }

    public long GetOwner() => ZDOID.GetUserID(ownerKey);

    public bool IsOwner() => isOwnedHere;

    public bool HasOwner() => ownerKey != 0;

    public void SetOwner(long uid)
    {
        if (GetOwner() == uid) return;
        TakeOwner(uid);
        OwnerRevision++;
    }

    public override string ToString() => m_uid.ToString();

    internal void Open(ZDOID id, Vector3 position, int prefab)
    {
        m_uid = id;
        m_position = position;
        m_prefab = prefab;
        TakeOwner(id.UserID);
    }

    internal void Close()
    {
        Open(ZDOID.None, Vector3.zero, 0);
        rotation = Quaternion.identity;
        DataRevision = 0;
        OwnerRevision = 0;
        Persistent = false;
        ClearValues();
    }

    private void TakeOwner(long uid)
    {
        ownerKey = ZDOID.AddUser(uid);
        isOwnedHere = uid == ZDOMan.GetSessionID();
    }
}
