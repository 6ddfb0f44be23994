using System;
using UnityEngine;

namespace Kennel
{
    /// <summary>
    /// Asks about the one call that a hit makes. Its reason would not tell: damage to a building gives the same.
    /// </summary>
    [Patches(typeof(BaseAI), "AggravateAllInArea", Access.Public, IsStatic = true)]
    internal static class AggravatePatch
    {
        private static Blow landing;

        private delegate void Original(Vector3 point, float radius, BaseAI.AggravatedReason reason);

        private static bool Prefix(BaseAI.AggravatedReason reason, bool __runOriginal)
        {
            try
            {
                Blow blow = landing;
                return !(__runOriginal && reason == BaseAI.AggravatedReason.Damage && blow.Hit != null
                    && PatchSets.Aggravate.Wants(blow.Victim)
                    && !Events.Aggravate(blow.Hit.ToWit(blow.Victim, blow.Hit.GetAttacker())));
            }
            catch (Exception error)
            {
                PatchSets.Aggravate.Threw(error);
                return true;
            }
        }

        private struct Blow
        {
            internal Character Victim;
            internal HitData? Hit;
        }

        // One hit can set off another, as a reflecting shield does, so the outer one is put back.
        [Patches(typeof(Character), "RPC_Damage", Access.Private)]
        internal static class Landing
        {
            private delegate void Original(long sender, HitData hit);

            private static void Prefix(Character __instance, HitData hit, out Blow __state)
            {
                __state = landing;
                landing = new Blow { Victim = __instance, Hit = hit };
            }

            private static void Finalizer(Blow __state) => landing = __state;
        }
    }
}
