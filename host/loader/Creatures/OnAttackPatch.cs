using System;

namespace Kennel
{
    [Patches(typeof(Character), "Damage", Access.Public)]
    internal static class OnAttackPatch
    {
        private delegate void Original(HitData hit);

        private static void Prefix(Character __instance, HitData hit, bool __runOriginal)
        {
            try
            {
                if (__runOriginal && PatchSets.OnAttack.IsWanted && Characters.ZdoOf(__instance) != null
                    && hit.GetAttacker() is Character attacker && PatchSets.OnAttack.Wants(attacker))
                {
                    Events.OnAttack(hit.ToWit(__instance, attacker));
                }
            }
            catch (Exception error)
            {
                PatchSets.OnAttack.Threw(error);
            }
        }
    }
}
