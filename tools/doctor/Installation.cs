using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Mono.Cecil;

namespace Kennel.Doctor
{
    /// <summary>The assemblies of one game. None is looked for elsewhere, such as in the Mono that runs us.</summary>
    internal sealed class Installation
    {
        internal static readonly string[] Core = { "BepInEx", "0Harmony" };

        // Damaged metadata can make a ring of forwards or of base classes.
        private const int LongestChain = 64;

        private static readonly string[] Framework = { "mscorlib", "netstandard", "System", "System.Core" };

        private readonly Dictionary<string, ModuleDefinition?> modules = new();
        private readonly string managed;
        private readonly string? core;

        internal Installation(string managed, string? core)
        {
            this.managed = managed;
            this.core = core;
        }

        internal bool HasCore => core != null;

        internal static ModuleDefinition Read(string path)
        {
            if (!File.Exists(path))
            {
                throw new BadInputException($"there is no file {path}.");
            }
            using FileStream file = File.OpenRead(path);
            try
            {
                var image = new MemoryStream();
                file.CopyTo(image);
                image.Position = 0;
                ModuleDefinition module = ModuleDefinition.ReadModule(image);
                // Reads every signature now, while it is known which file is to blame.
                _ = module.ExportedTypes.Count
                    + module.GetTypes().Sum(type => type.Fields.Count + type.Methods.Count);
                return module;
            }
            catch (Exception)
            {
                throw new BadInputException($"{path} is damaged, or is not a .NET assembly. Install it again.");
            }
        }

        internal static string AssemblyOf(TypeReference type) => type.Scope is ModuleDefinition module
            ? module.Assembly.Name.Name
            : type.Scope.Name;

        /// <summary>The arena has no framework of its own, and an absent BepInEx is reported once.</summary>
        internal bool Skips(string assembly) =>
            Module(assembly) == null && (Framework.Contains(assembly) || !HasCore && Core.Contains(assembly));

        internal string FolderFor(string assembly) => core != null && Core.Contains(assembly) ? core : managed;

        internal ModuleDefinition? Module(string assembly)
        {
            if (!modules.TryGetValue(assembly, out ModuleDefinition? module))
            {
                string path = Path.Combine(FolderFor(assembly), assembly + ".dll");
                modules[assembly] = module = File.Exists(path) ? Read(path) : null;
            }
            return module;
        }

        internal TypeDefinition? Find(TypeReference reference)
        {
            TypeReference type = reference.GetElementType();
            return type.IsNested
                ? Find(type.DeclaringType)?.NestedTypes.FirstOrDefault(nested => nested.Name == type.Name)
                : Find(AssemblyOf(type), type.FullName);
        }

        internal TypeDefinition? Find(string assembly, string name)
        {
            ModuleDefinition? module = Module(assembly);
            for (int hops = 0; module != null && hops < LongestChain; hops++)
            {
                if (module.GetType(name) is TypeDefinition type)
                {
                    return type;
                }
                module = ForwardOf(module, name) is string next ? Module(next) : null;
            }
            return null;
        }

        internal static string? ForwardOf(ModuleDefinition module, string name) =>
            module.ExportedTypes.FirstOrDefault(type => type.IsForwarder && type.FullName == name)?.Scope.Name;

        /// <summary>The type, then its base classes as far as they are here.</summary>
        internal IEnumerable<TypeDefinition> Lineage(TypeDefinition? type)
        {
            for (int depth = 0; type != null && depth < LongestChain; depth++)
            {
                yield return type;
                type = type.BaseType == null ? null : Find(type.BaseType);
            }
        }

        internal bool IsA(TypeDefinition type, TypeReference ancestor) => ancestor.FullName == "System.Object"
            || Lineage(type).Any(step => step.FullName == ancestor.FullName);
    }
}
