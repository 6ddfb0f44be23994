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
        private const string MarkOfMacOS = "/System/Library/CoreServices/SystemVersion.plist";

        private static readonly bool IsWindows = Path.DirectorySeparatorChar == '\\';

        private readonly IntPtr handle;

        internal NativeLibrary(string folder)
        {
            if (!IsWindows && !IsLinuxWithGlibc())
            {
                throw LoadFailure.NoLibraryForThisSystem();
            }
            Location = Path.Combine(folder, IsWindows ? "kennel_host.dll" : "libkennel_host.so");
            if (!File.Exists(Location))
            {
                throw new FileNotFoundException($"{Location} is missing. {LoadFailure.Reinstall}");
            }
            handle = IsWindows ? OpenOnWindows(Location) : OpenOnLinux(Location);
        }

        internal string Location { get; }

        internal T Function<T>(string name) where T : Delegate
        {
            IntPtr address = IsWindows ? GetProcAddress(handle, name) : dlsym(handle, name);
            if (address == IntPtr.Zero)
            {
                throw new EntryPointNotFoundException($"{Location} has no {name}. {LoadFailure.Reinstall}");
            }
            return (T)Marshal.GetDelegateForFunctionPointer(address, typeof(T));
        }

        private static bool IsLinuxWithGlibc()
        {
            try
            {
                // Mono binds dlerror on this first call, which later would clear the very error that we want.
                dlerror();
                return !File.Exists(MarkOfMacOS);
            }
            catch (Exception error) when (error is DllNotFoundException or EntryPointNotFoundException)
            {
                return false;
            }
        }

        private static IntPtr OpenOnWindows(string path)
        {
            IntPtr handle = LoadLibraryW(path);
            return handle != IntPtr.Zero ? handle : throw LoadFailure.OnWindows(path, new Win32Exception().Message);
        }

        private static IntPtr OpenOnLinux(string path)
        {
            // dlopen would map such a file past its end, and crash the game.
            if (new FileInfo(path).Length < (ElfHeader.Read(path)?.FileLength ?? ElfHeader.Length))
            {
                throw LoadFailure.CutShort(path);
            }
            IntPtr handle = dlopen(Text.Utf8.GetBytes(path + "\0"), RtldNow);
            return handle != IntPtr.Zero ? handle : throw LoadFailure.OnLinux(path, Marshal.PtrToStringAnsi(dlerror()));
        }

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
