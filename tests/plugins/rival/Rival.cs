using BepInEx;

/// <summary>Has the GUID of the C# mod that leash replaces.</summary>
[BepInPlugin("dupo.TameLeash", "Rival", "1.0.0")]
public sealed class Rival : BaseUnityPlugin
{
}
