using System;
using System.IO;

namespace Kennel
{
    /// <summary>The start of a Linux library or program.</summary>
    internal sealed class ElfHeader
    {
        internal const int Length = 64;

        private const uint Magic = 0x464C457F;

        private readonly byte[] bytes;

        private ElfHeader(byte[] bytes) => this.bytes = bytes;

        internal ushort Machine => BitConverter.ToUInt16(bytes, 18);

        /// <summary>A whole file ends with its table of sections.</summary>
        internal long FileLength => BitConverter.ToInt64(bytes, 40)
            + (long)BitConverter.ToUInt16(bytes, 58) * BitConverter.ToUInt16(bytes, 60);

        /// <summary>Null if the file is of another kind, or cannot be read.</summary>
        internal static ElfHeader? Read(string path)
        {
            try
            {
                using var file = new BinaryReader(File.OpenRead(path));
                byte[] bytes = file.ReadBytes(Length);
                return bytes.Length == Length && BitConverter.ToUInt32(bytes, 0) == Magic ? new ElfHeader(bytes) : null;
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                return null;
            }
        }
    }
}
