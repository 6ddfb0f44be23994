using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using System.Reflection;
using HarmonyLib;
using Kennel;

namespace Bench
{
    /// <summary>The console command `bench`. Each line that it prints is a name, and then numbers.</summary>
    internal static class Commands
    {
        // Mono has it, and the reference assemblies do not.
        private static readonly Func<long> Allocated =
            (Func<long>)Delegate.CreateDelegate(typeof(Func<long>), typeof(GC), "GetAllocatedBytesForCurrentThread");

        [Reflects(typeof(Terminal), "TryRunCommand")]
        private delegate void TryRunCommand(Terminal self, string text);

        internal static void Register() => Late<NewCommand>.Call("bench", "", Run);

        private static void Run(Terminal.ConsoleEventArgs args)
        {
            void Print(string name, IEnumerable<double> numbers) => args.Context.AddString(
                string.Join(" ", numbers.Select(n => n.ToString("0.###", CultureInfo.InvariantCulture)).Prepend(name)));

            string verb = args.Args[1];
            int batches = args.Args.Length > 2 ? int.Parse(args.Args[2], CultureInfo.InvariantCulture) : 0;
            double[][] TimeAndCount(params Action[] actions)
            {
                Late<TryRunCommand>.Call(args.Context, "kennel top");
                double[][] times = Calls.Time(batches, actions);
                Late<TryRunCommand>.Call(args.Context, "kennel top");
                return times;
            }

            switch (verb)
            {
                case "clock":
                    PatchClock.Start();
                    Brackets.Take(whileRunning: true);
                    break;
                case "running":
                case "stopped":
                    Print(verb, Brackets.Take(whileRunning: verb == "running"));
                    break;
                case "now":
                    Print(verb, new[] { Stopwatch.GetTimestamp() * 1e3 / Stopwatch.Frequency });
                    break;
                case "spent":
                    Print(verb, new[] { Process.GetCurrentProcess().TotalProcessorTime.TotalMilliseconds });
                    break;
                case "resident":
                    Print(verb, new[] { Process.GetCurrentProcess().WorkingSet64 / 1048576.0 });
                    break;
                case "held":
                    // Or this plugin's own record of frames would count as growth.
                    Brackets.Take(whileRunning: true);
                    Brackets.Take(whileRunning: false);
                    Print(verb, Memory.HeldMegabytes());
                    break;
                case "follow":
                    Print(verb, TimeAndCount(Calls.Follow())[0]);
                    break;
                case "bare":
                    double[][] times = TimeAndCount(Calls.Follow(), Calls.Bare());
                    Print("follow", times[0]);
                    Print(verb, times[1]);
                    break;
                case "flee":
                    Print(verb, TimeAndCount(Calls.Flee())[0]);
                    break;
                case "point":
                    times = TimeAndCount(Calls.Flee(), Calls.BarePoint());
                    Print(verb, times[0]);
                    Print("bare", times[1]);
                    break;
                case "patched":
                    Print(verb, new double[] { PatchedMethods() });
                    break;
                case "calls":
                    Print(verb, new double[] { PatchClock.Calls() });
                    break;
                case "swimming":
                    Print(verb, new[] { Character.GetAllCharacters().Where(it => it.IsTamed()).Sum(Swimming) });
                    break;
                case "allocation":
                    Print(verb, Calls.EveryHook().Select(call => BytesPerCall(call, batches * Calls.PerBatch)));
                    break;
                case "link":
                    Household.Link(string.Join(" ", args.Args.Skip(3)));
                    break;
                case "idle":
                    Print(verb, new[] { Household.Idle(seconds: batches) });
                    break;
                case "build":
                    Household.Build(pieces: batches);
                    break;
                case "plain":
                    PlainLeash.Patch();
                    break;
            }
        }

        private static double Swimming(Character character) => character.m_swimSpeed;

        private static int PatchedMethods() => typeof(Character).Assembly.GetTypes()
            .SelectMany(type => type.GetMethods(Late.Declared | BindingFlags.Static | BindingFlags.Instance))
            .Count(method => Harmony.GetPatchInfo(method)?.Owners.Contains("valheim.kennel") ?? false);

        private static double BytesPerCall(Action call, int count)
        {
            long before = 0;
            for (int i = -count; i < count; i++)
            {
                before = i == 0 ? Allocated() : before;
                call();
            }
            return (double)(Allocated() - before) / count;
        }
    }
}
