using System.Collections.Generic;

namespace Kennel
{
    /// <summary>
    /// Finds a character's <see cref="Subject"/>. The game walks its creatures in the same order on every tick, so the
    /// one that is wanted is nearly always the last, or the one that came after it before.
    /// </summary>
    internal static class Subjects
    {
        private const int FewEnough = 64;

        // By instance id, which never equals another's as a destroyed object can.
        private static readonly Dictionary<int, Subject> Known = new();
        private static readonly List<int> Gone = new();

        private static Subject? last;
        private static int countAfterSweep;

        /// <summary>Null for no character, and for one that is destroyed or being unloaded.</summary>
        internal static Subject? Of(Character? character) => character != null ? OfLiving(character) : null;

        /// <summary>For the AI whose own method is running.</summary>
        internal static Subject? Of(BaseAI ai) =>
            last is not null && ReferenceEquals(last.AI, ai) && last.IsLoaded ? last : OfLiving(Hidden.Body(ai));

        /// <summary>For a character that is known not to be destroyed, as those on the game's lists are.</summary>
        internal static Subject? OfLiving(Character character)
        {
            Subject? guess = last is null || ReferenceEquals(last.Character, character) ? last : last.Next;
            if (guess is null || !ReferenceEquals(guess.Character, character) || !guess.IsLoaded)
            {
                return Find(character);
            }
            return last = guess;
        }

        internal static void ForgetAll()
        {
            Known.Clear();
            last = null;
            countAfterSweep = 0;
        }

        private static Subject? Find(Character character)
        {
            if (!Known.TryGetValue(character.GetInstanceID(), out Subject subject) || !subject.IsLoaded)
            {
                ZNetView view = Hidden.View(character);
                if (view.GetZDO() is not ZDO zdo)
                {
                    return null;
                }
                Sweep();
                Known[character.GetInstanceID()] = subject = new Subject(character, view, zdo);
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
            foreach (KeyValuePair<int, Subject> known in Known)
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
