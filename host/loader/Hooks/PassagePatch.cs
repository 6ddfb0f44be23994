using System;
using System.Collections.Generic;
using UnityEngine;

namespace Kennel
{
    /// <summary>
    /// Lets players walk through creatures, pair by pair, so that layers and all else that collides stay as they are.
    /// </summary>
    [Patches(typeof(MonoUpdaters), "FixedUpdate", Access.Private, HookId.Passages)]
    internal static class PassagePatch
    {
        // With a physics step's delay, that is within 0.2 s.
        private const float RefreshSeconds = 0.17f;

        // Nothing comes this far between two refreshes, so a distant herd costs no work in the physics engine.
        private const float Reach = 32f;

        private static readonly List<Collider> Parts = new();

        // The pairs that we have switched off, as of the last refresh and of this one.
        private static HashSet<(Collider Player, Collider Part)> earlier = new(), present = new();
        private static Refresher refresher;

        private delegate void Original();

        private static void Prefix()
        {
            try
            {
                if (StandingOrders.Passages.Orders.Length + present.Count > 0 && refresher.IsDue(RefreshSeconds))
                {
                    Refresh();
                }
            }
            catch (Exception error)
            {
                Hooks.Passages.Threw(error);
            }
        }

        private static void Refresh()
        {
            (earlier, present) = (present, earlier);
            present.Clear();
            List<Player> players = Player.GetAllPlayers();
            for (int i = 0; i < players.Count; i++)
            {
                OpenAround(players[i]);
            }
            foreach ((Collider player, Collider part) in earlier)
            {
                if (player == null || part == null || present.Contains((player, part)))
                {
                    continue;
                }
                if (IsActive(player) && IsActive(part) && !Rides(player, part))
                {
                    Physics.IgnoreCollision(player, part, false);
                }
                else
                {
                    // It is still ours to restore, later.
                    present.Add((player, part));
                }
            }
        }

        private static void OpenAround(Player player)
        {
            (Collider capsule, Vector3 place) = (player.GetCollider(), player.transform.position);
            List<Character> all = Character.GetAllCharacters();
            for (int i = 0, count = IsActive(capsule) ? all.Count : 0; i < count; i++)
            {
                if (Subjects.OfLiving(all[i]) is Subject creature && creature.DistanceTo(place) < Reach
                    && IsOpenTo(creature, player) && !Rides(player, creature.Character))
                {
                    creature.Character.GetComponentsInChildren(false, Parts);
                    OpenParts(capsule);
                }
            }
            Parts.Clear();
        }

        private static bool IsOpenTo(Subject creature, Player player)
        {
            OrderList passages = StandingOrders.Passages;
            for (int i = 0, count = passages.Admits(creature) ? passages.Orders.Length : 0; i < count; i++)
            {
                if (passages.Covers(i, creature)
                    && (passages.Orders[i].LeaderOnly == 0 || ReferenceEquals(creature.Leader()?.Character, player)))
                {
                    return true;
                }
            }
            return false;
        }

        // The game restores a pair when a rider gets off. One that it or another mod has switched off is not ours.
        private static void OpenParts(Collider capsule)
        {
            foreach (Collider part in Parts)
            {
                if (part.isTrigger || !part.enabled)
                {
                    continue;
                }
                bool collides = !Physics.GetIgnoreCollision(capsule, part);
                if (collides)
                {
                    Physics.IgnoreCollision(capsule, part, true);
                }
                if (collides || earlier.Contains((capsule, part)))
                {
                    present.Add((capsule, part));
                }
            }
        }

        // Unity refuses to change a pair with an inactive collider.
        private static bool IsActive(Collider collider) => collider.enabled && collider.gameObject.activeInHierarchy;

        private static bool Rides(Collider player, Collider part) =>
            Rides(player.GetComponentInParent<Character>(), part.GetComponentInParent<Character>());

        // The mount's key names the rider's session, and can outlast the ride.
        private static bool Rides(Character? player, Character? mount) =>
            Subjects.Of(mount) is Subject creature && creature.StateAmong(State.Ridden) != 0
            && Actors.ZdoOf(player) is ZDO rider && creature.Zdo.GetLong(ZDOVars.s_user, 0L) == rider.m_uid.UserID;
    }
}
