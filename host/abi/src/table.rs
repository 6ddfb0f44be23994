//! The table. A new row needs its WIT, a short function in the runtime, and one C# method.

/// From the loader to the runtime.
pub mod event {
    operations! {
        /// A frame of this many seconds has begun.
        Frame(f32);
        WorldEntered(World);
        WorldLeft(Nothing);
        /// The tail holds the candidates, as `Actor`s. The answer holds the indices of those refused.
        FindEnemy(Search + Bytes) -> [u32];
        UpdateTarget(Review) -> Retarget;
        Follow(Following) -> Steering;
        OnDamage(Hit) -> f32;
        OnAttack(Hit);
        /// A console line whose first word is a command that the runtime added.
        Command(Nothing + Text);
        /// Guest, section, key and value, from the settings window.
        SettingEdited(Nothing + Text);
        /// A hook cannot be served in this version of the game, and why.
        HookOff(HookId + Text);
    }
}

/// From the runtime to the game, answered at once.
pub mod query {
    operations! {
        WorldTime(Nothing) -> f64, costs 1_500;
        HasGlobalKey(Nothing + Text) -> u32, costs 3_000;
        GroundHeight(Vec3) -> f32, costs 20_000;
        HasPlugin(Nothing + Text) -> u32, costs 3_000;
        HasCommand(Nothing + Text) -> u32;
        /// The Harmony ids of other mods on a hook's method, a line each.
        OtherPatchers(HookId) -> [u8];
        /// A line each. The runtime asks once in a world.
        PrefabNames(Nothing) -> [u8];
        GetActor(Id) -> Actor, costs 4_000;
        GetDetails(Id) -> Details, costs 5_000;
        LocalPlayer(Nothing) -> Actor, costs 3_000;
        Within(Sphere) -> [Actor], costs 50_000;
        PlayerName(Id) -> [u8], costs 4_000;
        Leader(Id) -> Actor, costs 5_000;
        Target(Id) -> Actor, costs 5_000;
        /// Whether the creature's AI can hold a target.
        CanFight(Id) -> u32, costs 2_000;
        IsEnemy(Pair) -> u32, costs 4_000;
        CanSense(Pair) -> u32, costs 30_000;
        HasPath(Route) -> u32, costs 500_000;
        GetZdo(Id) -> Zdo, costs 3_000;
        /// Whether the object's prefab is a creature's.
        IsCreature(Id) -> u32, costs 4_000;
        ReadKey(Key) -> [u8], costs 3_000;
    }
}

/// From the runtime to the game, applied once the native call has returned.
pub mod effect {
    operations! {
        /// Source and text.
        Log(Severity + Text);
        /// The union of the guests' filters for a hook. The tail holds prefab hashes; none admits any.
        Subscribe(Filter + Bytes);
        /// Name and description.
        AddCommand(Nothing + Text);
        RemoveCommand(Nothing + Text);
        /// One line in the console where the current command was typed.
        Print(Nothing + Text);
        /// Guest, section, key, description, choices with commas between, default, and value.
        ShowSetting(Offer + Text);
        /// Takes a guest's settings out of the window.
        HideSettings(Nothing + Text);
        ShowMessage(Nothing + Text), needs Screen, costs 50_000;
        /// The creature, and its new target or none.
        SetTarget(Pair), needs Control, costs 5_000;
        SetAlerted(Alert), needs Control, costs 5_000;
        /// The capability depends on the key, and is checked with it.
        WriteKey(Key + Bytes), costs 5_000;
    }
}
