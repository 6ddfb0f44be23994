using System.Linq;
using Arena.Protocol;
using UnityEngine;

namespace Arena.Staging
{
    /// <summary>A creature as a scenario asks for it. The constructor checks it, so spawning cannot fail.</summary>
    internal sealed class CreatureOrder
    {
        private const int HighestLevel = 1000;

        private readonly string prefabName;
        private readonly GameObject prefab;
        private readonly Vector3 place;
        private readonly int level;
        private readonly float? health;
        private readonly float? alertRange;
        private readonly bool isTamed, isFed, isDummy, isRaider, isAsleep;
        private readonly Actor? leader;
        private readonly Actor? rider;
        private readonly Actor? player;

        public CreatureOrder(Request request, Actor? player)
        {
            request.Allow(
                "name", "prefab", "at", "tamed", "follows", "level", "health", "fed", "owner", "dummy", "raid",
                "alert_range", "asleep", "rider");
            this.player = player;
            Name = request.Text("name");
            prefabName = request.Text("prefab");
            prefab = FindPrefab(prefabName);
            place = request.Place("at");
            level = request.Has("level") ? request.Integer("level", 1, HighestLevel) : 1;
            health = request.Has("health") ? request.Amount("health") : null;
            alertRange = request.Has("alert_range") ? request.Amount("alert_range") : null;
            isTamed = request.Flag("tamed");
            isFed = request.Flag("fed");
            isDummy = request.Flag("dummy");
            isRaider = request.Flag("raid");
            isAsleep = request.Flag("asleep");
            leader = PeerNamedBy(request, "follows");
            rider = PeerNamedBy(request, "rider");
            // The only peer owns whatever it spawns.
            PeerNamedBy(request, "owner");
            CheckCombination();
        }

        public string Name { get; }

        public Actor Spawn()
        {
            Vector3 toPlayer = player is { IsAlive: true } ? player.Character.transform.position - place : Vector3.zero;
            GameObject body = Object.Instantiate(prefab, place, Quaternion.LookRotation(toPlayer.Flat));
            var actor = new Actor(Name, prefabName, body.GetComponent<Character>());
            ZDO zdo = body.GetComponent<ZNetView>().GetZDO();

            if (level > 1) actor.Character.SetLevel(level);
            if (health is { } current) actor.Character.SetHealth(current);
            if (isFed) zdo.Set(ZDOVars.s_tameLastFeeding, ZNet.instance.GetTime().Ticks);
            if (body.TryGetComponent(out MonsterAI ai)) SetUpMind(ai, zdo);
            if (isTamed) Tame(actor.Character);
            if (isDummy) actor.MakeDummy();
            rider?.Ride(actor);
            return actor;
        }

        private static GameObject FindPrefab(string name)
        {
            var creatures = ZNetScene.instance.m_prefabs.Where(each => each.GetComponent<BaseAI>() != null).ToList();
            return creatures.Find(each => each.name == name) ?? throw new BadInputException(
                $"unknown prefab \"{name}\"; the arena has {string.Join(", ", creatures.Select(each => each.name))}");
        }

        private Actor? PeerNamedBy(Request request, string key)
        {
            if (!request.Has(key)) return null;
            if (player?.Name == request.Text(key)) return player;
            throw new BadInputException($"{key} is \"{request.Text(key)}\", but no peer of that name has a player");
        }

        private void CheckCombination()
        {
            bool needsMaster = leader is not null || rider is not null;
            if (health == 0f) throw new BadInputException($"{Name} has no health; give it more than 0");
            if (needsMaster && !isTamed)
                throw new BadInputException($"{Name} must be tamed to follow or to be ridden");
            if (needsMaster && prefab.GetComponent<Tameable>() == null)
                throw new BadInputException($"{Name} can neither follow nor be ridden: no {prefabName} is tameable");
            if ((isAsleep || isRaider || alertRange is not null) && prefab.GetComponent<MonsterAI>() == null)
                throw new BadInputException($"asleep, raid and alert_range need a fighter, which no {prefabName} is");
            if (rider is { IsRiding: true }) throw new BadInputException($"{rider.Name} is riding already");
        }

        private void SetUpMind(MonsterAI ai, ZDO zdo)
        {
            if (alertRange is { } range) ai.m_alertRange = range;
            if (isRaider) ai.SetEventCreature(true);
            if (!isAsleep) return;
            ai.m_sleeping = true;
            ai.m_wakeupRange = 0f;
            zdo.Set(ZDOVars.s_sleeping, true);
        }

        private void Tame(Character creature)
        {
            creature.SetTamed(true);
            if (!creature.TryGetComponent(out Tameable tameable)) return;
            if (leader is not null) tameable.Command((Player)leader.Character, message: false);
            else if (tameable.m_commandable && rider is null) creature.GetComponent<BaseAI>().SetPatrolPoint();
        }
    }
}
