using System.Collections.Generic;
using UnityEngine;

namespace Arena.Staging
{
    /// <summary>A player or creature of the scenario, and the strings by which the scenario moves it.</summary>
    internal sealed class Actor
    {
        private const float WalkSpeed = 4f;
        private const float ArrivalDistance = 0.005f;

        private readonly List<Vector3> route = new();
        private readonly ZNetView view;
        private Vector3? lastStepFrom;
        private bool isDummy;
        private Actor? mount;

        public Actor(string name, string prefab, Character character)
        {
            Name = name;
            Prefab = prefab;
            Character = character;
            view = character.GetComponent<ZNetView>();
        }

        public string Name { get; }

        public string Prefab { get; }

        public Character Character { get; }

        public bool IsAlive => Character != null && view.IsValid() && !(Character.GetHealth() <= 0f);

        public bool IsRiding => mount is not null;

        /// <summary>Whom a walk or a teleport moves: a rider steers the mount.</summary>
        public Actor Carrier => mount is { IsAlive: true } ? mount : this;

        public void MakeGod() => Character.m_onDamaged += (_, _) => Character.SetHealth(Character.GetMaxHealth());

        public void MakeDummy()
        {
            isDummy = true;
            BaseAI.Instances.Remove(Character.GetComponent<BaseAI>());
            Character.MakeNoise(Character.RunningNoise);
            Character.m_onDamaged += (_, _) => Character.SetHealth(Mathf.Max(Character.GetHealth(), 1f));
        }

        public void Ride(Actor animal)
        {
            mount = animal;
            animal.Character.GetComponent<Tameable>().m_saddle = animal.Character.gameObject.AddComponent<Sadle>();
            animal.view.GetZDO().Set(ZDOVars.s_user, Character.GetZDOID().UserID);
            KeepSeat();
        }

        public void WalkTo(Vector3 goal)
        {
            lastStepFrom = null;
            // With no route it walks as far as the rim lets it.
            if (!Routes.Find(Character.transform.position, goal, route)) route.Add(goal);
        }

        public void TeleportTo(Vector3 place)
        {
            route.Clear();
            Character.transform.position = place;
            Character.GetComponent<ZSyncTransform>().SyncNow();
        }

        public void Steer()
        {
            if (isDummy) Character.MakeNoise(Character.RunningNoise);
            Character.ForcedVelocity = WalkingVelocity() ?? (isDummy ? Vector3.zero : null);
        }

        public void KeepSeat()
        {
            if (mount is null) return;
            if (mount.IsAlive) TeleportTo(mount.Character.GetTopPoint());
            else mount = null;
            Character.GetComponent<Rigidbody>().isKinematic = IsRiding;
        }

        private Vector3? WalkingVelocity()
        {
            if (route.Count == 0) return null;
            Vector3 here = Character.transform.position;
            while (route.Count > 0 && Utils.DistanceXZ(here, route[0]) < ArrivalDistance) route.RemoveAt(0);
            bool isStuck = lastStepFrom is { } before && Utils.DistanceXZ(here, before) < ArrivalDistance / 2f;
            if (isStuck) route.Clear();
            if (route.Count == 0) return null;

            lastStepFrom = here;
            Vector3 remaining = (route[0] - here).Flat;
            return remaining.normalized * Mathf.Min(WalkSpeed, remaining.magnitude / Time.fixedDeltaTime);
        }
    }
}
