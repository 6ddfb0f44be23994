using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;

namespace Bench
{
    /// <summary>What the process holds on to. Garbage and spare pages come and go by megabytes, and would hide a leak.</summary>
    internal static class Memory
    {
        private const double Megabyte = 1 << 20;

        /// <summary>Live managed objects, malloc's blocks in use, and all resident memory that is no file's.</summary>
        internal static double[] HeldMegabytes()
        {
            long managed = GC.GetTotalMemory(forceFullCollection: true);
            malloc_trim(UIntPtr.Zero);
            MallocInfo heap = mallinfo();
            string line = File.ReadLines("/proc/self/status").First(each => each.StartsWith("RssAnon:"));
            long resident = long.Parse(string.Concat(line.Where(char.IsDigit)), CultureInfo.InvariantCulture) << 10;
            return new[] { managed / Megabyte, heap.InUse / Megabyte, resident / Megabyte };
        }

        [DllImport("libc.so.6")]
        private static extern int malloc_trim(UIntPtr pad);

        [DllImport("libc.so.6")]
        private static extern MallocInfo mallinfo();

        /// <summary>`uordblks`, of ten ints. It leaves out mapped blocks, which are mostly guests' untouched room.</summary>
        [StructLayout(LayoutKind.Explicit, Size = 40)]
        private struct MallocInfo
        {
            [FieldOffset(28)] public int InUse;
        }
    }
}
