using System;
using System.Collections.Generic;
using System.Reflection;

namespace UnityEngine
{
    /// <summary>Marks a field that is not public as one that a clone takes from its prefab.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeField : Attribute { }

    /// <summary>Copies an object's components and their serialized fields. References are shared.</summary>
    internal static class Cloner
    {
        private const BindingFlags Declared =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        private static readonly Dictionary<Type, List<FieldInfo>> FieldsByType = new();

        internal static GameObject Clone(GameObject original, Vector3 position, Quaternion rotation)
        {
            var clone = new GameObject(original.name + "(Clone)");
            clone.transform.position = position;
            clone.transform.rotation = rotation;
            foreach (Component source in original.Components)
            {
                if (source is Transform) continue;
                Component copy = clone.AddDormant(source.GetType());
                foreach (FieldInfo field in SerializedFields(source.GetType()))
                    field.SetValue(copy, field.GetValue(source));
            }
            // Only now, so that each Awake finds all its siblings.
            foreach (Component copy in clone.Components.ToArray()) copy.Wake();
            return clone;
        }

        private static List<FieldInfo> SerializedFields(Type componentType)
        {
            if (FieldsByType.TryGetValue(componentType, out List<FieldInfo> fields)) return fields;
            fields = FieldsByType[componentType] = new List<FieldInfo>();
            for (Type type = componentType; type != typeof(Component); type = type.BaseType)
                fields.AddRange(Array.FindAll(type.GetFields(Declared), IsSerialized));
            return fields;
        }

        private static bool IsSerialized(FieldInfo field) =>
            (field.IsPublic || field.IsDefined(typeof(SerializeField), inherit: false))
            && !field.IsInitOnly
            && !typeof(Delegate).IsAssignableFrom(field.FieldType);
    }
}
