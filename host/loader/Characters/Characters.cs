using System.Collections.Generic;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    /// <summary>
    /// Finds a character's <see cref="TrackedCharacter"/>. The game walks its creatures in the same order on every
    /// tick, so the one that is wanted is nearly always the last, or the one that came after it before.
    /// </summary>
    internal static class Characters
    {
        private const int FewEnough = 64;

        // By instance id, which never equals another's as a destroyed object can.
        private static readonly Dictionary<int, TrackedCharacter> Known = new();
        private static readonly List<int> Gone = new();

        private static TrackedCharacter? last;
        private static int countAfterSweep;

        /// <summary>Null for no character, and for one that is destroyed or being unloaded.</summary>
        internal static TrackedCharacter? Of(Character? character) => character != null ? OfLiving(character) : null;

        /// <summary>For the AI whose own method is running.</summary>
        internal static TrackedCharacter? Of(BaseAI ai)
        {
            TrackedCharacter? guess = last is null || ReferenceEquals(last.AI, ai) ? last : last.Next;
            return guess is not null && ReferenceEquals(guess.AI, ai) && guess.IsLoaded
                ? last = guess
                : OfLiving(PrivateMembers.Body(ai));
        }

        /// <summary>For a character that is known not to be destroyed, as those on the game's lists are.</summary>
        internal static TrackedCharacter? OfLiving(Character character)
        {
            TrackedCharacter? guess = last is null || ReferenceEquals(last.Character, character) ? last : last.Next;
            if (guess is null || !ReferenceEquals(guess.Character, character) || !guess.IsLoaded)
            {
                return Find(character);
            }
            return last = guess;
        }

        /// <summary>Null for no character, and for one that is being unloaded.</summary>
        internal static ZDO? ZdoOf(Character? character) =>
            character != null ? PrivateMembers.View(character).GetZDO() : null;

        internal static Character? CharacterOn(GameObject? holder) =>
            holder != null && holder.TryGetComponent(out Character character) ? character : null;

        internal static Option<Wit.Character> Describe(Character? character)
        {
            Option<Wit.Character> described = default;
            Describe(Of(character), ref described);
            return described;
        }

        internal static void Describe(TrackedCharacter? character, ref Option<Wit.Character> described)
        {
            described.IsSome = character is not null;
            character?.Describe(character.Role(), out described.Value);
        }

        internal static void ForgetAll()
        {
            Known.Clear();
            last = null;
            countAfterSweep = 0;
        }

        private static TrackedCharacter? Find(Character character)
        {
            if (!Known.TryGetValue(character.GetInstanceID(), out TrackedCharacter subject) || !subject.IsLoaded)
            {
                ZNetView view = PrivateMembers.View(character);
                if (view.GetZDO() is not ZDO zdo)
                {
                    return null;
                }
                Sweep();
                Known[character.GetInstanceID()] = subject = new TrackedCharacter(character, view, zdo);
            }
            if (last is not null)
            {
                last.Next = subject;
            }
            return last = subject;
        }

        // Once their number has doubled, so that it costs each newcomer a constant time.
        private static void Sweep()
        {
            if (Known.Count < 2 * countAfterSweep + FewEnough)
            {
                return;
            }
            foreach (KeyValuePair<int, TrackedCharacter> known in Known)
            {
                known.Value.Next = null;
                if (!known.Value.IsLoaded || known.Value.Character == null)
                {
                    Gone.Add(known.Key);
                }
            }
            Gone.ForEach(id => Known.Remove(id));
            Gone.Clear();
            countAfterSweep = Known.Count;
        }
    }
}
