using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;

namespace Kennel.Doctor
{
    /// <summary>Least visible first. The loader's own Access has members of the same names.</summary>
    internal enum Access
    {
        Private,
        Internal,
        Protected,
        Public,
    }

    /// <summary>A field or a method, as the loader expects it or as a game has it.</summary>
    internal sealed class Signature
    {
        internal Signature(TypeReference owner, string name, TypeReference type, Access access, bool isStatic)
        {
            Owner = owner.GetElementType();
            Name = name;
            Type = type;
            Access = access;
            IsStatic = isStatic;
        }

        internal TypeReference Owner { get; }

        internal string Name { get; }

        /// <summary>The field's type, or the method's result.</summary>
        internal TypeReference Type { get; }

        internal Access Access { get; }

        internal bool IsStatic { get; }

        /// <summary>Null for a field.</summary>
        internal IList<ParameterDefinition>? Parameters { get; set; }

        internal int GenericArity { get; set; }

        internal bool IsField => Parameters == null;

        internal string Title => $"{Spelling.Short(Owner)}.{Name}";

        /// <summary>The types in the signature, which with the name are what a reference links by.</summary>
        internal string Shape => IsField
            ? Spelling.Exact(Type)
            : $"{Spelling.Exact(Type)} <{GenericArity}>({string.Join(",", ParameterTypes.Select(Spelling.Exact))})";

        internal IEnumerable<TypeReference> Types => ParameterTypes.Append(Type).Append(Owner);

        internal IEnumerable<string> ExactTypes => Types.Select(Spelling.Exact);

        internal IEnumerable<string> ParameterNames => Parameters?.Select(one => one.Name) ?? new string[0];

        private IEnumerable<TypeReference> ParameterTypes =>
            Parameters?.Select(one => one.ParameterType) ?? new TypeReference[0];

        internal static Signature Of(MethodReference method, Access access) =>
            new(method.DeclaringType, method.Name, method.ReturnType, access, !method.HasThis)
            {
                Parameters = method.Parameters,
                GenericArity = method.GenericParameters.Count,
            };

        internal static IEnumerable<Signature> DeclaredBy(TypeDefinition type) => type.Fields
            .Select(field => new Signature(type, field.Name, field.FieldType, AccessOf(field), field.IsStatic))
            .Concat(type.Methods.Select(method => Of(method, AccessOf(method))));

        public override string ToString()
        {
            string head = $"{Spelling.Of(Access)} {(IsStatic ? "static " : "")}{Spelling.Short(Type)} {Title}";
            return IsField ? head : $"{head}({string.Join(", ", Parameters.Select(Spelling.Of))})";
        }

        private static Access AccessOf(FieldDefinition field) => field.IsPublic ? Access.Public
            : field.IsFamily || field.IsFamilyOrAssembly ? Access.Protected
            : field.IsAssembly ? Access.Internal
            : Access.Private;

        private static Access AccessOf(MethodDefinition method) => method.IsPublic ? Access.Public
            : method.IsFamily || method.IsFamilyOrAssembly ? Access.Protected
            : method.IsAssembly ? Access.Internal
            : Access.Private;
    }
}
