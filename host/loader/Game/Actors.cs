using UnityEngine;

namespace Kennel
{
    /// <summary>Characters as guests see them.</summary>
    internal static class Actors
    {
        /// <summary>Null for no character, and for one that is being unloaded.</summary>
        internal static ZDO? ZdoOf(Character? character) => character != null ? Hidden.View(character).GetZDO() : null;

        internal static Actor Describe(Character? character)
        {
            Describe(Subjects.Of(character), out Actor actor);
            return actor;
        }

        internal static void Describe(Subject? subject, out Actor actor)
        {
            if (subject is null)
            {
                actor = default;
            }
            else
            {
                subject.Describe(subject.Role(), out actor);
            }
        }

        internal static Character? CharacterOn(GameObject? holder) =>
            holder != null && holder.TryGetComponent(out Character character) ? character : null;
    }
}
