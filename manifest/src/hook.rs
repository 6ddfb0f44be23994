//! The hooks that a guest can subscribe to.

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
}

impl Hook {
    pub const ALL: [Hook; 13] = [
        Hook::FindEnemy,
        Hook::UpdateTarget,
        Hook::Follow,
        Hook::OnDamage,
        Hook::OnAttack,
        Hook::Tick,
        Hook::WorldEntered,
        Hook::WorldLeft,
        Hook::Wander,
        Hook::Breed,
        Hook::MoveEnded,
        Hook::Message,
        Hook::Aggravate,
    ];

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|hook| hook.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Hook::FindEnemy => "find-enemy",
            Hook::UpdateTarget => "update-target",
            Hook::Follow => "follow",
            Hook::OnDamage => "on-damage",
            Hook::OnAttack => "on-attack",
            Hook::Tick => "tick",
            Hook::WorldEntered => "world-entered",
            Hook::WorldLeft => "world-left",
            Hook::Wander => "wander",
            Hook::Breed => "breed",
            Hook::MoveEnded => "move-ended",
            Hook::Message => "message",
            Hook::Aggravate => "aggravate",
        }
    }

    /// What a subscriber can do, for a player to read.
    pub fn plain_words(self) -> &'static str {
        match self {
            Hook::FindEnemy => "rule out enemies when a creature looks for one",
            Hook::UpdateTarget => "make a creature keep, switch or drop its target",
            Hook::Follow => "steer a creature that is following someone",
            Hook::OnDamage => "change how much damage a hit does",
            Hook::OnAttack => "learn of each hit that is dealt",
            Hook::Tick => "run at regular intervals",
            Hook::WorldEntered => "learn that a world was entered",
            Hook::WorldLeft => "learn that a world was left",
            Hook::Wander => "rule out places that a creature strolls to",
            Hook::Breed => "keep a tame from courting",
            Hook::MoveEnded => "learn how a teleport went",
            Hook::Message => "hear from itself on other games",
            Hook::Aggravate => "keep a hit from angering neutral creatures",
        }
    }

    /// Whether the hook is about one character, which a filter can test.
    pub fn has_subject(self) -> bool {
        !matches!(
            self,
            Hook::Tick | Hook::WorldEntered | Hook::WorldLeft | Hook::MoveEnded | Hook::Message
        )
    }
}

/// What a character is to the players. Every character has exactly one role.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Wild,
    Parked,
    Following,
    Player,
}

impl Role {
    pub const ALL: [Role; 4] = [Role::Wild, Role::Parked, Role::Following, Role::Player];

    /// The words that `only` takes, and the roles that each stands for.
    pub(crate) const WORDS: [(&str, &[Role]); 5] = [
        ("wild", &[Role::Wild]),
        ("parked", &[Role::Parked]),
        ("following", &[Role::Following]),
        ("tamed", &[Role::Parked, Role::Following]),
        ("player", &[Role::Player]),
    ];

    pub fn plain_words(self) -> &'static str {
        match self {
            Role::Wild => "wild creatures",
            Role::Parked => "parked tames",
            Role::Following => "followers",
            Role::Player => "players",
        }
    }
}

/// A guest's interest in one hook.
#[derive(Debug, Clone, PartialEq)]
pub struct Subscription {
    pub hook: Hook,
    pub roles: Vec<Role>,
    /// Prefab names; empty admits any.
    pub prefabs: Vec<String>,
    /// For `tick`: seconds between calls, 0 for every frame.
    pub every: f32,
}
