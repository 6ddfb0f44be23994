using System;

namespace Kennel
{
    /// <summary>
    /// Carries out <see cref="Resting"/>. It is a set of its own, so that think intervals hold in a game that it does
    /// not fit. What a Humanoid adds to a step, such as its attacks, is never skipped.
    /// </summary>
    [Patches(typeof(Character), "CustomFixedUpdate", Access.Public)]
    internal static class RestingPatch
    {
        private delegate void Original(float dt);

        private static bool Prefix(Character __instance, ref float dt, bool __runOriginal)
        {
            try
            {
                if (!__runOriginal || Characters.OfLiving(__instance) is not { Applied: { Interval: > 1 } } creature)
                {
                    return true;
                }
                long began = PatchSets.Thinking.Clock.Sample();
                bool steps = creature.Applied.Rest.Steps(creature, ref dt);
                PatchSets.Thinking.Clock.EndSample(began);
                return steps;
            }
            catch (Exception error)
            {
                PatchSets.Resting.Threw(error);
                return true;
            }
        }

        // This sends the body's place to the other games.
        [Patches(typeof(ZSyncTransform), "CustomLateUpdate", Access.Public)]
        internal static class Sync
        {
            private delegate void Original(float deltaTime);

            private static bool Prefix(ZSyncTransform __instance)
            {
                try
                {
                    if (PrivateMembers.Syncing.Body(__instance) is Character body
                        && Characters.OfLiving(body) is { Applied: { Rest: { SyncsToSkip: > 0 } } } creature)
                    {
                        creature.Applied.Rest.SyncsToSkip--;
                        return false;
                    }
                }
                catch (Exception error)
                {
                    PatchSets.Resting.Threw(error);
                }
                return true;
            }
        }
    }
}
