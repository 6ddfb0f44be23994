using System;
using System.ComponentModel;
using System.IO;
using System.Runtime.InteropServices;

namespace Kennel
{
    /// <summary>The host's library, loaded by its full path: a bare name is not found under a mod manager.</summary>
    internal sealed class NativeLibrary
    {
        private const int RtldNow = 2;

        private static readonly bool IsWindows = Path.DirectorySeparatorChar == '\\';

        private readonly IntPtr handle;

        internal NativeLibrary(string folder)
        {
            Location = Path.Combine(folder, IsWindows ? "kennel_host.dll" : "libkennel_host.so");
            if (!File.Exists(Location))
            {
                throw new FileNotFoundException($"{Location} is missing. Install all of Kennel's folder again.");
            }
            handle = IsWindows ? OpenOnWindows(Location) : OpenOnLinux(Location);
        }

        internal string Location { get; }

        internal T Function<T>(string name) where T : Delegate
        {
            IntPtr address = IsWindows ? GetProcAddress(handle, name) : dlsym(handle, name);
            if (address == IntPtr.Zero)
            {
                throw new EntryPointNotFoundException(
                    $"{Location} has no {name}. Install all of Kennel's folder again.");
            }
            return (T)Marshal.GetDelegateForFunctionPointer(address, typeof(T));
        }

        private static IntPtr OpenOnWindows(string path)
        {
            IntPtr handle = LoadLibraryW(path);
            return handle != IntPtr.Zero ? handle : throw Unloadable(path, new Win32Exception().Message);
        }

        private static IntPtr OpenOnLinux(string path)
        {
            if (IsCutShort(path))
            {
                throw Unloadable(path, "the file is incomplete");
            }
            // Mono binds dlerror on its first call, which would clear the very error that we want.
            dlerror();
            IntPtr handle = dlopen(Bytes.Utf8.GetBytes(path + "\0"), RtldNow);
            return handle != IntPtr.Zero ? handle : throw Unloadable(path, Marshal.PtrToStringAnsi(dlerror()));
        }

        // dlopen would map such a file past its end, and crash the game. An ELF file ends with its table of sections.
        private static bool IsCutShort(string path)
        {
            const int HeaderLength = 64;
            const uint Magic = 0x464C457F;
            using var file = new BinaryReader(File.OpenRead(path));
            byte[] header = file.ReadBytes(HeaderLength);
            if (header.Length < HeaderLength)
            {
                return true;
            }
            long tableStart = BitConverter.ToInt64(header, 40);
            long tableLength = (long)BitConverter.ToUInt16(header, 58) * BitConverter.ToUInt16(header, 60);
            return BitConverter.ToUInt32(header, 0) == Magic && file.BaseStream.Length < tableStart + tableLength;
        }

        private static Exception Unloadable(string path, string cause) =>
            new DllNotFoundException($"{path} cannot be loaded ({cause}). Install all of Kennel's folder again.");

        [DllImport("kernel32.dll", CharSet = CharSet.Unicode, ExactSpelling = true, SetLastError = true)]
        private static extern IntPtr LoadLibraryW(string path);

        [DllImport("kernel32.dll", CharSet = CharSet.Ansi, ExactSpelling = true)]
        private static extern IntPtr GetProcAddress(IntPtr module, string name);

        [DllImport("libdl.so.2")]
        private static extern IntPtr dlopen(byte[] path, int flags);

        [DllImport("libdl.so.2")]
        private static extern IntPtr dlsym(IntPtr handle, string name);

        [DllImport("libdl.so.2")]
        private static extern IntPtr dlerror();
    }
}
