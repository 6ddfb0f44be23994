using System.Collections.Generic;
using UnityEngine;

/// <summary>Drives every creature. Nothing here catches, so one exception ends the step for all.</summary>
public class MonoUpdaters : MonoBehaviour
{
    private const float ThinkSeconds = 0.05f;

    private readonly List<IUpdateAI> thinkers = new();
    private readonly List<Character> movers = new();
    private readonly List<IMonoUpdater> hazards = new();
    private float m_updateAITimer;

    private void FixedUpdate()
    {
        float dt = Time.fixedDeltaTime;
        foreach (ZSyncTransform sync in ZSyncTransform.All) sync.Chase(dt);

        m_updateAITimer += dt;
        if (m_updateAITimer >= ThinkSeconds)
        {
            m_updateAITimer -= ThinkSeconds;
            foreach (IUpdateAI thinker in Snapshot(BaseAI.Instances, thinkers)) thinker.UpdateAI(ThinkSeconds);
        }

        foreach (Character mover in Snapshot(Character.GetAllCharacters(), movers)) mover.CustomFixedUpdate(dt);
        foreach (IMonoUpdater hazard in Snapshot(Aoe.Instances, hazards)) hazard.CustomFixedUpdate(dt);
    }

    private void LateUpdate()
    {
        float dt = Time.deltaTime;
        foreach (ZSyncTransform sync in ZSyncTransform.All) sync.CustomLateUpdate(dt);
    }

    // Not AddRange, which allocates a temporary array on this runtime.
    private static List<T> Snapshot<T>(List<T> live, List<T> copy)
    {
        copy.Clear();
        foreach (T item in live) copy.Add(item);
        return copy;
    }
}
