using System.Collections.Generic;
using UnityEngine;

namespace Kennel
{
    /// <summary>What all creatures ask about the players, read once in a frame or a physics step.</summary>
    internal static class PlayersNow
    {
        private static Vector3[] places = new Vector3[4];
        private static int count;
        private static float placesAsOf = -1f, leaderAsOf;
        private static TrackedCharacter? leader;
        private static Wit.Character described;

        /// <summary>The squared distance to the nearest.</summary>
        internal static double Nearest(in Vector3 point)
        {
            if (placesAsOf != Time.time)
            {
                ReadPlaces();
            }
            double least = double.MaxValue;
            for (int i = 0; i < count; i++)
            {
                double squared = Squared.Between(places[i], point);
                least = squared < least ? squared : least;
            }
            return least;
        }

        internal static void DescribeLeader(TrackedCharacter character, out Wit.Character into)
        {
            float now = Time.time;
            if (!ReferenceEquals(character, leader) || leaderAsOf != now)
            {
                character.Describe(character.Role(), out described);
                (leader, leaderAsOf) = (character.IsPlayer ? character : null, now);
            }
            into = described;
        }

        private static void ReadPlaces()
        {
            List<Player> players = Player.GetAllPlayers();
            if (places.Length < players.Count)
            {
                places = new Vector3[players.Count];
            }
            for (count = 0; count < players.Count; count++)
            {
                places[count] = players[count].transform.position;
            }
            placesAsOf = Time.time;
        }
    }
}
