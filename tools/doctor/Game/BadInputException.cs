using System;

namespace Kennel.Doctor
{
    internal sealed class BadInputException : Exception
    {
        internal BadInputException(string message) : base(message) { }
    }
}
