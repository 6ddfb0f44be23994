using UnityEngine;

// What the trace reports of the game's work, and what a scenario starts a creature with.
public partial class BaseAI
{
    internal static long AllTicksThought { get; private set; }

    /// <summary>Since it was last reported.</summary>
    internal (int Ticks, double Seconds) Thought { get; set; }

    internal static void StampSpawn(ZDO zdo)
    {
        zdo.Set(ZDOVars.s_spawnTime, ZNet.instance.GetTime().Ticks);
        zdo.Set(ZDOVars.s_spawnPoint, zdo.GetPosition());
    }

    public void Before_UpdateAI(float dt)
    {
        if (!m_nview.IsValid() || !m_nview.IsOwner()) return;
        AllTicksThought++;
        Thought = (Thought.Ticks + 1, Thought.Seconds + dt);
    }
}

public partial class Character
{
    /// <summary>Since they were last reported.</summary>
    internal int Steps { get; set; }

    public void Before_CustomFixedUpdate() => Steps += m_nview.IsValid() && m_nview.IsOwner() ? 1 : 0;
}

public partial class SpawnSystem
{
    internal static long CountsMade { get; private set; }

    public static void Before_GetNrOfInstances(float maxRange) => CountsMade++;
}

public partial class Procreation
{
    public void Before_Procreate() => Random.SwapStreams();

    public void After_Procreate() => Random.SwapStreams();
}

public partial class Tameable
{
    public extern void ResetFeedingTimer();
    public extern void Tame();

    internal void Eat() => ResetFeedingTimer();

    internal void TameNow() => Tame();
}
