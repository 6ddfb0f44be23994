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
        /// Answered only with a veto.
        Wander(Stroll) -> u32;
        /// Answered only with a veto.
        Breed(Actor) -> u32;
        /// Answered only with a veto.
        Aggravate(Hit) -> u32;
        /// A console line whose first word is a command that the runtime added.
        Command(Nothing + Text);
        /// Guest, section, key and value, from the settings window.
        SettingEdited(Nothing + Text);
        /// A line on what cannot be served in this version of the game, and why.
        SwitchedOff(Nothing + Text);
        /// A connection has opened. Nobody has been admitted on it yet.
        Connected(Connection);
        /// A packet has come on the link of this number.
        Received(u32 + Bytes);
        /// The player has answered a question: 1 for yes.
        Answered(u32);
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
        TemperOf(Id) -> Temper, costs 3_000;
        LocalGear(Nothing) -> Gear, costs 30_000;
        StrongestHitBy(Duel) -> f32, costs 15_000;
        AverageHitOn(Duel) -> f32, costs 8_000;
        GetZdo(Id) -> Zdo, costs 3_000;
        /// Whether the object's prefab is a creature's.
        IsCreature(Id) -> u32, costs 4_000;
        ReadKey(Key) -> [u8], costs 3_000;
        /// The tail holds sorted prefab hashes. The last item has no id: its user is the next sector, and its number the next
        /// index there. Steps are charged apart.
        ScanZdos(Scan + Bytes) -> [Found], costs 3_000;
        PrefabBody(i32) -> Capsule, costs 4_000;
        PrefabsWith(Nothing + Text) -> [i32], costs 1_500_000;
        /// Component and field.
        FieldNumber(Holder + Text) -> f64, costs 20_000;
        /// Component and field.
        FieldLink(Holder + Text) -> i32, costs 20_000;
        Participants(Nothing) -> [Participant], costs 20_000;
        ParticipantName(i64) -> [u8], costs 3_000;
        /// Whether a game whose player is at the end may own what is at the start.
        InActiveArea(Segment) -> u32, costs 2_000;
        ThinkTotals(Nothing) -> ThinkCounts, costs 1_500;
        IsLoaded(Vec3) -> u32, costs 3_000;
        Floor(Segment) -> f32, costs 20_000;
        HazardsAt(Volume) -> Hazards, costs 60_000;
        HasRoom(Volume) -> u32, costs 30_000;
        IsClear(Segment) -> u32, costs 30_000;
        HasAccess(Vec3) -> u32, costs 10_000;
        /// The creature under the player's crosshair.
        LookedAt(Nothing) -> Actor;
        /// The tail holds `Order`s. The answer holds the indices of those whose scope the creature is in.
        OrdersOn(Id + Bytes) -> [u32];
        /// The connections that are still open.
        OpenLinks(Nothing) -> [Link];
        /// The name that a link's player claims, and the id that their platform vouches for.
        LinkName(u32) -> [u8];
        /// What the player dialled to reach this server.
        ServerAddress(Nothing) -> [u8];
        IsAdmin(u32) -> u32;
        /// The bytes on a link, the game's own included, that are yet to be acknowledged.
        SendQueue(u32) -> i32;
        /// Whether a dialog can be shown without covering another.
        CanShowDialog(Nothing) -> u32;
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
        SetAggravated(Anger), needs Control, costs 20_000;
        WanderNow(Id), needs Control, costs 5_000;
        /// Takes ownership, and puts the creature there.
        Place(Route), needs Teleport, costs 100_000;
        /// The creature, and the player whose game gets it.
        HandOver(Pair), needs Ownership, costs 20_000;
        Refresh(Id), costs 50_000;
        /// The tail holds all guests' `Order`s, in the guests' order.
        SetOrders(StopKeys + Bytes), needs Orders, costs 50_000;
        /// The markup of each label in the next `SetOrders`, a line each.
        SetLabels(Nothing + Text);
        /// The capability depends on the key, and is checked with it.
        WriteKey(Key + Bytes), costs 5_000;
        /// The capability and the fuel are for a guest's message.
        Send(u32 + Bytes), needs Messages, costs 20_000;
        /// Makes a client's game leave, with its stock text for an incompatible version.
        Reject(u32);
        Disconnect(u32);
        /// Header and text.
        ShowDialog(Dialog + Text);
    }
}
