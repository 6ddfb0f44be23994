using System;
using System.Collections.Generic;
using UnityEngine;

/// <summary>Terrain and global keys. The arena has no zones: all ground is always loaded.</summary>
public class ZoneSystem : MonoBehaviour
{
    private static ZoneSystem m_instance = null!;

    public float m_waterLevel = 30f;

    private readonly Dictionary<string, string> keyValues = new(StringComparer.OrdinalIgnoreCase);

    /// <summary>Null outside a world.</summary>
    public static ZoneSystem instance => m_instance;

    internal bool HasPassiveMobs { get; private set; }

    public bool GetGlobalKey(string name) => keyValues.ContainsKey(name);

    public bool GetGlobalKey(string name, out string value) => keyValues.TryGetValue(name, out value);

    /// <summary>What follows the first space is the key's value.</summary>
    public void SetGlobalKey(string name)
    {
        string[] parts = name.ToLowerInvariant().Split(new[] { ' ' }, 2);
        keyValues[parts[0]] = parts.Length > 1 ? parts[1] : "";
        HasPassiveMobs = GetGlobalKey("PassiveMobs");
        Game.ReadRates(this);
    }

    public float GetGroundHeight(Vector3 p) => GetGroundHeight(p, out float height) ? height : p.y;

    public bool GetGroundHeight(Vector3 p, out float height)
    {
        height = Ground.HeightAt(p);
        return true;
    }

    private void Awake()
    {
        m_instance = this;
        Game.ReadRates(this);
    }

    private void OnDestroy() => m_instance = null!;
}
