using System;
using System.Collections.Generic;
using System.Linq;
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
        private static readonly Dictionary<short, OpCode> Codes = typeof(OpCodes).GetFields()
            .Select(field => (OpCode)field.GetValue(null))
            .ToDictionary(code => code.Value);

        // By token, so that a generic method is read once, and not for each of its type arguments.
        private static readonly Dictionary<int, string?> Checked = new();

        /// <summary>What to do about something that the game lacks, which depends on how old the game is.</summary>
        internal static string Remedy()
        {
            string? game =
                Type.GetType("Version, assembly_valheim")?.GetProperty("CurrentVersion")?.GetValue(null)?.ToString();
            return $"{Versions.Describe(game)}: {Versions.Remedy(game)} `kennel doctor` tells more.";
        }

        /// <summary>The first thing that a class's methods need and the game lacks.</summary>
        internal static string? Missing(Type type) =>
            type.GetMethods(Late.Declared | BindingFlags.Static).Select(Missing).FirstOrDefault(cause => cause != null);

        internal static string Lacks(ReflectsAttribute member) =>
            $"{member.Owner.Name}.{member.Nested}{(member.Nested == null ? "" : ".")}{member.Name} is missing from the "
            + "game, or has changed";

        internal static string? Missing(MethodBase method)
        {
            if (!Checked.TryGetValue(method.MetadataToken, out string? cause))
            {
                // Entered first, to end recursion.
                Checked[method.MetadataToken] = null;
                try
                {
                    cause = Members(method).Select(MissingBehind).FirstOrDefault(found => found != null);
                }
                catch (Exception error)
                {
                    cause = $"the game lacks a member ({error.GetBaseException().Message.TrimEnd('.')})";
                }
                Checked[method.MetadataToken] = cause;
            }
            return cause;
        }

        private static string? MissingBehind(MemberInfo member) => member switch
        {
            _ when member.Module != typeof(Needs).Module => null,
            MethodBase method when !method.IsDefined(typeof(HandlerAttribute))
                && !method.IsDefined(typeof(IfPresentAttribute)) => Missing(method),
            FieldInfo field when Described(field) is { IsOld: false } reflected && field.GetValue(null) == null =>
                reflected.Or?.Any(older => Late.Bind(older) != null) == true ? null : Lacks(reflected),
            _ => null,
        };

        private static ReflectsAttribute? Described(FieldInfo field) =>
            (field.DeclaringType.Name == typeof(Late<>).Name ? field.FieldType : (MemberInfo)field)
                .GetCustomAttribute<ReflectsAttribute>();

        private static IEnumerable<MemberInfo> Members(MethodBase method)
        {
            byte[] code = method.GetMethodBody()?.GetILAsByteArray() ?? Array.Empty<byte>();
            Type[]? ofType = method.DeclaringType.IsGenericType ? method.DeclaringType.GetGenericArguments() : null;
            Type[]? ofMethod = method.IsGenericMethod ? method.GetGenericArguments() : null;
            for (int at = 0; at < code.Length;)
            {
                OpCode opCode = Codes[code[at] == 0xFE ? (short)(code[at++] << 8 | code[at++]) : code[at++]];
                OperandType operand = opCode.OperandType;
                if (operand is OperandType.InlineField or OperandType.InlineMethod or OperandType.InlineType
                    or OperandType.InlineTok)
                {
                    MemberInfo member = method.Module.ResolveMember(BitConverter.ToInt32(code, at), ofType, ofMethod);
                    // A field resolves by its name and type alone.
                    bool asStatic = opCode == OpCodes.Ldsfld || opCode == OpCodes.Ldsflda || opCode == OpCodes.Stsfld;
                    if (operand == OperandType.InlineField && ((FieldInfo)member).IsStatic != asStatic)
                    {
                        string kind = asStatic ? "static" : "instance";
                        throw new MissingFieldException($"{kind} field {member.DeclaringType.Name}.{member.Name}");
                    }
                    yield return member;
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
        }
    }
}
