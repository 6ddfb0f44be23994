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
        // About a second, in which the walk's animation dies down.
        private const uint StepsToSettle = 55;

        // So that what only a step notices, such as lava or a push, waits 0.2 s at most.
        private const uint LongestInterval = 10;

        // A centimetre, and about a tenth of a degree.
        private const float Drift = 0.01f, Turn = 0.001f;
        private const float SecondsAfterHit = 1f;
        private const int MostFramesPerStep = 5;

        /// <summary>It has thought, or been acted on, and must be looked at before another step is skipped.</summary>
        internal bool IsInDoubt;

        /// <summary>
        /// After a skipped step it has nothing new to tell the other games. This runs out by itself, in case another
        /// mod takes its steps over.
        /// </summary>
        internal int SyncsToSkip;

        private uint stillSteps;
        private float owed;
        private Vector3 place;
        private Quaternion facing, gaze;

        /// <summary>Whether this step is taken. One that ends a run of skips is given all of their time.</summary>
        internal bool Steps(TrackedCharacter creature, ref float dt)
        {
            bool isSettling = stillSteps < StepsToSettle;
            bool isDue = owed > (Math.Min(creature.Applied.Interval, LongestInterval) - 1.5f) * dt;
            // Other mods steer creatures too, and not only in an AI tick.
            Vector3 wish = creature.Character.GetMoveDir();
            if (wish.x != 0f || wish.y != 0f || wish.z != 0f
                || ((stillSteps == 0 || isDue || IsInDoubt) && !IsStill(creature)))
            {
                this = default;
                return true;
            }
            IsInDoubt = isSettling && ++stillSteps == StepsToSettle;
            SyncsToSkip = isSettling || isDue ? 0 : MostFramesPerStep;
            if (isSettling)
            {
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
            if (stillSteps == 0)
            {
                (place, facing, gaze) = (creature.Transform.position, creature.Transform.rotation, body.GetLookYaw());
                // Counting from its id spreads a herd over the steps.
                stillSteps = creature.Id.Number % LongestInterval;
                return true;
            }
            // Only its steps hold a flier or a swimmer up, and only its AI turns it. A long step would swallow a hit's
            // push, and some beats of a status effect.
            return body.IsOnGround() && creature.SquaredDistanceTo(place) < Drift * Drift
                && (!IsInDoubt || (IsAlike(creature.Transform.rotation, facing) && IsAlike(body.GetLookYaw(), gaze)))
                && PrivateMembers.SinceHurt(creature.AI!) >= SecondsAfterHit
                && body.GetSEMan().GetStatusEffects().Count == 0;
        }

        // Both are turns about the vertical, which these two parts tell.
        private static bool IsAlike(in Quaternion one, in Quaternion other)
        {
            float y = one.y - other.y, w = one.w - other.w;
            return y * y + w * w < Turn * Turn;
        }
    }
}
