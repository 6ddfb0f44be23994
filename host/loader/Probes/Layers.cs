using UnityEngine;

namespace Kennel
{
    /// <summary>The game's physics layers, by the names that its AI uses.</summary>
    internal static class Layers
    {
        internal static readonly int Solids =
            LayerMask.GetMask("Default", "static_solid", "Default_small", "piece", "vehicle");
        internal static readonly int Floors =
            LayerMask.GetMask("Default", "static_solid", "Default_small", "piece", "terrain");
        internal static readonly int NoBodies =
            ~LayerMask.GetMask("character", "character_net", "character_ghost", "character_noenv", "terrain");
        internal static readonly int Smoke = LayerMask.GetMask("smoke");
    }
}
