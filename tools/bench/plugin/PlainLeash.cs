using System;
using System.Collections.Generic;
using System.Reflection;
using HarmonyLib;
using UnityEngine;

namespace Bench
{
    /// <summary>Guard Radius, Release Radius and Follow Distance as an ordinary C# mod would have them.</summary>
    internal static class PlainLeash
    {
        private const float Guard = 20f, Release = 28f, Stop = 9f, RunBeyond = Stop + 7f;
        private const BindingFlags Hidden = BindingFlags.Instance | BindingFlags.Static | BindingFlags.NonPublic;

        private static readonly List<Character> Refused = new();

        private static readonly AccessTools.FieldRef<MonsterAI, Character?> Target =
            AccessTools.FieldRefAccess<MonsterAI, Character?>(typeof(MonsterAI).GetField("m_targetCreature", Hidden));

        private static readonly Func<BaseAI, float, Vector3, float, bool, bool> MoveTo =
            (Func<BaseAI, float, Vector3, float, bool, bool>)Delegate.CreateDelegate(
                typeof(Func<BaseAI, float, Vector3, float, bool, bool>), typeof(BaseAI).GetMethod("MoveTo", Hidden));

        internal static void Patch()
        {
            static HarmonyMethod Own(string name) => new(typeof(PlainLeash).GetMethod(name, Hidden));
            var harmony = new Harmony("bench.plain");
            harmony.Patch(
                typeof(BaseAI).GetMethod("FindEnemy", Hidden), Own(nameof(Hide)), finalizer: Own(nameof(Show)));
            harmony.Patch(
                typeof(MonsterAI).GetMethod("UpdateTarget", Hidden), Own(nameof(Remember)), Own(nameof(Review)));
            harmony.Patch(typeof(BaseAI).GetMethod("Follow", Hidden), Own(nameof(Steer)));
        }

        private static void Hide(BaseAI __instance)
        {
            if (__instance is not MonsterAI ai || ai.GetFollowTarget() is not GameObject leader || leader == null)
            {
                return;
            }
            Vector3 centre = leader.transform.position;
            foreach (Character other in Character.GetAllCharacters())
            {
                float reach = ReferenceEquals(other, Target(ai)) ? Release : Guard;
                if (!other.m_aiSkipTarget && Vector3.Distance(other.transform.position, centre) > reach)
                {
                    other.m_aiSkipTarget = true;
                    Refused.Add(other);
                }
            }
        }

        private static void Show()
        {
            Refused.ForEach(refused => refused.m_aiSkipTarget = false);
            Refused.Clear();
        }

        private static void Remember(MonsterAI __instance, out Character? __state) => __state = Target(__instance);

        // The game lets go beyond its alert range, which is shorter than the release radius.
        private static void Review(
            MonsterAI __instance, Character? __state, ref bool canHearTarget, ref bool canSeeTarget)
        {
            (Character? kept, GameObject? leader) = (Target(__instance), __instance.GetFollowTarget());
            if ((kept ?? __state) is not Character target || target == null || leader == null)
            {
                return;
            }
            float metres = Vector3.Distance(target.transform.position, leader.transform.position);
            if (metres > Release)
            {
                Target(__instance) = null;
                canHearTarget = canSeeTarget = false;
            }
            else if (kept is null && metres > __instance.m_alertRange)
            {
                Target(__instance) = target;
                (canHearTarget, canSeeTarget) = (__instance.CanHearTarget(target), __instance.CanSeeTarget(target));
            }
        }

        private static bool Steer(BaseAI __instance, GameObject go, float dt)
        {
            Vector3 leader = go.transform.position;
            float metres = Vector3.Distance(__instance.transform.position, leader);
            if (metres < Stop)
            {
                __instance.StopMoving();
            }
            else
            {
                MoveTo(__instance, dt, leader, 0f, metres > RunBeyond);
            }
            return false;
        }
    }
}
