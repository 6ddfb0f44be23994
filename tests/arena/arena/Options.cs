using System.Collections.Generic;
using System.Globalization;
using System.IO;
using Arena.Protocol;

namespace Arena
{
    internal sealed class Options
    {
        public const string Usage = "usage: mono arena.exe --peer NAME --seed N --game-dir DIR [--core DIR]";

        private readonly Dictionary<string, string> values = new();

        public Options(string[] arguments)
        {
            for (int i = 0; i < arguments.Length; i += 2)
            {
                string option = arguments[i];
                if (option is not ("--peer" or "--seed" or "--game-dir" or "--core"))
                    throw new BadInputException($"unknown option \"{option}\"");
                if (i + 1 == arguments.Length) throw new BadInputException($"{option} needs a value");
                values[option] = arguments[i + 1];
            }

            Peer = Required("--peer");
            GameDir = Required("--game-dir");
            if (!ulong.TryParse(Required("--seed"), NumberStyles.None, CultureInfo.InvariantCulture, out ulong seed))
                throw new BadInputException($"--seed is \"{values["--seed"]}\", which is not a whole number from 0 up");
            Seed = seed;
            CoreDir = values.TryGetValue("--core", out string core) ? core : null;
            if (CoreDir != null && !Directory.Exists(CoreDir))
                throw new BadInputException($"--core is \"{CoreDir}\", which is not a folder");
        }

        public string Peer { get; }

        public ulong Seed { get; }

        public string GameDir { get; }

        public string? CoreDir { get; }

        private string Required(string option) => values.TryGetValue(option, out string value) && value.Length > 0
            ? value
            : throw new BadInputException($"{option} is missing");
    }
}
