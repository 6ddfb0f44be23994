using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;
using Mono.Cecil.Cil;

namespace Kennel.Doctor
{
    /// <summary>What Kennel.dll takes from other assemblies, and which of its own parts use each other.</summary>
    internal sealed class Loader
    {
        private readonly Dictionary<IMemberDefinition, HashSet<IMemberDefinition>> uses = new();
        private readonly Dictionary<string, TypeUse> types = new();
        private readonly Dictionary<string, MemberUse> members = new();

        internal Loader(ModuleDefinition module)
        {
            Module = module;
            TypeDefinition plugin = module.Types.FirstOrDefault(type => Attribute(type, "BepInPlugin") != null)
                ?? throw new BadInputException($"{module.Name} is not Kennel.dll: it holds no BepInEx plugin.");
            Start = plugin.Methods.ToArray<IMemberDefinition>();
            foreach (TypeDefinition type in module.GetTypes())
            {
                ReadType(type);
            }
        }

        internal ModuleDefinition Module { get; }

        /// <summary>The plugin's own methods. Kennel does not run without all that they reach.</summary>
        internal IMemberDefinition[] Start { get; }

        internal IEnumerable<TypeUse> Types => types.Values;

        internal IEnumerable<MemberUse> Members => members.Values;

        internal static CustomAttribute? Attribute(ICustomAttributeProvider holder, string name) =>
            holder.CustomAttributes.FirstOrDefault(attribute => attribute.AttributeType.Name == name);

        /// <summary>The name of the value that an attribute is given of one of the loader's enums.</summary>
        internal static string EnumName(CustomAttributeArgument argument) =>
            argument.Type.Resolve().Fields.First(field => argument.Value.Equals(field.Constant)).Name;

        /// <summary>The plain types that a type is made of.</summary>
        internal static IEnumerable<TypeReference> Parts(TypeReference type) => type switch
        {
            GenericParameter => new TypeReference[0],
            GenericInstanceType generic => generic.GenericArguments.SelectMany(Parts).Append(generic.ElementType),
            IModifierType modified => Parts(modified.ElementType).Append(modified.ModifierType),
            TypeSpecification compound => Parts(compound.ElementType),
            _ => new[] { type },
        };

        /// <summary>All that the roots need. As in the loader's Needs, a handler stands or falls by itself.</summary>
        internal HashSet<IMemberDefinition> Reach(IEnumerable<IMemberDefinition> roots)
        {
            var reached = new HashSet<IMemberDefinition>(roots);
            var pending = new Stack<IMemberDefinition>(reached);
            while (pending.Count > 0)
            {
                foreach (IMemberDefinition next in UsedBy(pending.Pop()))
                {
                    if (Attribute(next, "HandlerAttribute") == null && reached.Add(next))
                    {
                        pending.Push(next);
                    }
                }
            }
            return reached;
        }

        private HashSet<IMemberDefinition> UsedBy(IMemberDefinition user) =>
            uses.TryGetValue(user, out HashSet<IMemberDefinition> used) ? used : uses[user] = new();

        // A class loads, and is initialised, as a whole: its fields and static constructor concern all its users.
        private void ReadType(TypeDefinition type)
        {
            AddTypes(type, type.Interfaces.Select(one => one.InterfaceType).Append(type.BaseType));
            AddTypes(type, type.Fields.Select(field => field.FieldType));
            foreach (FieldDefinition field in type.Fields)
            {
                ReadAttributes(type, field);
            }
            // Only the patch needs what [Patches] names, and not all that use its class.
            ReadAttributes(type.NestedTypes.FirstOrDefault(nested => nested.Name == "Original") ?? type, type);
            UsedBy(type).UnionWith(type.Methods.Where(method => method.IsVirtual || method.Name == ".cctor"));
            foreach (MethodDefinition method in type.Methods)
            {
                ReadMethod(method);
            }
        }

        private void ReadAttributes(IMemberDefinition user, ICustomAttributeProvider holder)
        {
            foreach (CustomAttribute attribute in holder.CustomAttributes)
            {
                AddMethod(user, attribute.Constructor);
                // Reading other attributes' arguments would send Cecil looking for their enums.
                if (attribute.AttributeType.Scope == Module)
                {
                    AddTypes(user, attribute.ConstructorArguments.Select(one => one.Value as TypeReference));
                }
            }
        }

        private void ReadMethod(MethodDefinition method)
        {
            UsedBy(method).Add(method.DeclaringType);
            AddTypes(method, Signature.Of(method, Access.Private).Types);
            AddTypes(method, method.GenericParameters.SelectMany(open => open.Constraints, (_, c) => c.ConstraintType));
            ReadAttributes(method, method);
            foreach (MethodReference overridden in method.Overrides)
            {
                AddMethod(method, overridden);
            }
            if (!method.HasBody || Attribute(method, "IfPresentAttribute") != null)
            {
                return;
            }
            AddTypes(method, method.Body.Variables.Select(variable => variable.VariableType));
            AddTypes(method, method.Body.ExceptionHandlers.Select(handler => handler.CatchType));
            foreach (Instruction instruction in method.Body.Instructions)
            {
                switch (instruction.Operand)
                {
                    case TypeReference type:
                        AddTypes(method, new[] { type });
                        break;
                    case MethodReference called:
                        AddMethod(method, called);
                        break;
                    case FieldReference field:
                        AddField(method, field, instruction.OpCode.Code);
                        break;
                }
            }
        }

        private void AddField(MethodDefinition user, FieldReference field, Code code)
        {
            AddTypes(user, new[] { field.DeclaringType, field.FieldType });
            if (field.DeclaringType.Scope != Module)
            {
                bool isStatic = code is Code.Ldsfld or Code.Ldsflda or Code.Stsfld;
                Access access = AccessNeeded(user, field);
                AddMember(user, new Signature(field.DeclaringType, field.Name, field.FieldType, access, isStatic));
                return;
            }
            FieldDefinition own = field.Resolve();
            UsedBy(user).Add(own.DeclaringType);
            // Filling a [Reflects] field, if only with null, is not a use of the member.
            if (code != Code.Stsfld)
            {
                UsedBy(user).Add(own);
            }
        }

        private void AddMethod(IMemberDefinition user, MethodReference method)
        {
            if (method is GenericInstanceMethod generic)
            {
                AddTypes(user, generic.GenericArguments);
                method = generic.ElementMethod;
            }
            Signature signature = Signature.Of(method, AccessNeeded(user, method));
            AddTypes(user, signature.Types.Append(method.DeclaringType));
            if (method.DeclaringType.IsArray)
            {
                return;
            }
            if (method.DeclaringType.Scope == Module)
            {
                UsedBy(user).Add(method.Resolve());
            }
            else
            {
                AddMember(user, signature);
            }
        }

        private static Access AccessNeeded(IMemberDefinition user, MemberReference member) =>
            (user as TypeDefinition ?? user.DeclaringType).BaseType?.FullName == member.DeclaringType.FullName
                ? Access.Protected
                : Access.Public;

        private void AddMember(IMemberDefinition user, Signature wanted)
        {
            string key = $"{wanted.Owner.FullName} {wanted.Name} {wanted.Shape}";
            MemberUse use = members.TryGetValue(key, out MemberUse known) ? known : members[key] = new(wanted);
            use.Wanted = wanted.Access > use.Wanted.Access ? wanted : use.Wanted;
            use.Users.Add(user);
        }

        private void AddTypes(IMemberDefinition user, IEnumerable<TypeReference?> mentioned)
        {
            foreach (TypeReference type in mentioned.OfType<TypeReference>().SelectMany(Parts))
            {
                if (type.Scope != Module)
                {
                    string key = type.FullName;
                    TypeUse use = types.TryGetValue(key, out TypeUse known) ? known : types[key] = new(type);
                    // One named in an attribute is only text, which does not tell a class from a struct.
                    use.Type = type.MetadataToken.RID != 0 ? type : use.Type;
                    use.Users.Add(user);
                }
            }
        }
    }

    internal sealed class TypeUse
    {
        internal TypeUse(TypeReference type) => Type = type;

        internal TypeReference Type { get; set; }

        internal HashSet<IMemberDefinition> Users { get; } = new();
    }

    internal sealed class MemberUse
    {
        internal MemberUse(Signature wanted) => Wanted = wanted;

        internal Signature Wanted { get; set; }

        internal HashSet<IMemberDefinition> Users { get; } = new();
    }
}
