using System;
using System.Collections.Generic;
using Kennel.Wit;
using UnityEngine;
using static ItemDrop;

namespace Kennel
{
    [Reflects(typeof(InventoryGui), "CanRepair", Access.Private)]
    internal delegate bool CanRepair(InventoryGui self, ItemData item);

    internal static partial class Queries
    {
        private static partial Result<HolderKind> HoldingsAccess(in Id holder) =>
            ItemHolder.Find(holder) is ItemHolder found ? found.Kind : ItemHolder.Lack(holder);

        private static partial Result<Contents> HoldingsRead(in Id holder) =>
            ItemHolder.Find(holder)?.Inventory is not Inventory inventory ? ItemHolder.Lack(holder) : new Contents
            {
                Width = (uint)inventory.GetWidth(),
                Height = (uint)inventory.GetHeight(),
                Items = Stacks.Describe(inventory),
            };

        private static partial Result<bool> HoldingsIsSettled(in Id @object) =>
            @object.FindZdo() is not ZDO zdo ? Error.UnknownId
            : @object.FindInstance() is null ? Error.NotRunHere
            : Handovers.Obstacle(zdo) is Error obstacle ? obstacle : true;

        private static partial Result<bool> HoldingsIsWhole(in Id container) =>
            ItemHolder.Find(container) is not ItemHolder found ? ItemHolder.Lack(container)
            : found.Obstacle is Error obstacle ? obstacle : found.IsWhole;

        private static partial Result<bool> HoldingsAreAlike(in Source first, in Source second) =>
            ItemOf(first) is ItemData one && ItemOf(second) is ItemData other && Stacks.AreAlike(one, other);

        private static partial Result<Item> HoldingsSample(int kind) =>
            Stacks.Fresh(ZNetScene.instance.GetPrefab(kind), 1) is ItemData item ? item.ToWit(0) : Error.WrongKind;

        private static partial Result<ListSlot<Found>> InventoriesContainersWith(
            in Vec3 centre, float radius, Items<int> items)
        {
            const int Most = 32, ContainerFuel = 3000, StackFuel = 200;
            (Vector3 point, int[] kinds) = (centre.ToGame(), items.ToArray());
            Components.Holders containers = Components.Of(typeof(Container));
            List<ZDO> near = Vicinity.Of(point, radius);
            int count = Ranking.Rank(near, point, containers);
            var found = new ListWriter<Found>(Most);
            for (int i = 0; i < count && found.Slot.Count < Most; i++)
            {
                ZDO zdo = near[Ranking.PlaceOf(i)];
                if (ItemHolder.ContainerOf(zdo) is not Container container)
                {
                    continue;
                }
                List<ItemData> stacks = container.GetInventory().GetAllItems();
                Tail.Charge(1, ContainerFuel + stacks.Count * StackFuel);
                if (stacks.Exists(item => Array.IndexOf(kinds, item.Kind()) >= 0) && !ItemHolder.IsGrave(zdo)
                    && ItemHolder.KindOf(zdo, container) == HolderKind.Container)
                {
                    zdo.Describe(out found.Next());
                }
            }
            return found.Slot;
        }

        private static partial Result<ListSlot<uint>> InventoriesRepairable()
        {
            if (Player.m_localPlayer == null || InventoryGui.instance == null)
            {
                return Error.Unavailable;
            }
            Inventory inventory = Player.m_localPlayer.GetInventory();
            var slots = new ListWriter<uint>(inventory.GetAllItems().Count);
            foreach (ItemData item in inventory.GetAllItems())
            {
                if (item.m_shared.m_useDurability && item.m_durability < item.GetMaxDurability()
                    && Late<CanRepair>.Call(InventoryGui.instance, item))
                {
                    slots.Add((uint)item.Slot(inventory));
                }
            }
            return slots.Slot;
        }

        private static ItemData? ItemOf(in Source source) => source.Case == Source.Cases.Held
            ? ItemHolder.Find(source.AsHeld.Holder)?.At(source.AsHeld.Slot)
            : Stacks.Fresh(ZNetScene.instance.GetPrefab(source.AsFresh), 1);
    }
}
