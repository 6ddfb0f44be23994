using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;

namespace Kennel
{
    /// <summary>
    /// Keeps nameplates up and labels them. Whatever it changes lasts for one update of the game's, which rewrites
    /// every name on show, so nothing is left to undo.
    /// </summary>
    [Patches(typeof(EnemyHud), "UpdateHuds", Access.Private, HookId.Nameplates)]
    internal static class NameplatePatch
    {
        private const float RefreshSeconds = 0.1f;

        // Longer than a frame, so that the plate that is really aimed at, which the game winds back, stands out.
        private const float JustAimedAt = 0.5f;
        private const int MostJoinedTexts = 512;

        private static readonly List<Subject> Pinned = new(), Labelled = new();
        private static readonly Dictionary<(string, string), string> Joined = new();
        private static readonly List<(object Plate, float SinceAimedAt)> Borrowed = new();

        private static Refresher refresher;
        private static bool isUpdating;

        private delegate void Original(Player player, Sadle sadle, float dt);

        private static void Prefix(EnemyHud __instance, Player? player)
        {
            try
            {
                if (refresher.IsDue(RefreshSeconds))
                {
                    Refresh(player);
                }
                isUpdating = true;
                IDictionary plates = Hidden.Plates.ByCharacter(__instance);
                for (int i = 0; i < Pinned.Count; i++)
                {
                    if (plates[Pinned[i].Character] is object plate)
                    {
                        ref float since = ref Hidden.Plates.SinceAimedAt(plate);
                        Borrowed.Add((plate, since));
                        since = JustAimedAt;
                    }
                }
            }
            catch (Exception error)
            {
                Hooks.Nameplates.Threw(error);
            }
        }

        private static void Finalizer(float dt)
        {
            isUpdating = false;
            foreach ((object plate, float before) in Borrowed)
            {
                ref float since = ref Hidden.Plates.SinceAimedAt(plate);
                since = since < JustAimedAt ? since : before + dt;
            }
            Borrowed.Clear();
        }

        private static void Refresh(Player? player)
        {
            Pinned.ForEach(creature => creature.Ledger.HasNameplate = false);
            Labelled.ForEach(creature => creature.Ledger.Label = null);
            Pinned.Clear();
            Labelled.Clear();
            OrderList plates = StandingOrders.Nameplates, labels = StandingOrders.Labels;
            if (player == null || plates.Orders.Length + labels.Orders.Length == 0)
            {
                return;
            }
            List<Character> all = Character.GetAllCharacters();
            for (int i = 0; i < all.Count; i++)
            {
                if (Subjects.OfLiving(all[i]) is Subject creature)
                {
                    Roles role = creature.Role();
                    Pin(creature, plates.Admits(creature, role) ? plates : OrderList.Empty, player);
                    Label(creature, labels.Admits(creature, role) ? labels : OrderList.Empty);
                }
            }
        }

        private static void Pin(Subject creature, OrderList plates, Player player)
        {
            for (int i = 0; i < plates.Orders.Length && !creature.Ledger.HasNameplate; i++)
            {
                if (plates.Covers(i, creature)
                    && creature.DistanceTo(player.transform.position) < plates.Orders[i].Amount)
                {
                    creature.Ledger.HasNameplate = true;
                    Pinned.Add(creature);
                }
            }
        }

        private static void Label(Subject creature, OrderList labels)
        {
            ref string? text = ref creature.Ledger.Label;
            for (int i = 0; i < labels.Orders.Length; i++)
            {
                if (labels.Covers(i, creature))
                {
                    text = text is null ? StandingOrders.Markup[i] : Join(text, StandingOrders.Markup[i]);
                    Labelled.Add(creature);
                }
            }
        }

        /// <summary>Makes each text once, and not once a frame.</summary>
        private static string Join(string first, string second)
        {
            if (!Joined.TryGetValue((first, second), out string both))
            {
                if (Joined.Count == MostJoinedTexts)
                {
                    Joined.Clear();
                }
                Joined[(first, second)] = both = first + second;
            }
            return both;
        }

        [Patches(typeof(EnemyHud), "TestShow", Access.Private, HookId.Nameplates)]
        internal static class Range
        {
            private delegate bool Original(Character c, bool isVisible);

            private static void Postfix(Character c, ref bool __result) =>
                __result = __result || (Pinned.Count > 0 && Subjects.Of(c) is { Ledger: { HasNameplate: true } });
        }

        // Changing the text afterwards would make the game lay it out anew on every frame.
        [Patches(typeof(Character), "GetHoverName", Access.Public, HookId.Nameplates, RunsLast = true)]
        internal static class Name
        {
            private delegate string Original();

            private static void Postfix(Character __instance, ref string __result)
            {
                if (isUpdating && Labelled.Count > 0 && Subjects.Of(__instance)?.Ledger.Label is string label)
                {
                    __result = Join(__result, label);
                }
            }
        }
    }
}
