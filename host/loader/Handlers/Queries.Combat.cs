namespace Kennel
{
    internal static partial class Queries
    {
        private static partial Status LocalGear(Reply<Gear> reply) =>
            Actors.ZdoOf(Player.m_localPlayer) != null ? reply.Add(Estimates.GearOf(Player.m_localPlayer)) : Status.Ok;

        private static partial Status StrongestHitBy(in Duel request, Reply<float> reply) =>
            !FindAI(request.Creature, out BaseAI ai, out Status failure) ? failure
            : Hidden.Body(ai) is Humanoid armed && Estimates.StrongestHitBy(armed, request.Gear) is float damage
                ? reply.Add(damage)
            : Status.Ok;

        private static partial Status AverageHitOn(in Duel request, Reply<float> reply) =>
            FindAI(request.Creature, out BaseAI ai, out Status failure)
                ? reply.Add(Estimates.AverageHitOn(Hidden.Body(ai), request.Gear))
                : failure;
    }
}
