using System;
using Kennel.Wit;

namespace Kennel
{
    [Patches(typeof(Tameable), "UpdateSummon", Access.Private)]
    internal static class ReprievesPatch
    {
        internal static readonly OrderIndex Orders = new();

        private delegate void Original();

        private static bool Prefix(Tameable __instance, bool __runOriginal)
        {
            if (!__runOriginal || __instance.m_unsummonDistance <= 0f)
            {
                return true;
            }
            try
            {
                long began = PatchSets.Reprieves.Clock.Sample();
                bool isSpared = Orders.AnyCovers(Characters.Of(Characters.CharacterOn(__instance.gameObject)));
                PatchSets.Reprieves.Clock.EndSample(began);
                return !isSpared;
            }
            catch (Exception error)
            {
                PatchSets.Reprieves.Threw(error);
                return true;
            }
        }
    }

    internal static partial class Effects
    {
        private static partial void SummonsSetReprieves(Items<Scope> orders, Message message) =>
            ReprievesPatch.Orders.Replace(orders, message);
    }
}
