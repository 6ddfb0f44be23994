using System;

namespace Kennel
{
    /// <summary>Every hook that needs a patch.</summary>
    internal static class Hooks
    {
        internal static readonly Hook FindEnemy = new(HookId.FindEnemy, "find-enemy",
            () => new[] { typeof(FindEnemyPatch) });
        internal static readonly Hook UpdateTarget = new(HookId.UpdateTarget, "update-target",
            () => new[] { typeof(UpdateTargetPatch), typeof(UpdateTargetPatch.Search) });
        internal static readonly Hook Follow = new(HookId.Follow, "follow",
            () => new[] { typeof(FollowPatch) });
        internal static readonly Hook OnDamage = new(HookId.OnDamage, "on-damage",
            () => new[] { typeof(DamagePatch) });
        internal static readonly Hook OnAttack = new(HookId.OnAttack, "on-attack",
            () => new[] { typeof(AttackPatch) });
        internal static readonly Hook Wander = new(HookId.Wander, "wander",
            () => new[] { typeof(WanderPatch) });
        internal static readonly Hook Breed = new(HookId.Breed, "breed",
            () => new[] { typeof(BreedPatch) });
        internal static readonly Hook Aggravate = new(HookId.Aggravate, "aggravate",
            () => new[] { typeof(AggravatePatch), typeof(AggravatePatch.Landing) });
        internal static readonly Hook Orders = new(HookId.Orders, "orders",
            () => new[] { typeof(ThinkPatch.Monster), typeof(ThinkPatch.Animal) });
        internal static readonly Hook Flights = new(HookId.Flights, "flights",
            () => new[] { typeof(FlightPatch.Monster), typeof(FlightPatch.Animal) });
        internal static readonly Hook Truces = new(HookId.Truces, "truces",
            () => new[] { typeof(TrucePatch), typeof(TrucePatch.Search) });
        internal static readonly Hook Nameplates = new(HookId.Nameplates, "nameplates",
            () => new[] { typeof(NameplatePatch), typeof(NameplatePatch.Range), typeof(NameplatePatch.Name) });
        internal static readonly Hook Passages = new(HookId.Passages, "passages",
            () => new[] { typeof(PassagePatch) });
        internal static readonly Hook Network = new(HookId.Network, "network",
            () => new[] { typeof(ConnectionPatch) });

        private static readonly Hook[] All =
        {
            FindEnemy, UpdateTarget, Follow, OnDamage, OnAttack, Wander, Breed, Aggravate,
            Orders, Flights, Truces, Nameplates, Passages, Network,
        };

        internal static Hook Of(HookId id) => Array.Find(All, hook => hook.Id == id);

        internal static void Resolve() => Array.ForEach(All, hook => hook.Resolve());
    }
}
