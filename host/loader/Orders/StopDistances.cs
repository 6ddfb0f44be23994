using Kennel.Wit;

namespace Kennel
{
    /// <summary>How closely followers follow. The game that runs one publishes that on its ZDO.</summary>
    internal static class StopDistances
    {
        internal static readonly OrderList<float> Orders = new();

        /// <summary>From then on, a follower may have a distance to take back.</summary>
        internal static bool HaveBeenOrdered;

        private const float GamesOwn = 3f, Farthest = 100f;

        // The distance holds only while the session that wrote it owns the follower.
        private static readonly int DistanceKey = "kennel.stop".GetStableHashCode();
        private static readonly int WriterKey = "kennel.stop_by".GetStableHashCode();

        /// <summary>A follower's stop distance, or 0 for none.</summary>
        internal static float Publish(TrackedCharacter follower, Role role)
        {
            if (!HaveBeenOrdered)
            {
                return 0f;
            }
            long began = PatchSets.Follow.Clock.Sample();
            ZDO zdo = follower.Zdo;
            ref AppliedOrders applied = ref follower.Applied;
            int facts = zdo.IsOwner() ? Orders.FactsAbout(follower, role) : 0;
            float distance =
                Orders.First(follower, facts, ref applied.StopLookup) is >= 0 and var i ? Orders.Terms[i] : 0f;
            // Only an owner writes it, so it stands until the creature has changed hands.
            bool isCurrent = distance == applied.Stop && zdo.OwnerRevision + 1 == applied.StopRevision;
            (applied.Stop, applied.StopRevision) = (distance, zdo.OwnerRevision + 1);
            if (!isCurrent && (distance > 0f || Late<GetFloat>.Call(zdo, DistanceKey, 0f) > 0f))
            {
                zdo.Set(DistanceKey, distance);
                zdo.Set(WriterKey, ZDOMan.GetSessionID());
            }
            PatchSets.Follow.Clock.EndSample(began);
            return distance;
        }

        // Another game wrote it, so it may be anything.
        internal static float Published(ZDO follower) =>
            follower.HasOwner() && Late<GetLong>.Call(follower, WriterKey, 0L) == follower.GetOwner()
            && Late<GetFloat>.Call(follower, DistanceKey, 0f) is > 0f and <= Farthest and var distance
                ? distance
                : GamesOwn;
    }

    internal static partial class Queries
    {
        private static partial Result<float> OrdersStopDistance(in Id creature) =>
            creature.FindZdo() is ZDO follower ? StopDistances.Published(follower) : Error.UnknownId;
    }

    internal static partial class Effects
    {
        private static partial void OrdersSetStopDistances(Items<Pair<Scope, float>> orders, Message message)
        {
            StopDistances.Orders.Replace(orders, message);
            StopDistances.HaveBeenOrdered |= orders.Count > 0 && !Rehearsal.IsRunning;
        }
    }
}
