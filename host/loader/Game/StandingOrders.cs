using System;
using System.Collections.Generic;

namespace Kennel
{
    /// <summary>All guests' standing orders, by what they are for, and what they come to for one creature.</summary>
    internal static class StandingOrders
    {
        private static readonly Dictionary<ZDOID, Id> Threats = new();

        // Each with the place of its truce.
        private static readonly HashSet<(int, ZDOID)> Exceptions = new();

        private static Order[] thinking = Array.Empty<Order>();
        private static Order[] stops = Array.Empty<Order>();
        private static Order[] truces = Array.Empty<Order>();
        private static StopKeys stopKeys;

        internal static Order[] Nameplates { get; private set; } = Array.Empty<Order>();

        internal static Order[] Labels { get; private set; } = Array.Empty<Order>();

        /// <summary>For each of <see cref="Labels"/>, what is put after the name.</summary>
        internal static string[] Markup { get; set; } = Array.Empty<string>();

        internal static Order[] Passages { get; private set; } = Array.Empty<Order>();

        /// <summary>Changes whenever the orders do.</summary>
        internal static int Revision { get; private set; }

        internal static bool HasFlights => Threats.Count > 0;

        internal static void Replace(Order[] all, StopKeys keys)
        {
            Order[] Of(OrderKind kind) => Array.FindAll(all, order => order.Kind == kind);

            Withdraw();
            stopKeys = keys;
            thinking = Array.FindAll(all, order => order.Kind is OrderKind.ThinkInterval or OrderKind.Avoid);
            stops = Of(OrderKind.StopDistance);
            truces = Of(OrderKind.Truce);
            Nameplates = Of(OrderKind.Nameplate);
            Labels = Of(OrderKind.Label);
            Passages = Of(OrderKind.Passage);
            int truce = -1;
            foreach (Order order in all)
            {
                truce += order.Kind == OrderKind.Truce ? 1 : 0;
                if (order.Kind == OrderKind.Exception)
                {
                    Exceptions.Add((truce, order.Creature.ToGame()));
                }
                else if (order.Kind == OrderKind.Flight && !Threats.ContainsKey(order.Creature.ToGame()))
                {
                    Threats[order.Creature.ToGame()] = order.Threat;
                }
                HookFor(order.Kind).Apply();
            }
        }

        internal static void Withdraw()
        {
            thinking = stops = truces = Nameplates = Labels = Passages = Array.Empty<Order>();
            Threats.Clear();
            Exceptions.Clear();
            Revision++;
        }

        internal static void ForTick(Character creature, out int interval, out Avoid avoid)
        {
            interval = 0;
            avoid = Avoid.None;
            Subject subject = thinking.Length > 0 ? Subject.IfRunHere(creature) : default;
            for (int i = 0; i < thinking.Length; i++)
            {
                ref Order order = ref thinking[i];
                if (subject.IsUnder(order))
                {
                    avoid |= order.Avoid;
                    bool isShorter =
                        order.Kind == OrderKind.ThinkInterval && (interval == 0 || order.Amount < interval);
                    interval = isShorter ? (int)order.Amount : interval;
                }
            }
            interval = Math.Max(interval, 1);
        }

        /// <summary>Whom a creature is to run from; none if nobody.</summary>
        internal static Id ThreatTo(ZDOID creature) => Threats.TryGetValue(creature, out Id threat) ? threat : default;

        internal static Spared SparedBy(Character creature)
        {
            Spared spared = Spared.None;
            Subject subject = truces.Length > 0 ? Subject.IfRunHere(creature) : default;
            for (int i = 0; i < truces.Length; i++)
            {
                if (subject.IsUnder(truces[i])
                    && (Exceptions.Count == 0 || !Exceptions.Contains((i, creature.GetZDOID()))))
                {
                    spared |= truces[i].Spared;
                }
            }
            return spared;
        }

        /// <summary>A follower's stop distance, or 0 for none. Other games read it from the ZDO.</summary>
        internal static float PublishStopDistance(Character follower)
        {
            if (stopKeys.Distance == 0 || Actors.ZdoOf(follower) is not ZDO zdo)
            {
                return 0f;
            }
            float distance = 0f;
            var subject = Subject.IfRunHere(follower);
            for (int i = 0; i < stops.Length && distance == 0f; i++)
            {
                distance = subject.IsUnder(stops[i]) ? stops[i].Amount : 0f;
            }
            if (distance > 0f || zdo.GetFloat(stopKeys.Distance, 0f) > 0f)
            {
                zdo.Set(stopKeys.Distance, distance);
                zdo.Set(stopKeys.Writer, ZDOMan.GetSessionID());
            }
            return distance;
        }

        private static Hook HookFor(OrderKind kind) => kind switch
        {
            OrderKind.StopDistance => Hooks.Follow,
            OrderKind.Flight => Hooks.Flights,
            OrderKind.Truce or OrderKind.Exception => Hooks.Truces,
            OrderKind.Nameplate or OrderKind.Label => Hooks.Nameplates,
            OrderKind.Passage => Hooks.Passages,
            _ => Hooks.Orders,
        };
    }
}
