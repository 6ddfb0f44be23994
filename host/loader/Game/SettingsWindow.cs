using System;
using System.Collections.Generic;
using System.Globalization;
using BepInEx.Configuration;

namespace Kennel
{
    /// <summary>
    /// Mirrors settings into the plugin's own ConfigFile, which is all that ConfigurationManager lists. That file is
    /// never saved: the host keeps the real ones.
    /// </summary>
    internal static class SettingsWindow
    {
        // A ConfigFile holds on to every entry that it ever bound, even a removed one. So rows are hidden and used again.
        private static readonly Dictionary<ConfigDefinition, Row> Rows = new();

        private static ConfigFile config = null!;
        private static bool mirroring;

        internal static void Attach(ConfigFile file)
        {
            config = file;
            config.SaveOnConfigSet = false;
        }

        /// <summary>
        /// The fields are the effect's: guest, section, key, description, choices, default and value.
        /// </summary>
        internal static void Show(Offer offer, string[] fields)
        {
            bool ranged = offer.Low < offer.High;
            switch (offer.Control)
            {
                case Control.Toggle:
                    Show<bool>(offer, fields, () => null);
                    break;
                case Control.Integer:
                    Show<int>(offer, fields, () =>
                        ranged ? new AcceptableValueRange<int>((int)offer.Low, (int)offer.High) : null);
                    break;
                case Control.Number:
                    Show<float>(offer, fields, () =>
                        ranged ? new AcceptableValueRange<float>((float)offer.Low, (float)offer.High) : null);
                    break;
                default:
                    Show<string>(offer, fields, () =>
                        fields[4].Length > 0 ? new AcceptableValueList<string>(fields[4].Split(',')) : null);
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

        private static void Show<T>(Offer offer, string[] fields, Func<AcceptableValueBase?> acceptable)
        {
            string guest = fields[0], section = fields[1], key = fields[2];
            var name = new ConfigDefinition($"{guest}: {section}", key);
            string shape = $"{(int)offer.Control} {offer.Low} {offer.High} {string.Join("\n", fields, 3, 3)}";
            if (!Rows.TryGetValue(name, out Row row) || row.Shape != shape)
            {
                config.Remove(name);
                var description = new ConfigDescription(fields[3], acceptable(), new object[1]);
                ConfigEntry<T> entry = config.Bind(name, Parse<T>(fields[5]), description);
                entry.SettingChanged += (_, _) =>
                {
                    if (!mirroring)
                    {
                        Events.SettingEdited($"{guest}\n{section}\n{key}\n{Spell(entry.Value)}");
                    }
                };
                Rows[name] = row = new Row(entry, shape);
            }
            row.Tag("Browsable");
            mirroring = true;
            try
            {
                row.Entry.BoxedValue = Parse<T>(fields[6])!;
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
