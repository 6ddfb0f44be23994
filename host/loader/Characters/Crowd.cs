using System;
using System.Collections.Generic;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    // The queries that go through the loaded characters.
    internal static partial class Queries
    {
        private const int CharacterFuel = 400;

        private static partial ListSlot<Wit.Character> SceneWithin(in Vec3 centre, float radius, uint classes) =>
            classes == 1u << (int)Role.Player
                ? Gather(Player.GetAllPlayers(), 0, int.MaxValue, classes, centre.ToGame(), radius)
                : Gather(Character.GetAllCharacters(), 0, int.MaxValue, classes, centre.ToGame(), radius);

        private static partial Result<Page> CharactersScan(uint cursor, Items<Role> roles, uint steps)
        {
            uint classes = 0;
            for (int i = 0; i < roles.Count; i++)
            {
                classes |= 1u << (int)roles[i];
            }
            List<Character> all = Character.GetAllCharacters();
            int start = (int)Math.Min(cursor, all.Count), end = start + (int)steps;
            return new Page
            {
                Found = Gather(all, start, end, classes, Vector3.zero, float.PositiveInfinity),
                Next = end < all.Count ? (uint)end : 0,
            };
        }

        private static ListSlot<Wit.Character> Gather<T>(
            List<T> all, int start, int end, uint classes, Vector3 centre, float radius) where T : Character
        {
            end = Math.Min(end, all.Count);
            Tail.Charge(end - start, CharacterFuel);
            var found = new ListWriter<Wit.Character>(end - start);
            for (int i = start; i < end; i++)
            {
                if (Characters.OfLiving(all[i]) is TrackedCharacter character && character.Role() is var role
                    && (classes >> (int)role & 1) != 0 && character.IsWithin(radius, centre))
                {
                    character.Describe(role, out found.Next());
                }
            }
            return found.Slot;
        }
    }
}
