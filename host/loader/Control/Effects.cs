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

        private static partial void MovementTeleport(in Id creature, in Vec3 to)
        {
            // An owner raises the revision several times a frame, and any update of its that is newer would undo this.
            const uint RevisionsInFlight = 1000;
            if (creature.FindZdo() is not ZDO zdo)
            {
                return;
            }
            Vector3 point = to.ToGame();
            zdo.SetOwner(ZDOMan.GetSessionID());
            if (creature.FindCharacter() is Character live)
            {
                live.transform.position = point;
                PrivateMembers.Bodies.Rigidbody(live).position = point;
                Halt(PrivateMembers.Bodies.Rigidbody(live));
            }
            zdo.SetPosition(point);
            zdo.Set(ZDOVars.s_velHash, Vector3.zero);
            zdo.DataRevision += RevisionsInFlight;
            ZDOMan.instance.ForceSendZDO(zdo.m_uid);
        }

        private static void Halt(Rigidbody body)
        {
            if (Late<SetLinearVelocity>.Call != null)
            {
                Late<SetLinearVelocity>.Call(body, Vector3.zero);
            }
            else
            {
                Late<SetVelocity>.Call(body, Vector3.zero);
            }
        }

        private static partial void MovementHandOver(in Id creature, in Id player)
        {
            if (creature.FindZdo() is ZDO given && player.FindZdo() is ZDO receiver)
            {
                given.SetOwner(receiver.GetOwner());
            }
        }
    }
}
