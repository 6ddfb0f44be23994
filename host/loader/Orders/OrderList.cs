using System;
using Kennel.Wit;

namespace Kennel
{
    /// <summary>All guests' orders of a kind that has terms, such as a distance.</summary>
    internal sealed class OrderList<T> : OrderIndex where T : unmanaged
    {
        private readonly Func<T, float>? rank;
        private readonly Func<T, uint>? flags;

        /// <summary>The lowest rank comes first. Without ranks, orders stay as the guests gave them.</summary>
        internal OrderList(Func<T, float>? rank = null, Func<T, uint>? flags = null) =>
            (this.rank, this.flags) = (rank, flags);

        internal T[] Terms { get; private set; } = Array.Empty<T>();

        internal int Count => Terms.Length;

        internal void Replace(Items<Pair<Scope, T>> orders, Message message) => Replace(
            Array.ConvertAll(orders.ToArray(), order =>
                new Pair<Selection, T> { First = new Selection { Scope = order.First }, Second = order.Second }),
            message);

        internal void Replace(Pair<Selection, T>[] orders, Message message)
        {
            if (rank is not null)
            {
                Array.Sort(Array.ConvertAll(orders, order => rank(order.Second)), orders);
            }
            Replace(Array.ConvertAll(orders, order => order.First), message);
            Terms = Array.ConvertAll(orders, order => order.Second);
            for (int order = 0; flags is not null && order < Count; order++)
            {
                Flag(order, flags(Terms[order]));
            }
        }
    }

    internal static partial class Queries
    {
        private static partial Result<ListSlot<bool>> SceneIsSelected(
            in Id creature, Items<Selection> selections, Message message)
        {
            if (Characters.Of(creature.FindCharacter()) is not TrackedCharacter found)
            {
                return Error.UnknownId;
            }
            var orders = new OrderIndex();
            orders.Replace(selections.ToArray(), message);
            var answers = new ListWriter<bool>(selections.Count);
            for (int i = 0, next = orders.First(found); i < selections.Count; i++)
            {
                answers.Add(i == next);
                next = i == next ? orders.After(i) : next;
            }
            return answers.Slot;
        }
    }
}
