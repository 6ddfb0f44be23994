using System.Collections.Generic;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    /// <summary>What has been done to one creature, so that it can be made good, or need not be done again.</summary>
    internal struct AppliedOrders
    {
        /// <summary>Its think interval and avoidances, and the facts and the orders that they follow from.</summary>
        internal uint Interval;
        internal Avoid Avoid;
        internal long PaceFacts;
        internal int PaceRevision;

        internal bool IsPaced;
        internal uint Ticks;
        internal int HurriedTicks;
        internal float Owed;
        internal Avoid Raised;
        internal bool IsInFlight;
        internal bool HasNameplate;

        /// <summary>Its name with and without its labels, and the round of <see cref="Labels"/> that made it.</summary>
        internal string? LabelledName, Name;
        internal int LabelRound;

        /// <summary>The stop distance on its ZDO, and the owner's revision then, plus 1 so that 0 is none.</summary>
        internal float Stop;
        internal int StopRevision;

        /// <summary>The facts and the orders that its stop distance follows from.</summary>
        internal int StopFacts, StopOrders;

        /// <summary>The collisions that we have switched off, and a mark of the players whom they were for.</summary>
        internal List<Passage>? Passages;
        internal int Passers;
    }

    /// <summary>A player, and one of a creature's colliders.</summary>
    internal struct Passage
    {
        internal Player Player;
        internal Collider Part;
    }
}
