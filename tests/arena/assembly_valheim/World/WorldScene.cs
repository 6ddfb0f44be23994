using UnityEngine;

/// <summary>The changes of scene between the main menu and a world.</summary>
internal static class WorldScene
{
    internal static void OpenMenu()
    {
        var console = new GameObject("Console");
        Object.DontDestroyOnLoad(console);
        console.AddComponent<Console>();
    }

    internal static void Enter(long sessionId, long worldUid)
    {
        PlayerLoop.UnloadScene();
        _ = new ZDOMan(sessionId);
        _ = new ZRoutedRpc();

        var main = new GameObject("_GameMain");
        main.AddComponent<ZNet>().WorldUid = worldUid;
        main.AddComponent<Game>();
        main.AddComponent<ZoneSystem>();
        main.AddComponent<MessageHud>();
        main.AddComponent<MonoUpdaters>();

        // Filled before Awake, where mods expect to find the game's prefabs and add their own.
        var scene = (ZNetScene)main.AddDormant(typeof(ZNetScene));
        scene.m_prefabs.Add(PrefabBuilder.BuildPlayer());
        foreach (Species species in Bestiary.All) scene.m_prefabs.Add(PrefabBuilder.Build(species));
        scene.Wake();
    }

    internal static void Leave()
    {
        ZNetScene.instance.DetachAll();
        ZDOMan.instance.ReleaseAll();
        PlayerLoop.UnloadScene();
        Ground.Pits.Clear();
    }
}
