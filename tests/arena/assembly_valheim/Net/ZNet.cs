using System;
using UnityEngine;

/// <summary>The session: this game's role and the world's clock.</summary>
public class ZNet : MonoBehaviour
{
    private static ZNet m_instance = null!;

    // A new world starts on the morning of its first day.
    private double m_netTime = 2040.0;

    /// <summary>Null outside a world.</summary>
    public static ZNet instance => m_instance;

    internal long WorldUid { get; set; }

    public static long GetUID() => ZDOMan.GetSessionID();

    public bool IsServer() => true;

    public bool IsDedicated() => false;

    public double GetTimeSeconds() => m_netTime;

    public DateTime GetTime() => new((long)(m_netTime * TimeSpan.TicksPerSecond));

    public string GetWorldName() => "Arena";

    public long GetWorldUID() => WorldUid;

    private void Awake() => m_instance = this;

    private void OnDestroy() => m_instance = null!;

    private void FixedUpdate() => m_netTime += Time.FrameMilliseconds / 1000.0;

    private void Update() => ZDOMan.instance.Advance(Time.deltaTime);
}
