using System;

// What the loader takes from the game by reflection is declared in attributes, so that `kennel doctor` can check it
// from metadata alone, as it does the loader's ordinary references.
namespace Kennel
{
    internal enum Access
    {
        Private,
        Protected,
        Public,
    }

    /// <summary>
    /// The field holds a way to a member of the game. Its type gives the signature: a <c>FieldRef</c>, or a delegate
    /// whose first parameter is the instance, unless the method is static. A dictionary of a private type is held as an
    /// <c>IDictionary</c>.
    /// </summary>
    [AttributeUsage(AttributeTargets.Field)]
    internal class ReflectsAttribute : Attribute
    {
        internal ReflectsAttribute(Type owner, string name, Access access)
        {
            Owner = owner;
            Name = name;
            Access = access;
        }

        internal Type Owner { get; }

        internal string Name { get; }

        internal Access Access { get; }

        /// <summary>The class within the owner that declares the member, if it is too private to be named.</summary>
        public string? Nested { get; set; }

        /// <summary>Whether the method is. A field's <c>FieldRef</c> tells by itself.</summary>
        public bool IsStatic { get; set; }
    }

    /// <summary>
    /// The class's Prefix, Postfix and Finalizer patch a method of the game, for a hook. Its nested delegate
    /// <c>Original</c> gives the method's signature and parameter names.
    /// </summary>
    [AttributeUsage(AttributeTargets.Class)]
    internal sealed class PatchesAttribute : ReflectsAttribute
    {
        internal PatchesAttribute(Type owner, string name, Access access, HookId hook) : base(owner, name, access) =>
            Hook = hook;

        internal HookId Hook { get; }

        /// <summary>Whether it must come before ordinary patches, our own included.</summary>
        public bool RunsEarly { get; set; }

        /// <summary>Whether it must see the result as all other patches have left it.</summary>
        public bool RunsLast { get; set; }
    }

    /// <summary>A query or an effect, which is switched off by itself if the game lacks what it needs.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class HandlerAttribute : Attribute
    {
    }
}
