using System;
using System.Collections.Generic;

namespace Kennel
{
    /// <summary>
    /// Carries out truces. Whatever it changes lasts for one call of the game's, so nothing is left to undo.
    /// </summary>
    [Patches(typeof(MonsterAI), "UpdateTarget", Access.Private, HookId.Truces, RunsEarly = true)]
    internal static class TrucePatch
    {
        private delegate void Original(Humanoid humanoid, float dt, out bool canHearTarget, out bool canSeeTarget);

        // Hiding players from the search is not enough: an arrow that lands nearby names its archer as the target.
        private static void Prefix(MonsterAI __instance, out bool __state)
        {
            __state = false;
            try
            {
                Spared spared = StandingOrders.SparedBy(Subjects.Of(__instance));
                if ((spared & Spared.Players) != 0 && Hidden.Monsters.Target(__instance) is Player)
                {
                    Hidden.Monsters.Target(__instance) = null;
                }
                if ((spared & Spared.Buildings) != 0)
                {
                    Hidden.Buildings.Target(__instance) = null;
                    __state = __instance.m_attackPlayerObjects;
                    __instance.m_attackPlayerObjects = false;
                }
            }
            catch (Exception error)
            {
                Hooks.Truces.Threw(error);
            }
        }

        private static void Finalizer(MonsterAI __instance, bool __state) =>
            __instance.m_attackPlayerObjects |= __state;

        [Patches(typeof(BaseAI), "FindEnemy", Access.Protected, HookId.Truces, RunsEarly = true)]
        internal static class Search
        {
            private static readonly List<Player> Concealed = new();

            private delegate Character Original();

            private static void Prefix(BaseAI __instance, out bool __state)
            {
                __state = false;
                try
                {
                    __state = (StandingOrders.SparedBy(Subjects.Of(__instance)) & Spared.Players) != 0;
                    foreach (Player player in Player.GetAllPlayers())
                    {
                        if (__state && !player.m_aiSkipTarget)
                        {
                            Concealed.Add(player);
                            player.m_aiSkipTarget = true;
                        }
                    }
                }
                catch (Exception error)
                {
                    Hooks.Truces.Threw(error);
                }
            }

            // A hunter that finds nobody takes the nearest player, hidden or not.
            private static void Postfix(ref Character? __result, bool __state) =>
                __result = __state && __result is Player ? null : __result;

            private static void Finalizer(bool __state)
            {
                if (__state)
                {
                    foreach (Player player in Concealed)
                    {
                        player.m_aiSkipTarget = false;
                    }
                    Concealed.Clear();
                }
            }
        }
    }
}
