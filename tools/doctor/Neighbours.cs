using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Mono.Cecil;

namespace Kennel.Doctor
{
    /// <summary>The installed plugins, and those of their patches that can shut Kennel's out.</summary>
    internal static class Neighbours
    {
        internal static void State(string core, Loader loader)
        {
            string bepinex = Path.GetDirectoryName(core), plugins = Path.Combine(bepinex, "plugins");
            if (!Directory.Exists(plugins))
            {
                return;
            }
            ILookup<string, string> hooks = HooksByMethod(loader);
            // An attribute's enum argument cannot be read without its definition.
            using var resolver = new DefaultAssemblyResolver();
            resolver.AddSearchDirectory(core);
            string[] paths = Directory.GetFiles(plugins, "*.dll", SearchOption.AllDirectories);
            foreach (string path in paths.OrderBy(path => path, StringComparer.Ordinal))
            {
                try
                {
                    using var module = ModuleDefinition.ReadModule(path, new() { AssemblyResolver = resolver });
                    State(module, path.Substring(bepinex.Length + 1).Replace('\\', '/'), hooks);
                }
                catch (Exception)
                {
                    // A native library, or a damaged one. BepInEx passes over those too.
                }
            }
        }

        private static void State(ModuleDefinition module, string file, ILookup<string, string> hooks)
        {
            foreach (TypeDefinition type in module.GetTypes())
            {
                if (Loader.Attribute(type, "BepInPlugin") is CustomAttribute plugin)
                {
                    string[] identity = plugin.ConstructorArguments.Select(one => $"{one.Value}").ToArray();
                    Facts.State("plugin", file, identity[0], identity[2]);
                }
                foreach (string target in type.Methods.Where(CanReplace).Select(TargetOf).Distinct())
                {
                    foreach (string hook in hooks[target].Distinct())
                    {
                        Facts.State("patch", file, target, hook);
                    }
                }
            }
        }

        private static ILookup<string, string> HooksByMethod(Loader loader) => loader.Module.GetTypes()
            .Select(type => (Patches: Loader.Attribute(type, "PatchesAttribute"), Hook: Features.HookOf(type)))
            .Where(patch => patch.Hook != null)
            .ToLookup(patch => Target(patch.Patches!.ConstructorArguments.Take(2)), patch => patch.Hook!);

        /// <summary>A transpiler, or a prefix that can skip the method.</summary>
        private static bool CanReplace(MethodDefinition patch)
        {
            bool Is(string kind) => patch.Name == kind || Loader.Attribute(patch, "Harmony" + kind) != null;
            return Is("Transpiler") || Is("Prefix") && patch.ReturnType.MetadataType == MetadataType.Boolean;
        }

        private static string TargetOf(MethodDefinition patch) => Target(patch.DeclaringType.CustomAttributes
            .Concat(patch.CustomAttributes)
            .Where(attribute => attribute.AttributeType.Name == "HarmonyPatch")
            .SelectMany(attribute => attribute.ConstructorArguments));

        /// <summary>Harmony merges a class's attributes with its method's, and the later wins.</summary>
        private static string Target(IEnumerable<CustomAttributeArgument> arguments)
        {
            object[] values = arguments.Select(argument => argument.Value).ToArray();
            return $"{values.OfType<TypeReference>().LastOrDefault()?.Name}.{values.OfType<string>().LastOrDefault()}";
        }
    }
}
