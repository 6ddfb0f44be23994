using System.Runtime.CompilerServices;
using UnityEngine;

namespace Kennel
{
    /// <summary>Distances that are only compared. Mono's square root, and Vector3's operators, are calls.</summary>
    internal static class Squared
    {
        /// <summary>It keeps the sign, so that nothing is within a negative distance.</summary>
        internal static double Of(float metres) => (double)metres * (metres < 0f ? -metres : metres);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal static double Between(in Vector3 one, in Vector3 other)
        {
            double x = one.x - other.x, y = one.y - other.y, z = one.z - other.z;
            return x * x + y * y + z * z;
        }
    }
}
