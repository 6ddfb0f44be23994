using System;
using System.Collections.Generic;
using Kennel.Wit;

namespace Kennel
{
    /// <summary>
    /// Finds the orders that cover a creature without testing them one by one. For each fact about a creature there is
    /// a row of the orders that admit it, and the answer is what its rows have in common.
    /// </summary>
    internal class OrderIndex
    {
        private const int Roles = 4, States = 8, Flags = 3;

        // Where each is among the bits of a creature's facts.
        private const int OwnFollower = 2, RoleShift = 2, StateShift = 4, BandShift = StateShift + States;

        // The rows that are always there. Each state has one for creatures that are not in it, and one for the rest.
        private const int Chosen = 0, AnyPrefab = 1, AnyCreature = 2, AnyLeader = 3, ByRole = 4;
        private const int ByState = ByRole + Roles, ByFlag = ByState + 2 * States, ByBand = ByFlag + Flags;

        private readonly BitRows rows = new();
        private readonly Dictionary<int, int> byPrefab = new();
        private readonly Dictionary<ZDOID, int> byCreature = new();

        // The squared distances at which some order begins or ends, sorted. A band lies between two.
        private double[] edges = Array.Empty<double>();

        private uint classes;
        private State states;
        private bool asksLeader;

        /// <summary>Changes whenever the orders do, and is never that of a new <see cref="Lookup"/>.</summary>
        internal int Revision { get; private set; } = 1;

        internal void Replace(Selection[] selections, Message message)
        {
            Revision++;
            (classes, states, asksLeader) = (0, 0, false);
            byPrefab.Clear();
            byCreature.Clear();
            FindEdges(selections);
            rows.Reset(selections.Length, ByBand + edges.Length + 1);
            for (int order = 0; order < selections.Length; order++)
            {
                Enter(order, selections[order], message);
            }
            // These begin as copies of rows that are only now whole.
            for (int order = 0; order < selections.Length; order++)
            {
                ref Scope scope = ref selections[order].Scope;
                if (scope.Prefab.Value != 0)
                {
                    rows.Set(RowOf(byPrefab, scope.Prefab.Value, AnyPrefab), order, true);
                }
                if (scope.Creature.IsSome)
                {
                    rows.Set(RowOf(byCreature, scope.Creature.Value.ToGame(), AnyCreature), order, true);
                }
            }
            for (int band = 1; band <= edges.Length; band++)
            {
                rows.Toggle(ByBand + band, ByBand + band - 1);
            }
        }

        internal void Replace(Items<Scope> scopes, Message message) =>
            Replace(Array.ConvertAll(scopes.ToArray(), scope => new Selection { Scope = scope }), message);

        internal void Except(int order, in Id creature) =>
            rows.Set(RowOf(byCreature, creature.ToGame(), AnyCreature), order, false);

        /// <summary>Gives an order the flags that <see cref="FlagsOf"/> adds up.</summary>
        internal void Flag(int order, uint flags)
        {
            for (int flag = 0; flag < Flags; flag++)
            {
                rows.Set(ByFlag + flag, order, (flags >> flag & 1) != 0);
            }
        }

        /// <summary>The first order that covers a creature, or -1.</summary>
        internal int First(TrackedCharacter creature) => First(creature, FactsAbout(creature));

        /// <summary>The next order that covers the creature of the last <see cref="First(TrackedCharacter)"/>.</summary>
        internal int After(int order) => rows.First(Chosen, order + 1);

        internal bool AnyCovers(TrackedCharacter? creature) => creature is not null && First(creature) >= 0;

        /// <summary>For what is asked again and again, and so worth remembering.</summary>
        internal int First(TrackedCharacter creature, int facts, ref Lookup last)
        {
            if (last.IsStale(facts, Revision))
            {
                last.Answer = First(creature, facts);
            }
            return last.Answer;
        }

        /// <summary>The flags of all the orders that cover a creature.</summary>
        internal uint FlagsOf(TrackedCharacter creature, int facts, ref Lookup last)
        {
            if (last.IsStale(facts, Revision))
            {
                last.Answer = 0;
                for (int flag = Choose(creature, facts) ? 0 : Flags; flag < Flags; flag++)
                {
                    last.Answer |= rows.Meet(Chosen, ByFlag + flag) ? 1 << flag : 0;
                }
            }
            return (uint)last.Answer;
        }

        /// <summary>
        /// All that can change about a creature and that the orders ask about, or 0 if none is about its role. Reading
        /// these is quicker than finding the orders.
        /// </summary>
        internal int FactsAbout(TrackedCharacter creature, Role role)
        {
            if ((classes >> (int)role & 1) == 0)
            {
                return 0;
            }
            int state = states != 0 ? (int)creature.StateAmong(states) : 0;
            int band = edges.Length > 0 ? BandOf(PlayersNow.Nearest(creature.Transform.position)) : 0;
            int whose = asksLeader && FollowsLocalPlayer(creature) ? OwnFollower : 0;
            return 1 | whose | (int)role << RoleShift | state << StateShift | band << BandShift;
        }

        // Telling one tame's role from another's takes longer than telling the wild from the tame.
        internal int FactsAbout(TrackedCharacter creature) =>
            classes == 0 || (classes == 1u << (int)Role.Wild && creature.Character.IsTamed())
                ? 0
                : FactsAbout(creature, creature.Role());

        private int First(TrackedCharacter creature, int facts) => Choose(creature, facts) ? rows.First(Chosen, 0) : -1;

        private bool Choose(TrackedCharacter creature, int facts)
        {
            if (facts == 0)
            {
                return false;
            }
            rows.Copy(ByRole + (facts >> RoleShift & Roles - 1), Chosen);
            if (byPrefab.Count > 0)
            {
                rows.Intersect(Chosen, byPrefab.TryGetValue(creature.Prefab, out int row) ? row : AnyPrefab);
            }
            if (byCreature.Count > 0)
            {
                rows.Intersect(Chosen, byCreature.TryGetValue(creature.Zdo.m_uid, out int row) ? row : AnyCreature);
            }
            for (int bit = 0; (int)states >> bit != 0; bit++)
            {
                if (((int)states >> bit & 1) != 0)
                {
                    rows.Intersect(Chosen, ByState + 2 * bit + (facts >> StateShift + bit & 1));
                }
            }
            rows.Intersect(Chosen, ByBand + (facts >> BandShift));
            if (asksLeader && (facts & OwnFollower) == 0)
            {
                rows.Intersect(Chosen, AnyLeader);
            }
            return true;
        }

        private void FindEdges(Selection[] selections)
        {
            var found = new List<double>();
            foreach (Selection selection in selections)
            {
                if (selection.Scope.Beyond > 0f || !float.IsInfinity(selection.Scope.Within))
                {
                    found.Add(Squared.Of(selection.Scope.Beyond));
                    found.Add(Squared.Of(selection.Scope.Within));
                }
            }
            edges = found.ToArray();
            Array.Sort(edges);
        }

        private void Enter(int order, in Selection selection, Message message)
        {
            Scope scope = selection.Scope;
            Items<Role> roles = message.Read(scope.Roles);
            for (int i = 0; i < roles.Count; i++)
            {
                rows.Set(ByRole + (int)roles[i], order, true);
                classes |= roles[i] == Role.Player ? 0 : 1u << (int)roles[i];
            }
            // No prefab has the hash 0, and a guest that gives that means any.
            rows.Set(AnyPrefab, order, scope.Prefab.Value == 0);
            rows.Set(AnyCreature, order, !scope.Creature.IsSome);
            rows.Set(AnyLeader, order, !selection.OwnFollowers);
            asksLeader |= selection.OwnFollowers;
            states |= scope.Unless | selection.States;
            for (int bit = 0; bit < States; bit++)
            {
                rows.Set(ByState + 2 * bit, order, ((int)selection.States >> bit & 1) == 0);
                rows.Set(ByState + 2 * bit + 1, order, ((int)scope.Unless >> bit & 1) == 0);
            }
            // For now, a band's row has the orders that begin or end there.
            if (scope.Beyond < scope.Within)
            {
                rows.Set(ByBand + BandOf(Squared.Of(scope.Beyond)), order, true);
                if (!float.IsInfinity(scope.Within))
                {
                    rows.Set(ByBand + BandOf(Squared.Of(scope.Within)), order, true);
                }
            }
        }

        private int RowOf<TKey>(Dictionary<TKey, int> known, TKey key, int usual)
        {
            if (!known.TryGetValue(key, out int row))
            {
                known[key] = row = rows.Add(1);
                rows.Copy(usual, row);
            }
            return row;
        }

        // How many edges it has reached.
        private int BandOf(double squared)
        {
            int low = 0;
            for (int high = edges.Length; low < high;)
            {
                int middle = (low + high) / 2;
                bool isReached = edges[middle] <= squared;
                low = isReached ? middle + 1 : low;
                high = isReached ? high : middle;
            }
            return low;
        }

        private static bool FollowsLocalPlayer(TrackedCharacter creature) =>
            creature.Leader() is TrackedCharacter leader && ReferenceEquals(leader.Character, Player.m_localPlayer);
    }
}
