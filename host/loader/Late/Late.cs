using System;
using System.Collections.Generic;
using System.Reflection;
using System.Reflection.Emit;

namespace Kennel
{
    /// <summary>
    /// Calls the game's method that a delegate describes. A compiled call names every optional parameter, and so breaks
    /// when the game gains or lacks one. This one is made for the game at hand, and passes that game's own defaults.
    /// </summary>
    internal static class Late<T> where T : Delegate
    {
        /// <summary>Null if the game has no such method.</summary>
        internal static readonly T Call = (T)Late.Bind(typeof(T))!;
    }

    internal static class Late
    {
        internal const BindingFlags Declared = BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.NonPublic;

        private static readonly Dictionary<Type, Target> Targets = new();

        internal static bool Exists(Type signature) => TargetOf(signature).Method != null;

        internal static Delegate? Bind(Type signature)
        {
            Target target = TargetOf(signature);
            (ReflectsAttribute member, int self) = (target.Member, target.Self);
            if (target is not { Method: MethodBase method, Places: int[] places })
            {
                return null;
            }
            MethodInfo invoke = signature.GetMethod("Invoke");
            var types = new List<Type> { typeof(object[]) };
            types.AddRange(Array.ConvertAll(invoke.GetParameters(), one => one.ParameterType));
            var call = new DynamicMethod(signature.Name, invoke.ReturnType, types.ToArray(), typeof(Late).Module, true);
            ILGenerator code = call.GetILGenerator();
            if (self == 1)
            {
                code.Emit(OpCodes.Ldarg_1);
            }
            // Defaults are boxed once, here, so that one way serves every type and a call allocates nothing.
            var defaults = new object?[places.Length];
            foreach (ParameterInfo parameter in method.GetParameters())
            {
                if (places[parameter.Position] >= 0)
                {
                    code.Emit(OpCodes.Ldarg_S, (byte)(1 + self + places[parameter.Position]));
                    continue;
                }
                defaults[parameter.Position] = DefaultOf(parameter);
                code.Emit(OpCodes.Ldarg_0);
                code.Emit(OpCodes.Ldc_I4, parameter.Position);
                code.Emit(OpCodes.Ldelem_Ref);
                code.Emit(OpCodes.Unbox_Any, parameter.ParameterType);
            }
            if (method is ConstructorInfo constructor)
            {
                code.Emit(OpCodes.Newobj, constructor);
            }
            else
            {
                bool isDirect = member.IsStatic || member.IsBase || member.Owner.IsValueType;
                code.Emit(isDirect ? OpCodes.Call : OpCodes.Callvirt, (MethodInfo)method);
            }
            code.Emit(OpCodes.Ret);
            return call.CreateDelegate(signature, defaults);
        }

        /// <summary>The shortest overload that fits a delegate, less <paramref name="skip"/> parameters.</summary>
        internal static (MethodBase? Method, int[]? Places) Find(ReflectsAttribute member, Type signature, int skip)
        {
            MethodInfo invoke = signature.GetMethod("Invoke");
            var given = new List<ParameterInfo>(invoke.GetParameters());
            given.RemoveRange(0, skip);
            BindingFlags kind = Declared | (member.IsStatic ? BindingFlags.Static : BindingFlags.Instance);
            // LINQ would take milliseconds of the game's start to compile.
            (MethodBase? Method, int[]? Places) best = default;
            foreach (MethodBase method in
                member.Owner.GetMember(member.Name, MemberTypes.Method | MemberTypes.Constructor, kind))
            {
                if (((method as MethodInfo)?.ReturnType ?? member.Owner) == invoke.ReturnType
                    && Fit.Places(given, method.GetParameters(), Describe) is int[] places
                    && !(best.Places?.Length <= places.Length))
                {
                    best = (method, places);
                }
            }
            return best;
        }

        private static Target TargetOf(Type signature)
        {
            if (!Targets.TryGetValue(signature, out Target target))
            {
                Targets[signature] = target = new Target { Member = signature.GetCustomAttribute<ReflectsAttribute>() };
                target.Self = target.Member.IsStatic || target.Member.Name == ".ctor" ? 0 : 1;
                (target.Method, target.Places) = Find(target.Member, signature, target.Self);
            }
            return target;
        }

        private static (object, string, bool) Describe(ParameterInfo parameter) =>
            (parameter.ParameterType, parameter.Name, parameter.IsOptional && !parameter.ParameterType.IsByRef);

        // Metadata has a struct's default as null, and a nullable enum's as a plain number.
        private static object? DefaultOf(ParameterInfo parameter)
        {
            Type type = parameter.ParameterType, plain = Nullable.GetUnderlyingType(type) ?? type;
            return parameter.DefaultValue switch
            {
                null or DBNull or Missing => type.IsValueType ? Activator.CreateInstance(type) : null,
                object value => plain.IsEnum ? Enum.ToObject(plain, value) : value,
            };
        }

        private sealed class Target
        {
            internal ReflectsAttribute Member = null!;
            internal int Self;
            internal MethodBase? Method;
            internal int[]? Places;
        }
    }
}
