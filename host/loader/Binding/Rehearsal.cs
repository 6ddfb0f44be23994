using System;
using System.Reflection;
using BepInEx.Configuration;
using Kennel.Wit;

namespace Kennel
{
    /// <summary>
    /// Has Mono compile, off the game's thread, what most guests use as they start. Compiling a method can run the
    /// static constructors of the classes that it names, so nothing here may name a UnityEngine.Object.
    /// </summary>
    internal static unsafe class Rehearsal
    {
        /// <summary>What throws here throws again in use, and is reported then.</summary>
        [IfPresent]
        internal static void Run(string unusedPath)
        {
            Compile(typeof(Queries), nameof(Queries.Serve));
            Compile(typeof(Effects), nameof(Effects.Serve));
            Compile(typeof(NativeRuntime), nameof(NativeRuntime.Send));
            GC.KeepAlive(Late<GetFloat>.Call);
            GiveOrder(new OrderList<uint>(rank: _ => 0f));
            GiveOrder(new OrderList<float>());
            GiveOrder(new OrderList<Avoid>());
            GiveOrder(new OrderList<Label>());
            GiveOrder(new OrderList<Passers>());
            ShowSettings(new ConfigFile(unusedPath, saveOnInit: false));
        }

        private static void Compile(Type type, string method) =>
            type.GetMethod(method, Late.Declared | BindingFlags.Static).MethodHandle.GetFunctionPointer();

        private static void GiveOrder<T>(OrderList<T> orders) where T : unmanaged
        {
            Pair<Scope, T>* two = stackalloc Pair<Scope, T>[] { default, default };
            orders.Replace(new Items<Pair<Scope, T>>(two, 2), default);
        }

        private static void ShowSettings(ConfigFile unused)
        {
            SettingsWindow.Attach(unused);
            foreach (Control control in new[] { Control.Toggle, Control.Integer, Control.Number, Control.Text })
            {
                TextSlot word = Tail.Text(control == Control.Toggle ? "true" : "1");
                var setting = new Setting
                {
                    Guest = word, Section = word, Key = word, Initial = word, Value = word, Control = control, High = 2,
                };
                SettingsWindow.Show(setting, new Message(Tail.Written.Start));
            }
        }
    }
}
