using System;
using System.IO;
using Arena.Modding;
using Arena.Protocol;
using Arena.Staging;
using UnityEngine;

namespace Arena
{
    /// <summary>Carries out the CLI's requests, as PROTOCOL.md describes them.</summary>
    internal sealed class Driver
    {
        private const int SampleMilliseconds = 100;

        private static readonly Predicate<MonoBehaviour> IsPlugin =
            script => script.GetType().Assembly != typeof(Character).Assembly;

        private readonly Identity identity;
        private readonly Replies replies;
        private readonly Observer observer;
        private Stage? stage;

        public Driver(Options options, Replies replies)
        {
            this.replies = replies;
            identity = new Identity(options.Peer, options.Seed);
            observer = new Observer(identity, replies);
        }

        private Stage World => stage ?? throw new BadInputException("this game is not in a world");

        public void Serve(TextReader requests)
        {
            UnityEngine.Random.Seed(identity.RandomSeed);
            ModLoader.Start(observer.LogFromMods);
            WorldScene.OpenMenu();
            replies.Begin("done").End(flush: true);

            while (requests.ReadLine() is { } line && line != "quit")
            {
                try
                {
                    CarryOut(new Request(line));
                    replies.Begin("done").End(flush: true);
                }
                catch (BadInputException refusal)
                {
                    replies.Begin("error").Field("text", refusal.Message).End(flush: true);
                }
            }
            PlayerLoop.Quit();
            replies.Begin("done").End(flush: true);
        }

        private void CarryOut(Request request)
        {
            Action<Request> action = request.Verb switch
            {
                "world" => EnterWorld,
                "area" => World.AddArea,
                "player" => World.SpawnPlayer,
                "creature" => World.SpawnCreature,
                "begin" => Begin,
                "step" => Step,
                "idle" => Idle,
                "walk" => World.Walk,
                "teleport" => World.Teleport,
                "hit" => World.Hit,
                "console" => RunCommand,
                "leave" => LeaveWorld,
                _ => throw new BadInputException($"unknown request \"{request.Verb}\""),
            };
            action(request);
        }

        private void EnterWorld(Request request)
        {
            request.Allow("global_key");
            if (stage is not null) throw new BadInputException("this game is in a world already");
            WorldScene.Enter(identity.SessionId, identity.WorldUid);
            foreach (string key in request.All("global_key")) ZoneSystem.instance.SetGlobalKey(key);
            stage = new Stage(identity, observer);
        }

        private void LeaveWorld(Request request)
        {
            request.Allow();
            _ = World;
            WorldScene.Leave();
            stage = null;
        }

        private void Begin(Request request)
        {
            request.Allow();
            stage?.ReportStates();
        }

        private void Step(Request request)
        {
            request.Allow("frames");
            for (int left = request.Integer("frames", 0, int.MaxValue); left > 0; left--)
            {
                replies.Milliseconds += Time.FrameMilliseconds;
                stage?.BeforeFrame();
                PlayerLoop.RunFrame();
                stage?.AfterFrame();
                if (replies.Milliseconds % SampleMilliseconds == 0) stage?.ReportStates();
            }
        }

        // None of the game's scripts run, so the trace does not depend on how many such frames a machine needs.
        private void Idle(Request request)
        {
            request.Allow("frames");
            for (int left = request.Has("frames") ? request.Integer("frames", 0, int.MaxValue) : 1; left > 0; left--)
                PlayerLoop.RunEmptyFrame(IsPlugin);
        }

        private void RunCommand(Request request)
        {
            request.Allow("text");
            string text = request.Text("text");
            PlayerLoop.Guard(() => Console.instance.TryRunCommand(text));
        }
    }
}
