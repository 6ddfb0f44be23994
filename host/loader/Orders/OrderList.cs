using System;
using System.Collections.Generic;
using Kennel.Wit;

namespace Kennel
{
    /// <summary>All guests' orders of one kind. Each fact that they turn on is read once for a creature.</summary>
    internal class OrderList
    {
        private Selector[] selectors = Array.Empty<Selector>();
        private uint classes;
        private State states;
        private bool hasRanges;

        // Of the creature that was last admitted.
        private uint itsClass;
        private State state;
        private float playerDistance;

        /// <summary>Changes whenever the orders do.</summary>
        internal int Revision { get; private set; }

        internal int Count => selectors.Length;

        internal void Replace(Selection[] selections, Message message)
        {
            Revision++;
            (selectors, classes, states, hasRanges) = (new Selector[selections.Length], 0, 0, false);
            for (int i = 0; i < selections.Length; i++)
            {
                Scope scope = selections[i].Scope;
                selectors[i].Selection = selections[i];
                foreach (Role role in message.Read(scope.Roles).ToArray())
                {
                    selectors[i].Classes |= role == Role.Player ? 0 : 1u << (int)role;
                }
                classes |= selectors[i].Classes;
                states |= scope.Unless | selections[i].States;
                hasRanges |= scope.Beyond > 0f || !float.IsInfinity(scope.Within);
            }
        }

        internal void Replace(Items<Scope> scopes, Message message) =>
            Replace(Array.ConvertAll(scopes.ToArray(), scope => new Selection { Scope = scope }), message);

        internal bool AnyCovers(TrackedCharacter? creature)
        {
            for (int i = 0, count = creature is null ? 0 : Admit(creature); i < count; i++)
            {
                if (Covers(i, creature!))
                {
                    return true;
                }
            }
            return false;
        }

        /// <summary>How many orders to ask <see cref="Covers"/> about: all, or 0 if none can be about it.</summary>
        internal int Admit(TrackedCharacter creature) => classes == 0 ? 0 : Admit(creature, creature.Role());

        internal int Admit(TrackedCharacter creature, Role role)
        {
            itsClass = 1u << (int)role;
            if ((classes & itsClass) == 0)
            {
                return 0;
            }
            state = states != 0 ? creature.StateAmong(states) : 0;
            playerDistance = hasRanges ? NearestPlayer(creature) : 0f;
            return selectors.Length;
        }

        internal bool Covers(int index, TrackedCharacter creature)
        {
            ref Selection selection = ref selectors[index].Selection;
            ref Scope scope = ref selection.Scope;
            ref Id only = ref scope.Creature.Value;
            // No prefab has the hash 0, and a guest that gives that means any.
            return (scope.Prefab.Value == 0 || scope.Prefab.Value == creature.Prefab)
                && (selectors[index].Classes & itsClass) != 0
                && playerDistance >= scope.Beyond && playerDistance < scope.Within
                && (state & scope.Unless) == 0 && (state & selection.States) == selection.States
                && (!scope.Creature.IsSome || (only.Number == creature.Id.Number && only.User == creature.Id.User))
                && (!selection.OwnFollowers || FollowsLocalPlayer(creature));
        }

        private static bool FollowsLocalPlayer(TrackedCharacter creature) =>
            creature.Leader() is TrackedCharacter leader && ReferenceEquals(leader.Character, Player.m_localPlayer);

        private static float NearestPlayer(TrackedCharacter creature)
        {
            float nearest = float.MaxValue;
            List<Player> players = Player.GetAllPlayers();
            for (int i = 0; i < players.Count; i++)
            {
                float distance = creature.DistanceTo(players[i].transform.position);
                nearest = distance < nearest ? distance : nearest;
            }
            return nearest;
        }

        private struct Selector
        {
            internal Selection Selection;
            internal uint Classes;
        }
    }

    /// <summary>Orders that each have terms, such as a distance.</summary>
    internal sealed class OrderList<T> : OrderList where T : unmanaged
    {
        internal T[] Terms = Array.Empty<T>();

        internal void Replace(Items<Pair<Scope, T>> orders, Message message)
        {
            Replace(Array.ConvertAll(orders.ToArray(), order => new Selection { Scope = order.First }), message);
            Terms = Array.ConvertAll(orders.ToArray(), order => order.Second);
        }

        internal void Replace(Items<Pair<Selection, T>> orders, Message message)
        {
            Replace(Array.ConvertAll(orders.ToArray(), order => order.First), message);
            Terms = Array.ConvertAll(orders.ToArray(), order => order.Second);
        }
    }

    internal static partial class Queries
    {
        private static partial Result<ListSlot<bool>> ObjectsIsSelected(
            in Id creature, Items<Selection> selections, Message message)
        {
            if (Characters.Of(creature.FindCharacter()) is not TrackedCharacter found)
            {
                return Error.UnknownId;
            }
            var orders = new OrderList();
            orders.Replace(selections.ToArray(), message);
            var answers = new ListWriter<bool>(selections.Count);
            for (int i = 0, count = orders.Admit(found); i < selections.Count; i++)
            {
                answers.Add(i < count && orders.Covers(i, found));
            }
            return answers.Slot;
        }
    }
}
