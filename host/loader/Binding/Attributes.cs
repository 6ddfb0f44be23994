using System;

namespace Kennel
{
    /// <summary>
    /// The class's Prefix, Postfix and Finalizer patch a method of the game. Its nested delegate <c>Original</c> gives
    /// the method's signature and parameter names. It is, or is nested in, the class that a <see cref="PatchSet"/> is
    /// named after.
    /// </summary>
    [AttributeUsage(AttributeTargets.Class)]
    internal sealed class PatchesAttribute : ReflectsAttribute
    {
        internal PatchesAttribute(Type owner, string name, Access access) : base(owner, name, access)
        {
        }

        /// <summary>Whether it must come before ordinary patches, our own included.</summary>
        public bool RunsEarly { get; set; }

        /// <summary>Whether it must see the result as all other patches have left it.</summary>
        public bool RunsLast { get; set; }
    }

    /// <summary>A query or an effect, which is switched off by itself if the game lacks what it needs.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class HandlerAttribute : Attribute
    {
        internal HandlerAttribute(string name, int code) => (Name, Code) = (name, code);

        internal string Name { get; }

        internal int Code { get; }
    }

    /// <summary>Its callers do without it where the game lacks what it names, so that is no need of theirs.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class IfPresentAttribute : Attribute
    {
    }
}
