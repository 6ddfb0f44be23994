using System;
using System.Collections;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using HarmonyLib;

namespace Kennel
{
    /// <summary>
    /// Finds the members that attributes describe. One that is missing, or has changed, comes back as null. The holder
    /// is a field of <see cref="Hidden"/>, or of the class given as its group.
    /// </summary>
    internal static class Bind
    {
        internal const BindingFlags Declared = BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.NonPublic;

        internal static AccessTools.FieldRef<T, F> Field<T, F>(string holder, Type? group = null) where T : class =>
            FindField<F>(Described(holder, group), BindingFlags.Instance) is FieldInfo field
                ? AccessTools.FieldRefAccess<T, F>(field)
                : null!;

        internal static AccessTools.FieldRef<F> StaticField<F>(string holder, Type? group = null) =>
            FindField<F>(Described(holder, group), BindingFlags.Static) is FieldInfo field
                ? AccessTools.StaticFieldRefAccess<F>(field)
                : null!;

        internal static T Method<T>(string holder, Type? group = null) where T : Delegate
        {
            ReflectsAttribute member = Described(holder, group);
            return FindMethod(member, typeof(T), skip: member.IsStatic ? 0 : 1) is MethodInfo method
                ? (T)Delegate.CreateDelegate(typeof(T), method)
                : null!;
        }

        /// <summary>A virtual method as its own class has it, as <c>base.Method(…)</c> would call it.</summary>
        internal static T BaseMethod<T>(string holder, Type? group = null) where T : Delegate
        {
            if (FindMethod(Described(holder, group), typeof(T), skip: 1) is not MethodInfo method)
            {
                return null!;
            }
            Type[] parameters = Parameters(typeof(T).GetMethod("Invoke"));
            var call = new DynamicMethod(method.Name, method.ReturnType, parameters, typeof(Bind).Module, true);
            ILGenerator code = call.GetILGenerator();
            for (byte i = 0; i < parameters.Length; i++)
            {
                code.Emit(OpCodes.Ldarg_S, i);
            }
            code.Emit(OpCodes.Call, method);
            code.Emit(OpCodes.Ret);
            return (T)call.CreateDelegate(typeof(T));
        }

        /// <summary>The method with a delegate's signature, less <paramref name="skip"/> first parameters.</summary>
        internal static MethodInfo? FindMethod(ReflectsAttribute member, Type signature, int skip)
        {
            MethodInfo invoke = signature.GetMethod("Invoke");
            Type[] wanted = Parameters(invoke).Skip(skip).ToArray();
            BindingFlags kind = member.IsStatic ? BindingFlags.Static : BindingFlags.Instance;
            return Declarer(member)?.GetMember(member.Name, MemberTypes.Method, Declared | kind)
                .Cast<MethodInfo>()
                .FirstOrDefault(
                    method => method.ReturnType == invoke.ReturnType && Parameters(method).SequenceEqual(wanted));
        }

        private static Type[] Parameters(MethodInfo method) =>
            method.GetParameters().Select(parameter => parameter.ParameterType).ToArray();

        private static FieldInfo? FindField<F>(ReflectsAttribute member, BindingFlags kind)
        {
            FieldInfo? field = Declarer(member)?.GetField(member.Name, Declared | kind);
            bool fits = typeof(F) == typeof(IDictionary)
                ? typeof(F).IsAssignableFrom(field?.FieldType)
                : typeof(F) == field?.FieldType;
            return fits ? field : null;
        }

        private static Type? Declarer(ReflectsAttribute member) =>
            member.Nested == null ? member.Owner : member.Owner.GetNestedType(member.Nested, Declared);

        private static ReflectsAttribute Described(string holder, Type? group) => (group ?? typeof(Hidden))
            .GetField(holder, Declared | BindingFlags.Static)
            .GetCustomAttribute<ReflectsAttribute>();
    }
}
