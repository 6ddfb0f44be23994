using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Kennel
{
    /// <summary>
    /// The strings and lists of the event or answer that the loader is writing. Each event and each query empties it,
    /// so a patch calls nothing that could raise an event between its first write and its own event.
    /// </summary>
    internal static unsafe class Tail
    {
        /// <summary>What the runtime is lent. It is the twin of <c>Reply</c> in host/ffi.</summary>
        internal static Reply Written;

        private static int capacity;

        internal static TextSlot Text(string text)
        {
            ListSlot<byte> bytes = Utf8(text);
            return new TextSlot { Offset = bytes.Offset, Count = bytes.Count };
        }

        internal static ListSlot<byte> Utf8(string text)
        {
            fixed (char* first = text)
            {
                int length = Kennel.Text.Utf8.GetByteCount(first, text.Length), offset = Claim(length);
                Kennel.Text.Utf8.GetBytes(first, text.Length, Written.Start + offset, length);
                return new ListSlot<byte> { Offset = offset, Count = length };
            }
        }

        internal static ListSlot<TextSlot> Texts(ICollection<string> texts)
        {
            var list = new ListWriter<TextSlot>(texts.Count);
            foreach (string text in texts)
            {
                list.Add(Text(text));
            }
            return list.Slot;
        }

        internal static ListSlot<byte> Bytes(byte[] bytes)
        {
            int offset = Claim(bytes.Length);
            Marshal.Copy(bytes, 0, (IntPtr)(Written.Start + offset), bytes.Length);
            return new ListSlot<byte> { Offset = offset, Count = bytes.Length };
        }

        internal static ListSlot<byte> BytesOf<T>(in T value) where T : unmanaged
        {
            int offset = Claim(sizeof(T));
            *(T*)(Written.Start + offset) = value;
            return new ListSlot<byte> { Offset = offset, Count = sizeof(T) };
        }

        internal static void Answer<T>(in T value) where T : unmanaged =>
            (Written.Head, Written.IsRefusal) = (BytesOf(value).Offset, false);

        internal static void AnswerOrRefuse<T>(in Result<T> result) where T : unmanaged
        {
            Written.Head = result.IsRefused ? BytesOf(result.Error).Offset : BytesOf(result.Value).Offset;
            Written.IsRefusal = result.IsRefused;
        }

        /// <summary>Charges the guest that is asking. The game spends about a nanosecond for each 6 of fuel.</summary>
        internal static void Charge(int count, int fuelEach) => Written.Surcharge += count * fuelEach;

        /// <summary>Returns an offset, since the buffer moves as it grows.</summary>
        internal static int Claim(int length)
        {
            int offset = (Written.Length + 7) & ~7, end = checked(offset + length);
            if (end >= capacity)
            {
                int larger = Math.Max(checked(2 * end), 4096);
                var moved = (byte*)Marshal.AllocHGlobal(larger);
                Buffer.MemoryCopy(Written.Start, moved, larger, Written.Length);
                Marshal.FreeHGlobal((IntPtr)Written.Start);
                Written.Start = moved;
                capacity = larger;
            }
            Written.Length = end;
            return offset;
        }

        internal struct Reply
        {
            internal byte* Start;
            internal int Length;

            /// <summary>Where the answer's own struct lies.</summary>
            internal int Head;

            /// <summary>The fuel for the part of a query's work that grows with the world.</summary>
            internal int Surcharge;
            internal bool IsRefusal;
        }
    }

    /// <summary>Writes a list, of a length that is known not to be exceeded, into the <see cref="Tail"/>.</summary>
    internal unsafe struct ListWriter<T> where T : unmanaged
    {
        internal ListSlot<T> Slot;

        private readonly int most;

        internal ListWriter(int most)
        {
            this.most = most;
            Slot = new ListSlot<T> { Offset = Tail.Claim(checked(most * sizeof(T))) };
        }

        internal void Add(in T item) => Next() = item;

        /// <summary>The next item, to be filled in before anything else is written.</summary>
        internal ref T Next()
        {
            if (Slot.Count == most)
            {
                throw new InvalidOperationException("The list is full.");
            }
            return ref ((T*)(Tail.Written.Start + Slot.Offset))[Slot.Count++];
        }
    }
}
