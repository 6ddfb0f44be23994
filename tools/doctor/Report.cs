using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Mono.Cecil;

namespace Kennel.Doctor
{
    internal sealed class Finding
    {
        internal Finding(string title, string expected, string found, IEnumerable<IMemberDefinition> users)
        {
            Title = title;
            Expected = expected;
            Found = found;
            Users = users.ToArray();
        }

        internal string Title { get; }

        internal string Expected { get; }

        internal string Found { get; }

        /// <summary>The parts of the loader that use it directly.</summary>
        internal IMemberDefinition[] Users { get; }

        /// <summary>Whether the loader finds it all the same, and so switches nothing off.</summary>
        internal bool Binds { get; set; }

        /// <summary>Null if it is the game's version that is to blame.</summary>
        internal string? Remedy { get; set; }
    }

    /// <summary>What was checked, what was found, and what that costs.</summary>
    internal sealed class Report
    {
        private readonly SortedDictionary<string, int> counts = new(StringComparer.Ordinal);
        private readonly List<Finding> findings = new();
        private readonly Features features;

        internal Report(Loader loader) => features = new Features(loader);

        internal bool IsClean => findings.Count == 0;

        /// <summary>Names in metadata may hold anything, such as a terminal's escape codes.</summary>
        internal static string Printable(string text) =>
            string.Concat(text.Select(one => char.IsControl(one) ? '?' : one));

        internal void Add(Finding finding) => findings.Add(finding);

        internal void Add(string assembly, Finding finding)
        {
            if (Installation.Core.Contains(assembly))
            {
                finding.Remedy = "install the BepInEx pack for Valheim again. Kennel needs BepInEx 5.4.";
            }
            Add(finding);
        }

        internal void Checked(string assembly, Finding? finding)
        {
            counts[assembly] = counts.TryGetValue(assembly, out int count) ? count + 1 : 1;
            if (finding != null)
            {
                Add(assembly, finding);
            }
        }

        internal void Print(TextWriter output, string? version)
        {
            // Two patches may share a target.
            var distinct = findings.GroupBy(one => (one.Title, one.Expected, one.Found, one.Binds)).ToList();
            foreach (var same in distinct)
            {
                output.WriteLine(Printable(same.Key.Title));
                output.WriteLine(Printable($"  expected: {same.Key.Expected}"));
                output.WriteLine(Printable($"  found:    {same.Key.Found}"));
                output.WriteLine($"  {Cost(same.SelectMany(one => one.Users).ToArray(), same.Key.Binds)}");
                output.WriteLine($"  Remedy: {same.First().Remedy ?? Versions.Remedy(version)}");
                output.WriteLine();
            }
            string verdict = distinct.Count switch { 0 => "No findings", 1 => "1 finding", int n => $"{n} findings" };
            string places = string.Join(", ", counts.Select(count => $"{count.Key} {count.Value}"));
            output.WriteLine($"{verdict} in {counts.Values.Sum()} types and members ({places}).");
            output.WriteLine($"{Versions.Describe(version)}.");
        }

        internal void StateWhatIsOff()
        {
            IMemberDefinition[] lost = findings.Where(one => !one.Binds).SelectMany(one => one.Users).ToArray();
            if (features.StartNeeds(lost))
            {
                Facts.State("stopped");
            }
            foreach (string name in features.NamesNeeding(lost))
            {
                Facts.State("off", name);
            }
        }

        private string Cost(IMemberDefinition[] users, bool binds)
        {
            if (features.StartNeeds(users))
            {
                return binds ? "Still binds, but puts at risk: all of Kennel" : "Stops Kennel from starting.";
            }
            string needing = features.Needing(users);
            return needing == "" ? "No hook, query or effect needs it."
                : binds ? $"Still binds, but puts at risk: {needing}"
                : $"Switches off: {needing}";
        }
    }
}
