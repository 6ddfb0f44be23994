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
                long began = PatchSets.Standstills.Clock.Sample();
                bool stands = __runOriginal && Orders.AnyCovers(Characters.Of(__instance));
                PatchSets.Standstills.Clock.EndSample(began);
                if (stands)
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
