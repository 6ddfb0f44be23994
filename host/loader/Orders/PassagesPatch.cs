using System;
using System.Collections.Generic;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    /// <summary>
    /// Lets players walk through creatures, pair by pair, so that layers and all else that collides stay as they are.
    /// </summary>
    [Patches(typeof(MonoUpdaters), "FixedUpdate", Access.Private)]
    internal static class PassagesPatch
    {
        // With a physics step's delay, that is within 0.2 s.
        private const float RefreshSeconds = 0.17f;

        // The game and other mods can undo a pair. That matters only near a player, so it is looked for in every pass
        // within the first distance, and in one of so many within the second. Beyond that, only a change of the orders
        // or of the players cannot wait for such a pass.
        private const float Touch = 6f, Reach = 12f;
        private const int PassesPerLook = 4;

        // Changing a pair is dear, so a step deals with this many players and creatures, and the next goes on.
        private const int PairsPerStep = 200;

        internal static readonly OrderList<Wit.Passers> Orders = new(flags: passers => 1u << (int)passers);

        private static readonly List<Collider> Parts = new();
        private static readonly List<Player> Passers = new();

        private static List<Passage> present = new();
        private static Refresher refresher;
        private static bool isAnyOpen;
        private static int cursor;
        private static uint passes;
        private static (int Revision, int Players) lastPass;
        private static bool isUrgent;

        private delegate void Original();

        private static void Prefix()
        {
            try
            {
                if (cursor > 0 || ((isAnyOpen || Orders.Count > 0) && refresher.IsDue(RefreshSeconds, Orders.Revision)))
                {
                    using WorkClock.Reading reading = PatchSets.Passages.Clock.Time();
                    RefreshSome();
                }
            }
            catch (Exception error)
            {
                PatchSets.Passages.Threw(error);
            }
        }

        private static void RefreshSome()
        {
            // A pass in several steps can miss a creature, and so cannot tell that none is open.
            isAnyOpen = cursor > 0;
            if (cursor == 0)
            {
                (int, int) now = (Orders.Revision, Player.GetAllPlayers().Count);
                (isUrgent, lastPass) = (now != lastPass, now);
                passes++;
            }
            List<Character> all = Character.GetAllCharacters();
            for (int left = PairsPerStep; left > 0 && cursor < all.Count;)
            {
                if (Characters.OfLiving(all[cursor++]) is TrackedCharacter creature)
                {
                    bool isItsTurn = (passes + creature.Id.Number) % PassesPerLook == 0;
                    if (isItsTurn || isUrgent || !creature.Applied.IsOutOfReach)
                    {
                        left -= Refresh(creature, isItsTurn ? Reach : Touch);
                    }
                    isAnyOpen |= creature.Applied.Passages?.Count > 0;
                }
            }
            cursor = cursor < all.Count ? cursor : 0;
        }

        /// <summary>Returns for how many players it had work to do.</summary>
        private static int Refresh(TrackedCharacter creature, float reach)
        {
            ref AppliedOrders applied = ref creature.Applied;
            double gap = PlayersNow.Nearest(creature.Transform.position);
            bool isAnyNear = gap <= reach * reach;
            applied.IsOutOfReach = gap > Reach * Reach;
            int passers = GatherPassers(creature);
            bool isSettled = passers == 0 ? !(applied.Passages?.Count > 0) : passers == applied.Passers && !isAnyNear;
            applied.Passers = passers;
            if (isSettled)
            {
                return 0;
            }
            List<Passage> earlier = applied.Passages ?? new();
            present.Clear();
            creature.Character.GetComponentsInChildren(false, Parts);
            for (int i = 0; i < Passers.Count; i++)
            {
                if (IsActive(Passers[i].GetCollider()) && !Rides(Passers[i], creature))
                {
                    Open(Passers[i], earlier);
                }
            }
            for (int i = 0; i < earlier.Count; i++)
            {
                Restore(earlier[i], creature);
            }
            (applied.Passages, present) = (present, earlier);
            return Math.Max(Passers.Count, 1);
        }

        /// <summary>Returns a number that changes when they do, and is 0 for nobody.</summary>
        private static int GatherPassers(TrackedCharacter creature)
        {
            Passers.Clear();
            uint flags = Orders.FlagsOf(creature, Orders.FactsAbout(creature), ref creature.Applied.PassageLookup);
            (bool toEveryone, bool toLeader) = ((flags >> (int)Wit.Passers.Everyone & 1) != 0, flags != 0);
            int mark = 0;
            List<Player> players = Player.GetAllPlayers();
            for (int i = 0; toLeader && i < players.Count; i++)
            {
                if (toEveryone || ReferenceEquals(creature.Leader()?.Character, players[i]))
                {
                    Passers.Add(players[i]);
                    mark = mark * 31 + players[i].GetInstanceID();
                }
            }
            return mark;
        }

        // The game restores a pair when a rider gets off. One that it or another mod has switched off is not ours.
        private static void Open(Player player, List<Passage> earlier)
        {
            Collider capsule = player.GetCollider();
            for (int i = 0; i < Parts.Count; i++)
            {
                Collider part = Parts[i];
                if (part.isTrigger || !part.enabled)
                {
                    continue;
                }
                bool collides = !Physics.GetIgnoreCollision(capsule, part);
                if (collides)
                {
                    Physics.IgnoreCollision(capsule, part, true);
                }
                if (collides || Has(earlier, player, part))
                {
                    present.Add(new Passage { Player = player, Part = part });
                }
            }
        }

        private static void Restore(Passage passage, TrackedCharacter creature)
        {
            (Player player, Collider part) = (passage.Player, passage.Part);
            if (Has(present, player, part) || player == null || part == null)
            {
                return;
            }
            if (IsActive(player.GetCollider()) && IsActive(part) && !Rides(player, creature))
            {
                Physics.IgnoreCollision(player.GetCollider(), part, false);
            }
            else
            {
                // It is still ours to restore, later.
                present.Add(passage);
            }
        }

        private static bool Has(List<Passage> passages, Player player, Collider part)
        {
            for (int i = 0; i < passages.Count; i++)
            {
                if (ReferenceEquals(passages[i].Player, player) && ReferenceEquals(passages[i].Part, part))
                {
                    return true;
                }
            }
            return false;
        }

        // Unity refuses to change a pair with an inactive collider.
        private static bool IsActive(Collider collider) => collider.enabled && collider.gameObject.activeInHierarchy;

        // The mount's key names the rider's session, and can outlast the ride.
        private static bool Rides(Player player, TrackedCharacter mount) =>
            mount.StateAmong(State.Ridden) != 0 && Characters.ZdoOf(player) is ZDO rider
            && Late<GetLong>.Call(mount.Zdo, ZDOVars.s_user, 0L) == rider.m_uid.UserID;
    }

    internal static partial class Effects
    {
        private static partial void OrdersSetPassages(Items<Pair<Selection, Passers>> orders, Message message) =>
            PassagesPatch.Orders.Replace(orders.ToArray(), message);
    }
}
