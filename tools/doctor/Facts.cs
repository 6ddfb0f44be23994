using System;
using System.Linq;

namespace Kennel.Doctor
{
    /// <summary>
    /// Lines for the kennel command, which goes on to the guests. A tab comes before each field, and no line for people
    /// has one.
    /// </summary>
    internal static class Facts
    {
        internal static void State(params string[] fields) =>
            Console.WriteLine(string.Concat(fields.Select(field => "\t" + Report.Printable(field))));
    }
}
