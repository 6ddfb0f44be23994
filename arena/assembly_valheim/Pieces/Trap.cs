using System.Collections.Generic;
using UnityEngine;

/// <summary>Springs once, when a character steps on it. Nobody arms it again.</summary>
public class Trap : MonoBehaviour
{
    internal const int Armed = 1;

    /// <summary>Inactive, and cloned when the trap springs.</summary>
    public GameObject m_AOE = null!;

    public Collider m_trigger = null!;

    /// <summary>Any creature with a MonsterAI, tames too.</summary>
    public bool m_triggeredByEnemies;

    public bool m_triggeredByPlayers;

    private readonly HashSet<Character> inside = new();
    private ZNetView m_nview = null!;

    public bool IsArmed() => m_nview.GetZDO()?.GetInt(ZDOVars.s_state) == Armed;

    private void Awake() => m_nview = GetComponent<ZNetView>();

    // The engine sends a trigger's messages only for the real game's bodies.
    private void Update()
    {
        foreach (Character character in Character.GetAllCharacters())
        {
            if (!character.IsTouching(m_trigger)) inside.Remove(character);
            else if (inside.Add(character)) OnTriggerEnter(character.GetCollider());
        }
    }

    // A character that has no MonsterAI, such as a young animal, springs any trap.
    private void OnTriggerEnter(Collider collider)
    {
        Character victim = collider.GetComponentInParent<Character>();
        bool springs = victim is Player ? m_triggeredByPlayers && victim == Player.m_localPlayer
            : victim?.GetBaseAI() is not MonsterAI || (m_triggeredByEnemies && victim.IsOwner());
        if (!springs || !IsArmed()) return;
        m_nview.ClaimOwnership();
        m_nview.GetZDO().Set(ZDOVars.s_state, 0);
        Instantiate(m_AOE, transform.position, transform.rotation).SetActive(true);
    }
}
