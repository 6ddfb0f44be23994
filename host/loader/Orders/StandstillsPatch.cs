using System;
using Kennel.Wit;

namespace Kennel
{
    [Patches(typeof(BaseAI), "IdleMovement", Access.Protected)]
    internal static class StandstillsPatch
    {
        internal static readonly OrderList Orders = new();

        private delegate void Original(float dt);

        private static bool Prefix(BaseAI __instance, bool __runOriginal)
        {
            try
            {
                TrackedCharacter? creature = __runOriginal ? Characters.Of(__instance) : null;
                for (int i = 0, count = creature is null ? 0 : Orders.Admit(creature); i < count; i++)
                {
                    if (Orders.Covers(i, creature!))
                    {
                        __instance.StopMoving();
                        return false;
                    }
                }
            }
            catch (Exception error)
            {
                PatchSets.Standstills.Threw(error);
            }
            return true;
        }
    }

    internal static partial class Effects
    {
        private static partial void IdlingSetStandstills(Items<Scope> orders, Message message) =>
            StandstillsPatch.Orders.Replace(
                Array.ConvertAll(orders.ToArray(), scope => new Selection { Scope = scope }), message);
    }
}
