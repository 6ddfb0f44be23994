using Arena.Marks;
using UnityEngine;

// What the engine's water, and a scenario's strings, do to a body.
[Silent("UpdateBodyFriction", "UpdateHeatEffects", "ResetCloth")]
public partial class Character
{
    internal const float RunningNoise = 30f;

    /// <summary>While set, it overrides whatever the character would do.</summary>
    internal Vector3? ForcedVelocity { get; set; }

    internal void MakeNoise(float range) => AddNoise(range);

    public void After_Awake()
    {
        SetLiquidLevel(Ground.WaterLevel, LiquidType.Water, this);
        m_body.Draught = m_canSwim ? m_swimDepth : float.PositiveInfinity;
        // A creature that has just been loaded turns north, but a scenario's have been here for a while.
        if (Network.IsInstant) SetLookDir(transform.forward);
    }

    // Or a scenario's instant teleport into a pit would count as a fall.
    public void Before_UpdateGroundContact() => m_maxAirAltitude = transform.position.y;

    // So that the game turns the body, and lets it be heard, as on any walk.
    public void Before_UpdateMotion()
    {
        if (ForcedVelocity is not null || this is Player) m_moveDir = ForcedVelocity.GetValueOrDefault().normalized;
    }

    public void Before_GetMoveDir() => m_moveDir = ForcedVelocity?.normalized ?? m_moveDir;

    public void After_UpdateMotion()
    {
        if (ForcedVelocity is null && this is not Player) return;
        m_body.AddForce(ForcedVelocity.GetValueOrDefault() - m_body.linearVelocity, ForceMode.VelocityChange);
    }
}
