using System.Collections.Generic;

namespace UnityEngine
{
    /// <summary>Slides over the ground at its velocity. Bodies do not collide with one another.</summary>
    public class Rigidbody : Component
    {
        private static readonly List<Rigidbody> Bodies = new();

        static Rigidbody() => PlayerLoop.PhysicsStep += StepAll;

        public Vector3 position
        {
            get => transform.position;
            set => transform.position = value;
        }

        public Vector3 linearVelocity { get; set; }

        /// <summary>A kinematic body stays wherever its transform is put.</summary>
        public bool isKinematic { get; set; }

        internal override void Wake() => Bodies.Add(this);

        internal override void Retire() => Bodies.Remove(this);

        private static void StepAll(float seconds)
        {
            foreach (Rigidbody body in Bodies)
                if (!body.isKinematic) body.position = Ground.Slide(body.position, body.linearVelocity * seconds);
        }
    }
}
