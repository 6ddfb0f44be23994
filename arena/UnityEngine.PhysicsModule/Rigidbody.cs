using System.Collections.Generic;

namespace UnityEngine
{
    /// <summary>Slides at its velocity, falls and floats. Bodies do not collide with one another.</summary>
    public partial class Rigidbody : Component
    {
        private const float Gravity = 9.81f;

        // Both under 3 m in 0.1 s, which a trace would take for a teleport.
        private const float FastestFall = 20f;
        private const float BankClimbSpeed = 12f;

        private static readonly List<Rigidbody> Bodies = new();

        private float radius;
        private float fallSpeed;
        private Vector3 floorWas;

        static Rigidbody() => PlayerLoop.PhysicsStep += StepAll;

        public Vector3 position
        {
            get => transform.position;
            set => transform.position = value;
        }

        public Vector3 linearVelocity { get; set; }

        /// <summary>A kinematic body stays wherever its transform is put.</summary>
        [field: SerializeField]
        public bool isKinematic { get; set; }

        /// <summary>How deep its feet are when it floats. There is water under all the terrain.</summary>
        internal float Draught { get; set; } = Ground.WaterLevel - Ground.SwimmingLevel;

        /// <summary>What it stands on, unless that is the terrain.</summary>
        internal BoxCollider? Floor { get; private set; }

        internal bool IsFalling => fallSpeed > 0f;

        internal override void Wake()
        {
            radius = TryGetComponent(out CapsuleCollider capsule) ? capsule.radius : 0f;
            Bodies.Add(this);
        }

        internal override void Retire() => Bodies.Remove(this);

        private static void StepAll(float seconds)
        {
            foreach (Rigidbody body in Bodies)
            {
                if (body.isKinematic || !body.useGravity) (body.Floor, body.fallSpeed) = (null, 0f);
                else body.Step(seconds);
            }
        }

        private void Step(float seconds)
        {
            Vector3 from = position, step = linearVelocity.Flat * seconds;
            if (Floor != null) from += (Floor.Middle - floorWas).Flat;
            Vector3 to = step == Vector3.zero ? from : Wall.Slide(from, Ground.Slide(from, step, radius), radius);

            if (Ground.PondAt(from) is not null && Ground.PondAt(to) is null && from.y < Ground.HeightAt(to))
            {
                from.y = Mathf.Min(Ground.HeightAt(to), from.y + BankClimbSpeed * seconds);
                (position, Floor, fallSpeed) = (from, null, 0f);
                return;
            }

            float support = Mathf.Max(Ground.Support(to, out BoxCollider? floor), Ground.WaterLevel - Draught);
            // A body that stands keeps to a slope as it walks down.
            if (fallSpeed == 0f && to.y - support <= step.magnitude * Ground.SteepestGrade + 0.001f) to.y = support;
            fallSpeed = Mathf.Min(fallSpeed + Gravity * seconds, FastestFall);
            to.y = Mathf.Max(support, to.y - fallSpeed * seconds);
            bool hasLanded = to.y == support;
            if (hasLanded) fallSpeed = 0f;
            Floor = hasLanded ? floor : null;
            if (Floor is not null) floorWas = Floor.Middle;
            position = to;
        }
    }
}
