using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace Kennel
{
    /// <summary>The game's kinds of component, and which prefabs have them.</summary>
    internal static class Components
    {
        internal const BindingFlags Open = BindingFlags.Public | BindingFlags.Instance;

        private const int LookFuel = 400;

        private static readonly Dictionary<string, Type> Types = new();
        private static readonly Dictionary<Type, Holders> ByType = new();
        private static readonly Dictionary<Type, Dictionary<string, FieldInfo>> Fields = new();
        private static Type[]? all;

        // Loading every type of the game takes long, and only a guest's mistake needs it.
        private static Type[] All => all ??= typeof(Character).Assembly.GetTypes()
            .Where(type => !type.IsNested && type.IsSubclassOf(typeof(Component))).ToArray();

        internal static Type? Named(string name) =>
            Types.TryGetValue(name, out Type known) ? known
            : typeof(Character).Assembly.GetType(name) is Type type && type.IsSubclassOf(typeof(Component))
                ? Types[name] = type
                : null;

        /// <summary>Only fields that exist are remembered, so a guest cannot fill the table.</summary>
        internal static FieldInfo? FieldOf(Type type, string name)
        {
            if (!Fields.TryGetValue(type, out Dictionary<string, FieldInfo> fields))
            {
                Fields[type] = fields = new();
            }
            return fields.TryGetValue(name, out FieldInfo known) ? known
                : type.GetField(name, Open) is FieldInfo found ? fields[name] = found
                : null;
        }

        internal static Slip Unknown(string name) =>
            new($"The game has no component {name}.", name, All.Select(type => type.Name));

        /// <summary>Whether it, or a component that is derived from it, has the field.</summary>
        internal static bool MayHave(Type type, string field) =>
            type.GetField(field, Open) is not null || IsInherited(type, field);

        internal static Component? On(GameObject? holder, Type type) =>
            holder != null && holder.GetComponentInChildren(type, includeInactive: true) is var found && found != null
                ? found
                : null;

        internal static bool Has(int prefab, Type type) => Of(type).Include(prefab);

        internal static List<(int, Component)> PrefabsWith(Type type) => Of(type).List();

        /// <summary>What is known is forgotten with the world, and when a mod adds a prefab.</summary>
        internal static Holders Of(Type type) =>
            ByType.TryGetValue(type, out Holders known) && known.IsCurrent ? known : ByType[type] = new Holders(type);

        private static bool IsInherited(Type type, string field)
        {
            Tail.Charge(All.Length, 100);
            return Array.Exists(All, other => other.IsSubclassOf(type) && other.GetField(field, Open) is not null);
        }

        internal sealed class Holders
        {
            private readonly ZNetScene scene = ZNetScene.instance;
            private readonly int count = ZNetScene.instance.m_prefabs.Count;
            private readonly Dictionary<int, bool> asked = new();
            private readonly Type type;
            private List<(int, Component)>? listed;
            private int[]? atRoot;
            private int last;
            private bool includesLast;

            internal Holders(Type type) => this.type = type;

            internal bool IsCurrent => ReferenceEquals(scene, ZNetScene.instance) && count == scene.m_prefabs.Count;

            // A building is long runs of one prefab.
            internal bool Include(int prefab)
            {
                if (prefab != last)
                {
                    (last, includesLast) = (prefab, Ask(prefab));
                }
                return includesLast;
            }

            // Only real prefabs are kept, since a guest can ask about any number.
            private bool Ask(int prefab) => asked.TryGetValue(prefab, out bool has)
                ? has
                : scene.GetPrefab(prefab) is GameObject found && (asked[prefab] = On(found, type) is not null);

            /// <summary>Unlike the rest, this leaves out those that have it only on a child.</summary>
            internal int[] AtRoot() => atRoot ??= FindAtRoot();

            private int[] FindAtRoot()
            {
                var found = new List<int>();
                foreach (GameObject prefab in scene.m_prefabs)
                {
                    if (prefab != null && prefab.GetComponent(type) != null)
                    {
                        found.Add(prefab.name.GetStableHashCode());
                    }
                }
                return found.ToArray();
            }

            internal List<(int, Component)> List()
            {
                if (listed is null)
                {
                    Tail.Charge(count, LookFuel);
                    listed = new();
                    foreach (GameObject prefab in scene.m_prefabs)
                    {
                        if (On(prefab, type) is Component root)
                        {
                            listed.Add((prefab.name.GetStableHashCode(), root));
                        }
                    }
                }
                return listed;
            }
        }
    }
}
