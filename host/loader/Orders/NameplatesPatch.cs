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
        private const int MostJoinedTexts = 512;

        internal static readonly OrderList<float> Distances = new();
        internal static readonly OrderList<Wit.Label> Labels = new();

        /// <summary>For each of <see cref="Labels"/>, what is put after the name.</summary>
        internal static string[] Markup = Array.Empty<string>();

        private static readonly List<TrackedCharacter> Pinned = new(), Labelled = new();
        private static readonly Dictionary<(string, string), string> Joined = new();
        private static readonly List<(object Plate, float SinceAimedAt)> Borrowed = new();

        private static Refresher refresher;
        private static bool isUpdating;

        private delegate void Original(Player player, Sadle sadle, float dt);

        private static void Prefix(EnemyHud __instance, Player? player)
        {
            try
            {
                if (refresher.IsDue(RefreshSeconds, Distances.Revision + Labels.Revision))
                {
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
            Labelled.ForEach(creature => creature.Applied.Label = null);
            Pinned.Clear();
            Labelled.Clear();
            if (player == null || Distances.Count + Labels.Count == 0)
            {
                return;
            }
            List<Character> all = Character.GetAllCharacters();
            for (int i = 0; i < all.Count; i++)
            {
                if (Characters.OfLiving(all[i]) is TrackedCharacter creature)
                {
                    Role role = creature.Role();
                    Pin(creature, role, player);
                    Label(creature, role);
                }
            }
        }

        private static void Pin(TrackedCharacter creature, Role role, Player player)
        {
            for (int i = 0, count = Distances.Admit(creature, role); i < count && !creature.Applied.HasNameplate; i++)
            {
                if (Distances.Covers(i, creature)
                    && creature.DistanceTo(player.transform.position) < Distances.Terms[i])
                {
                    creature.Applied.HasNameplate = true;
                    Pinned.Add(creature);
                }
            }
        }

        private static void Label(TrackedCharacter creature, Role role)
        {
            ref string? text = ref creature.Applied.Label;
            for (int i = 0, count = Labels.Admit(creature, role); i < count; i++)
            {
                if (Labels.Covers(i, creature))
                {
                    text = text is null ? Markup[i] : Join(text, Markup[i]);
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
                if (isUpdating && Labelled.Count > 0 && Characters.Of(__instance)?.Applied.Label is string label)
                {
                    __result = Join(__result, label);
                }
            }
        }
    }

    internal static partial class Effects
    {
        private static partial void OrdersSetNameplates(Items<Pair<Selection, float>> orders, Message message) =>
            NameplatesPatch.Distances.Replace(orders, message);

        // The runtime has taken all markup out of the text, and has checked the colour.
        private static partial void OrdersSetLabels(Items<Pair<Selection, Label>> orders, Message message)
        {
            NameplatesPatch.Labels.Replace(orders, message);
            NameplatesPatch.Markup = Array.ConvertAll(NameplatesPatch.Labels.Terms, label =>
                label.Text.Count == 0 ? ""
                : label.Colour.IsSome ? $" <color={message.Read(label.Colour.Value)}>{message.Read(label.Text)}</color>"
                : $" {message.Read(label.Text)}");
        }
    }
}
