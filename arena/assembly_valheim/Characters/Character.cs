using System.Collections.Generic;
using UnityEngine;

/// <summary>A creature or a player: who it is. Its health, movement and surroundings are in the other parts.</summary>
public partial class Character : MonoBehaviour, IDestructible
{
    private static readonly List<Character> s_characters = new();

    public string m_name = "";
    public string m_group = "";
    public Faction m_faction = Faction.AnimalsVeg;
    public bool m_boss;
    public bool m_aiSkipTarget;

    protected ZNetView m_nview = null!;
    protected CapsuleCollider m_collider = null!;
    protected Rigidbody m_body = null!;
    protected BaseAI? m_baseAI;

    private bool m_tamed;
    private int m_level = 1;
    private Cooldown tamedReread;

    public enum Faction
    {
        Players, AnimalsVeg, ForestMonsters, Undead, Demon, MountainMonsters, SeaMonsters, PlainsMonsters, Boss,
        MistlandsMonsters, Dverger, PlayerSpawned, TrainingDummy, DeepNorth,
    }

    /// <summary>The live list. A dead creature stays in it, without a ZDO, until the frame ends.</summary>
    public static List<Character> GetAllCharacters() => s_characters;

    public ZDOID GetZDOID() => m_nview.IsValid() ? m_nview.GetZDO().m_uid : ZDOID.None;

    public bool IsOwner() => m_nview.IsOwner();

    public virtual bool IsPlayer() => false;

    public bool IsBoss() => m_boss;

    public Faction GetFaction() => m_faction;

    public string GetGroup() => m_group;

    public virtual string GetHoverName() => m_name;

    public BaseAI? GetBaseAI() => m_baseAI;

    public int GetLevel() => m_level;

    public void SetLevel(int level)
    {
        if (level < 1) return;
        m_level = level;
        m_nview.GetZDO().Set(ZDOVars.s_level, level);
        SetupMaxHealth();
    }

    public bool IsTamed() => IsTamed(Time.time);

    public void SetTamed(bool tamed)
    {
        if (m_nview.IsValid() && tamed != m_tamed) m_nview.InvokeRPC(nameof(RPC_SetTamed), tamed);
    }

    public virtual void Message(MessageHud.MessageType type, string msg, int amount = 0, Sprite? icon = null) { }

    public virtual bool InAttack() => false;

    public virtual bool StartAttack(Character target, bool charge) => false;

    /// <summary>The steps that its body has taken as the owner, since they were last reported.</summary>
    internal int Steps { get; set; }

    public virtual void CustomFixedUpdate(float dt)
    {
        NoticeSurroundings(dt);
        if (!m_nview.IsOwner())
        {
            // Another game turns it; this one carries on from there if it takes over.
            bearing = wantedBearing = transform.forward.Bearing;
            return;
        }
        Steps++;
        EndureSurroundings(dt);
        FadeNoise(dt);
        m_seman.Update(m_nview.GetZDO(), dt);
        UpdateMotion(dt);
        UnderWorldCheck(dt);
        if (!IsDead() && GetHealth() <= 0f) OnDeath();
    }

    internal void Tell(string text) => Message(MessageHud.MessageType.Center, text);

    /// <summary>Tells why, and returns false.</summary>
    internal bool Refuse(string reason)
    {
        Tell(reason);
        return false;
    }

    protected virtual void Awake()
    {
        s_characters.Add(this);
        m_nview = GetComponent<ZNetView>();
        m_seman = new SEMan(this, m_nview);
        m_collider = GetComponent<CapsuleCollider>();
        m_body = GetComponent<Rigidbody>();
        m_body.Draught = m_canSwim ? m_swimDepth : float.PositiveInfinity;
        m_baseAI = GetComponent<BaseAI>();
        bearing = wantedBearing = transform.forward.Bearing;
        ZDO zdo = m_nview.GetZDO();
        (m_tamed, m_level) = (zdo.GetBool(ZDOVars.s_tamed), zdo.GetInt(ZDOVars.s_level, 1));
        if (!IsPlayer() && zdo.IsOwner() && GetHealth() == GetMaxHealth()) SetupMaxHealth();
        m_nview.Register<HitData>(nameof(RPC_Damage), RPC_Damage);
        m_nview.Register<float, bool>(nameof(RPC_Heal), RPC_Heal);
        m_nview.Register<bool>(nameof(RPC_SetTamed), RPC_SetTamed);
    }

    protected virtual void OnDestroy() => s_characters.Remove(this);

    // The owner never rereads the ZDO, so writing the key there tames nobody.
    private bool IsTamed(float time)
    {
        if (!m_nview.IsValid()) return false;
        ZDO zdo = m_nview.GetZDO();
        if (!zdo.IsOwner() && tamedReread.TryStart(time, 1f)) m_tamed = zdo.GetBool(ZDOVars.s_tamed, m_tamed);
        return m_tamed;
    }

    private void RPC_SetTamed(long sender, bool tamed)
    {
        if (!m_nview.IsOwner()) return;
        m_tamed = tamed;
        m_nview.GetZDO().Set(ZDOVars.s_tamed, tamed);
    }
}
