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

        // So that what only a step notices, such as lava or a push, waits 0.2 s at most.
        private const uint LongestInterval = 10;

        private const float Drift = 0.01f, SecondsAfterHit = 1f;

        /// <summary>Its AI may have begun a turn, which shows only once a step has been taken.</summary>
        internal bool HasThought;

        /// <summary>It may have stirred, and must be looked at before another step is skipped.</summary>
        internal bool IsInDoubt;

        private Vector3 place;
        private Quaternion facing;
        private uint stillSteps;
        private float owed;

        /// <summary>Whether this step is taken. One that ends a run of skips is given all of their time.</summary>
        internal bool Steps(TrackedCharacter creature, ref float dt)
        {
            uint interval = Math.Min(creature.Applied.Interval, LongestInterval);
            // Counting from its id spreads a herd over the steps.
            bool isPlain = HasThought || stillSteps < StepsToSettle + creature.Id.Number % interval;
            bool isDue = owed > (interval - 1.5f) * dt;
            if ((isPlain || isDue || IsInDoubt) && !IsStill(creature))
            {
                this = default;
                return true;
            }
            (IsInDoubt, HasThought) = (isPlain, false);
            if (isPlain)
            {
                stillSteps++;
                return true;
            }
            owed += dt;
            if (isDue)
            {
                (dt, owed) = (owed, 0f);
            }
            return isDue;
        }

        private bool IsStill(TrackedCharacter creature)
        {
            Character body = creature.Character;
            Vector3 wish = body.GetMoveDir();
            if (wish.x != 0f || wish.y != 0f || wish.z != 0f)
            {
                return false;
            }
            if (stillSteps == 0)
            {
                (place, facing) = (creature.Transform.position, creature.Transform.rotation);
            }
            // A long step would swallow a hit's push, and some beats of a status effect.
            return creature.SquaredDistanceTo(place) < Drift * Drift && creature.Transform.rotation == facing
                && PrivateMembers.SinceHurt(creature.AI!) >= SecondsAfterHit
                && body.GetSEMan().GetStatusEffects().Count == 0;
        }
    }
}
