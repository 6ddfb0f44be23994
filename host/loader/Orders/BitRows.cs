using System;

namespace Kennel
{
    /// <summary>Sets of orders, each a row with a bit for every order. Their memory is reused.</summary>
    internal sealed class BitRows
    {
        private ulong[] bits = Array.Empty<ulong>();
        private int words, used;

        /// <summary>Drops all rows, and makes so many empty ones, numbered from 0.</summary>
        internal void Reset(int orders, int rows)
        {
            (words, used) = ((orders + 63) / 64, 0);
            Add(rows);
        }

        /// <summary>Makes empty rows, and returns the number of the first.</summary>
        internal int Add(int rows)
        {
            int first = used;
            used += rows;
            if (bits.Length < used * words)
            {
                Array.Resize(ref bits, 2 * used * words);
            }
            Array.Clear(bits, first * words, rows * words);
            return first;
        }

        internal void Set(int row, int order, bool isIn)
        {
            ref ulong word = ref bits[row * words + order / 64];
            word = isIn ? word | 1ul << order : word & ~(1ul << order);
        }

        internal void Copy(int from, int to)
        {
            for (int i = 0; i < words; i++)
            {
                bits[to * words + i] = bits[from * words + i];
            }
        }

        internal void Intersect(int row, int other)
        {
            for (int i = 0; i < words; i++)
            {
                bits[row * words + i] &= bits[other * words + i];
            }
        }

        internal void Toggle(int row, int other)
        {
            for (int i = 0; i < words; i++)
            {
                bits[row * words + i] ^= bits[other * words + i];
            }
        }

        internal bool Meet(int row, int other)
        {
            ulong shared = 0;
            for (int i = 0; i < words; i++)
            {
                shared |= bits[row * words + i] & bits[other * words + i];
            }
            return shared != 0;
        }

        /// <summary>The first order in a row from <paramref name="start"/> on, or -1.</summary>
        internal int First(int row, int start)
        {
            for (int order = start; order < 64 * words;)
            {
                ulong rest = bits[row * words + (order >> 6)] >> order;
                if ((rest & 1) != 0)
                {
                    return order;
                }
                order = rest == 0 ? (order | 63) + 1 : order + ((byte)rest == 0 ? 8 : 1);
            }
            return -1;
        }
    }
}
