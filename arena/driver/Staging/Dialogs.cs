using System.Collections.Generic;
using Arena.Protocol;
using UnityEngine;

namespace Arena.Staging
{
    /// <summary>The player's clicks and keys on dialogs, at the menu or in a world.</summary>
    internal sealed class Dialogs
    {
        // The world waits while the player reads.
        private const int ReadingMilliseconds = 5000;

        // One that its callback fails to close is not clicked again.
        private readonly HashSet<PopupBase> clicked = new();

        /// <summary>Dismisses a warning, and gives a question the standing answer if there is one.</summary>
        public void ClickUnasked(bool? answer)
        {
            if (UnifiedPopup.Topmost is not { } dialog || (dialog is YesNoPopup && answer is null)) return;
            if (!clicked.Add(dialog)) return;
            Time.PausedMilliseconds += ReadingMilliseconds;
            if (dialog is WarningPopup warning) Click(warning.okCallback);
            else Answer(answer == true);
        }

        /// <summary>A click that the player has thought about, unlike a key's press.</summary>
        public static bool AnswerAfterReading(bool isYes)
        {
            Time.PausedMilliseconds += ReadingMilliseconds;
            return Answer(isYes);
        }

        /// <summary>False if no question is on top.</summary>
        private static bool Answer(bool isYes)
        {
            if (UnifiedPopup.Topmost is not YesNoPopup question) return false;
            Click(isYes ? question.yesCallback : question.noCallback);
            return true;
        }

        /// <summary>A key that meets no question does nothing.</summary>
        public static void Press(Request request)
        {
            request.Allow("key");
            Answer(request.Text("key") switch
            {
                "Enter" or "A" => true,
                "Escape" or "B" => false,
                string key => throw new BadInputException($"no key is called \"{key}\""),
            });
        }

        private static void Click(PopupButtonCallback? button) => PlayerLoop.Guard(() => button?.Invoke());
    }
}
