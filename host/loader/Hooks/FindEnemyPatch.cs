using System;
using System.Collections.Generic;

namespace Kennel
{
    /// <summary>
    /// Hides the refused candidates for the length of the game's own search, so other mods' changes to it hold.
    /// </summary>
    [Patches(typeof(BaseAI), "FindEnemy", Access.Protected, HookId.FindEnemy)]
    internal static class FindEnemyPatch
    {
        private static readonly List<Character> Candidates = new();
        private static readonly List<Character> Refused = new();
        private static Actor[] described = new Actor[256];
        private static uint[] answers = new uint[256];

        // How many searches are under way. One that another mod starts inside ours is left alone.
        private static int depth;

        private delegate Character Original();

        private static void Prefix(BaseAI __instance, bool __runOriginal, out bool __state)
        {
            __state = true;
            try
            {
                if (++depth == 1 && __runOriginal && Hooks.FindEnemy.IsWanted)
                {
                    HideRefused(__instance);
                }
            }
            catch (Exception error)
            {
                Hooks.FindEnemy.Threw(error);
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

        private static unsafe void HideRefused(BaseAI ai)
        {
            if (Subjects.Of(ai) is not Subject seeker || !Hooks.FindEnemy.Wants(seeker, seeker.Role())
                || !GatherCandidates(seeker.Character))
            {
                return;
            }
            Character? target = ai.GetTargetCreature();
            Search search;
            Actors.Describe(seeker, out search.Seeker);
            Actors.Describe(seeker.Leader(), out search.Leader);
            search.Target = Subjects.Of(target)?.Id ?? default;
            fixed (Actor* candidates = described)
            fixed (uint* indices = answers)
            {
                var tail = new Bytes((byte*)candidates, Candidates.Count * sizeof(Actor));
                int count = Events.FindEnemy(search, tail, indices, Candidates.Count);
                for (int i = 0; i < count; i++)
                {
                    Character refused = Candidates[(int)indices[i]];
                    Refused.Add(refused);
                    refused.m_aiSkipTarget = true;
                }
            }
        }

        private static bool GatherCandidates(Character seeker)
        {
            List<Character> all = Character.GetAllCharacters();
            if (all.Count > described.Length)
            {
                described = new Actor[all.Count * 2];
                answers = new uint[all.Count * 2];
            }
            for (int i = 0; i < all.Count; i++)
            {
                Character other = all[i];
                if (!other.m_aiSkipTarget && Subjects.OfLiving(other) is Subject subject
                    && BaseAI.IsEnemy(seeker, other) && !other.IsDead())
                {
                    subject.Describe(subject.Role(), out described[Candidates.Count]);
                    Candidates.Add(other);
                }
            }
            return Candidates.Count > 0;
        }
    }
}
