using System.Runtime.CompilerServices;

namespace Kennel
{
    /// <summary>The type of damage that is new in 1.0. An older game deals none of it.</summary>
    internal static class NonPlayerDamage
    {
        private static readonly bool IsPresent = Needs.Missing(typeof(Field)) == null;

        internal static float NonPlayer(this in HitData.DamageTypes types) => IsPresent ? Field.Get(types) : 0f;

        internal static HitData.DamageTypes WithNonPlayer(this HitData.DamageTypes types, float damage)
        {
            if (IsPresent)
            {
                Field.Set(ref types, damage);
            }
            return types;
        }

        // Mono refuses a whole method that names a missing field, so these stay out of their callers.
        private static class Field
        {
            [IfPresent, MethodImpl(MethodImplOptions.NoInlining)]
            internal static float Get(in HitData.DamageTypes types) => types.m_nonPlayer;

            [IfPresent, MethodImpl(MethodImplOptions.NoInlining)]
            internal static void Set(ref HitData.DamageTypes types, float damage) => types.m_nonPlayer = damage;
        }
    }
}
