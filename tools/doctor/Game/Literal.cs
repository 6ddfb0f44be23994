using Mono.Cecil.Cil;

namespace Kennel.Doctor
{
    internal static class Literal
    {
        /// <summary>The whole number that an instruction loads, if it loads one.</summary>
        internal static object? Of(Instruction instruction) => instruction.OpCode.Code switch
        {
            >= Code.Ldc_I4_M1 and <= Code.Ldc_I4_8 => instruction.OpCode.Code - Code.Ldc_I4_0,
            Code.Ldc_I4_S or Code.Ldc_I4 or Code.Ldc_I8 => instruction.Operand,
            _ => null,
        };
    }
}
