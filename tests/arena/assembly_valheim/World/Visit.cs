using UnityEngine;

/// <summary>One stay in a world: what the menus and the player's profile would supply.</summary>
internal sealed class Visit
{
    internal long SessionId { get; set; }
    internal long WorldUid { get; set; }

    /// <summary>How many stays this peer has had before.</summary>
    internal int Serial { get; set; }

    /// <summary>Whom to connect to. Null on the server.</summary>
    internal string? Server { get; set; }

    internal string SaveFile { get; set; } = "";
    internal string PlayerName { get; set; } = "";
    internal long PlayerId { get; set; }

    /// <summary>Where the player appears. Null on a dedicated server.</summary>
    internal Vector3? Start { get; set; }

    /// <summary>Where the player wakes after dying.</summary>
    internal Vector3 Home { get; set; }
}
