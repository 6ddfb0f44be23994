// ./x generate writes this file from wit/ and host/abi/wit/. Do not edit it.

/// What a hook is about, which decides what its filter can test.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// It has a role and a prefab.
    Character,
    /// It has only a prefab.
    Object,
}

/// A hook. Its name is that of the WIT interface that a subscriber exports.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hook {
    FindEnemy,
    UpdateTarget,
    Follow,
    OnDamage,
    OnAttack,
    Tick,
    WorldEntered,
    WorldLeft,
    Wander,
    Breed,
    MoveEnded,
    Message,
    Aggravate,
    Spring,
}

impl Hook {
    pub const ALL: [Self; 14] = [
        Self::FindEnemy,
        Self::UpdateTarget,
        Self::Follow,
        Self::OnDamage,
        Self::OnAttack,
        Self::Tick,
        Self::WorldEntered,
        Self::WorldLeft,
        Self::Wander,
        Self::Breed,
        Self::MoveEnded,
        Self::Message,
        Self::Aggravate,
        Self::Spring,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::FindEnemy => "find-enemy",
            Self::UpdateTarget => "update-target",
            Self::Follow => "follow",
            Self::OnDamage => "on-damage",
            Self::OnAttack => "on-attack",
            Self::Tick => "tick",
            Self::WorldEntered => "world-entered",
            Self::WorldLeft => "world-left",
            Self::Wander => "wander",
            Self::Breed => "breed",
            Self::MoveEnded => "move-ended",
            Self::Message => "message",
            Self::Aggravate => "aggravate",
            Self::Spring => "spring",
        }
    }

    /// What a subscriber can do, for a player to read.
    pub fn plain_words(self) -> &'static str {
        match self {
            Self::FindEnemy => "rule out enemies when a creature looks for one",
            Self::UpdateTarget => "make a creature keep, switch or drop its target",
            Self::Follow => "steer a creature that is following someone",
            Self::OnDamage => "change how much damage a hit does",
            Self::OnAttack => "learn of each hit that is dealt",
            Self::Tick => "run at regular intervals",
            Self::WorldEntered => "learn that a world was entered",
            Self::WorldLeft => "learn that a world was left",
            Self::Wander => "rule out places that a creature strolls to",
            Self::Breed => "keep a tame from courting",
            Self::MoveEnded => "learn how a teleport went",
            Self::Message => "hear from itself on other games",
            Self::Aggravate => "keep a hit from angering neutral creatures",
            Self::Spring => "keep a trap from springing",
        }
    }

    fn risk(self) -> u8 {
        match self {
            Self::FindEnemy => 4,
            Self::UpdateTarget => 5,
            Self::Follow => 6,
            Self::OnDamage => 7,
            Self::OnAttack => 1,
            Self::Tick => 0,
            Self::WorldEntered => 0,
            Self::WorldLeft => 0,
            Self::Wander => 2,
            Self::Breed => 4,
            Self::MoveEnded => 0,
            Self::Message => 0,
            Self::Aggravate => 3,
            Self::Spring => 3,
        }
    }

    /// None for a hook that takes no filter.
    pub fn subject(self) -> Option<Subject> {
        match self {
            Self::FindEnemy => Some(Subject::Character),
            Self::UpdateTarget => Some(Subject::Character),
            Self::Follow => Some(Subject::Character),
            Self::OnDamage => Some(Subject::Character),
            Self::OnAttack => Some(Subject::Character),
            Self::Tick => None,
            Self::WorldEntered => None,
            Self::WorldLeft => None,
            Self::Wander => Some(Subject::Character),
            Self::Breed => Some(Subject::Character),
            Self::MoveEnded => None,
            Self::Message => None,
            Self::Aggravate => Some(Subject::Character),
            Self::Spring => Some(Subject::Object),
        }
    }
}

/// What a guest may do beyond looking at the world.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Capability {
    Hook(Hook),
    Control,
    Custody,
    Healing,
    Idling,
    Messages,
    Orders,
    Ownership,
    Read(String),
    ReadAny,
    Screen,
    Summons,
    Teleport,
    Write(String),
    WriteAny,
}

impl Capability {
    /// Those that are neither a hook nor about one key.
    pub(crate) const PLAIN: [(&str, Self); 12] = [
        ("control", Self::Control),
        ("custody", Self::Custody),
        ("healing", Self::Healing),
        ("idling", Self::Idling),
        ("messages", Self::Messages),
        ("orders", Self::Orders),
        ("ownership", Self::Ownership),
        ("read-any", Self::ReadAny),
        ("screen", Self::Screen),
        ("summons", Self::Summons),
        ("teleport", Self::Teleport),
        ("write-any", Self::WriteAny),
    ];

    /// What it allows, for a player to read.
    pub fn plain_words(&self) -> String {
        match self {
            Self::Hook(hook) => hook.plain_words().into(),
            Self::Control => "give creatures targets, alert, calm or anger them, and send them for a stroll".into(),
            Self::Custody => "take your followers over from other players' games, and tell players' games where creatures are".into(),
            Self::Healing => "heal creatures".into(),
            Self::Idling => "keep idle creatures from strolling".into(),
            Self::Messages => "send what it knows to the server and to other players".into(),
            Self::Orders => "change how often creatures think, what they avoid, spare or flee, how closely they follow, their nameplates, and whether players walk through them".into(),
            Self::Ownership => "hand a creature to another player's game".into(),
            Self::Read(key) => format!("read the saved value \"{key}\" of objects"),
            Self::ReadAny => "read any saved value of any object".into(),
            Self::Screen => "show a line on your screen".into(),
            Self::Summons => "keep summons from vanishing when their player is far away".into(),
            Self::Teleport => "put creatures anywhere in the world".into(),
            Self::Write(key) => format!("change the saved value \"{key}\" of creatures"),
            Self::WriteAny => "change ANY saved value of ANY object, which can ruin a world".into(),
        }
    }

    /// How much harm it can do a player, from 0 to 9.
    pub fn risk(&self) -> u8 {
        match self {
            Self::Hook(hook) => hook.risk(),
            Self::Control => 6,
            Self::Custody => 5,
            Self::Healing => 4,
            Self::Idling => 2,
            Self::Messages => 6,
            Self::Orders => 5,
            Self::Ownership => 4,
            Self::Read(_) => 1,
            Self::ReadAny => 3,
            Self::Screen => 1,
            Self::Summons => 2,
            Self::Teleport => 8,
            Self::Write(_) => 7,
            Self::WriteAny => 9,
        }
    }
}

impl std::fmt::Display for Capability {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Hook(hook) => f.write_str(hook.name()),
            Self::Control => f.write_str("control"),
            Self::Custody => f.write_str("custody"),
            Self::Healing => f.write_str("healing"),
            Self::Idling => f.write_str("idling"),
            Self::Messages => f.write_str("messages"),
            Self::Orders => f.write_str("orders"),
            Self::Ownership => f.write_str("ownership"),
            Self::Read(key) => write!(f, "read:{key}"),
            Self::ReadAny => f.write_str("read-any"),
            Self::Screen => f.write_str("screen"),
            Self::Summons => f.write_str("summons"),
            Self::Teleport => f.write_str("teleport"),
            Self::Write(key) => write!(f, "write:{key}"),
            Self::WriteAny => f.write_str("write-any"),
        }
    }
}
