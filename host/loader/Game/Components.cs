using System;
using System.Globalization;
using System.Reflection;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    internal static partial class Queries
    {
        private static partial Result<Option<Capsule>> PrefabsBody(int prefab) =>
            Characters.CharacterOn(ZNetScene.instance.GetPrefab(prefab)) is Character character
                && character.TryGetComponent(out CapsuleCollider body)
                ? Option.Some(new Capsule { Radius = body.radius, Height = body.height })
                : default;

        private static partial Result<ListSlot<int>> ComponentsPrefabsWith(Text component)
        {
            Type? type = ComponentType(component.Name());
            var found = new ListWriter<int>(ZNetScene.instance.m_prefabs.Count);
            foreach (GameObject prefab in ZNetScene.instance.m_prefabs)
            {
                if (type != null && prefab != null && prefab.GetComponent(type) != null)
                {
                    found.Add(prefab.name.GetStableHashCode());
                }
            }
            return found.Slot;
        }

        private static partial Result<Option<double>> ComponentsNumber(in Holder holder, Text component, Text field) =>
            !ReadField(holder, component, field, out object? value) ? Error.UnknownId
            : value is Enum or bool or int or long or float or double or uint or short or byte
                ? Option.Some(Convert.ToDouble(value, CultureInfo.InvariantCulture))
                : default;

        private static partial Result<Option<int>> ComponentsLink(in Holder holder, Text component, Text field) =>
            !ReadField(holder, component, field, out object? value) ? Error.UnknownId
            : value is GameObject prefab && prefab != null ? Option.Some(prefab.name.GetStableHashCode()) : default;

        /// <summary>False if the holder is an object that is not loaded.</summary>
        private static bool ReadField(in Holder holder, Text typeName, Text field, out object? value)
        {
            const BindingFlags Open = BindingFlags.Public | BindingFlags.Instance;
            bool isObject = holder.Case == Holder.Cases.Object;
            GameObject? owner = isObject
                ? Late<FindInstance>.Call(ZNetScene.instance, holder.AsObject.ToGame())
                : ZNetScene.instance.GetPrefab(holder.AsPrefab);
            Component? component =
                owner != null && ComponentType(typeName.Name()) is Type type ? owner.GetComponent(type) : null;
            value = component != null
                ? component.GetType().GetField(field.Name(), Open)?.GetValue(component)
                : null;
            return owner != null || !isObject;
        }

        private static Type? ComponentType(string name) =>
            typeof(Character).Assembly.GetType(name) is Type type && type.IsSubclassOf(typeof(Component)) ? type : null;
    }
}
