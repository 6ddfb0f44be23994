using System;
using System.Reflection;
using BepInEx;
using HarmonyLib;
using UnityEngine;

/// <summary>Has the GUID of the mod FollowDistance, and takes over following with a distance of its own.</summary>
[BepInPlugin("blacks7ar.FollowDistance", "FollowDistance", "1.0.0")]
public sealed class FollowDistance : BaseUnityPlugin
{
    private const BindingFlags Hidden = BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;
    private const float StopDistance = 15f;

    private static readonly Func<BaseAI, float, Vector3, float, bool, bool> MoveTo =
        (Func<BaseAI, float, Vector3, float, bool, bool>)Delegate.CreateDelegate(
            typeof(Func<BaseAI, float, Vector3, float, bool, bool>), typeof(BaseAI).GetMethod("MoveTo", Hidden));

    // Later than ordinary patches, so that coming first is not enough to beat it.
    private void Awake() => new Harmony("blacks7ar.FollowDistance").Patch(
        typeof(BaseAI).GetMethod("Follow", Hidden),
        new HarmonyMethod(typeof(FollowDistance).GetMethod(nameof(Follow), Hidden)) { priority = Priority.Low });

    private static bool Follow(BaseAI __instance, GameObject go, float dt)
    {
        MoveTo(__instance, dt, go.transform.position, StopDistance, true);
        return false;
    }
}
