using System;

namespace Kennel
{
    [Patches(typeof(Character), "Damage", Access.Public, HookId.OnAttack)]
    internal static class AttackPatch
    {
        private delegate void Original(HitData hit);

        private static void Prefix(Character __instance, HitData hit, bool __runOriginal)
        {
            try
            {
                if (__runOriginal && Hooks.OnAttack.IsWanted && Actors.ZdoOf(__instance) != null
                    && hit.GetAttacker() is Character attacker && Hooks.OnAttack.Wants(attacker))
                {
                    Events.OnAttack(Plain.Describe(hit, __instance, attacker));
                }
            }
            catch (Exception error)
            {
                Hooks.OnAttack.Threw(error);
            }
        }
    }
}
