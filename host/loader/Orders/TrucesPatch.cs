using System;
using System.Collections.Generic;
using Kennel.Wit;

namespace Kennel
{
    /// <summary>
    /// Carries out truces. Whatever it changes lasts for one call of the game's, so nothing is left to undo.
    /// </summary>
    [Patches(typeof(MonsterAI), "UpdateTarget", Access.Private, RunsEarly = true)]
    internal static class TrucesPatch
    {
        private static readonly OrderIndex Orders = new();

        private delegate void Original(Humanoid humanoid, float dt, out bool canHearTarget, out bool canSeeTarget);

        internal static void Replace(Truce[] truces, Message message)
        {
            Orders.Replace(Array.ConvertAll(truces, truce => new Selection { Scope = truce.Scope }), message);
            for (int order = 0; order < truces.Length; order++)
            {
                Orders.Flag(order, (uint)truces[order].Spares);
                Items<Id> exceptions = message.Read(truces[order].Except);
                for (int i = 0; i < exceptions.Count; i++)
                {
                    Orders.Except(order, exceptions[i]);
                }
            }
        }

        private static Spared SparedBy(TrackedCharacter? creature)
        {
            long began = PatchSets.Truces.Clock.Sample();
            uint flags = creature is null ? 0
                : Orders.FlagsOf(creature, Orders.FactsAbout(creature), ref creature.Applied.TruceLookup);
            PatchSets.Truces.Clock.EndSample(began);
            return flags != 0 && creature!.Zdo.IsOwner() ? (Spared)flags : 0;
        }

        // Hiding players from the search is not enough: an arrow that lands nearby names its archer as the target.
        private static void Prefix(MonsterAI __instance, out bool __state)
        {
            __state = false;
            try
            {
                Spared spared = SparedBy(Characters.Of(__instance));
                if ((spared & Spared.Players) != 0 && PrivateMembers.Monsters.Target(__instance) is Player)
                {
                    PrivateMembers.Monsters.Target(__instance) = null;
                }
                if ((spared & Spared.Buildings) != 0)
                {
                    PrivateMembers.Buildings.Target(__instance) = null;
                    __state = __instance.m_attackPlayerObjects;
                    __instance.m_attackPlayerObjects = false;
                }
            }
            catch (Exception error)
            {
                PatchSets.Truces.Threw(error);
            }
        }

        private static void Finalizer(MonsterAI __instance, bool __state) =>
            __instance.m_attackPlayerObjects |= __state;

        [Patches(typeof(BaseAI), "FindEnemy", Access.Protected, RunsEarly = true)]
        internal static class Search
        {
            private static readonly List<Player> Concealed = new();

            private delegate Character Original();

            private static void Prefix(BaseAI __instance, out bool __state)
            {
                __state = false;
                try
                {
                    __state = (SparedBy(Characters.Of(__instance)) & Spared.Players) != 0;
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
                    PatchSets.Truces.Threw(error);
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

    internal static partial class Effects
    {
        private static partial void OrdersSetTruces(Items<Truce> orders, Message message) =>
            TrucesPatch.Replace(orders.ToArray(), message);
    }
}
