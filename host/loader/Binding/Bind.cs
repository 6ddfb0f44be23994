using System;
using System.Linq;
using System.Reflection;
using HarmonyLib;

namespace Kennel
{
    /// <summary>
    /// Finds the members that attributes describe. One that is missing, or has changed, comes back as null.
    /// </summary>
    internal static class Bind
    {
        internal const BindingFlags Declared = BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.NonPublic;

        internal static AccessTools.FieldRef<T, F> Field<T, F>(string holder) where T : class =>
            FindField<F>(holder, BindingFlags.Instance) is FieldInfo field
                ? AccessTools.FieldRefAccess<T, F>(field)
                : null!;

        internal static AccessTools.FieldRef<F> StaticField<F>(string holder) =>
            FindField<F>(holder, BindingFlags.Static) is FieldInfo field
                ? AccessTools.StaticFieldRefAccess<F>(field)
                : null!;

        internal static T Method<T>(string holder) where T : Delegate =>
            FindMethod(Described(holder), typeof(T), skip: 1) is MethodInfo method
                ? (T)Delegate.CreateDelegate(typeof(T), method)
                : null!;

        /// <summary>
        /// The instance method with a delegate's signature, less its first <paramref name="skip"/> parameters.
        /// </summary>
        internal static MethodInfo? FindMethod(ReflectsAttribute member, Type signature, int skip)
        {
            MethodInfo invoke = signature.GetMethod("Invoke");
            Type[] wanted = invoke.GetParameters().Skip(skip).Select(parameter => parameter.ParameterType).ToArray();
            return member.Owner.GetMember(member.Name, MemberTypes.Method, Declared | BindingFlags.Instance)
                .Cast<MethodInfo>()
                .FirstOrDefault(method => method.ReturnType == invoke.ReturnType
                    && method.GetParameters().Select(parameter => parameter.ParameterType).SequenceEqual(wanted));
        }

        private static FieldInfo? FindField<F>(string holder, BindingFlags kind)
        {
            ReflectsAttribute member = Described(holder);
            FieldInfo? field = member.Owner.GetField(member.Name, Declared | kind);
            return field?.FieldType == typeof(F) ? field : null;
        }

        private static ReflectsAttribute Described(string holder) =>
            typeof(Hidden).GetField(holder, Declared | BindingFlags.Static).GetCustomAttribute<ReflectsAttribute>();
    }
}
