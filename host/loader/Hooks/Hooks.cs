using System;

namespace Kennel
{
    /// <summary>Every hook that needs a patch.</summary>
    internal static class Hooks
    {
        internal static readonly Hook FindEnemy = new(HookId.FindEnemy, "find-enemy", typeof(FindEnemyPatch));
        internal static readonly Hook UpdateTarget =
            new(HookId.UpdateTarget, "update-target", typeof(UpdateTargetPatch), typeof(UpdateTargetPatch.Search));
        internal static readonly Hook Follow = new(HookId.Follow, "follow", typeof(FollowPatch));
        internal static readonly Hook OnDamage = new(HookId.OnDamage, "on-damage", typeof(DamagePatch));
        internal static readonly Hook OnAttack = new(HookId.OnAttack, "on-attack", typeof(AttackPatch));
        internal static readonly Hook Wander = new(HookId.Wander, "wander", typeof(WanderPatch));
        internal static readonly Hook Breed = new(HookId.Breed, "breed", typeof(BreedPatch));
        internal static readonly Hook Orders =
            new(HookId.Orders, "orders", typeof(ThinkPatch.Monster), typeof(ThinkPatch.Animal));
        internal static readonly Hook Network = new(HookId.Network, "network", typeof(ConnectionPatch));

        private static readonly Hook[] All =
            { FindEnemy, UpdateTarget, Follow, OnDamage, OnAttack, Wander, Breed, Orders, Network };

        internal static Hook Of(HookId id) => Array.Find(All, hook => hook.Id == id);

        internal static void Resolve()
        {
            foreach (Hook hook in All)
            {
                try
                {
                    hook.Resolve();
                }
                catch (Exception error)
                {
                    hook.SwitchOff($"the game lacks a type ({error.GetBaseException().Message.TrimEnd('.')})");
                }
            }
        }
    }
}
