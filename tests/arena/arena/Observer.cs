using System;
using System.Collections.Generic;
using Arena.Protocol;
using UnityEngine;

namespace Arena
{
    /// <summary>Writes the trace's lines, from what can be seen outside the game's code.</summary>
    internal sealed class Observer
    {
        private readonly Identity identity;
        private readonly Replies replies;
        private readonly Dictionary<Character, string> names = new();

        public Observer(Identity identity, Replies replies)
        {
            this.identity = identity;
            this.replies = replies;
            Application.logMessageReceived += LogFromUnity;
            Terminal.Printed += text => Report("console", text);
            MessageHud.Shown += text => Report("screen", text);
        }

        public void Watch(Character character, string name)
        {
            names.Add(character, name);
            character.m_onDamaged += (damage, attacker) => ReportHit(NameOf(attacker), name, damage);
        }

        public void ReportState(Character character, string prefab)
        {
            // Read first: these calls may be patched, and a patch may log.
            ZDO zdo = character.GetComponent<ZNetView>().GetZDO();
            BaseAI? ai = character.GetBaseAI();
            Vector3 position = character.transform.position;
            float health = character.GetHealth();
            string? target = NameOf(ai?.GetTargetCreature());
            string? owner = zdo.GetOwner() == identity.SessionId ? identity.Peer : null;
            bool isAlerted = ai?.IsAlerted() == true, isPregnant = zdo.GetLong(ZDOVars.s_pregnant) != 0L;

            replies.Begin("state").Field("name", names[character]).Field("prefab", prefab)
                .Field("pos", position.x, position.y, position.z).Field("health", health).Field("target", target)
                .Field("owner", owner).Field("alerted", isAlerted).Field("pregnant", isPregnant).End();
        }

        // Flushed at once, so that the last words before a crash get out.
        public void Log(string level, string text) => replies.Begin("log")
            .Field("peer", identity.Peer).Field("level", level).Field("text", text).End(flush: true);

        public void LogFromMods(string level, string text)
        {
            // The real BepInEx repeats Unity's log, which is reported already.
            if (!text.StartsWith("[Unity Log] ", StringComparison.Ordinal)) Log(level, text);
        }

        private void LogFromUnity(string text, string stackTrace, LogType type)
        {
            string level = type switch { LogType.Log => "info", LogType.Warning => "warning", _ => "error" };
            Log(level, stackTrace.Length == 0 ? $"[Unity] {text}" : $"[Unity] {text}\n{stackTrace}");
        }

        private void ReportHit(string? attacker, string victim, float damage) =>
            replies.Begin("hit").Field("attacker", attacker).Field("victim", victim).Field("damage", damage).End();

        private void Report(string kind, string? text) =>
            replies.Begin(kind).Field("peer", identity.Peer).Field("text", text ?? "").End();

        private string? NameOf(Character? character)
        {
            if (character == null) return null;
            return names.TryGetValue(character, out string name) ? name : character.name;
        }
    }
}
