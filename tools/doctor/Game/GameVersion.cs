using System;
using System.Linq;
using Mono.Cecil;
using Mono.Cecil.Cil;

namespace Kennel.Doctor
{
    /// <summary>The game's version. It is in no metadata, only in the code that sets Version.CurrentVersion.</summary>
    internal static class GameVersion
    {
        /// <summary>Null if that code is not three numbers and a constructor.</summary>
        internal static string? Of(TypeDefinition? version)
        {
            Instruction[] code = version?.Methods
                .FirstOrDefault(method => method.Name == ".cctor")?.Body?.Instructions.ToArray() ?? new Instruction[0];
            int store = Array.FindIndex(
                code, step => step.Operand is FieldReference { Name: "<CurrentVersion>k__BackingField" });
            object?[] numbers = code.Take(store - 1).Skip(store - 4).Select(Literal.Of).ToArray();
            return numbers.Length == 3 && !numbers.Contains(null) ? string.Join(".", numbers) : null;
        }
    }
}
