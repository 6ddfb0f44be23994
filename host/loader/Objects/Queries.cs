using System;
using System.Collections.Generic;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    internal static partial class Queries
    {
        private static partial Result<ListSlot<Found>> ObjectsNear(
            in Vec3 centre, float radius, in Sort sort, Message message)
        {
            const int Most = 256;
            Components.Holders? holders = sort.Case == Sort.Cases.Component
                ? Components.Of(Components.Named(message.Read(sort.AsComponent).Name())!)
                : null;
            Vector3 point = centre.ToGame();
            List<ZDO> near = Vicinity.Of(point, radius);
            int count = Ranking.Rank(near, point, holders, sort.Case == Sort.Cases.Prefab ? sort.AsPrefab : null);
            var found = new ListWriter<Found>(Math.Min(count, Most));
            for (int i = 0; i < count && i < Most; i++)
            {
                near[Ranking.PlaceOf(i)].Describe(out found.Next());
            }
            return found.Slot;
        }

        private static partial bool SceneHas(int prefab, Text component) => Has(prefab, component.Name());

        private static bool Has(int prefab, string component) =>
            Components.Named(component) is Type type && Components.Has(prefab, type);

        private static partial Result<Vec3> SceneReach(in Id @object, Text component) =>
            @object.FindZdo() is not ZDO zdo ? Error.UnknownId
            : !Has(zdo.GetPrefab(), component.Name()) || Has(zdo.GetPrefab(), nameof(Player)) ? Error.WrongKind
            : !IsSimulated(zdo) ? Error.NotRunHere
            : zdo.GetPosition().ToWit();

        private static partial Result<bool> SceneIsDear(in Id @object)
        {
            // An empty inventory is its version and a count. Before 1.0 the game stored it as base64.
            const int EmptyBytes = 8, EmptyLetters = 12;
            if (@object.FindZdo() is not ZDO zdo)
            {
                return Error.UnknownId;
            }
            int prefab = zdo.GetPrefab();
            return Late<GetBool>.Call(zdo, ZDOVars.s_tamed, false)
                || (zdo.GetByteArray(ZDOVars.s_items, out byte[] items) && items?.Length > EmptyBytes)
                || Late<GetString>.Call(zdo, ZDOVars.s_items, "").Length > EmptyLetters
                || Has(prefab, "ItemStand") || Has(prefab, "ArmorStand") || Has(prefab, "Smelter")
                || Has(prefab, "CookingStation") || Has(prefab, "Fermenter");
        }
    }

    internal static partial class Effects
    {
        private static partial void SceneRemove(in Id @object)
        {
            if (@object.FindZdo() is not ZDO zdo)
            {
                return;
            }
            zdo.SetOwner(ZDOMan.GetSessionID());
            if (@object.FindInstance() is GameObject instance)
            {
                ZNetScene.instance.Destroy(instance);
            }
            else
            {
                ZDOMan.instance.DestroyZDO(zdo);
            }
        }

        private static partial void ScenePlace(in Id @object, in Vec3 to) => Move(@object, to.ToGame());
    }
}
