using System.Collections.Generic;
using UnityEngine;
using static HarmonyLib.AccessTools;

namespace Kennel
{
    /// <summary>
    /// The game's members that are not public. <see cref="Needs"/> keeps code away from any that is null.
    /// </summary>
    internal static class Hidden
    {
        [Reflects(typeof(Character), "m_nview", Access.Protected)]
        internal static readonly FieldRef<Character, ZNetView> View = Bind.Field<Character, ZNetView>(nameof(View));

        [Reflects(typeof(BaseAI), "m_character", Access.Protected)]
        internal static readonly FieldRef<BaseAI, Character> Body = Bind.Field<BaseAI, Character>(nameof(Body));

        [Reflects(typeof(BaseAI), "m_tamable", Access.Protected)]
        internal static readonly FieldRef<BaseAI, Tameable?> Tameable = Bind.Field<BaseAI, Tameable?>(nameof(Tameable));

        [Reflects(typeof(MonsterAI), "m_targetCreature", Access.Private)]
        internal static readonly FieldRef<MonsterAI, Character?> Target =
            Bind.Field<MonsterAI, Character?>(nameof(Target));

        [Reflects(typeof(MonsterAI), "m_targetStatic", Access.Private)]
        internal static readonly FieldRef<MonsterAI, StaticTarget?> TargetBuilding =
            Bind.Field<MonsterAI, StaticTarget?>(nameof(TargetBuilding));

        [Reflects(typeof(MonsterAI), "m_lastKnownTargetPos", Access.Private)]
        internal static readonly FieldRef<MonsterAI, Vector3> LastKnownPosition =
            Bind.Field<MonsterAI, Vector3>(nameof(LastKnownPosition));

        [Reflects(typeof(MonsterAI), "m_beenAtLastPos", Access.Private)]
        internal static readonly FieldRef<MonsterAI, bool> BeenAtLastPosition =
            Bind.Field<MonsterAI, bool>(nameof(BeenAtLastPosition));

        [Reflects(typeof(MonsterAI), "m_timeSinceSensedTargetCreature", Access.Private)]
        internal static readonly FieldRef<MonsterAI, float> SinceSensed =
            Bind.Field<MonsterAI, float>(nameof(SinceSensed));

        [Reflects(typeof(MonsterAI), "m_timeSinceAttacking", Access.Private)]
        internal static readonly FieldRef<MonsterAI, float> SinceAttacking =
            Bind.Field<MonsterAI, float>(nameof(SinceAttacking));

        [Reflects(typeof(Character), "m_body", Access.Protected)]
        internal static readonly FieldRef<Character, Rigidbody> Rigidbody =
            Bind.Field<Character, Rigidbody>(nameof(Rigidbody));

        [Reflects(typeof(BaseAI), "m_randomMoveUpdateTimer", Access.Private)]
        internal static readonly FieldRef<BaseAI, float> StrollTimer = Bind.Field<BaseAI, float>(nameof(StrollTimer));

        [Reflects(typeof(BaseAI), "m_randomMoveTarget", Access.Private)]
        internal static readonly FieldRef<BaseAI, Vector3> StrollTarget =
            Bind.Field<BaseAI, Vector3>(nameof(StrollTarget));

        [Reflects(typeof(BaseAI), "m_reachedRandomMoveTarget", Access.Private)]
        internal static readonly FieldRef<BaseAI, bool> StrollEnded = Bind.Field<BaseAI, bool>(nameof(StrollEnded));

        [Reflects(typeof(ZDOMan), "m_objectsBySector", Access.Private)]
        internal static readonly FieldRef<ZDOMan, List<ZDO>?[]> Sectors =
            Bind.Field<ZDOMan, List<ZDO>?[]>(nameof(Sectors));

        [Reflects(typeof(Terminal), "commands", Access.Protected)]
        internal static readonly FieldRef<Dictionary<string, Terminal.ConsoleCommand>> Commands =
            Bind.StaticField<Dictionary<string, Terminal.ConsoleCommand>>(nameof(Commands));

        [Reflects(typeof(BaseAI), "MoveTo", Access.Protected)]
        internal static readonly MoveToMethod MoveTo = Bind.Method<MoveToMethod>(nameof(MoveTo));

        [Reflects(typeof(BaseAI), "HavePath", Access.Protected)]
        internal static readonly HavePathMethod HavePath = Bind.Method<HavePathMethod>(nameof(HavePath));

        [Reflects(typeof(BaseAI), "SetAlerted", Access.Protected)]
        internal static readonly SetAlertedMethod SetAlerted = Bind.Method<SetAlertedMethod>(nameof(SetAlerted));

        [Reflects(typeof(BaseAI), "SetTargetInfo", Access.Protected)]
        internal static readonly SetTargetInfoMethod SetTargetInfo =
            Bind.Method<SetTargetInfoMethod>(nameof(SetTargetInfo));

        [Reflects(typeof(BaseAI), "GetPatrolPoint", Access.Protected)]
        internal static readonly PatrolPointMethod PatrolPoint = Bind.Method<PatrolPointMethod>(nameof(PatrolPoint));

        internal delegate bool PatrolPointMethod(BaseAI self, out Vector3 point);

        internal delegate bool MoveToMethod(BaseAI self, float dt, Vector3 point, float dist, bool run);

        internal delegate bool HavePathMethod(BaseAI self, Vector3 target);

        internal delegate void SetAlertedMethod(BaseAI self, bool alert);

        internal delegate void SetTargetInfoMethod(BaseAI self, ZDOID targetID);
    }
}
