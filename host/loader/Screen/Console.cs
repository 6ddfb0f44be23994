using System.Collections.Generic;
using Kennel.Wit;

namespace Kennel
{
    internal static partial class Queries
    {
        private static partial bool ConsoleHasCommand(Text name) =>
            PrivateMembers.Consoles.Commands().ContainsKey(name.Name());
    }

    internal static partial class Effects
    {
        // Another mod may since have replaced a command of ours, and then it is not ours to remove.
        private static readonly Dictionary<string, object> OwnCommands = new();

        // The console where the last command was typed. A server's answer comes later.
        private static object? asker;

        private static partial void ConsoleLog(Text source, Level level, Text text) =>
            Log.Write(source.Name(), level, text.ToString());

        private static partial void ConsoleAddCommand(Text name, Text description) =>
            OwnCommands[name.Name()] = Late<NewCommand>.Call(name.Name(), description.ToString(), RunCommand);

        private static partial void ConsoleRemoveCommand(Text name)
        {
            if (OwnCommands.TryGetValue(name.Name(), out object ours)
                && PrivateMembers.Consoles.Commands().TryGetValue(name.Name(), out Terminal.ConsoleCommand present)
                && ReferenceEquals(ours, present))
            {
                PrivateMembers.Consoles.Commands().Remove(name.Name());
            }
            OwnCommands.Remove(name.Name());
        }

        private static partial void ConsolePrint(Text line)
        {
            if (asker is Terminal console && console != null)
            {
                console.AddString(line.ToString());
            }
        }

        private static void RunCommand(Terminal.ConsoleEventArgs args)
        {
            asker = args.Context;
            Events.Command(Tail.Text(string.Join(" ", args.Args)));
        }
    }
}
