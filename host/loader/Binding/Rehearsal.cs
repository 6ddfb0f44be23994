using System;
using System.Reflection;
using BepInEx.Configuration;
using Kennel.Wit;

namespace Kennel
{
    /// <summary>
    /// Has Mono compile, off the game's thread, what most guests use as they start. Compiling a method can run the
    /// static constructors of the classes whose members it uses, so nothing here may reach the game's or Unity's.
    /// </summary>
    internal static unsafe class Rehearsal
    {
        /// <summary>The orders that are given meanwhile are no guest's.</summary>
        internal static bool IsRunning => !NativeRuntime.IsRunning;

        /// <summary>What throws here throws again in use, and is reported then.</summary>
        [IfPresent]
        internal static void Run(string unusedPath)
        {
            Compile(typeof(NativeRuntime), "Start Send Answer ApplyEffects Apply");
            Compile(typeof(PatchSet), "Named Subscribe Apply");
            Compile(typeof(Log), "Write Source");
            Compile(typeof(Components), "FieldOf MayHave");
            Compile(typeof(Queries), "Serve ReflectionCheckName ComponentsNumber");
            Compile(typeof(Effects), "Serve ServeConsoleLog ServePatchesApply ServePatchesSubscribe");
            GC.KeepAlive(Late<GetFloat>.Call);
            Effects.RehearseOrders();
            try
            {
                Answer();
                ShowSettings(new ConfigFile(unusedPath, saveOnInit: false));
            }
            finally
            {
                Tail.Written.Length = 0;
                SettingsWindow.Detach();
            }
        }

        private static void Compile(Type type, string methods)
        {
            foreach (string method in methods.Split(' '))
            {
                const BindingFlags Any = Late.Declared | BindingFlags.Static | BindingFlags.Instance;
                type.GetMethod(method, Any).MethodHandle.GetFunctionPointer();
            }
        }

        private static void Answer()
        {
            var numbers = new ListWriter<int>(1);
            numbers.Add(0);
            Tail.AnswerOrRefuse<ListSlot<int>>(numbers.Slot);
            Tail.AnswerOrRefuse<Option<double>>(Option.Some(0.0));
            Tail.AnswerOrRefuse<bool>(true);
            Tail.Answer<Option<Mistake>>((Slip?)null);
            Tail.Answer(Tail.Texts(new[] { "" }));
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
                    Choices = Tail.Texts(new[] { "1" }),
                };
                SettingsWindow.Show(setting, new Message(Tail.Written.Start));
            }
            SettingsWindow.Hide("1");
        }
    }

    internal static unsafe partial class Effects
    {
        /// <summary>Gives two orders of each of the usual kinds, which cover no role, and then none.</summary>
        internal static void RehearseOrders()
        {
            const int HeadBytes = 8;
            byte* message = stackalloc byte[1024];
            // Each kind of order begins with its scope.
            ((Scope*)(message + HeadBytes))->Prefab.Value = 1;
            foreach (int count in new[] { 2, 0 })
            {
                *(ListSlot<byte>*)message = new ListSlot<byte> { Offset = HeadBytes, Count = count };
                ServeOrdersSetThinkIntervals(message);
                ServeOrdersSetAvoidances(message);
                ServeOrdersSetStopDistances(message);
                ServeOrdersSetTruces(message);
                ServeOrdersSetNameplates(message);
                ServeOrdersSetLabels(message);
                ServeOrdersSetPassages(message);
                ServeSummonsSetReprieves(message);
            }
        }
    }
}
