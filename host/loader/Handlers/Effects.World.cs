namespace Kennel
{
    // The runtime checked each of these when a guest asked for it. An earlier effect may since have removed its object.
    internal static partial class Effects
    {
        private static partial void SetTarget(in Pair request)
        {
            if (request.First.FindCharacter()?.GetBaseAI() is not MonsterAI ai)
            {
                return;
            }
            if (request.Second.FindCharacter() is Character target)
            {
                Targets.SendAfter(ai, target);
            }
            else
            {
                Targets.Put(ai, null);
            }
        }

        private static partial void SetAlerted(in Alert request)
        {
            if (request.Creature.FindCharacter()?.GetBaseAI() is BaseAI ai)
            {
                Hidden.SetAlerted(ai, request.Alerted != 0);
            }
        }

        private static partial void WriteKey(in Key request, Bytes tail)
        {
            ZDO? zdo = request.Id.FindZdo();
            switch (request.Table)
            {
                case Table.Int:
                    zdo?.Set(request.Hash, tail.As<int>());
                    break;
                case Table.Long:
                    zdo?.Set(request.Hash, tail.As<long>());
                    break;
                case Table.Float:
                    zdo?.Set(request.Hash, tail.As<float>());
                    break;
                case Table.Vector:
                    zdo?.Set(request.Hash, tail.As<Vec3>().ToGame());
                    break;
                case Table.Rotation:
                    zdo?.Set(request.Hash, tail.As<Quat>().ToGame());
                    break;
                case Table.Text:
                    zdo?.Set(request.Hash, tail.Text());
                    break;
                case Table.Bytes:
                    zdo?.Set(request.Hash, tail.ToArray<byte>());
                    break;
            }
        }
    }
}
