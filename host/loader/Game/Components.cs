using System;
using System.Globalization;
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
            int[] prefabs = Components.Named(component.Name()) is Type type
                ? Components.Of(type).AtRoot()
                : Array.Empty<int>();
            var found = new ListWriter<int>(prefabs.Length);
            foreach (int prefab in prefabs)
            {
                found.Add(prefab);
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
            bool isObject = holder.Case == Holder.Cases.Object;
            GameObject? owner = isObject
                ? holder.AsObject.FindInstance()
                : ZNetScene.instance.GetPrefab(holder.AsPrefab);
            Component? component =
                owner != null && Components.Named(typeName.Name()) is Type type ? owner.GetComponent(type) : null;
            value = component != null
                ? Components.FieldOf(component.GetType(), field.Name())?.GetValue(component)
                : null;
            return owner != null || !isObject;
        }
    }
}
