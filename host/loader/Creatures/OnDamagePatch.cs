using System;

namespace Kennel
{
    [Patches(typeof(Character), "RPC_Damage", Access.Private)]
    internal static class OnDamagePatch
    {
        private delegate void Original(long sender, HitData hit);

        // The method also runs on a game that no longer owns the victim, and drops the hit there.
        private static void Prefix(Character __instance, HitData hit, bool __runOriginal)
        {
            try
            {
                if (__runOriginal && PatchSets.OnDamage.Wants(__instance) && __instance.IsOwner()
                    && Events.OnDamage(hit.ToWit(__instance, hit.GetAttacker())) is var multiplier
                    && multiplier != 1f)
                {
                    // ApplyModifier skips two types, and whether Modify covers the newest is unconfirmed.
                    float nonPlayer = hit.m_damage.NonPlayer();
                    hit.m_damage.Modify(multiplier);
                    hit.m_damage = hit.m_damage.WithNonPlayer(nonPlayer * multiplier);
                }
            }
            catch (Exception error)
            {
                PatchSets.OnDamage.Threw(error);
            }
        }
    }
}
