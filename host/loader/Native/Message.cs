using System;
using System.Text;

namespace Kennel
{
    /// <summary>
    /// A message that the runtime has lent. A handler may read it until it returns, and a patch until its next event.
    /// host/abi/src/codec.rs gives the layout.
    /// </summary>
    internal readonly unsafe struct Message
    {
        private readonly byte* start;

        internal Message(byte* start) => this.start = start;

        internal Text Read(TextSlot slot) => new(start + slot.Offset, slot.Count);

        internal Items<T> Read<T>(ListSlot<T> slot) where T : unmanaged => new((T*)(start + slot.Offset), slot.Count);
    }

    /// <summary>A list, read in place.</summary>
    internal readonly unsafe struct Items<T> where T : unmanaged
    {
        internal readonly T* Start;
        internal readonly int Count;

        internal Items(T* start, int count)
        {
            Start = start;
            Count = count;
        }

        internal ref T this[int index] => ref Start[index];

        internal T[] ToArray()
        {
            var items = new T[Count];
            fixed (T* first = items)
            {
                Buffer.MemoryCopy(Start, first, Count * sizeof(T), Count * sizeof(T));
            }
            return items;
        }
    }

    /// <summary>UTF-8, read in place.</summary>
    internal readonly unsafe struct Text
    {
        internal static readonly Encoding Utf8 = new UTF8Encoding(false);

        private static readonly string?[] Names = new string?[256];

        private readonly byte* start;
        private readonly int length;

        internal Text(byte* start, int length)
        {
            this.start = start;
            this.length = length;
        }

        public override string ToString() => length == 0 ? "" : Utf8.GetString(start, length);

        /// <summary>As a string, but an ASCII name that a guest keeps asking about is allocated once.</summary>
        internal string Name()
        {
            int hash = 0;
            for (int i = 0; i < length; i++)
            {
                hash = hash * 31 + start[i];
            }
            ref string? known = ref Names[hash & 255];
            return known != null && Spells(known) ? known : known = ToString();
        }

        private bool Spells(string name)
        {
            bool same = name.Length == length;
            for (int i = 0; same && i < length; i++)
            {
                same = start[i] < 128 && name[i] == start[i];
            }
            return same;
        }
    }
}
