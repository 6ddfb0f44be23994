using System;
using System.Linq;
using Mono.Cecil;

namespace Kennel.Doctor
{
    /// <summary>Checks what [Reflects] and [Patches] describe, which the loader seeks in one class alone.</summary>
    internal sealed class ReflectionCheck
    {
        private static readonly string[] PatchNames = { "Prefix", "Postfix", "Finalizer" };

        private readonly Installation game;
        private readonly ReferenceCheck references;
        private readonly Report report;

        internal ReflectionCheck(Installation game, ReferenceCheck references, Report report)
        {
            this.game = game;
            this.references = references;
            this.report = report;
        }

        internal void Run(Loader loader)
        {
            foreach (TypeDefinition type in loader.Module.GetTypes())
            {
                if (Loader.Attribute(type, "PatchesAttribute") is CustomAttribute patches)
                {
                    TypeDefinition original = type.NestedTypes.FirstOrDefault(nested => nested.Name == "Original")
                        ?? throw new BadInputException($"{type.FullName} has [Patches], but no delegate Original.");
                    Check(Method(patches, original, skip: 0), patches, original);
                }
                if (Loader.Attribute(type, "ReflectsAttribute") is CustomAttribute late && IsNeeded(late))
                {
                    Check(Called(type), late, type);
                }
                foreach (FieldDefinition field in type.Fields)
                {
                    if (Loader.Attribute(field, "ReflectsAttribute") is CustomAttribute reflects)
                    {
                        Check(Field(reflects, (GenericInstanceType)field.FieldType), reflects, field);
                    }
                }
            }
        }

        // FieldRef<T, F> leads to an instance's field, and FieldRef<F> to a static one.
        private static Signature Field(CustomAttribute attribute, GenericInstanceType fieldRef) =>
            Described(attribute, fieldRef.GenericArguments.Last(), fieldRef.GenericArguments.Count == 1);

        private static Signature Called(TypeDefinition signature)
        {
            CustomAttribute attribute = Loader.Attribute(signature, "ReflectsAttribute")!;
            return Method(attribute, signature, skip: IsStatic(attribute) || IsConstructor(attribute) ? 0 : 1);
        }

        private bool IsNeeded(CustomAttribute attribute) => Named(attribute, "IsOld") is not true
            && !(Named(attribute, "Or") is CustomAttributeArgument[] older
                && older.Any(one => Binds(Called(((TypeReference)one.Value).Resolve()))));

        private bool Binds(Signature wanted) => references.OwnerOf(wanted) is TypeDefinition owner
            && new MemberSearch(game, wanted, owner, isReflected: true).Match != null;

        private static Signature Method(CustomAttribute attribute, TypeDefinition signature, int skip)
        {
            MethodDefinition invoke = signature.Methods.First(method => method.Name == "Invoke");
            TypeReference result = IsConstructor(attribute) ? signature.Module.TypeSystem.Void : invoke.ReturnType;
            Signature method = Described(attribute, result, IsStatic(attribute));
            method.Parameters = invoke.Parameters.Skip(skip).ToList();
            return method;
        }

        private static Signature Described(CustomAttribute attribute, TypeReference type, bool isStatic)
        {
            var arguments = attribute.ConstructorArguments;
            var access = (Access)Enum.Parse(typeof(Access), Loader.EnumName(arguments[2]));
            var owner = (TypeReference)arguments[0].Value;
            if (Named(attribute, "Nested") is string nested)
            {
                owner = new TypeReference("", nested, owner.Module, owner.Scope) { DeclaringType = owner };
            }
            return new Signature(owner, (string)arguments[1].Value, type, access, isStatic);
        }

        private static bool IsStatic(CustomAttribute attribute) => Named(attribute, "IsStatic") is true;

        private static bool IsConstructor(CustomAttribute attribute) =>
            attribute.ConstructorArguments[1].Value is ".ctor";

        private static object? Named(CustomAttribute attribute, string name) =>
            attribute.Properties.FirstOrDefault(property => property.Name == name).Argument.Value;

        /// <summary>The loader cannot name a dictionary of a private type, and takes any dictionary for it.</summary>
        private static Signature WithDictionaryOf(TypeDefinition owner, Signature wanted) =>
            wanted.Type.FullName == "System.Collections.IDictionary"
            && owner.Fields.FirstOrDefault(field => field.Name == wanted.Name)?.FieldType is GenericInstanceType actual
            && actual.ElementType.FullName == "System.Collections.Generic.Dictionary`2"
                ? new Signature(wanted.Owner, wanted.Name, actual, wanted.Access, wanted.IsStatic)
                : wanted;

        // The loader's code never names a nested class that it reflects on, so no other check has looked for it.
        private void CheckNested(TypeReference nested, IMemberDefinition user)
        {
            if (game.Find(nested.DeclaringType) is TypeDefinition outer)
            {
                string found = string.Join(", ", outer.NestedTypes.Select(type => type.FullName));
                report.Checked(Installation.AssemblyOf(outer), game.Find(nested) != null
                    ? null
                    : new Finding($"The type {Spelling.Short(nested)} is missing.", $"type {nested.FullName}",
                        found == "" ? "nothing like it" : found, new[] { user }));
            }
        }

        private void Check(Signature wanted, CustomAttribute attribute, IMemberDefinition user)
        {
            if (Named(attribute, "Nested") != null)
            {
                CheckNested(wanted.Owner, user);
            }
            if (references.OwnerOf(wanted) is not TypeDefinition owner)
            {
                return;
            }
            wanted = WithDictionaryOf(owner, wanted);
            var search = new MemberSearch(game, wanted, owner, isReflected: true);
            Finding? finding = user is TypeDefinition { Name: "Original" } original && search.Match is Signature target
                ? CheckPatch(original, wanted, target, owner)
                : null;
            report.Checked(Installation.AssemblyOf(wanted.Owner), finding ?? search.Judge(new[] { user }));
        }

        private Finding? CheckPatch(TypeDefinition original, Signature wanted, Signature target, TypeDefinition owner)
        {
            TypeDefinition patch = original.DeclaringType;
            ParameterDefinition? unfilled = patch.Methods.Where(method => PatchNames.Contains(method.Name))
                .SelectMany(method => method.Parameters)
                .FirstOrDefault(parameter => !CanFill(parameter, target, owner));
            return unfilled == null
                ? null
                : new Finding($"{wanted.Title} cannot give its patch the parameter \"{Spelling.Of(unfilled)}\".",
                    wanted.ToString(), target.ToString(), new[] { original });
        }

        /// <summary>Harmony fills a patch's parameters by their names.</summary>
        private bool CanFill(ParameterDefinition parameter, Signature target, TypeDefinition owner)
        {
            TypeReference type = parameter.ParameterType;
            return parameter.Name switch
            {
                "__state" or "__runOriginal" or "__exception" or "__originalMethod" or "__args" => true,
                "__instance" => game.IsA(owner, type.GetElementType()),
                "__result" => HoldSame(type, target.Type),
                string name when name.StartsWith("___", StringComparison.Ordinal) => game.Lineage(owner)
                    .SelectMany(step => step.Fields)
                    .Any(field => field.Name == name.Substring(3) && HoldSame(type, field.FieldType)),
                string name => target.Parameters
                    .Any(given => given.Name == name && HoldSame(type, given.ParameterType)),
            };
        }

        private static bool HoldSame(TypeReference one, TypeReference other) => Held(one) == Held(other);

        private static string Held(TypeReference type) =>
            Spelling.Exact((type as ByReferenceType)?.ElementType ?? type);
    }
}
