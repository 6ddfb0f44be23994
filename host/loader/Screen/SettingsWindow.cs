using System;
using System.Collections.Generic;
using System.Globalization;
using BepInEx.Configuration;
using Kennel.Wit;

namespace Kennel
{
    /// <summary>
    /// Mirrors settings into the plugin's own ConfigFile, which is all that ConfigurationManager lists. That file is
    /// never saved: the host keeps the real ones.
    /// </summary>
    internal static class SettingsWindow
    {
        // A ConfigFile keeps every entry that it ever bound, even a removed one. So rows are hidden and used again.
        private static readonly Dictionary<ConfigDefinition, Row> Rows = new();

        private static ConfigFile config = null!;
        private static bool mirroring;

        internal static void Attach(ConfigFile file)
        {
            config = file;
            config.SaveOnConfigSet = false;
        }

        internal static void Detach() => Rows.Clear();

        internal static void Show(Setting offer, Message message)
        {
            bool ranged = offer.Low < offer.High;
            switch (offer.Control)
            {
                case Control.Toggle:
                    Show<bool>(offer, message, () => null);
                    break;
                case Control.Integer:
                    Show<int>(offer, message, () =>
                        ranged ? new AcceptableValueRange<int>((int)offer.Low, (int)offer.High) : null);
                    break;
                case Control.Number:
                    Show<float>(offer, message, () =>
                        ranged ? new AcceptableValueRange<float>((float)offer.Low, (float)offer.High) : null);
                    break;
                default:
                    Show<string>(offer, message, () =>
                        offer.Choices.Count > 0 ? new AcceptableValueList<string>(Choices(offer, message)) : null);
                    break;
            }
        }

        internal static void Hide(string guest)
        {
            foreach (KeyValuePair<ConfigDefinition, Row> row in Rows)
            {
                if (row.Key.Section.StartsWith(guest + ":", StringComparison.Ordinal))
                {
                    row.Value.Tag("Hidden");
                }
            }
        }

        private static string[] Choices(Setting offer, Message message) =>
            Array.ConvertAll(message.Read(offer.Choices).ToArray(), choice => message.Read(choice).ToString());

        private static void Show<T>(Setting offer, Message message, Func<AcceptableValueBase?> acceptable)
        {
            string Read(TextSlot slot) => message.Read(slot).ToString();

            string guest = Read(offer.Guest), section = Read(offer.Section), key = Read(offer.Key);
            string about = Read(offer.Description), initial = Read(offer.Initial);
            var name = new ConfigDefinition($"{guest}: {section}", key);
            string choices = string.Join(",", Choices(offer, message));
            string shape = $"{(int)offer.Control} {offer.Low} {offer.High} {about}\n{choices}\n{initial}";
            if (!Rows.TryGetValue(name, out Row row) || row.Shape != shape)
            {
                config.Remove(name);
                var description = new ConfigDescription(about, acceptable(), new object[1]);
                ConfigEntry<T> entry = config.Bind(name, Parse<T>(initial), description);
                entry.SettingChanged += (_, _) =>
                {
                    if (!mirroring)
                    {
                        Events.SettingEdited(
                            Tail.Text(guest), Tail.Text(section), Tail.Text(key), Tail.Text(Spell(entry.Value)));
                    }
                };
                Rows[name] = row = new Row(entry, shape);
            }
            row.Tag("Browsable");
            mirroring = true;
            try
            {
                row.Entry.BoxedValue = Parse<T>(Read(offer.Value))!;
            }
            finally
            {
                mirroring = false;
            }
        }

        private static T Parse<T>(string text) => (T)Convert.ChangeType(text, typeof(T), CultureInfo.InvariantCulture);

        private static string Spell(object? value) => Convert.ToString(value, CultureInfo.InvariantCulture);

        private sealed class Row
        {
            internal readonly ConfigEntryBase Entry;

            /// <summary>All that an entry fixes when it is bound.</summary>
            internal readonly string Shape;

            internal Row(ConfigEntryBase entry, string shape) => (Entry, Shape) = (entry, shape);

            /// <summary>ConfigurationManager reads the tags whenever its window opens.</summary>
            internal void Tag(string tag) => Entry.Description.Tags[0] = tag;
        }
    }
}
