using System;
using BepInEx;

/// <summary>Has the GUID of the C# mod that leash replaces.</summary>
[BepInPlugin("dupo.TameLeash", "Rival", "1.0.0")]
public sealed class Rival : BaseUnityPlugin
{
    // These patches are never applied. They are for the doctor to read.
    [HarmonyPatch(typeof(BaseAI))]
    internal static class Steering
    {
        [HarmonyPatch("Follow")]
        internal static bool Prefix() => false;
    }

    [HarmonyPatch(typeof(BaseAI))]
    internal static class Watching
    {
        [HarmonyPatch("FindEnemy")]
        internal static void Prefix()
        {
        }
    }
}

/// <summary>Two of Harmony's constructors. The arena's Harmony has no attributes.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method)]
internal sealed class HarmonyPatch : Attribute
{
    public HarmonyPatch(Type declaringType)
    {
    }

    public HarmonyPatch(string methodName)
    {
    }
}
