using System;

namespace UnityEngine
{
    public class Component : Object
    {
        public GameObject gameObject
        {
            get
            {
                ThrowIfDestroyed();
                return Holder;
            }
        }

        public Transform transform => gameObject.transform;

        internal GameObject Holder { get; set; } = null!;

        public T GetComponent<T>() => gameObject.GetComponent<T>();

        public Component GetComponent(Type type) => gameObject.GetComponent(type);

        public bool TryGetComponent<T>(out T component) => gameObject.TryGetComponent(out component);

        public T[] GetComponents<T>() => gameObject.GetComponents<T>();

        /// <summary>Called once, on entering a scene.</summary>
        internal virtual void Wake() { }

        /// <summary>Called once, just before destruction.</summary>
        internal virtual void Retire() { }

        internal override void DestroyNow()
        {
            Retire();
            Holder.Components.Remove(this);
            IsDestroyed = true;
        }
    }

    public class Transform : Component
    {
        private Vector3 place;
        private Quaternion facing = Quaternion.identity;

        protected Transform() { }

        public Vector3 position
        {
            get
            {
                ThrowIfDestroyed();
                return place;
            }
            set
            {
                ThrowIfDestroyed();
                if (value.IsFinite) place = value;
                else Debug.LogError($"The position {value} is not finite; '{name}' stays where it is.");
            }
        }

        public Quaternion rotation
        {
            get
            {
                ThrowIfDestroyed();
                return facing;
            }
            set
            {
                ThrowIfDestroyed();
                facing = value;
            }
        }

        public Vector3 forward => rotation * Vector3.forward;

        internal static Transform Create() => new();
    }
}
