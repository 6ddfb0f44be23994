using System;
using System.Globalization;
using Arena.Fields;
using Arena.Protocol;
using Arena.Staging;
using UnityEngine;

namespace Arena
{
    /// <summary>Writes the trace's lines, from what can be seen outside the game's code.</summary>
    internal sealed class Observer
    {
        private readonly string peer;
        private readonly Replies replies;

        public Observer(string peer, Replies replies)
        {
            this.peer = peer;
            this.replies = replies;
            Application.logMessageReceived += LogFromUnity;
            Terminal.Printed += text => Report("console", text);
            MessageHud.Shown += text => Report("screen", text);
            UnifiedPopup.Pushed += dialog => Report("dialog", $"{dialog.header}\n{dialog.text}");
        }

        public bool ReportsThinking { get; set; }

        public void Watch(Actor actor)
        {
            actor.Character.m_onDeath += () => replies.Begin("death").Field("name", actor.Name).End();
            actor.Character.m_onDamaged += (damage, attacker) => ReportHit(NameOf(attacker), actor.Name, damage);
        }

        /// <summary>For each id such as 12:34, the name of its object, if that has one.</summary>
        public void ReportNames(Request request)
        {
            foreach (string id in request.All("id"))
            {
                long[] parts = Array.ConvertAll(id.Split(':'), it => long.Parse(it, CultureInfo.InvariantCulture));
                ZDO? zdo = ZDOMan.instance?.GetZDO(new ZDOID(parts[0], (uint)parts[1]));
                replies.Begin("name").Field("name", zdo is null ? null : Cast.NameOf(zdo)).End();
            }
        }

        /// <summary>The state of a character that this game runs.</summary>
        public void ReportLive(Actor actor, string prefab)
        {
            // Read first: these calls may be patched, and a patch may log.
            BaseAI? ai = actor.Character.GetBaseAI();
            float health = actor.Character.GetHealth();
            string? target = NameOf(ai?.GetTargetCreature());
            bool isAlerted = ai?.IsAlerted() == true;
            BeginState(actor.ZDO, prefab, actor.Character.transform.position, health)
                .Field("target", target).Field("owner", peer).Field("alerted", isAlerted).End();

            if (!ReportsThinking || ai is null) return;
            replies.Begin("thought").Field("name", actor.Name).Field("ticks", ai.Thought.Ticks)
                .Field("seconds", (float)ai.Thought.Seconds).Field("steps", actor.Character.Steps).End();
            (ai.Thought, actor.Character.Steps) = (default, 0);
        }

        /// <summary>The state of a character as the server's ZDO has it.</summary>
        public void ReportStored(ZDO zdo, string prefab, string? owner)
        {
            float usual = ZNetScene.instance.GetPrefab(zdo.GetPrefab())!.GetComponent<Character>().m_health;
            float health = zdo.GetFloat(ZDOVars.s_health, zdo.GetFloat(ZDOVars.s_maxHealth, usual));
            bool isAlerted = zdo.GetBool(ZDOVars.s_alert);
            if (health <= 0f) return;
            BeginState(zdo, prefab, zdo.GetPosition(), health).Field("target", null).Field("owner", owner)
                .Field("alerted", isAlerted).Field("stored", true).End();
        }

        /// <summary>Numbers are not rounded here, since a field may be tiny and an id has 64 bits.</summary>
        public void ReportReading(string label, object? value)
        {
            string? text = FieldValues.Text(value);
            bool isLiteral = value is not (null or char) && value.GetType().IsPrimitive
                && text is not ("NaN" or "Infinity" or "-Infinity");
            Replies line = replies.Begin("reading").Field("peer", peer).Field("of", label);
            (isLiteral ? line.Literal("value", text!) : line.Field("value", text)).End();
        }

        public void ReportBirth(string name, string prefab) =>
            replies.Begin("birth").Field("name", name).Field("prefab", prefab).End();

        public void ReportNameplate(string name, string? text) =>
            replies.Begin("nameplate").Field("peer", peer).Field("name", name).Field("text", text).End();

        public void ReportDisconnect(ZNet.ConnectionStatus status) => Report("disconnect", status.ToString());

        public void ReportLogout(Vector3 place) =>
            replies.Begin("logout").Field("pos", place.x, place.y, place.z).End();

        // Flushed at once, so that the last words before a crash get out.
        public void Log(string level, string text) => replies.Begin("log")
            .Field("peer", peer).Field("level", level).Field("text", text).End(flush: true);

        public void LogFromMods(string level, string text)
        {
            // The real BepInEx repeats Unity's log, which is reported already.
            if (!text.StartsWith("[Unity Log] ", StringComparison.Ordinal)) Log(level, text);
        }

        private static string? NameOf(Character? character)
        {
            if (character == null) return null;
            return character.GetComponent<ZNetView>().GetZDO() is { } zdo ? Cast.NameOf(zdo) : null;
        }

        private Replies BeginState(ZDO zdo, string prefab, Vector3 position, float health)
        {
            (string name, bool isPregnant) = (Cast.NameOf(zdo), zdo.GetLong(ZDOVars.s_pregnant) != 0L);
            return replies.Begin("state").Field("name", name).Field("prefab", prefab)
                .Field("pos", position.x, position.y, position.z).Field("health", health).Field("pregnant", isPregnant)
                .Field("aggravated", zdo.GetBool(ZDOVars.s_aggravated));
        }

        private void LogFromUnity(string text, string stackTrace, LogType type)
        {
            string level = type switch { LogType.Log => "info", LogType.Warning => "warning", _ => "error" };
            Log(level, stackTrace.Length == 0 ? $"[Unity] {text}" : $"[Unity] {text}\n{stackTrace}");
        }

        private void ReportHit(string? attacker, string victim, float damage) =>
            replies.Begin("hit").Field("attacker", attacker).Field("victim", victim).Field("damage", damage).End();

        private void Report(string kind, string? text) =>
            replies.Begin(kind).Field("peer", peer).Field("text", text ?? "").End();
    }
}
