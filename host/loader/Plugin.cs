using System;
using System.IO;
using System.Threading;
using BepInEx;
using BepInEx.Logging;
using UnityEngine;

namespace Kennel
{
    /// <summary>Starts the native host, and tells it of each frame.</summary>
    [BepInPlugin(Guid, "Kennel", Abi.Version)]
    public sealed class Plugin : BaseUnityPlugin
    {
        // BepInEx names a plugin's own config file after this, so it must not look like one of Kennel's.
        internal const string Guid = "valheim.kennel";

        private Thread? preparing;
        private Exception? failure;

        private void Awake()
        {
            Log.Own = Logger;
            (string library, string root) = (Path.GetDirectoryName(Info.Location), Paths.BepInExRootPath);
            preparing = new Thread(() => failure = TryTo(() => Prepare(library, root))) { IsBackground = true };
            // The scenario runner waits from this line to the one in Launch.
            Logger.Log(LogLevel.Debug, "Checking the game.");
            preparing.Start();
        }

        // Apart, so that it also catches a failure to compile the work.
        private static Exception? TryTo(Action work)
        {
            try
            {
                work();
                return null;
            }
            catch (Exception error)
            {
                return error;
            }
        }

        // Unity refuses calls from this thread, and the log's listeners may make some. So it reports nothing itself.
        private void Prepare(string library, string root)
        {
            if (Needs.Missing(typeof(WorldWatch)) is string cause)
            {
                throw new NotSupportedException($"{cause}. {Needs.Remedy()}");
            }
            NativeRuntime.Prepare(library, root);
            Array.ForEach(PatchSets.All, set => set.Resolve());
            TryTo(() => Rehearsal.Run(Config.ConfigFilePath + ".unused"));
            SettingsWindow.Attach(Config);
        }

        private void Launch()
        {
            Logger.Log(LogLevel.Debug, "Checked the game.");
            if (failure is not null)
            {
                Log.Error($"Kennel is off, and the game runs without its guests: {failure.GetBaseException().Message}");
                return;
            }
            NativeRuntime.Start();
            Array.ForEach(PatchSets.All, set => set.ReportIfOff());
        }

        private void Update()
        {
            if (preparing?.Join(0) == true)
            {
                preparing = null;
                Launch();
            }
            if (NativeRuntime.IsRunning)
            {
                WorldWatch.Poll();
                Keys.Poll?.Invoke();
                Events.Frame(Time.deltaTime);
            }
        }
    }
}
