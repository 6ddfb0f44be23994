using System;
using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;

namespace Kennel.Doctor
{
    /// <summary>Names, exact for comparing and short for reading.</summary>
    internal static class Spelling
    {
        private static readonly Dictionary<string, string> Keywords = new()
        {
            ["System.Void"] = "void", ["System.Boolean"] = "bool", ["System.Byte"] = "byte", ["System.Int32"] = "int",
            ["System.UInt32"] = "uint", ["System.Int64"] = "long", ["System.Single"] = "float",
            ["System.Double"] = "double", ["System.String"] = "string", ["System.Object"] = "object",
        };

        /// <summary>Leaves out the assembly, which a forward may change, and the names of generic parameters.</summary>
        internal static string Exact(TypeReference type) => type switch
        {
            GenericParameter open => (open.Type == GenericParameterType.Method ? "!!" : "!") + open.Position,
            IModifierType modified => $"{Exact(modified.ElementType)} mod({modified.ModifierType.FullName})",
            _ => Compound(type, Exact) ?? type.FullName,
        };

        internal static string Short(TypeReference type) => type switch
        {
            GenericParameter open => open.Name,
            IModifierType modified => Short(modified.ElementType),
            _ => Compound(type, Short) ?? (Keywords.TryGetValue(type.FullName, out string keyword) ? keyword
                : (type.IsNested ? Short(type.DeclaringType) + "." : "") + type.Name.Split('`')[0]),
        };

        internal static string Of(ParameterDefinition parameter) =>
            $"{Short(parameter.ParameterType)} {parameter.Name}".TrimEnd();

        internal static string Of(Access access) => access.ToString().ToLowerInvariant();

        /// <summary>How many items must be added, dropped or replaced to turn one sequence into the other.</summary>
        internal static int Distance<T>(IEnumerable<T> from, IEnumerable<T> target) where T : IEquatable<T>
        {
            T[] to = target.ToArray();
            int[] above = Enumerable.Range(0, to.Length + 1).ToArray();
            foreach (T item in from)
            {
                var row = new int[above.Length];
                row[0] = above[0] + 1;
                for (int i = 1; i < row.Length; i++)
                {
                    int replaced = above[i - 1] + (item.Equals(to[i - 1]) ? 0 : 1);
                    row[i] = Math.Min(replaced, Math.Min(above[i], row[i - 1]) + 1);
                }
                above = row;
            }
            return above[to.Length];
        }

        private static string? Compound(TypeReference type, Func<TypeReference, string> spell) => type switch
        {
            GenericInstanceType generic =>
                $"{spell(generic.ElementType)}<{string.Join(", ", generic.GenericArguments.Select(spell))}>",
            ArrayType array => $"{spell(array.ElementType)}[{new string(',', array.Rank - 1)}]",
            ByReferenceType reference => "ref " + spell(reference.ElementType),
            PointerType pointer => spell(pointer.ElementType) + "*",
            _ => null,
        };
    }
}
