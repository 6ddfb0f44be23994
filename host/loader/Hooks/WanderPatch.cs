using System;
using UnityEngine;

namespace Kennel
{
    [Patches(typeof(BaseAI), "IsValidRandomMovePoint", Access.Protected, HookId.Wander)]
    internal static class WanderPatch
    {
        private delegate bool Original(Vector3 point);

        private static void Postfix(BaseAI __instance, Vector3 point, ref bool __result)
        {
            try
            {
                if (__result && Hooks.Wander.Wants(Hidden.Body(__instance)))
                {
                    var stroll =
                        new Stroll { Creature = Actors.Describe(Hidden.Body(__instance)), Point = point.ToPlain() };
                    __result = !Events.Wander(stroll, out _);
                }
            }
            catch (Exception error)
            {
                Hooks.Wander.Threw(error);
            }
        }
    }
}
