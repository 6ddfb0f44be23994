using Kennel.Wit;

namespace Kennel
{
    /// <summary>A string's place in its message.</summary>
    internal struct TextSlot
    {
        internal int Offset, Count;
    }

    /// <summary>A list's place in its message.</summary>
    internal struct ListSlot<T> where T : unmanaged
    {
        internal int Offset, Count;
    }

    internal struct Pair<TFirst, TSecond> where TFirst : unmanaged where TSecond : unmanaged
    {
        internal TFirst First;
        internal TSecond Second;
    }

    /// <summary>The default is none.</summary>
    internal struct Option<T> where T : unmanaged
    {
        internal bool IsSome;
        internal T Value;

        public static implicit operator Option<T>(T value) => new() { IsSome = true, Value = value };
    }

    /// <summary>A query's answer, or why it has none. The default is an answer: none, or an empty list.</summary>
    internal struct Result<T> where T : unmanaged
    {
        internal bool IsRefused;
        internal Error Error;
        internal T Value;

        public static implicit operator Result<T>(T value)
        {
            // Field by field, since an initialiser would first clear all of it.
            Result<T> result;
            result.IsRefused = false;
            result.Error = default;
            result.Value = value;
            return result;
        }

        public static implicit operator Result<T>(Error error) => new() { IsRefused = true, Error = error };
    }

    internal static class Option
    {
        internal static Option<T> Some<T>(T value) where T : unmanaged => value;
    }
}
