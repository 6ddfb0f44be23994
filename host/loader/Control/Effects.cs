using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    // The runtime checked each of these when a guest asked for it. An earlier effect may since have removed its object.
    internal static partial class Effects
    {
        private static partial void ControlSetTarget(in Id creature, in Option<Id> target)
        {
            if (creature.FindCharacter()?.GetBaseAI() is not MonsterAI ai)
            {
                return;
            }
            if (target.IsSome && target.Value.FindCharacter() is Character enemy)
            {
                Targets.SendAfter(ai, enemy);
            }
            else
            {
                Targets.Put(ai, null);
            }
        }

        private static partial void ControlAlert(in Id creature) => SetAlerted(creature, true);

        private static partial void ControlCalm(in Id creature) => SetAlerted(creature, false);

        private static void SetAlerted(in Id creature, bool alerted)
        {
            if (creature.FindCharacter()?.GetBaseAI() is BaseAI ai)
            {
                Late<SetAlerted>.Call(ai, alerted);
            }
        }

        private static partial void ControlSetAggravated(in Id creature, bool aggravated)
        {
            if (creature.FindCharacter()?.GetBaseAI() is BaseAI ai)
            {
                Late<SetAggravated>.Call(ai, aggravated, BaseAI.AggravatedReason.Damage);
            }
        }

        // ResetRandomMovement would make it wait instead.
        private static partial void ControlWanderNow(in Id creature)
        {
            if (creature.FindCharacter() is Character body && body.GetBaseAI() is BaseAI ai)
            {
                PrivateMembers.StrollTimer(ai) = 0f;
                // Or it would keep its heading for as long as its points are refused.
                body.SetMoveDir(Vector3.zero);
                ThinkingPatch.Hurry(ai);
            }
        }
    }
}
