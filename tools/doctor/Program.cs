using System;
using System.IO;
using System.Linq;
using Mono.Cecil;

namespace Kennel.Doctor
{
    /// <summary>Checks, from metadata alone, that a game has all that the built loader takes from it.</summary>
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            // Whatever the console's code page, since the kennel command reads both.
            Console.SetOut(new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true });
            Console.SetError(new StreamWriter(Console.OpenStandardError()) { AutoFlush = true });
            try
            {
                return arguments.Length is 2 or 3
                    ? Examine(arguments[0], arguments[1], arguments.ElementAtOrDefault(2))
                    : throw new BadInputException("usage: KennelDoctor.exe KENNEL_DLL GAME_DIR [PROFILE_DIR]");
            }
            catch (Exception error)
            {
                // Cecil reads lazily, and has no exception of its own for damage.
                bool isExplained = error is BadInputException or IOException or UnauthorizedAccessException;
                string preface = isExplained ? "" : "an assembly is damaged, and the check cannot go on: ";
                Console.Error.WriteLine(Report.Printable(preface + error.Message));
                return 2;
            }
        }

        private static int Examine(string loaderPath, string gameFolder, string? profileFolder)
        {
            string managed = Folders.Managed(gameFolder);
            string? core = profileFolder == null ? Folders.CoreOf(gameFolder, managed) : Folders.Core(profileFolder);
            var game = new Installation(managed, core);
            ModuleDefinition module = Installation.Read(loaderPath);
            var loader = new Loader(module);
            Installation? standIns = StandIns(loaderPath);

            var report = new Report(loader);
            if (!game.HasCore)
            {
                report.Add(new Finding(
                    "BepInEx is not installed here, so it and Harmony are not checked.",
                    expected: Path.Combine(profileFolder ?? gameFolder, "BepInEx", "core", "BepInEx.dll"),
                    found: "no such file",
                    loader.Start)
                {
                    Remedy = "install the BepInEx pack for Valheim, or name a mod manager's profile with --profile DIR.",
                });
            }
            var references = new ReferenceCheck(game, standIns, report);
            references.Run(loader);
            new ReflectionCheck(game, references, report).Run(loader);
            if (standIns != null)
            {
                new ConstantCheck(game, standIns, report).Run(loader);
            }
            else
            {
                Console.WriteLine("Without the arena, constants and called methods' parameter names are not checked.");
            }
            report.Print(Console.Out, GameVersion.Of(game.Find("assembly_valheim", "Version")));
            report.StateWhatIsOff();
            Facts.State("managed", Path.GetFullPath(managed));
            if (core != null)
            {
                Facts.State("core", core);
                Neighbours.State(core, loader);
            }
            return report.IsClean ? 0 : 1;
        }

        /// <summary>What the loader was compiled against, if the build's arena lies beside its folder.</summary>
        private static Installation? StandIns(string loaderPath)
        {
            string arena = Path.GetFullPath(Path.Combine(loaderPath, "..", "..", "arena"));
            return Directory.Exists(arena) ? new Installation(Folders.Managed(arena), Folders.Core(arena)) : null;
        }
    }
}
