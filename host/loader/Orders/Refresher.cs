using UnityEngine;

namespace Kennel
{
    /// <summary>Paces work that follows the orders and the world, and is too dear for every frame.</summary>
    internal struct Refresher
    {
        private int revision;
        private float due;

        /// <summary>True once in <paramref name="seconds"/>, and at once when the orders have changed.</summary>
        internal bool IsDue(float seconds, int ordersRevision)
        {
            if (revision == ordersRevision && Time.time < due)
            {
                return false;
            }
            revision = ordersRevision;
            due = Time.time + seconds;
            return true;
        }
    }
}
