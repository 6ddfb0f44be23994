using System.Collections.Generic;

namespace UnityEngine
{
    public enum QueryTriggerInteraction
    {
        UseGlobal,
        Ignore,
        Collide,
    }

    public struct RaycastHit
    {
        private Collider? struck;

        public Collider collider => struck!;

        public Transform transform => struck?.transform!;

        public Rigidbody? rigidbody => struck?.attachedRigidbody;

        public Vector3 point { get; set; }

        public Vector3 normal { get; set; }

        public float distance { get; set; }

        internal static RaycastHit On(Collider collider) => new() { struck = collider };
    }

    /// <summary>Queries. They find triggers unless told to ignore them, which is Unity's default.</summary>
    public partial class Physics
    {
        public const int DefaultRaycastLayers = ~4;
        public const int AllLayers = ~0;

        private const QueryTriggerInteraction Usual = QueryTriggerInteraction.UseGlobal;

        /// <summary>Colliders are always where their transforms are, so there is nothing to catch up on.</summary>
        public static void SyncTransforms() { }

        /// <summary>Holds for both, on this game only, and for no query. Throws for a destroyed collider.</summary>
        public static void IgnoreCollision(Collider collider1, Collider collider2, bool ignore)
        {
            if (GetIgnoreCollision(collider1, collider2) == ignore) return;
            Note(collider1, collider2);
            Note(collider2, collider1);

            void Note(Collider one, Collider other) => _ = ignore ? one.Ignored.Add(other) : one.Ignored.Remove(other);
        }

        public static void IgnoreCollision(Collider collider1, Collider collider2) =>
            IgnoreCollision(collider1, collider2, ignore: true);

        public static bool GetIgnoreCollision(Collider collider1, Collider collider2)
        {
            collider1.ThrowIfDestroyed();
            collider2.ThrowIfDestroyed();
            return collider1.Ignored.Contains(collider2);
        }

        public static bool Raycast(
            Vector3 origin, Vector3 direction, out RaycastHit hitInfo, float maxDistance, int layerMask,
            QueryTriggerInteraction queryTriggerInteraction)
        {
            hitInfo = default;
            Vector3 heading = direction.normalized;
            if (heading == Vector3.zero) return false;
            float across = heading.Flat == Vector3.zero ? 0f : heading.Flat.magnitude * maxDistance;
            foreach (Collider collider in Colliders.On(layerMask))
            {
                if (!collider.MayBeWithin(origin, across) || !Admits(collider, queryTriggerInteraction)) continue;
                if (!collider.Cast(origin, heading, maxDistance, out float distance, out Vector3 normal)) continue;
                hitInfo = RaycastHit.On(collider);
                hitInfo.point = origin + heading * distance;
                hitInfo.normal = normal;
                hitInfo.distance = maxDistance = distance;
            }
            return hitInfo.collider is not null;
        }

        public static bool Raycast(
            Vector3 origin, Vector3 direction, out RaycastHit hitInfo, float maxDistance, int layerMask) =>
            Raycast(origin, direction, out hitInfo, maxDistance, layerMask, Usual);

        public static bool Raycast(
            Vector3 origin, Vector3 direction, float maxDistance, int layerMask,
            QueryTriggerInteraction queryTriggerInteraction) =>
            Raycast(origin, direction, out _, maxDistance, layerMask, queryTriggerInteraction);

        public static bool Raycast(Vector3 origin, Vector3 direction, float maxDistance, int layerMask) =>
            Raycast(origin, direction, out _, maxDistance, layerMask, Usual);

        public static bool Linecast(
            Vector3 start, Vector3 end, out RaycastHit hitInfo, int layerMask,
            QueryTriggerInteraction queryTriggerInteraction) =>
            Raycast(start, end - start, out hitInfo, Vector3.Distance(start, end), layerMask, queryTriggerInteraction);

        public static bool Linecast(Vector3 start, Vector3 end, out RaycastHit hitInfo, int layerMask) =>
            Linecast(start, end, out hitInfo, layerMask, Usual);

        public static bool Linecast(
            Vector3 start, Vector3 end, int layerMask, QueryTriggerInteraction queryTriggerInteraction) =>
            Linecast(start, end, out _, layerMask, queryTriggerInteraction);

        public static bool Linecast(Vector3 start, Vector3 end, int layerMask) =>
            Linecast(start, end, out _, layerMask, Usual);

        public static bool CheckCapsule(
            Vector3 start, Vector3 end, float radius, int layerMask, QueryTriggerInteraction queryTriggerInteraction)
        {
            foreach (Collider collider in Colliders.On(layerMask))
                if (Admits(collider, queryTriggerInteraction) && collider.Touches(start, end, radius))
                    return true;
            return false;
        }

        public static bool CheckCapsule(Vector3 start, Vector3 end, float radius, int layerMask) =>
            CheckCapsule(start, end, radius, layerMask, Usual);

        public static bool CheckSphere(
            Vector3 position, float radius, int layerMask, QueryTriggerInteraction queryTriggerInteraction) =>
            CheckCapsule(position, position, radius, layerMask, queryTriggerInteraction);

        public static bool CheckSphere(Vector3 position, float radius, int layerMask) =>
            CheckSphere(position, radius, layerMask, Usual);

        /// <summary>Whatever does not fit in <paramref name="results"/> is silently left out.</summary>
        public static int OverlapSphereNonAlloc(
            Vector3 position, float radius, Collider[] results, int layerMask,
            QueryTriggerInteraction queryTriggerInteraction)
        {
            int found = 0;
            List<Collider> colliders = Colliders.On(layerMask);
            for (int i = 0; i < colliders.Count && found < results.Length; i++)
            {
                Collider collider = colliders[i];
                if (collider.MayBeWithin(position, radius) && Admits(collider, queryTriggerInteraction)
                    && collider.Touches(position, position, radius))
                    results[found++] = collider;
            }
            return found;
        }

        public static int OverlapSphereNonAlloc(Vector3 position, float radius, Collider[] results, int layerMask) =>
            OverlapSphereNonAlloc(position, radius, results, layerMask, Usual);

        private static bool Admits(Collider collider, QueryTriggerInteraction triggers) =>
            collider.enabled && !(collider.isTrigger && triggers == QueryTriggerInteraction.Ignore);
    }
}
