using System;
using UnityEngine;

namespace Kennel
{
    /// <summary>
    /// Lets a creature that is under a think interval, and stands still, skip its body's steps too. Those cost the game
    /// far more than its thinking does. Physics goes on, so whatever moves the body ends the rest.
    /// </summary>
    internal struct Resting
    {
        // A second, in which the walk's animation dies down.
        private const uint StepsToSettle = 50;

        // So that what only a step notices, such as lava, waits 0.2 s at most.
        private const uint LongestInterval = 10;

        private const float Drift = 0.01f, SecondsAfterHit = 1f;

        /// <summary>Its AI may have begun a turn, which shows only once a step has been taken.</summary>
        internal bool HasThought;

        private Vector3 place;
        private Quaternion facing;
        private uint stillSteps;
        private bool hasSkipped;
        private float owed;

        /// <summary>Whether this step is taken. One that ends a run of skips is given all of their time.</summary>
        internal bool Steps(TrackedCharacter creature, ref float dt)
        {
            uint interval = Math.Min(creature.Applied.Interval, LongestInterval);
            if (interval <= 1 || !IsStill(creature))
            {
                (stillSteps, owed, hasSkipped) = (0, 0f, false);
                return true;
            }
            // Counting from its id spreads a herd over the steps.
            if (++stillSteps <= StepsToSettle + creature.Id.Number % interval || HasThought)
            {
                HasThought = hasSkipped = false;
                return true;
            }
            owed += dt;
            hasSkipped = owed < (interval - 0.5f) * dt;
            if (!hasSkipped)
            {
                (dt, owed) = (owed, 0f);
            }
            return !hasSkipped;
        }

        private bool IsStill(TrackedCharacter creature)
        {
            Character body = creature.Character;
            Vector3 wish = body.GetMoveDir();
            if (wish.x != 0f || wish.y != 0f || wish.z != 0f
                || PrivateMembers.SinceHurt(creature.AI!) < SecondsAfterHit)
            {
                return false;
            }
            if (stillSteps == 0)
            {
                (place, facing) = (creature.Transform.position, creature.Transform.rotation);
            }
            // Only a step turns it. Status effects, such as being wet, count their time in steps.
            return creature.SquaredDistanceTo(place) < Drift * Drift
                && (hasSkipped
                    || (creature.Transform.rotation == facing && body.GetSEMan().GetStatusEffects().Count == 0));
        }
    }
}
