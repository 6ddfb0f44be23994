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

        private static readonly HashSet<Character> Pinned = new();
        private static readonly Dictionary<Character, string> Labels = new();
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
                foreach (Character creature in Pinned)
                {
                    if (plates[creature] is object plate)
                    {
                        Borrowed.Add((plate, Hidden.Plates.SinceAimedAt(plate)));
                        Hidden.Plates.SinceAimedAt(plate) = JustAimedAt;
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
            Pinned.Clear();
            Labels.Clear();
            if (player == null || StandingOrders.Nameplates.Length + StandingOrders.Labels.Length == 0)
            {
                return;
            }
            foreach (Character creature in Character.GetAllCharacters())
            {
                var subject = Subject.Loaded(creature);
                foreach (Order order in StandingOrders.Nameplates)
                {
                    if (subject.IsUnder(order)
                        && Vector3.Distance(creature.transform.position, player.transform.position) < order.Amount)
                    {
                        Pinned.Add(creature);
                    }
                }
                for (int i = 0; i < StandingOrders.Labels.Length; i++)
                {
                    if (subject.IsUnder(StandingOrders.Labels[i]))
                    {
                        string label = StandingOrders.Markup[i];
                        Labels[creature] = Labels.TryGetValue(creature, out string first) ? Join(first, label) : label;
                    }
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
                __result = __result || (Pinned.Count > 0 && Pinned.Contains(c));
        }

        // Changing the text afterwards would make the game lay it out anew on every frame.
        [Patches(typeof(Character), "GetHoverName", Access.Public, HookId.Nameplates, RunsLast = true)]
        internal static class Name
        {
            private delegate string Original();

            private static void Postfix(Character __instance, ref string __result)
            {
                if (isUpdating && Labels.Count > 0 && Labels.TryGetValue(__instance, out string label))
                {
                    __result = Join(__result, label);
                }
            }
        }
    }
}
