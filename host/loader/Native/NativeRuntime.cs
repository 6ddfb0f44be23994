using System;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Kennel
{
    /// <summary>The loader's end of the C ABI: events out, queries and effects back.</summary>
    internal static unsafe class NativeRuntime
    {
        // A field, since native code keeps calling it long after Start has returned.
        private static readonly QueryFunction AnswerQuery = Answer;

        /// <summary>The name of each handler that the game has all the members for, by its code.</summary>
        private static readonly string?[] Served = new string?[Abi.CodeCount];
        private static readonly List<string> SwitchedOff = new();

        private static EventFunction sendEvent = null!;
        private static EffectsFunction takeEffects = null!;
        private static IntPtr runtime;
        private static bool applyingEffects;
        private static bool effectsWaiting;

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate ulong FingerprintFunction();

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate IntPtr StartFunction(byte* root, int length, IntPtr query);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate Outcome EventFunction(IntPtr runtime, Crossing* crossing);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate byte* EffectsFunction(IntPtr runtime, int* length);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void QueryFunction(uint code, byte* request, Tail.Reply* reply);

        private enum Outcome
        {
            Done,
            EffectsWaiting,
            Busy,
            Failed,
        }

        internal static bool IsRunning { get; private set; }

        /// <summary>Calls nothing of the game's, so any thread may do it.</summary>
        internal static void Prepare(string libraryFolder, string bepInExFolder)
        {
            var library = new NativeLibrary(libraryFolder);
            if (library.Function<FingerprintFunction>("kennel_fingerprint")() != Abi.Fingerprint)
            {
                throw new InvalidOperationException(
                    $"{library.Location} is from another version of Kennel than Kennel.dll. "
                    + "Install both from one download.");
            }
            sendEvent = library.Function<EventFunction>("kennel_event");
            takeEffects = library.Function<EffectsFunction>("kennel_effects");
            Enlist(typeof(Queries), "query");
            Enlist(typeof(Effects), "effect");

            byte[] root = Text.Utf8.GetBytes(bepInExFolder);
            fixed (byte* start = root)
            {
                runtime = library.Function<StartFunction>("kennel_start")(
                    start, root.Length, Marshal.GetFunctionPointerForDelegate(AnswerQuery));
            }
            if (runtime == IntPtr.Zero)
            {
                throw new InvalidOperationException("the host could not start its threads.");
            }
        }

        internal static void Start()
        {
            IsRunning = true;
            foreach (string line in SwitchedOff)
            {
                Log.Error($"{line}. {Needs.Remedy()}");
                Events.SwitchedOff(Tail.Text(line));
            }
        }

        /// <summary>Delivers an event, applies the effects that follow, and returns the answer or null.</summary>
        internal static byte* Send(uint code, void* head, int length)
        {
            Crossing crossing;
            crossing.Code = code;
            crossing.Depth = applyingEffects ? 1 : 0;
            crossing.HeadLength = length;
            crossing.TailLength = Tail.Written.Length;
            crossing.Head = head;
            crossing.Tail = Tail.Written.Start;
            crossing.Answer = null;
            Outcome outcome = IsRunning ? sendEvent(runtime, &crossing) : Outcome.Done;
            if (outcome == Outcome.Busy)
            {
                // A query has set this event off, and its answer is in the tail.
                return null;
            }
            Tail.Written.Length = 0;
            if (outcome != Outcome.Done)
            {
                ApplyEffects();
            }
            if (outcome == Outcome.Failed)
            {
                Stop();
            }
            return crossing.Answer;
        }

        // A runtime that has failed cannot withdraw its guests' orders.
        private static void Stop()
        {
            IsRunning = false;
            Log.Error("Kennel has stopped, and the game runs without its guests until it is restarted.");
            foreach (uint code in Abi.OrderCodes)
            {
                ListSlot<byte> none = default;
                Apply(code, (byte*)&none);
            }
        }

        /// <summary>Notes the handlers that can be served, and adds a line on each of the others.</summary>
        private static void Enlist(Type handlers, string kind)
        {
            foreach (MethodInfo method in handlers.GetMethods(Late.Declared | BindingFlags.Static))
            {
                if (method.GetCustomAttribute<HandlerAttribute>() is not HandlerAttribute handler)
                {
                    continue;
                }
                if (Needs.Missing(method) is string cause)
                {
                    SwitchedOff.Add($"The {kind} {handler.Name} is off: {cause}");
                }
                else
                {
                    Served[handler.Code] = handler.Name;
                }
            }
        }

        // The runtime takes a reply that is left alone for `unavailable`.
        private static void Answer(uint code, byte* request, Tail.Reply* reply)
        {
            try
            {
                if (Served[code] is not null)
                {
                    Tail.Written.Length = Tail.Written.Surcharge = 0;
                    Queries.Serve(code, request);
                    *reply = Tail.Written;
                }
            }
            catch (Exception error)
            {
                try
                {
                    Log.ThrewOnce(Served[code]!, error);
                }
                catch (Exception)
                {
                    // Not even a broken log listener may unwind through native frames.
                }
            }
        }

        // An effect can set off another hook. Taking that one's effects at once would free the buffer being read.
        private static void ApplyEffects()
        {
            effectsWaiting = true;
            if (applyingEffects)
            {
                return;
            }
            applyingEffects = true;
            try
            {
                while (effectsWaiting)
                {
                    effectsWaiting = false;
                    int length;
                    byte* start = takeEffects(runtime, &length);
                    // Each effect is its code, the length of its message, and that message.
                    for (byte* at = start; at < start + length; at += 8 + ((int*)at)[1])
                    {
                        Apply(*(uint*)at, at + 8);
                    }
                }
            }
            finally
            {
                applyingEffects = false;
            }
        }

        private static void Apply(uint code, byte* message)
        {
            try
            {
                if (Served[code] is not null)
                {
                    Effects.Serve(code, message);
                }
            }
            catch (Exception error)
            {
                Log.ThrewOnce(Served[code]!, error);
            }
        }

        /// <summary>The twin of <c>Crossing</c> in host/ffi.</summary>
        private struct Crossing
        {
            internal uint Code;
            internal int Depth, HeadLength, TailLength;
            internal void* Head;
            internal byte* Tail, Answer;
        }
    }
}
