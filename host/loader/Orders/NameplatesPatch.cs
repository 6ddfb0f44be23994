using System;
using System.Collections;
using System.Collections.Generic;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    /// <summary>
    /// Keeps nameplates up and labels them. Whatever it changes lasts for one update of the game's, which rewrites
    /// every name on show, so nothing is left to undo.
    /// </summary>
    [Patches(typeof(EnemyHud), "UpdateHuds", Access.Private)]
    internal static class NameplatesPatch
    {
        private const float RefreshSeconds = 0.1f;

        // Longer than a frame, so that the plate that is really aimed at, which the game winds back, stands out.
        private const float JustAimedAt = 0.5f;

        // The game moves and redraws each plate in every frame.
        private const int MostPinned = 100;

        internal static readonly OrderList<float> Distances = new(rank: metres => -metres);

        // Nearest first, each with its squared distance.
        private static readonly List<TrackedCharacter> Pinned = new();
        private static readonly List<double> Gaps = new();
        private static readonly List<(object Plate, float SinceAimedAt)> Borrowed = new();

        private static Refresher refresher;
        private static bool isUpdating;

        private delegate void Original(Player player, Sadle sadle, float dt);

        private static void Prefix(EnemyHud __instance, Player? player)
        {
            try
            {
                if (refresher.IsDue(RefreshSeconds, Distances.Revision + Labels.Orders.Revision))
                {
                    using WorkClock.Reading reading = PatchSets.Nameplates.Clock.Time();
                    Labels.Round++;
                    Refresh(player);
                }
                isUpdating = true;
                IDictionary plates = PrivateMembers.Plates.ByCharacter(__instance);
                for (int i = 0; i < Pinned.Count; i++)
                {
                    if (plates[Pinned[i].Character] is object plate)
                    {
                        ref float since = ref PrivateMembers.Plates.SinceAimedAt(plate);
                        Borrowed.Add((plate, since));
                        since = JustAimedAt;
                    }
                }
            }
            catch (Exception error)
            {
                PatchSets.Nameplates.Threw(error);
            }
        }

        private static void Finalizer(float dt)
        {
            isUpdating = false;
            foreach ((object plate, float before) in Borrowed)
            {
                ref float since = ref PrivateMembers.Plates.SinceAimedAt(plate);
                since = since < JustAimedAt ? since : before + dt;
            }
            Borrowed.Clear();
        }

        private static void Refresh(Player? player)
        {
            Pinned.ForEach(creature => creature.Applied.HasNameplate = false);
            Pinned.Clear();
            Gaps.Clear();
            if (player == null || Distances.Count == 0)
            {
                return;
            }
            double reach = Squared.Of(Distances.Terms[0]);
            Vector3 eye = player.transform.position;
            List<Character> all = Character.GetAllCharacters();
            for (int i = 0; i < all.Count; i++)
            {
                if (Characters.OfLiving(all[i]) is TrackedCharacter creature
                    && creature.SquaredDistanceTo(eye) is var gap && gap < reach
                    && (Pinned.Count < MostPinned || gap < Gaps[MostPinned - 1])
                    && Distances.First(creature, Distances.FactsAbout(creature), ref creature.Applied.PlateLookup)
                        is >= 0 and var farthest
                    && gap < Squared.Of(Distances.Terms[farthest]))
                {
                    Pin(creature, gap);
                }
            }
            Pinned.ForEach(creature => creature.Applied.HasNameplate = true);
        }

        private static void Pin(TrackedCharacter creature, double gap)
        {
            if (Pinned.Count == MostPinned)
            {
                Pinned.RemoveAt(MostPinned - 1);
                Gaps.RemoveAt(MostPinned - 1);
            }
            int found = Gaps.BinarySearch(gap), place = found < 0 ? ~found : found;
            Pinned.Insert(place, creature);
            Gaps.Insert(place, gap);
        }

        [Patches(typeof(EnemyHud), "TestShow", Access.Private)]
        internal static class Range
        {
            private delegate bool Original(Character c, bool isVisible);

            private static void Postfix(Character c, ref bool __result) =>
                __result = __result || (Pinned.Count > 0 && Characters.Of(c) is { Applied: { HasNameplate: true } });
        }

        // Changing the text afterwards would make the game lay it out anew on every frame.
        [Patches(typeof(Character), "GetHoverName", Access.Public, RunsLast = true)]
        internal static class Name
        {
            private delegate string Original();

            private static void Postfix(Character __instance, ref string __result)
            {
                try
                {
                    if (isUpdating && Labels.Orders.Count > 0 && Characters.Of(__instance) is TrackedCharacter creature)
                    {
                        __result = Labels.After(__result ?? "", creature);
                    }
                }
                catch (Exception error)
                {
                    PatchSets.Nameplates.Threw(error);
                }
            }
        }
    }

    internal static partial class Effects
    {
        private static partial void OrdersSetNameplates(Items<Pair<Selection, float>> orders, Message message) =>
            NameplatesPatch.Distances.Replace(orders.ToArray(), message);
    }
}
