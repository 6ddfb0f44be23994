using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    /// <summary>Whom a player aims at. The game's own answer leaves out sleepers.</summary>
    internal static class Crosshair
    {
        // As far as the game's own ray.
        private const float Range = 50f;

        // The camera is beside the eye, so the line of sight is not quite the crosshair's.
        private const float Margin = 1f;

        internal static Character? Of(Player player) =>
            player.GetHoverCreature() is Character awake && awake != null ? awake : NearestSleeper(player);

        private static Character? NearestSleeper(Player player)
        {
            Vector3 eye = player.GetEyePoint(), sight = player.GetLookDir();
            (Character? nearest, float least) = (null, Range);
            foreach (Character other in Character.GetAllCharacters())
            {
                Vector3 line = other.GetCenterPoint() - eye;
                float ahead = Vector3.Dot(line, sight);
                if (ahead > 0f && ahead < least && Vector3.Distance(line, sight * ahead) < other.GetRadius() + Margin
                    && Characters.OfLiving(other)?.StateAmong(State.Asleep) == State.Asleep)
                {
                    (nearest, least) = (other, ahead);
                }
            }
            return nearest;
        }
    }
}
