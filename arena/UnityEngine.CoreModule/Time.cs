namespace UnityEngine
{
    public class Time
    {
        internal const int FrameMilliseconds = 20;

        private static int frameLength;
        private static int framesRun;

        public static float time => (float)(Milliseconds / 1000.0);

        public static float fixedTime => time;

        public static float unscaledTime => time;

        public static float realtimeSinceStartup => (float)((Milliseconds + PausedMilliseconds) / 1000.0);

        public static float deltaTime => frameLength / 1000f;

        public static float unscaledDeltaTime => deltaTime;

        public static float fixedDeltaTime => FrameMilliseconds / 1000f;

        public static int frameCount => framesRun;

        /// <summary>The clock itself: an integer, so that it never drifts.</summary>
        internal static long Milliseconds { get; set; }

        /// <summary>The real time that has passed while the world stood still.</summary>
        internal static long PausedMilliseconds { get; set; }

        internal static void BeginFrame(int milliseconds)
        {
            Milliseconds += milliseconds;
            frameLength = milliseconds;
            framesRun++;
        }
    }
}
