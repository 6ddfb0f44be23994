using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    /// <summary>
    /// A loaded character, with what never changes about it, so that a hook need not look that up on each tick. All
    /// that can change is read afresh.
    /// </summary>
    internal sealed class TrackedCharacter
    {
        private const State EveryState =
            State.Alerted | State.Asleep | State.Ridden | State.HasTarget | State.Dead | State.RunHere;

        internal readonly Character Character;
        internal readonly ZDO Zdo;
        internal readonly Id Id;
        internal readonly int Prefab;
        internal readonly bool IsPlayer;
        internal readonly Transform Transform;
        internal readonly BaseAI? AI;
        internal readonly MonsterAI? Monster;

        /// <summary>What standing orders have done to it.</summary>
        internal AppliedOrders Applied = new() { Interval = 1 };

        /// <summary>The one that was asked for after it, last time. See <see cref="Characters"/>.</summary>
        internal TrackedCharacter? Next;

        private readonly ZNetView view;
        private GameObject? leaderObject;
        private TrackedCharacter? leader;

        internal TrackedCharacter(Character character, ZNetView view, ZDO zdo)
        {
            this.view = view;
            Character = character;
            Zdo = zdo;
            Id = zdo.m_uid.ToWit();
            Prefab = zdo.GetPrefab();
            IsPlayer = character.IsPlayer();
            Transform = character.transform;
            AI = character.GetBaseAI();
            Monster = AI as MonsterAI;
        }

        /// <summary>ZDOs are pooled, so this one is another object's once the view has let it go.</summary>
        internal bool IsLoaded
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => ReferenceEquals(view.GetZDO(), Zdo);
        }

        private string LeaderName => Late<GetString>.Call(Zdo, ZDOVars.s_follow, "");

        // Only the owner's follow target is current. Other games have the leader's name, on the ZDO.
        internal Role Role() =>
            IsPlayer ? Wit.Role.Player
            : !Character.IsTamed() ? Wit.Role.Wild
            : (Zdo.IsOwner() ? Monster?.GetFollowTarget() != null : LeaderName.Length > 0) ? Wit.Role.Following
            : Wit.Role.Parked;

        /// <summary>Those of the wanted states that it is in.</summary>
        internal State StateAmong(State wanted)
        {
            bool isOwner = Zdo.IsOwner();
            State state = isOwner ? State.RunHere : 0;
            if ((wanted & State.Dead) != 0 && IsDead())
            {
                state |= State.Dead;
            }
            if (AI is null)
            {
                return state & wanted;
            }
            if ((wanted & State.Alerted) != 0 && AI.IsAlerted())
            {
                state |= State.Alerted;
            }
            // Only the owner's field is sure to be current.
            if ((wanted & State.Asleep) != 0
                && (isOwner ? AI.IsSleeping() : Late<GetBool>.Call(Zdo, ZDOVars.s_sleeping, AI.IsSleeping())))
            {
                state |= State.Asleep;
            }
            if ((wanted & State.Ridden) != 0 && PrivateMembers.Taming.Tameable(AI) is Tameable tame && tame.HaveRider())
            {
                state |= State.Ridden;
            }
            if ((wanted & State.HasTarget) != 0
                && (isOwner ? AI.GetTargetCreature() is Character target && target != null : AI.HaveTarget()))
            {
                state |= State.HasTarget;
            }
            return state & wanted;
        }

        // The game's IsDead is constant false for a creature, and a full health is not stored.
        private bool IsDead() => Late<GetFloat>.Call(Zdo, ZDOVars.s_health, 1f) <= 0f || Character.IsDead();

        internal TrackedCharacter? Leader()
        {
            if (Zdo.IsOwner())
            {
                return LeaderOn(Monster?.GetFollowTarget());
            }
            string name = LeaderName;
            List<Player> players = Player.GetAllPlayers();
            for (int i = 0; name.Length > 0 && i < players.Count; i++)
            {
                if (players[i].GetPlayerName() == name)
                {
                    return Characters.Of(players[i]);
                }
            }
            return null;
        }

        /// <summary>The character on the object that it follows.</summary>
        internal TrackedCharacter? LeaderOn(GameObject? followed)
        {
            if (followed == null)
            {
                return null;
            }
            if (!ReferenceEquals(followed, leaderObject) || leader is not { IsLoaded: true })
            {
                leaderObject = followed;
                leader = Characters.Of(Characters.CharacterOn(followed));
            }
            return leader;
        }

        internal Wit.Character Describe()
        {
            Describe(Role(), out Wit.Character described);
            return described;
        }

        internal void Describe(Role role, out Wit.Character described)
        {
            Vector3 position = Transform.position;
            described.Id = Id;
            described.Prefab = Prefab;
            described.Position.X = position.x;
            described.Position.Y = position.y;
            described.Position.Z = position.z;
            described.Role = role;
            described.State = StateAmong(EveryState);
        }

        internal double SquaredDistanceTo(in Vector3 point) => Squared.Between(Transform.position, point);

        internal bool IsWithin(float metres, in Vector3 point) =>
            float.IsPositiveInfinity(metres) || SquaredDistanceTo(point) <= Squared.Of(metres);
    }
}
