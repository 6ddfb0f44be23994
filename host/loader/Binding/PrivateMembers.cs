using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using static HarmonyLib.AccessTools;

namespace Kennel
{
    /// <summary>
    /// The game's fields that are not public. <see cref="Needs"/> keeps code away from any that is null.
    /// </summary>
    /// <remarks>
    /// A class loads as a whole, and fails to if the game lacks a type that it names. So this one names only the types
    /// that every hook needs, and each other type has a class of its own.
    /// </remarks>
    internal static class PrivateMembers
    {
        [Reflects(typeof(Character), "m_nview", Access.Protected)]
        internal static readonly FieldRef<Character, ZNetView> View = Bind.Field<Character, ZNetView>(nameof(View));

        [Reflects(typeof(BaseAI), "m_character", Access.Protected)]
        internal static readonly FieldRef<BaseAI, Character> Body = Bind.Field<BaseAI, Character>(nameof(Body));

        [Reflects(typeof(BaseAI), "m_randomMoveUpdateTimer", Access.Private)]
        internal static readonly FieldRef<BaseAI, float> StrollTimer = Bind.Field<BaseAI, float>(nameof(StrollTimer));

        [Reflects(typeof(BaseAI), "m_randomMoveTarget", Access.Private)]
        internal static readonly FieldRef<BaseAI, Vector3> StrollTarget =
            Bind.Field<BaseAI, Vector3>(nameof(StrollTarget));

        [Reflects(typeof(BaseAI), "m_reachedRandomMoveTarget", Access.Private)]
        internal static readonly FieldRef<BaseAI, bool> StrollEnded = Bind.Field<BaseAI, bool>(nameof(StrollEnded));

        [Reflects(typeof(BaseAI), "m_timeSinceHurt", Access.Protected)]
        internal static readonly FieldRef<BaseAI, float> SinceHurt = Bind.Field<BaseAI, float>(nameof(SinceHurt));

        [Reflects(typeof(ZDOMan), "m_objectsBySector", Access.Private)]
        internal static readonly FieldRef<ZDOMan, List<ZDO>?[]> Sectors =
            Bind.Field<ZDOMan, List<ZDO>?[]>(nameof(Sectors));

        internal static class Monsters
        {
            [Reflects(typeof(MonsterAI), "m_targetCreature", Access.Private)]
            internal static readonly FieldRef<MonsterAI, Character?> Target =
                Bind.Field<MonsterAI, Character?>(nameof(Target), typeof(Monsters));

            [Reflects(typeof(MonsterAI), "m_lastKnownTargetPos", Access.Private)]
            internal static readonly FieldRef<MonsterAI, Vector3> LastKnownPosition =
                Bind.Field<MonsterAI, Vector3>(nameof(LastKnownPosition), typeof(Monsters));

            [Reflects(typeof(MonsterAI), "m_beenAtLastPos", Access.Private)]
            internal static readonly FieldRef<MonsterAI, bool> BeenAtLastPosition =
                Bind.Field<MonsterAI, bool>(nameof(BeenAtLastPosition), typeof(Monsters));

            [Reflects(typeof(MonsterAI), "m_timeSinceSensedTargetCreature", Access.Private)]
            internal static readonly FieldRef<MonsterAI, float> SinceSensed =
                Bind.Field<MonsterAI, float>(nameof(SinceSensed), typeof(Monsters));

            [Reflects(typeof(MonsterAI), "m_timeSinceAttacking", Access.Private)]
            internal static readonly FieldRef<MonsterAI, float> SinceAttacking =
                Bind.Field<MonsterAI, float>(nameof(SinceAttacking), typeof(Monsters));
        }

        internal static class Buildings
        {
            [Reflects(typeof(MonsterAI), "m_targetStatic", Access.Private)]
            internal static readonly FieldRef<MonsterAI, StaticTarget?> Target =
                Bind.Field<MonsterAI, StaticTarget?>(nameof(Target), typeof(Buildings));
        }

        internal static class Taming
        {
            [Reflects(typeof(BaseAI), "m_tamable", Access.Protected)]
            internal static readonly FieldRef<BaseAI, Tameable?> Tameable =
                Bind.Field<BaseAI, Tameable?>(nameof(Tameable), typeof(Taming));
        }

        internal static class Syncing
        {
            [Reflects(typeof(ZSyncTransform), "m_character", Access.Private)]
            internal static readonly FieldRef<ZSyncTransform, Character?> Body =
                Bind.Field<ZSyncTransform, Character?>(nameof(Body), typeof(Syncing));
        }

        internal static class Blasts
        {
            [Reflects(typeof(Aoe), "m_owner", Access.Private)]
            internal static readonly FieldRef<Aoe, Character?> Owner =
                Bind.Field<Aoe, Character?>(nameof(Owner), typeof(Blasts));
        }

        internal static class Consoles
        {
            [Reflects(typeof(Terminal), "commands", Access.Protected)]
            internal static readonly FieldRef<Dictionary<string, Terminal.ConsoleCommand>> Commands =
                Bind.StaticField<Dictionary<string, Terminal.ConsoleCommand>>(nameof(Commands), typeof(Consoles));
        }

        internal static class Plates
        {
            [Reflects(typeof(EnemyHud), "m_huds", Access.Private)]
            internal static readonly FieldRef<EnemyHud, IDictionary> ByCharacter =
                Bind.Field<EnemyHud, IDictionary>(nameof(ByCharacter), typeof(Plates));

            [Reflects(typeof(EnemyHud), "m_hoverTimer", Access.Public, Nested = "HudData")]
            internal static readonly FieldRef<object, float> SinceAimedAt =
                Bind.Field<object, float>(nameof(SinceAimedAt), typeof(Plates));
        }
    }
}
