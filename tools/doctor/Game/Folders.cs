using System;
using System.IO;
using System.Linq;

namespace Kennel.Doctor
{
    /// <summary>Where a game keeps its assemblies.</summary>
    internal static class Folders
    {
        internal static string Managed(string game)
        {
            string[] candidates = Below(Existing(game), "*_Data")
                .Concat(Below(game, "*.app").Append(game).Select(app => Path.Combine(app, "Contents/Resources/Data")))
                .Append(Path.Combine(game, "Data"))
                .Append(game)
                .Select(data => Path.Combine(data, "Managed"))
                .Where(Directory.Exists)
                .ToArray();
            return candidates.Append(game).FirstOrDefault(HoldsGame) ?? candidates.FirstOrDefault()
                ?? throw new BadInputException(
                    $"{game} has no Managed folder. Name the folder that holds valheim_Data or valheim_server_Data.");
        }

        /// <summary>Null if there is no BepInEx.</summary>
        internal static string? Core(string folder)
        {
            return new[] { "BepInEx/core", "core", "" }
                .Select(place => Path.GetFullPath(Path.Combine(Existing(folder), place)).TrimEnd('/', '\\'))
                .FirstOrDefault(core => File.Exists(Path.Combine(core, "BepInEx.dll")));
        }

        /// <summary>The game's own, if it has one.</summary>
        internal static string? CoreOf(string game, string managed) =>
            Core(game) ?? Core(Path.Combine(managed, "..", ".."));

        private static bool HoldsGame(string folder) => File.Exists(Path.Combine(folder, "assembly_valheim.dll"));

        private static string Existing(string folder) =>
            Directory.Exists(folder) ? folder : throw new BadInputException($"there is no folder {folder}.");

        private static IOrderedEnumerable<string> Below(string folder, string pattern) =>
            Directory.GetDirectories(folder, pattern).OrderBy(path => path, StringComparer.Ordinal);
    }
}
