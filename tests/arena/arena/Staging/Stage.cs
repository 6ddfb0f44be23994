using System.Collections.Generic;
using Arena.Protocol;
using UnityEngine;

namespace Arena.Staging
{
    /// <summary>One world as a scenario sees it: what was put there, and the events that act on it.</summary>
    internal sealed class Stage
    {
        private readonly Identity identity;
        private readonly Observer observer;
        private readonly List<Actor> cast = new();
        private readonly Dictionary<string, Actor> byName = new();
        private Actor? player;

        public Stage(Identity identity, Observer observer)
        {
            this.identity = identity;
            this.observer = observer;
        }

        public void AddArea(Request request)
        {
            request.Allow("kind", "at", "radius");
            if (request.Text("kind") != "pit")
                throw new BadInputException($"unknown area kind \"{request.Text("kind")}\"; the arena has pit");
            Ground.Pits.Add(new Pit(request.Place("at"), request.Amount("radius")));
        }

        public void SpawnPlayer(Request request)
        {
            request.Allow("at", "god");
            Vector3 place = request.Place("at");
            bool isGod = request.Flag("god");
            CheckUnused(identity.Peer);

            GameObject prefab = ZNetScene.instance.GetPrefab("Player")!;
            Player body = Object.Instantiate(prefab, place, Quaternion.identity).GetComponent<Player>();
            body.SetLocalPlayer();
            body.SetPlayerID(identity.PlayerId, identity.Peer);
            player = new Actor(identity.Peer, prefab.name, body);
            if (isGod) player.MakeGod();
            Add(player);
        }

        public void SpawnCreature(Request request)
        {
            var order = new CreatureOrder(request, player);
            CheckUnused(order.Name);
            Add(order.Spawn());
        }

        public void Walk(Request request)
        {
            request.Allow("who", "to");
            Actor actor = Find(request, "who");
            Vector3 goal = request.Place("to");
            if (CanAct(actor, request)) actor.Carrier.WalkTo(goal);
        }

        public void Teleport(Request request)
        {
            request.Allow("who", "to");
            Actor actor = Find(request, "who");
            Vector3 place = request.Place("to");
            if (!CanAct(actor, request)) return;
            actor.Carrier.TeleportTo(place);
            player?.KeepSeat();
        }

        public void Hit(Request request)
        {
            request.Allow("who", "victim", "damage");
            Actor attacker = Find(request, "who"), victim = Find(request, "victim");
            var hit = new HitData { m_damage = { m_blunt = request.Amount("damage") } };
            if (!CanAct(attacker, request) || !CanAct(victim, request)) return;

            hit.SetAttacker(attacker.Character);
            hit.m_point = victim.Character.GetEyePoint();
            hit.m_dir = (hit.m_point - attacker.Character.GetEyePoint()).normalized;
            hit.m_hitType = attacker == player ? HitData.HitType.PlayerHit : HitData.HitType.EnemyHit;
            PlayerLoop.Guard(() => victim.Character.Damage(hit));
        }

        public void BeforeFrame()
        {
            foreach (Actor actor in cast)
                if (actor.Character != null) actor.Steer();
        }

        public void AfterFrame()
        {
            if (player is { IsAlive: true }) player.KeepSeat();
        }

        public void ReportStates()
        {
            foreach (Actor actor in cast)
                if (actor.IsAlive) observer.ReportState(actor.Character, actor.Prefab);
        }

        private void CheckUnused(string name)
        {
            if (byName.ContainsKey(name)) throw new BadInputException($"the name \"{name}\" is taken");
        }

        private void Add(Actor actor)
        {
            cast.Add(actor);
            byName.Add(actor.Name, actor);
            observer.Watch(actor.Character, actor.Name);
        }

        private Actor Find(Request request, string key) => byName.TryGetValue(request.Text(key), out Actor actor)
            ? actor
            : throw new BadInputException($"{key} is \"{request.Text(key)}\", but nobody has that name");

        private bool CanAct(Actor actor, Request request)
        {
            if (!actor.IsAlive) observer.Log("warning", $"[Arena] {request.Verb} skipped: {actor.Name} is dead");
            return actor.IsAlive;
        }
    }
}
