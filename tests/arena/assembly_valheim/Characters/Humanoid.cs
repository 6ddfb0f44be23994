using UnityEngine;

/// <summary>A character that can attack. Each creature has one attack, which strikes its target only.</summary>
public class Humanoid : Character
{
    private const float WindUpSeconds = 0.3f;
    private const float AttackSeconds = 0.8f;
    private const float Lunge = 1.5f;

    private Character? victim;
    private float attackLeft;
    private Cooldown rest;

    [field: SerializeField]
    internal Weapon? Weapon { get; set; }

    internal bool IsRested => Weapon is not null && rest.IsOver(Time.time, Weapon.Interval);

    public override bool InAttack() => attackLeft > 0f;

    public override bool StartAttack(Character target, bool secondaryAttack)
    {
        if (Weapon is null || InAttack()) return false;
        victim = target;
        attackLeft = AttackSeconds;
        rest.Start(Time.time);
        return true;
    }

    public override void CustomFixedUpdate(float fixedDeltaTime)
    {
        if (m_nview.IsOwner() && InAttack()) AdvanceAttack(fixedDeltaTime);
        base.CustomFixedUpdate(fixedDeltaTime);
    }

    /// <summary>From this one's feet to the edge of the other's body.</summary>
    internal float GapTo(Character other) =>
        Vector3.Distance(transform.position, other.transform.position) - other.GetRadius();

    private void AdvanceAttack(float dt)
    {
        attackLeft -= dt;
        if (attackLeft > AttackSeconds - WindUpSeconds) return;
        Character? struck = victim;
        victim = null;
        if (struck != null && Weapon is not null && GapTo(struck) < Weapon.Range + Lunge) Strike(struck, Weapon);
    }

    private void Strike(Character struck, Weapon weapon)
    {
        var hit = new HitData
        {
            m_damage = weapon.Damage,
            m_ranged = weapon.IsRanged,
            m_point = struck.GetEyePoint(),
            m_dir = transform.forward,
            m_hitType = HitData.HitType.EnemyHit,
        };
        float stars = 1f + 0.5f * (GetLevel() - 1);
        hit.m_damage.Modify(stars * Mathf.Sqrt(Random.Range(0.75f, 1f)));
        hit.SetAttacker(this);
        struck.Damage(hit);
    }
}
