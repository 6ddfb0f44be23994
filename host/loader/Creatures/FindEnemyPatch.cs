using System;
using System.Collections.Generic;
using Kennel.Wit;

namespace Kennel
{
    /// <summary>
    /// Hides the refused candidates for the length of the game's own search, so other mods' changes to it hold.
    /// </summary>
    [Patches(typeof(BaseAI), "FindEnemy", Access.Protected)]
    internal static class FindEnemyPatch
    {
        private static readonly List<TrackedCharacter> Candidates = new();
        private static readonly List<Character> Refused = new();

        private static Search search;

        // How many searches are under way. One that another mod starts inside ours is left alone.
        private static int depth;

        private delegate Character Original();

        private static void Prefix(BaseAI __instance, bool __runOriginal, out bool __state)
        {
            __state = true;
            try
            {
                if (++depth == 1 && __runOriginal && PatchSets.FindEnemy.IsWanted)
                {
                    HideRefused(__instance);
                }
            }
            catch (Exception error)
            {
                PatchSets.FindEnemy.Threw(error);
            }
        }

        // A hunter that finds nobody takes the nearest player, hidden or not.
        private static void Postfix(ref Character? __result)
        {
            if (depth == 1 && Refused.Count > 0 && __result != null && Refused.Contains(__result))
            {
                __result = null;
            }
        }

        // The state is false if an earlier prefix threw, and ours never ran.
        private static void Finalizer(bool __state)
        {
            if (__state && --depth == 0)
            {
                foreach (Character refused in Refused)
                {
                    refused.m_aiSkipTarget = false;
                }
                Refused.Clear();
                Candidates.Clear();
            }
        }

        private static void HideRefused(BaseAI ai)
        {
            if (Characters.Of(ai) is not TrackedCharacter seeker || !PatchSets.FindEnemy.Wants(seeker, seeker.Role())
                || !GatherCandidates(seeker.Character))
            {
                return;
            }
            seeker.Describe(seeker.Role(), out search.Seeker);
            Characters.Describe(seeker.Leader(), ref search.Leader);
            search.Target = Characters.Of(ai.GetTargetCreature()) is { } target ? Option.Some(target.Id) : default;
            var described = new ListWriter<Wit.Character>(Candidates.Count);
            foreach (TrackedCharacter candidate in Candidates)
            {
                candidate.Describe(candidate.Role(), out described.Next());
            }
            search.Candidates = described.Slot;
            Items<Id> refused = Events.FindEnemy(search);
            for (int i = 0; refused.Count > 0 && i < Candidates.Count; i++)
            {
                if (IsAmong(refused, Candidates[i].Id))
                {
                    Refused.Add(Candidates[i].Character);
                    Candidates[i].Character.m_aiSkipTarget = true;
                }
            }
        }

        // A union is sorted by user, and then by number.
        private static bool IsAmong(Items<Id> union, in Id id)
        {
            int low = 0;
            for (int high = union.Count - 1; low < high;)
            {
                int middle = (low + high) / 2;
                ref Id found = ref union[middle];
                bool isBelow = found.User == id.User ? found.Number < id.Number : found.User < id.User;
                low = isBelow ? middle + 1 : low;
                high = isBelow ? high : middle;
            }
            return union[low].User == id.User && union[low].Number == id.Number;
        }

        private static bool GatherCandidates(Character seeker)
        {
            List<Character> all = Character.GetAllCharacters();
            for (int i = 0; i < all.Count; i++)
            {
                Character other = all[i];
                if (!other.m_aiSkipTarget && Characters.OfLiving(other) is TrackedCharacter candidate
                    && BaseAI.IsEnemy(seeker, other) && !other.IsDead())
                {
                    Candidates.Add(candidate);
                }
            }
            return Candidates.Count > 0;
        }
    }
}
