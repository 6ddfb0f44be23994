using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using BepInEx.Configuration;

namespace Kennel
{
    /// <summary>
    /// Mirrors settings into the plugin's own ConfigFile, which is all that ConfigurationManager lists. That file is
    /// never saved: the host keeps the real ones.
    /// </summary>
    internal static class SettingsWindow
    {
        private static readonly Dictionary<ConfigDefinition, ConfigEntryBase> Shown = new();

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
                    Show<bool>(fields, () => null);
                    break;
                case Control.Integer:
                    Show<int>(
                        fields, () => ranged ? new AcceptableValueRange<int>((int)offer.Low, (int)offer.High) : null);
                    break;
                case Control.Number:
                    Show<float>(fields, () =>
                        ranged ? new AcceptableValueRange<float>((float)offer.Low, (float)offer.High) : null);
                    break;
                default:
                    Show<string>(fields, () =>
                        fields[4].Length > 0 ? new AcceptableValueList<string>(fields[4].Split(',')) : null);
                    break;
            }
        }

        internal static void Hide(string guest)
        {
            bool IsTheirs(ConfigDefinition name) => name.Section.StartsWith(guest + ":", StringComparison.Ordinal);
            foreach (ConfigDefinition name in Shown.Keys.Where(IsTheirs).ToList())
            {
                config.Remove(name);
                Shown.Remove(name);
            }
        }

        private static void Show<T>(string[] fields, Func<AcceptableValueBase?> acceptable)
        {
            string guest = fields[0], section = fields[1], key = fields[2];
            var name = new ConfigDefinition($"{guest}: {section}", key);
            if (!Shown.ContainsKey(name))
            {
                ConfigEntry<T> entry =
                    config.Bind(name, Parse<T>(fields[5]), new ConfigDescription(fields[3], acceptable()));
                entry.SettingChanged += (_, _) =>
                {
                    if (!mirroring)
                    {
                        Events.SettingEdited($"{guest}\n{section}\n{key}\n{Spell(entry.Value)}");
                    }
                };
                Shown[name] = entry;
            }
            mirroring = true;
            try
            {
                Shown[name].BoxedValue = Parse<T>(fields[6])!;
            }
            finally
            {
                mirroring = false;
            }
        }

        private static T Parse<T>(string text) => (T)Convert.ChangeType(text, typeof(T), CultureInfo.InvariantCulture);

        private static string Spell(object? value) => Convert.ToString(value, CultureInfo.InvariantCulture);
    }
}
