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
            if (ZdoOf(character) is not ZDO zdo)
            {
                return default;
            }
            return new Actor
            {
                Id = zdo.m_uid.ToPlain(),
                Prefab = zdo.GetPrefab(),
                Position = character!.transform.position.ToPlain(),
                Role = RoleOf(character, zdo),
                State = StateOf(character, zdo),
            };
        }

        // Only the owner's follow target is current. Other games have the leader's name, on the ZDO.
        internal static Roles RoleOf(Character character, ZDO zdo)
        {
            if (character.IsPlayer())
            {
                return Roles.Player;
            }
            if (!character.IsTamed())
            {
                return Roles.Wild;
            }
            bool follows = zdo.IsOwner() ? FollowTarget(character) != null : zdo.GetString(ZDOVars.s_follow).Length > 0;
            return follows ? Roles.Following : Roles.Parked;
        }

        internal static Character? LeaderOf(Character creature)
        {
            ZDO? zdo = ZdoOf(creature);
            if (zdo == null || zdo.IsOwner())
            {
                return CharacterOn(FollowTarget(creature));
            }
            string name = zdo.GetString(ZDOVars.s_follow);
            foreach (Player player in Player.GetAllPlayers())
            {
                if (name.Length > 0 && player.GetPlayerName() == name)
                {
                    return player;
                }
            }
            return null;
        }

        internal static bool Follows(Character creature, Player player) => LeaderOf(creature) == player;

        internal static Character? CharacterOn(GameObject? holder) =>
            holder != null && holder.TryGetComponent(out Character character) ? character : null;

        // IsDead is constant false for a creature.
        internal static bool IsDead(Character character) => character.IsDead() || character.GetHealth() <= 0f;

        private static GameObject? FollowTarget(Character creature) =>
            creature.GetBaseAI() is MonsterAI ai ? ai.GetFollowTarget() : null;

        // Only the owner's field is sure to be current.
        private static bool IsAsleep(BaseAI ai, ZDO zdo) =>
            zdo.IsOwner() ? ai.IsSleeping() : zdo.GetBool(ZDOVars.s_sleeping, ai.IsSleeping());

        internal static State StateOf(Character character, ZDO zdo)
        {
            bool isOwner = zdo.IsOwner();
            State state = (isOwner ? State.RunHere : 0) | (IsDead(character) ? State.Dead : 0);
            BaseAI? ai = character.GetBaseAI();
            if (ai == null)
            {
                return state;
            }
            Tameable? tameable = Hidden.Taming.Tameable(ai);
            return state
                | (ai.IsAlerted() ? State.Alerted : 0)
                | (IsAsleep(ai, zdo) ? State.Asleep : 0)
                | (tameable != null && tameable.HaveRider() ? State.Ridden : 0)
                | ((isOwner ? ai.GetTargetCreature() != null : ai.HaveTarget()) ? State.HasTarget : 0);
        }
    }
}
