using System;
using UnityEngine;

namespace Kennel
{
    /// <summary>All guests' standing orders, and what they come to for one creature that this game runs.</summary>
    internal static class StandingOrders
    {
        private static Order[] orders = Array.Empty<Order>();
        private static StopKeys stopKeys;

        internal static void Replace(Order[] all, StopKeys keys)
        {
            orders = all;
            stopKeys = keys;
            foreach (Order order in all)
            {
                (order.Kind == OrderKind.StopDistance ? Hooks.Follow : Hooks.Orders).Apply();
            }
        }

        internal static void Withdraw() => orders = Array.Empty<Order>();

        internal static void ForTick(Character creature, out int interval, out Avoid avoid)
        {
            interval = 0;
            avoid = Avoid.None;
            var subject = new Subject(creature);
            for (int i = 0; i < orders.Length; i++)
            {
                ref Order order = ref orders[i];
                if (order.Kind != OrderKind.StopDistance && subject.IsUnder(order))
                {
                    avoid |= order.Avoid;
                    bool isShorter =
                        order.Kind == OrderKind.ThinkInterval && (interval == 0 || order.Amount < interval);
                    interval = isShorter ? (int)order.Amount : interval;
                }
            }
            interval = Math.Max(interval, 1);
        }

        /// <summary>A follower's stop distance, or 0 for none. Other games read it from the ZDO.</summary>
        internal static float PublishStopDistance(Character follower)
        {
            if (stopKeys.Distance == 0 || Actors.ZdoOf(follower) is not ZDO zdo)
            {
                return 0f;
            }
            float distance = 0f;
            var subject = new Subject(follower);
            for (int i = 0; i < orders.Length && distance == 0f; i++)
            {
                distance =
                    orders[i].Kind == OrderKind.StopDistance && subject.IsUnder(orders[i]) ? orders[i].Amount : 0f;
            }
            if (distance > 0f || zdo.GetFloat(stopKeys.Distance, 0f) > 0f)
            {
                zdo.Set(stopKeys.Distance, distance);
                zdo.Set(stopKeys.Writer, ZDOMan.GetSessionID());
            }
            return distance;
        }

        /// <summary>Finds out each fact about a creature once, and only if an order turns on it.</summary>
        private struct Subject
        {
            private readonly Character creature;
            private readonly ZDO? zdo;
            private readonly Roles role;
            private State? state;
            private float? playerDistance;

            internal Subject(Character creature)
            {
                this.creature = creature;
                zdo = orders.Length > 0 ? Actors.ZdoOf(creature) : null;
                role = zdo != null && zdo.IsOwner() ? Actors.RoleOf(creature, zdo) : Roles.None;
                state = null;
                playerDistance = null;
            }

            internal bool IsUnder(in Order order) =>
                (order.Roles & role) != 0
                && (order.Prefab == 0 || order.Prefab == zdo!.GetPrefab())
                && (order.Creature.Present == 0
                    || (order.Creature.Number == zdo!.m_uid.ID && order.Creature.User == zdo.m_uid.UserID))
                && IsWithin(order.Beyond, order.Within)
                && (order.Unless == 0 || (order.Unless & (state ??= Actors.StateOf(creature, zdo!))) == 0);

            private bool IsWithin(float beyond, float within) =>
                (beyond == 0f && float.IsInfinity(within))
                || ((playerDistance ??= NearestPlayer()) >= beyond && playerDistance < within);

            private float NearestPlayer()
            {
                Vector3 position = creature.transform.position;
                float nearest = float.MaxValue;
                foreach (Player player in Player.GetAllPlayers())
                {
                    nearest = Math.Min(nearest, Vector3.Distance(player.transform.position, position));
                }
                return nearest;
            }
        }
    }
}
