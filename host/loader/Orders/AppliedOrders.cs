using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    /// <summary>What has been done to one creature, so that it can be made good, or need not be done again.</summary>
    internal struct AppliedOrders
    {
        /// <summary>Its think interval and avoidances, and its ZDO's revision when those were last looked up.</summary>
        internal uint Interval;
        internal Avoid Avoid;
        internal uint PaceAsOf;

        internal Resting Rest;
        internal Lookup IntervalLookup, AvoidLookup, TruceLookup, StopLookup, PlateLookup, PassageLookup;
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

        /// <summary>The collisions that we have switched off, and a mark of the players whom they were for.</summary>
        internal List<Passage>? Passages;
        internal int Passers;
        internal bool IsOutOfReach;
    }

    /// <summary>What some orders last said of a creature, which holds while its facts and their revision do.</summary>
    internal struct Lookup
    {
        internal int Facts, Revision, Answer;

        /// <summary>If it is, the caller must put the new answer in.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal bool IsStale(int facts, int revision)
        {
            bool isStale = facts != Facts || revision != Revision;
            Facts = facts;
            Revision = revision;
            return isStale;
        }
    }

    /// <summary>A player, and one of a creature's colliders.</summary>
    internal struct Passage
    {
        internal Player Player;
        internal Collider Part;
    }
}
