using System;
using System.Text;

namespace Kennel
{
    /// <summary>
    /// Memory that one side lends the other for a call. host/ffi/src/memory.rs is the twin of this file.
    /// </summary>
    internal readonly unsafe struct Bytes
    {
        internal static readonly Encoding Utf8 = new UTF8Encoding(false);

        private static readonly string?[] Names = new string?[256];

        internal readonly byte* Start;
        internal readonly int Length;

        internal Bytes(byte* start, int length)
        {
            Start = start;
            Length = length;
        }

        internal string Text() => Length == 0 ? "" : Utf8.GetString(Start, Length);

        internal string[] Fields(int count) => Text().Split(new[] { '\n' }, count);

        /// <summary>
        /// As <see cref="Text"/>, but an ASCII name that a guest keeps asking about is allocated once.
        /// </summary>
        internal string Name()
        {
            int hash = 0;
            for (int i = 0; i < Length; i++)
            {
                hash = hash * 31 + Start[i];
            }
            ref string? known = ref Names[hash & 255];
            return known != null && Spells(known) ? known : known = Text();
        }

        internal T As<T>() where T : unmanaged => *(T*)Start;

        /// <summary>Whether these bytes, as a sorted list of ints, have this one.</summary>
        internal bool Contains(int value)
        {
            for (int low = 0, high = Length / sizeof(int); low < high;)
            {
                int middle = (low + high) / 2, found = ((int*)Start)[middle];
                if (found == value)
                {
                    return true;
                }
                low = found < value ? middle + 1 : low;
                high = found < value ? high : middle;
            }
            return false;
        }

        internal T[] ToArray<T>() where T : unmanaged
        {
            var items = new T[Length / sizeof(T)];
            fixed (T* first = items)
            {
                Buffer.MemoryCopy(Start, first, Length, items.Length * sizeof(T));
            }
            return items;
        }

        private bool Spells(string name)
        {
            bool same = name.Length == Length;
            for (int i = 0; same && i < Length; i++)
            {
                same = Start[i] < 128 && name[i] == Start[i];
            }
            return same;
        }
    }

    /// <summary>Room for an answer. The length counts all of the answer, even what did not fit.</summary>
    internal unsafe struct RawReply
    {
        internal byte* Start;
        internal int Capacity;
        internal int Length;
    }

    /// <summary>
    /// The answer to a query. Each method returns <see cref="Status.Ok"/>, for the handler to pass on.
    /// </summary>
    internal readonly unsafe struct Reply<T> where T : unmanaged
    {
        private readonly RawReply* raw;

        internal Reply(RawReply* raw) => this.raw = raw;

        internal Status Add(T item) => AddValue(item);

        internal Status AddFlag(bool flag) => AddValue(flag ? 1u : 0u);

        internal Status AddValue<TValue>(TValue value) where TValue : unmanaged
        {
            byte* room = Claim(sizeof(TValue));
            if (room != null)
            {
                *(TValue*)room = value;
            }
            return Status.Ok;
        }

        internal Status AddBytes(byte[] bytes)
        {
            byte* room = Claim(bytes.Length);
            fixed (byte* first = bytes)
            {
                if (room != null && first != null)
                {
                    Buffer.MemoryCopy(first, room, bytes.Length, bytes.Length);
                }
            }
            return Status.Ok;
        }

        internal Status AddText(string text)
        {
            fixed (char* first = text)
            {
                int length = Bytes.Utf8.GetByteCount(first, text.Length);
                byte* room = Claim(length);
                if (room != null)
                {
                    Bytes.Utf8.GetBytes(first, text.Length, room, length);
                }
            }
            return Status.Ok;
        }

        private byte* Claim(int length)
        {
            raw->Length += length;
            return raw->Length <= raw->Capacity ? raw->Start + raw->Length - length : null;
        }
    }
}
