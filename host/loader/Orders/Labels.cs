using System;
using Kennel.Wit;

namespace Kennel
{
    /// <summary>The text after a name. It is worked out only for plates on show, and is kept while it holds.</summary>
    internal static class Labels
    {
        // The game lays a plate's text out anew whenever it changes, at a cost for each character.
        private const int MostCharacters = 512;

        internal static readonly OrderList<Label> Orders = new();

        /// <summary>For each order, what is put after the name.</summary>
        internal static string[] Markup = Array.Empty<string>();

        /// <summary>Raising it has each creature's labels looked at again.</summary>
        internal static int Round;

        private static readonly char[] Joined = new char[MostCharacters];

        internal static string After(string name, TrackedCharacter creature)
        {
            ref AppliedOrders applied = ref creature.Applied;
            if (applied.LabelRound != Round || applied.Name != name)
            {
                long began = PatchSets.Nameplates.Clock.Sample();
                int length = Join(creature);
                if (applied.Name != name || !EndsWithJoined(applied.LabelledName!, name.Length, length))
                {
                    applied.LabelledName = name + new string(Joined, 0, length);
                }
                (applied.Name, applied.LabelRound) = (name, Round);
                PatchSets.Nameplates.Clock.EndSample(began);
            }
            return applied.LabelledName!;
        }

        private static int Join(TrackedCharacter creature)
        {
            int length = 0, order = Orders.First(creature);
            for (; order >= 0 && length + Markup[order].Length <= MostCharacters; order = Orders.After(order))
            {
                Markup[order].CopyTo(0, Joined, length, Markup[order].Length);
                length += Markup[order].Length;
            }
            return length;
        }

        private static bool EndsWithJoined(string text, int start, int length)
        {
            bool isSame = text.Length == start + length;
            for (int i = 0; isSame && i < length; i++)
            {
                isSame = text[start + i] == Joined[i];
            }
            return isSame;
        }
    }

    internal static partial class Effects
    {
        // The runtime has taken all markup out of the text, and has checked the colour.
        private static partial void OrdersSetLabels(Items<Pair<Selection, Label>> orders, Message message)
        {
            Labels.Orders.Replace(orders.ToArray(), message);
            Labels.Markup = Array.ConvertAll(Labels.Orders.Terms, label =>
                label.Text.Count == 0 ? ""
                : label.Colour.IsSome ? $" <color={message.Read(label.Colour.Value)}>{message.Read(label.Text)}</color>"
                : $" {message.Read(label.Text)}");
        }
    }
}
