using System.Collections.Generic;
using BepInEx.Bootstrap;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    internal static partial class Queries
    {
        private static partial Result<double> GameWorldTime() => ZNet.instance.GetTimeSeconds();

        private static partial Result<bool> GameHasGlobalKey(Text name) =>
            ZoneSystem.instance.GetGlobalKey(name.Name());

        private static partial Result<ListSlot<TextSlot>> GameGlobalKeys() =>
            Tail.Texts(ZoneSystem.instance.GetGlobalKeys());

        private static partial Result<Option<float>> GameGroundHeight(in Vec3 point) =>
            ZoneSystem.instance.GetGroundHeight(point.ToGame(), out float height) ? Option.Some(height) : default;

        private static partial Result<bool> GameHasPlugin(Text guid) =>
            Chainloader.PluginInfos.ContainsKey(guid.Name());

        private static partial ListSlot<TextSlot> ScenePrefabNames()
        {
            var names = new List<string>();
            foreach (GameObject prefab in ZNetScene.instance.m_prefabs)
            {
                if (prefab != null)
                {
                    names.Add(prefab.name);
                }
            }
            return Tail.Texts(names);
        }
    }
}
