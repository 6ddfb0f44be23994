using UnityEngine;

// The body: its size, its movement and the noise that movement makes.
public partial class Character
{
    internal const float WalkingNoise = 15f;
    internal const float RunningNoise = 30f;

    private const float NoiseFadePerSecond = 4f;
    private const float EyeHeightShare = 0.9f;
    private const float ShareWhileAttacking = 0.2f;

    // With less than this to go, in degrees, a turn eases off.
    private const float FullTurn = 90f;

    public float m_speed = 10f;
    public float m_turnSpeed = 300f;
    public float m_runSpeed = 20f;
    public float m_runTurnSpeed = 300f;

    /// <summary>Half of it is gained in each physics step, in m/s, and all of it lost.</summary>
    public float m_acceleration = 1f;

    protected Vector3 m_moveDir;
    protected bool m_run;

    private Vector3 m_currentVel;
    private float m_noiseRange;
    private Cooldown noisePublication;
    private float bearing;
    private float wantedBearing;

    /// <summary>While set, stands in for a player's keys and overrules a creature's AI.</summary>
    internal Vector3? ForcedVelocity { get; set; }

    public CapsuleCollider GetCollider() => m_collider;

    /// <summary>For a creature the game multiplies by the length of its scale, which is √3 when unscaled.</summary>
    public float GetRadius() => IsPlayer() ? m_collider.radius : m_collider.radius * Mathf.Sqrt(3f);

    public Vector3 GetTopPoint() => transform.position + Vector3.up * m_collider.height;

    public Vector3 GetCenterPoint() => m_collider.bounds.center;

    public Vector3 GetEyePoint() => transform.position + Vector3.up * (m_collider.height * EyeHeightShare);

    public Vector3 GetVelocity() => m_nview.IsOwner()
        ? m_body.linearVelocity
        : m_nview.GetZDO()?.GetVec3(ZDOVars.s_velHash, Vector3.zero) ?? Vector3.zero;

    public bool IsOnGround() => !IsSwimming() && !m_body.IsFalling;

    public virtual bool IsCrouching() => false;

    public virtual bool IsRiding() => false;

    public virtual bool IsAttached() => false;

    public virtual bool InBed() => false;

    public virtual void AttachStart(
        Transform attachPoint, GameObject colliderRoot, bool hideWeapons, bool isBed, bool onShip,
        string attachAnimation, Vector3 detachOffset, Transform? cameraPos = null) { }

    public virtual void AttachStop() { }

    public virtual bool IsTeleporting() => false;

    protected virtual bool TakeInput() => true;

    /// <summary>Does nothing for a creature.</summary>
    public virtual bool TeleportTo(Vector3 pos, Quaternion rot, bool distantTeleport) => false;

    public virtual float GetStealthFactor() => 1f;

    /// <summary>Holds until it is set again.</summary>
    public void SetMoveDir(Vector3 dir) => m_moveDir = dir;

    public Vector3 GetMoveDir() => ForcedVelocity?.normalized ?? m_moveDir;

    public void SetRun(bool run) => m_run = run;

    public void SetLookDir(Vector3 dir, float transitionTime = 0f) =>
        wantedBearing = dir.Flat == Vector3.zero ? bearing : dir.Bearing;

    public Quaternion GetLookYaw() => Quaternion.Yaw(wantedBearing);

    public float GetNoiseRange() =>
        m_nview.IsOwner() ? m_noiseRange : m_nview.GetZDO()?.GetFloat(ZDOVars.s_noise) ?? 0f;

    internal void MakeNoise(float range) => m_noiseRange = Mathf.Max(m_noiseRange, range);

    internal bool IsTouching(Collider shape) =>
        shape.DistanceTo(transform.position + Vector3.up * m_collider.radius) <= m_collider.radius;

    private protected void Face(Quaternion facing)
    {
        transform.rotation = facing;
        bearing = wantedBearing = transform.forward.Bearing;
    }

    private void FadeNoise(float dt)
    {
        m_noiseRange = Mathf.Max(0f, m_noiseRange - NoiseFadePerSecond * dt);
        if (noisePublication.TryStart(Time.time, 0.5f)) m_nview.GetZDO().Set(ZDOVars.s_noise, m_noiseRange);
    }

    private void UpdateMotion(float dt)
    {
        if ((IsDead() || IsTeleporting() || InBed() ? Vector3.zero : ForcedVelocity) is { } forced)
        {
            (m_currentVel, m_body.linearVelocity) = (Vector3.zero, forced);
            if (forced.magnitude > 0.1f && !IsCrouching()) MakeNoise(WalkingNoise);
            SetLookDir(forced);
            Turn(float.PositiveInfinity);
            return;
        }

        bool isRunning = m_run && !IsSwimming() && m_moveDir.magnitude >= 0.1f;
        float share = InAttack() ? ShareWhileAttacking : 1f;
        if (IsSwimming()) Accelerate(m_swimSpeed * share, m_swimAcceleration, float.PositiveInfinity);
        else Accelerate((isRunning ? m_runSpeed : m_speed) * share * Haste(), m_acceleration, 2f * m_acceleration);
        if (m_currentVel.magnitude > 0.1f) MakeNoise(isRunning ? RunningNoise : WalkingNoise);

        float eased = Mathf.Sqrt(Mathf.Clamp01(Mathf.Abs(Mathf.DeltaAngle(bearing, wantedBearing)) / FullTurn));
        Turn((IsSwimming() ? m_swimTurnSpeed : m_run ? m_runTurnSpeed : m_turnSpeed) * share * eased * dt);
    }

    private static float Haste() => 1f + Game.m_worldLevel * Game.instance.m_worldLevelEnemyMoveSpeedMultiplier;

    // Each step takes the body half-way to the best that it could do, so it runs on past the place where it is stopped.
    private void Accelerate(float topSpeed, float mostGained, float mostLost)
    {
        Vector3 wanted = m_moveDir.Flat * topSpeed;
        float speed = m_currentVel.magnitude;
        Vector3 best = (wanted == Vector3.zero ? m_currentVel : wanted).normalized
            * Mathf.Clamp(wanted.magnitude, speed - mostLost, speed + mostGained);
        m_currentVel = speed < 0.001f && best == Vector3.zero ? best : (m_currentVel + best) / 2f;
        m_body.linearVelocity = m_currentVel;
    }

    private void Turn(float mostDegrees)
    {
        float turn = Mathf.DeltaAngle(bearing, wantedBearing);
        if (Mathf.Abs(turn) < 0.001f) return;
        bearing = Mathf.DeltaAngle(0f, bearing + Mathf.Clamp(turn, -mostDegrees, mostDegrees));
        transform.rotation = Quaternion.Yaw(bearing);
    }
}
