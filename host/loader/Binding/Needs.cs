using System;
using System.Collections.Generic;
using System.Reflection;
using System.Reflection.Emit;

namespace Kennel
{
    /// <summary>
    /// Tells whether the game has all that a piece of the loader uses, by resolving each member that its code names. So
    /// no list of needs has to be kept in step with the code.
    /// </summary>
    internal static class Needs
    {
        // By an instruction's last byte, and 256 more for those of two.
        private static readonly OpCode[] Codes = ListCodes();

        // By token, so that each member is resolved once, however often it is named and with whatever type arguments.
        private static readonly Dictionary<int, string?> Methods = new(), Operands = new();

        /// <summary>What to do about something that the game lacks, which depends on how old the game is.</summary>
        internal static string Remedy()
        {
            string? game =
                Type.GetType("Version, assembly_valheim")?.GetProperty("CurrentVersion")?.GetValue(null)?.ToString();
            return $"{Versions.Describe(game)}: {Versions.Remedy(game)} `kennel doctor` tells more.";
        }

        /// <summary>The first thing that a class's methods need and the game lacks.</summary>
        internal static string? Missing(Type type)
        {
            string? cause = null;
            foreach (MethodInfo method in type.GetMethods(Late.Declared | BindingFlags.Static))
            {
                cause ??= Missing(method);
            }
            return cause;
        }

        internal static string Lacks(ReflectsAttribute member) =>
            $"{member.Owner.Name}.{member.Nested}{(member.Nested == null ? "" : ".")}{member.Name} is missing from the "
            + "game, or has changed";

        internal static string? Missing(MethodBase method)
        {
            if (!Methods.TryGetValue(method.MetadataToken, out string? cause))
            {
                // Entered first, to end recursion.
                Methods[method.MetadataToken] = null;
                try
                {
                    cause = MissingFromBody(method);
                }
                catch (Exception error)
                {
                    cause = $"the game lacks a member ({error.GetBaseException().Message.TrimEnd('.')})";
                }
                Methods[method.MetadataToken] = cause;
            }
            return cause;
        }

        private static string? MissingBehind(MemberInfo member) => member switch
        {
            _ when member.Module != typeof(Needs).Module => null,
            MethodBase method when !method.IsDefined(typeof(HandlerAttribute))
                && !method.IsDefined(typeof(IfPresentAttribute)) => Missing(method),
            FieldInfo { IsStatic: true } field => MissingBehind(field),
            _ => null,
        };

        // A late call is only looked up here. It is compiled when it is first needed, which for many is never.
        private static string? MissingBehind(FieldInfo field)
        {
            bool isLate = field.DeclaringType.Name == typeof(Late<>).Name;
            MemberInfo holder = isLate ? field.FieldType : field;
            if (holder.GetCustomAttribute<ReflectsAttribute>() is not { IsOld: false } reflected
                || (isLate ? Late.Exists(field.FieldType) : field.GetValue(null) != null))
            {
                return null;
            }
            return Array.Exists(reflected.Or ?? Type.EmptyTypes, Late.Exists) ? null : Lacks(reflected);
        }

        private static OpCode[] ListCodes()
        {
            var codes = new OpCode[512];
            foreach (FieldInfo field in typeof(OpCodes).GetFields())
            {
                var code = (OpCode)field.GetValue(null);
                codes[(code.Size - 1) * 256 + (code.Value & 0xFF)] = code;
            }
            return codes;
        }

        private static string? MissingAt(MethodBase method, OpCode opCode, int token)
        {
            if (Operands.TryGetValue(token, out string? cause))
            {
                return cause;
            }
            Type[]? ofType = method.DeclaringType.IsGenericType ? method.DeclaringType.GetGenericArguments() : null;
            Type[]? ofMethod = method.IsGenericMethod ? method.GetGenericArguments() : null;
            MemberInfo member = method.Module.ResolveMember(token, ofType, ofMethod);
            // A field resolves by its name and type alone.
            bool asStatic = opCode == OpCodes.Ldsfld || opCode == OpCodes.Ldsflda || opCode == OpCodes.Stsfld;
            if (opCode.OperandType == OperandType.InlineField && ((FieldInfo)member).IsStatic != asStatic)
            {
                string kind = asStatic ? "static" : "instance";
                throw new MissingFieldException($"{kind} field {member.DeclaringType.Name}.{member.Name}");
            }
            return Operands[token] = MissingBehind(member);
        }

        private static string? MissingFromBody(MethodBase method)
        {
            byte[] code = method.GetMethodBody()?.GetILAsByteArray() ?? Array.Empty<byte>();
            string? cause = null;
            for (int at = 0; at < code.Length && cause == null;)
            {
                OpCode opCode = Codes[code[at++] == 0xFE ? 256 + code[at++] : code[at - 1]];
                OperandType operand = opCode.OperandType;
                if (operand is OperandType.InlineField or OperandType.InlineMethod or OperandType.InlineType
                    or OperandType.InlineTok)
                {
                    cause = MissingAt(method, opCode, BitConverter.ToInt32(code, at));
                }
                at += operand switch
                {
                    OperandType.InlineNone => 0,
                    OperandType.ShortInlineBrTarget or OperandType.ShortInlineI or OperandType.ShortInlineVar => 1,
                    OperandType.InlineVar => 2,
                    OperandType.InlineI8 or OperandType.InlineR => 8,
                    OperandType.InlineSwitch => 4 + 4 * BitConverter.ToInt32(code, at),
                    _ => 4,
                };
            }
            return cause;
        }
    }
}
