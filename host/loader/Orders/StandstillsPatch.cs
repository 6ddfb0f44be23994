using System;
using Kennel.Wit;

namespace Kennel
{
    [Patches(typeof(BaseAI), "IdleMovement", Access.Protected)]
    internal static class StandstillsPatch
    {
        internal static readonly OrderIndex Orders = new();

        private delegate void Original(float dt);

        private static bool Prefix(BaseAI __instance, bool __runOriginal)
        {
            try
            {
                using WorkClock.Reading reading = PatchSets.Standstills.Clock.Sample();
                if (__runOriginal && Orders.AnyCovers(Characters.Of(__instance)))
                {
                    __instance.StopMoving();
                    return false;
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
            StandstillsPatch.Orders.Replace(orders, message);
    }
}
