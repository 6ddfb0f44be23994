using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using BepInEx;
using Kennel;

/// <summary>A mod whose console command `leak MEMORY KILOBYTES` takes memory of one kind and never gives it back.</summary>
[BepInPlugin("tests.leak", "Leak", "1.0.0")]
public sealed class Leak : BaseUnityPlugin
{
    private const int Kilobyte = 1024;
    private const int ReadAndWrite = 0x3;
    private const int PrivateAndAnonymous = 0x22;

    private static readonly List<byte[]> Kept = new();

    private void Awake() => Late<NewCommand>.Call("leak", "", args => Take(args.Args[1], int.Parse(args.Args[2])));

    private static void Take(string memory, int kilobytes)
    {
        switch (memory)
        {
            case "managed":
                Kept.Add(new byte[kilobytes * Kilobyte]);
                break;
            case "malloc":
                // In small blocks, since malloc maps a large one instead.
                for (int i = 0; i < kilobytes; i++)
                {
                    Marshal.AllocHGlobal(Kilobyte);
                }
                break;
            case "resident":
                // A page is resident only once it has been written.
                int bytes = kilobytes * Kilobyte;
                IntPtr mapping = mmap(IntPtr.Zero, (UIntPtr)bytes, ReadAndWrite, PrivateAndAnonymous, -1, IntPtr.Zero);
                for (int offset = 0; offset < bytes; offset += Kilobyte)
                {
                    Marshal.WriteByte(mapping, offset, 1);
                }
                break;
        }
    }

    [DllImport("libc.so.6")]
    private static extern IntPtr mmap(IntPtr address, UIntPtr length, int protection, int flags, int file, IntPtr offset);
}
