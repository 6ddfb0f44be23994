using System;
using UnityEngine;

namespace Kennel
{
    [Patches(typeof(BaseAI), "IsValidRandomMovePoint", Access.Protected)]
    internal static class WanderPatch
    {
        private delegate bool Original(Vector3 point);

        private static void Postfix(BaseAI __instance, Vector3 point, ref bool __result)
        {
            try
            {
                if (__result && PatchSets.Wander.Wants(PrivateMembers.Body(__instance)))
                {
                    Character creature = PrivateMembers.Body(__instance);
                    __result = Events.Wander(Characters.Describe(creature).Value, point.ToWit());
                }
            }
            catch (Exception error)
            {
                PatchSets.Wander.Threw(error);
            }
        }
    }
}
