using System;

namespace Kennel
{
    [Patches(typeof(Procreation), "Procreate", Access.Private)]
    internal static class BreedPatch
    {
        private delegate void Original();

        // A placeable pet breeds too, and is no character. The method also gives birth, so a pregnant one passes.
        private static bool Prefix(Procreation __instance, bool __runOriginal)
        {
            try
            {
                return !(__runOriginal && PatchSets.Breed.IsWanted && __instance.TryGetComponent(out Character animal)
                    && PatchSets.Breed.Wants(animal) && animal.IsOwner() && animal.IsTamed()
                    && Late<GetLong>.Call(Characters.ZdoOf(animal)!, ZDOVars.s_pregnant, 0L) == 0L
                    && !Events.Breed(Characters.Describe(animal).Value));
            }
            catch (Exception error)
            {
                PatchSets.Breed.Threw(error);
                return true;
            }
        }
    }
}
