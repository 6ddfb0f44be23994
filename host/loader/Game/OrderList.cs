using System;
using System.Collections.Generic;

namespace Kennel
{
    /// <summary>Standing orders that are tested together. Each fact that any of them turns on is read once.</summary>
    internal sealed class OrderList
    {
        internal static readonly OrderList Empty = new(Array.Empty<Order>());

        internal readonly Order[] Orders;

        private readonly Roles roles;
        private readonly State states;
        private readonly bool hasRanges;

        // Of the subject that was last admitted.
        private Roles role;
        private State state;
        private float playerDistance;

        internal OrderList(Order[] orders)
        {
            Orders = orders;
            foreach (Order order in orders)
            {
                roles |= order.Roles;
                states |= order.Unless | order.States;
                hasRanges |= order.Beyond > 0f || !float.IsInfinity(order.Within);
            }
        }

        /// <summary>False if no order can be about it. Otherwise <see cref="Covers"/> may be asked of it.</summary>
        internal bool Admits(Subject subject) => roles != Roles.None && Admits(subject, subject.Role());

        internal bool Admits(Subject subject, Roles itsRole)
        {
            role = itsRole;
            if ((roles & role & ~Roles.Player) == 0)
            {
                return false;
            }
            state = states != 0 ? subject.StateAmong(states) : 0;
            playerDistance = hasRanges ? NearestPlayer(subject) : 0f;
            return true;
        }

        internal bool Covers(int index, Subject subject)
        {
            ref Order order = ref Orders[index];
            return (order.Prefab == 0 || order.Prefab == subject.Prefab)
                && (order.Roles & role) != 0
                && playerDistance >= order.Beyond && playerDistance < order.Within
                && (state & order.Unless) == 0 && (state & order.States) == order.States
                && (order.Creature.Present == 0
                    || (order.Creature.Number == subject.Id.Number && order.Creature.User == subject.Id.User))
                && (order.OwnFollowers == 0 || FollowsLocalPlayer(subject));
        }

        private static bool FollowsLocalPlayer(Subject subject) =>
            subject.Leader() is Subject leader && ReferenceEquals(leader.Character, Player.m_localPlayer);

        private static float NearestPlayer(Subject subject)
        {
            float nearest = float.MaxValue;
            List<Player> players = Player.GetAllPlayers();
            for (int i = 0; i < players.Count; i++)
            {
                float distance = subject.DistanceTo(players[i].transform.position);
                nearest = distance < nearest ? distance : nearest;
            }
            return nearest;
        }
    }
}
