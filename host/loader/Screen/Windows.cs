using Kennel.Wit;

namespace Kennel
{
    internal static partial class Queries
    {
        private static partial bool WindowCanShowDialog() => UnifiedPopup.IsAvailable() && !UnifiedPopup.IsVisible();

        private static partial bool WindowHasControls() =>
            Player.m_localPlayer != null && Late<TakeInput>.Call(Player.m_localPlayer);

        private static partial double WindowClock() => UnityEngine.Time.realtimeSinceStartup;
    }

    internal static partial class Effects
    {
        private static partial void ScreenShow(Text text)
        {
            if (MessageHud.instance != null && Player.m_localPlayer != null)
            {
                Late<ShowMessage>.Call(MessageHud.instance, MessageHud.MessageType.TopLeft, text.ToString());
            }
        }

        private static partial void WindowShowSetting(in Setting setting, Message message) =>
            SettingsWindow.Show(setting, message);

        private static partial void WindowHideSettings(Text guest) => SettingsWindow.Hide(guest.ToString());

        // A button does not close its dialog.
        private static partial void WindowShowDialog(Dialog dialog, Text header, Text text)
        {
            (string title, string body) = (header.ToString(), text.ToString());
            UnifiedPopup.Push(dialog == Dialog.Question
                ? Late<NewQuestion>.Call(title, body, () => Answer(true), () => Answer(false), localizeText: false)
                : Late<NewWarning>.Call(title, body, UnifiedPopup.Pop, localizeText: false));
        }

        private static void Answer(bool yes)
        {
            UnifiedPopup.Pop();
            Events.Answered(yes);
        }
    }
}
