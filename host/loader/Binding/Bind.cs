using System;
using System.Collections;
using System.Reflection;
using HarmonyLib;

namespace Kennel
{
    /// <summary>
    /// Finds the fields that attributes describe. One that is missing, or has changed, comes back as null. The holder
    /// is a field of <see cref="PrivateMembers"/>, or of the class given as its group.
    /// </summary>
    internal static class Bind
    {
        internal static AccessTools.FieldRef<T, F> Field<T, F>(string holder, Type? group = null) where T : class =>
            FindField<F>(Described(holder, group), BindingFlags.Instance) is FieldInfo field
                ? AccessTools.FieldRefAccess<T, F>(field)
                : null!;

        internal static AccessTools.FieldRef<F> StaticField<F>(string holder, Type? group = null) =>
            FindField<F>(Described(holder, group), BindingFlags.Static) is FieldInfo field
                ? AccessTools.StaticFieldRefAccess<F>(field)
                : null!;

        private static FieldInfo? FindField<F>(ReflectsAttribute member, BindingFlags kind)
        {
            FieldInfo? field = Declarer(member)?.GetField(member.Name, Late.Declared | kind);
            bool fits = typeof(F) == typeof(IDictionary)
                ? typeof(F).IsAssignableFrom(field?.FieldType)
                : typeof(F) == field?.FieldType;
            return fits ? field : null;
        }

        private static Type? Declarer(ReflectsAttribute member) =>
            member.Nested == null ? member.Owner : member.Owner.GetNestedType(member.Nested, Late.Declared);

        private static ReflectsAttribute Described(string holder, Type? group) => (group ?? typeof(PrivateMembers))
            .GetField(holder, Late.Declared | BindingFlags.Static)
            .GetCustomAttribute<ReflectsAttribute>();
    }
}
