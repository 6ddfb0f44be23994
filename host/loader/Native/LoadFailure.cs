using System;
using System.IO;

namespace Kennel
{
    /// <summary>Says why the host's library did not load, and what would help.</summary>
    internal static class LoadFailure
    {
        internal const string Reinstall = "Install all of Kennel's folder again.";

        private const string Systems =
            "Kennel runs on x86-64 only: on Windows 10 or later, and on Linux with glibc 2.28 or later.";

        private const string IfDamaged = "If this is such a system, the file is damaged or blocked. " + Reinstall;

        internal static Exception NoLibraryForThisSystem() => new PlatformNotSupportedException(
            $"there is no library for this system, as there is none for macOS or for Linux without glibc. {Systems}");

        internal static Exception CutShort(string path) => Unloadable(path, "the file is incomplete", Reinstall);

        internal static Exception OnWindows(string path, string cause) =>
            Unloadable(path, cause, $"{Systems} {IfDamaged}");

        internal static Exception OnLinux(string path, string cause)
        {
            // Of a library for another processor, dlopen says that there is no such file.
            if (ElfHeader.Read(path)?.Machine is ushort ours
                && ElfHeader.Read("/proc/self/exe")?.Machine is ushort games
                && ours != games)
            {
                return Unloadable(path, "it is for another kind of processor than the game is", Systems);
            }
            return cause.Contains("GLIBC_")
                ? Unloadable(path, cause, "This system's glibc is too old for it. Kennel's releases need 2.28.")
                : Unloadable(path, cause, $"{Systems} {IfDamaged}");
        }

        private static Exception Unloadable(string path, string cause, string remedy) =>
            new FileLoadException($"{path} cannot be loaded ({cause}). {remedy}");
    }
}
