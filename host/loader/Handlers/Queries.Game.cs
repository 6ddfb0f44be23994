using BepInEx.Bootstrap;
using UnityEngine;

namespace Kennel
{
    internal static partial class Queries
    {
        private static partial Status WorldTime(Reply<double> reply) => reply.Add(ZNet.instance.GetTimeSeconds());

        private static partial Status HasGlobalKey(Bytes tail, Reply<uint> reply) =>
            reply.AddFlag(ZoneSystem.instance.GetGlobalKey(tail.Name()));

        private static partial Status GroundHeight(in Vec3 request, Reply<float> reply) =>
            ZoneSystem.instance.GetGroundHeight(request.ToGame(), out float height) ? reply.Add(height) : Status.Ok;

        private static partial Status HasPlugin(Bytes tail, Reply<uint> reply) =>
            reply.AddFlag(Chainloader.PluginInfos.ContainsKey(tail.Name()));

        private static partial Status HasCommand(Bytes tail, Reply<uint> reply) =>
            reply.AddFlag(Hidden.Consoles.Commands().ContainsKey(tail.Text()));

        private static partial Status OtherPatchers(in HookId request, Reply<byte> reply) =>
            reply.AddText(string.Join("\n", Hooks.Of(request).OtherPatchers()));

        private static partial Status ThinkTotals(Reply<ThinkCounts> reply) => reply.Add(ThinkPatch.Totals);

        private static partial Status PrefabNames(Reply<byte> reply)
        {
            foreach (GameObject prefab in ZNetScene.instance.m_prefabs)
            {
                if (prefab != null)
                {
                    reply.AddText(prefab.name);
                    reply.Add((byte)'\n');
                }
            }
            return Status.Ok;
        }
    }
}
