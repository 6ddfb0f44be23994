using System;
using UnityEngine;

namespace Kennel
{
    /// <summary>
    /// A creature that orders are tested on. Finds out each fact about it once, and only if an order turns on it.
    /// </summary>
    internal struct Subject
    {
        private readonly Character creature;
        private readonly ZDO? zdo;
        private Roles? role;
        private State? state;
        private float? playerDistance;

        private Subject(Character creature, ZDO? zdo)
        {
            this.creature = creature;
            this.zdo = zdo;
            role = null;
            state = null;
            playerDistance = null;
        }

        private State State => state ??= Actors.StateOf(creature, zdo!);

        /// <summary>Under no order unless this game runs it.</summary>
        internal static Subject IfRunHere(Character creature) =>
            new(creature, Actors.ZdoOf(creature) is ZDO zdo && zdo.IsOwner() ? zdo : null);

        /// <summary>Whichever game runs it. A player is under no order.</summary>
        internal static Subject Loaded(Character creature) =>
            new(creature, creature.IsPlayer() ? null : Actors.ZdoOf(creature));

        internal bool IsUnder(in Order order) =>
            zdo != null
            && (order.Prefab == 0 || order.Prefab == zdo.GetPrefab())
            && (order.Creature.Present == 0 || Is(order.Creature))
            && (order.Roles & (role ??= Actors.RoleOf(creature, zdo))) != 0
            && IsWithin(order.Beyond, order.Within)
            && ((order.Unless | order.States) == 0
                || ((State & order.Unless) == 0 && (State & order.States) == order.States))
            && (order.OwnFollowers == 0 || FollowsLocalPlayer());

        private bool Is(Id id) => id.Number == zdo!.m_uid.ID && id.User == zdo.m_uid.UserID;

        private bool FollowsLocalPlayer() =>
            Player.m_localPlayer != null && Actors.Follows(creature, Player.m_localPlayer);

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
