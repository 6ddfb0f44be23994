using System;
using System.Collections.Generic;
using BepInEx.Logging;
using Kennel.Wit;

namespace Kennel
{
    /// <summary>The BepInEx log, with a source for each guest.</summary>
    internal static class Log
    {
        internal static ManualLogSource Own = null!;

        private static readonly Dictionary<string, ManualLogSource> Sources = new();
        private static readonly HashSet<string> Reported = new();

        internal static void Error(string text) => Own.Log(LogLevel.Error, text);

        internal static void Write(string source, Level severity, string text)
        {
            LogLevel level = severity switch
            {
                Level.Error => LogLevel.Error,
                Level.Warning => LogLevel.Warning,
                Level.Info => LogLevel.Info,
                _ => LogLevel.Debug,
            };
            (source.Length == 0 ? Own : Source(source)).Log(level, text);
        }

        /// <summary>What throws once tends to throw twenty times a second.</summary>
        internal static void ThrewOnce(string operation, Exception error)
        {
            if (Reported.Add(operation))
            {
                Error($"{operation} threw, and the game went on without it. Repeats are not logged. {error}");
            }
        }

        private static ManualLogSource Source(string name)
        {
            if (!Sources.TryGetValue(name, out ManualLogSource source))
            {
                Sources[name] = source = Logger.CreateLogSource(name);
            }
            return source;
        }
    }
}
