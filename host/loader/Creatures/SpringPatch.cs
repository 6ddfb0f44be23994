using System;
using UnityEngine;

namespace Kennel
{
    [Patches(typeof(Trap), "OnTriggerEnter", Access.Private)]
    internal static class SpringPatch
    {
        private delegate void Original(Collider collider);

        private static bool Prefix(Trap __instance, Collider collider, bool __runOriginal)
        {
            try
            {
                return !(__runOriginal && PatchSets.Spring.IsWanted && __instance.TryGetComponent(out ZNetView view)
                    && view.GetZDO() is ZDO trap && PatchSets.Spring.Wants(trap) && __instance.IsArmed()
                    && Characters.Of(collider.GetComponentInParent<Character>()) is TrackedCharacter victim
                    && !Events.Spring(trap.ToWit(), victim.Describe()));
            }
            catch (Exception error)
            {
                PatchSets.Spring.Threw(error);
                return true;
            }
        }
    }
}
