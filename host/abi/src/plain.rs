//! The structs and codes that the table's operations carry.

use kennel_manifest::Hook;

/// Every type that a row may name. Rows go by this path, since an operation may share its struct's name.
pub(crate) mod any {
    pub use super::*;
    pub use core::primitive::{f32, f64, i32, i64, u8, u32};
}

codes! {
    Status {
        OK = 0,
        UNKNOWN_ID = 1,
        WRONG_KIND = 2,
        NOT_RUN_HERE = 3,
        /// The object has no such key.
        ABSENT = 4,
        /// No world is loaded, or the game lacks a member that the query needs.
        UNAVAILABLE = 5,
    }
    /// What became of an event.
    Outcome {
        DONE = 0,
        EFFECTS_WAITING = 1,
        /// The runtime was entered twice at once, and left this event alone.
        BUSY = 2,
        /// The runtime has failed, and will serve no more events. Its last effects say why.
        FAILED = 3,
    }
    /// The hooks that need a patch.
    HookId {
        FIND_ENEMY = Hook::FindEnemy as u32,
        UPDATE_TARGET = Hook::UpdateTarget as u32,
        FOLLOW = Hook::Follow as u32,
        ON_DAMAGE = Hook::OnDamage as u32,
        ON_ATTACK = Hook::OnAttack as u32,
        WANDER = Hook::Wander as u32,
        BREED = Hook::Breed as u32,
        AGGRAVATE = Hook::Aggravate as u32,
        /// No guest is called: its patches carry out standing orders.
        ORDERS = 100,
        /// No guest is called: its patch lets Kennel talk on each connection.
        NETWORK = 101,
        /// Further standing orders, apart so that a change to the game costs only one kind.
        FLIGHTS = 102,
        TRUCES = 103,
        NAMEPLATES = 104,
        PASSAGES = 105,
    }
    /// One bit each, so that a filter is their union.
    Roles { NONE = 0, WILD = 1, PARKED = 2, FOLLOWING = 4, PLAYER = 8 }
    State { ALERTED = 1, ASLEEP = 2, RIDDEN = 4, HAS_TARGET = 8, DEAD = 16, RUN_HERE = 32 }
    Traits { BOSS = 1, RAID = 2, SWIMMING = 4, CROUCHING = 8, TELEPORTING = 16, ATTACKING = 32 }
    GameKind { HOST = 0, CLIENT = 1, DEDICATED = 2 }
    Dismissal { OTHER = 0, TOO_FAR = 1, GAVE_UP = 2 }
    Retargeting {
        /// Put back the target that the creature had.
        RESTORE = 0,
        SWITCH = 1,
        CLEAR = 2,
    }
    Gait { STAND = 0, WALK = 1, RUN = 2 }
    /// A ZDO's tables. Numbers travel little-endian, and text as UTF-8.
    Table { INT = 0, LONG = 1, FLOAT = 2, VECTOR = 3, ROTATION = 4, TEXT = 5, BYTES = 6 }
    OrderKind {
        THINK_INTERVAL = 0,
        AVOID = 1,
        STOP_DISTANCE = 2,
        FLIGHT = 3,
        TRUCE = 4,
        /// Its creature does not keep the last truce before it.
        EXCEPTION = 5,
        NAMEPLATE = 6,
        LABEL = 7,
        PASSAGE = 8,
    }
    Spared { NONE = 0, PLAYERS = 1, BUILDINGS = 2 }
    Temper { FIXED = 0, CALM = 1, AGGRAVATED = 2 }
    Avoid { NONE = 0, FIRE = 1, LAVA = 2, WATER = 4 }
    Hazards { FIRE = 1, LAVA = 2, WATER = 4, SMOKE = 8, TRAP = 16 }
    Condition { DEAD = 1, SWIMMING = 2, ABOARD = 4, TELEPORTING = 8 }
    Severity { DEBUG = 0, INFO = 1, WARNING = 2, ERROR = 3 }
    Dialog { NOTICE = 0, QUESTION = 1 }
    Control { TOGGLE = 0, INTEGER = 1, NUMBER = 2, TEXT = 3 }
}

structs! {
    Nothing { unused: u32 }
    /// An effect buffer is a series of records: this header, the effect's struct, its tail, and padding to 8 bytes.
    EffectHeader { code: u32, request_length: i32, tail_length: i32, record_length: i32 }
    Vec3 { x: f32, y: f32, z: f32 }
    Quat { x: f32, y: f32, z: f32, w: f32 }
    /// A ZDOID, or none when `present` is 0.
    Id { user: i64, number: u32, present: u32 }
    Pair { first: Id, second: Id }
    /// A character, or none when its id is.
    Actor { id: Id, prefab: i32, position: Vec3, role: Roles, state: State }
    Details { health: f32, max_health: f32, level: u32, radius: f32, facing: Vec3, traits: Traits }
    Damage {
        plain: f32, blunt: f32, slash: f32, pierce: f32, chop: f32, pickaxe: f32,
        fire: f32, frost: f32, lightning: f32, poison: f32, spirit: f32, other: f32,
    }
    Hit { victim: Actor, attacker: Actor, damage: Damage }
    Gear { max_health: f32, armour: f32, susceptibility: Damage, damage_rate: f32, weapon: Damage }
    Duel { creature: Id, gear: Gear, unused: u32 }
    World {
        /// This game's session id.
        session: i64,
        kind: GameKind,
        unused: u32,
    }
    Search { seeker: Actor, leader: Actor, target: Id }
    Review { creature: Actor, leader: Actor, before: Actor, after: Actor, dismissed: Actor, reason: Dismissal, unused: u32 }
    Retarget { target: Id, how: Retargeting, unused: u32 }
    Following { follower: Actor, leader: Actor }
    Steering { point: Vec3, gait: Gait }
    Sphere { centre: Vec3, radius: f32, roles: Roles }
    Route { creature: Id, point: Vec3, unused: u32 }
    Zdo {
        /// 0 for nobody.
        owner: i64,
        /// The game that simulates it; 0 for none.
        runner: i64,
        prefab: i32,
        position: Vec3,
        rotation: Quat,
    }
    Stroll { creature: Actor, point: Vec3, unused: u32 }
    Capsule { radius: f32, height: f32 }
    /// A body, with its feet at `point`.
    Volume { point: Vec3, radius: f32, height: f32 }
    Segment { start: Vec3, end: Vec3 }
    /// A loaded object, or else a prefab.
    Holder { loaded: Id, prefab: i32, unused: u32 }
    /// A player, with no avatar when its id is none.
    Participant { session: i64, avatar: Id, position: Vec3, condition: Condition }
    Scan { sector: i32, index: i32, steps: i32 }
    Found { id: Id, prefab: i32, position: Vec3 }
    /// It is for any creature when `creature` is none, and any prefab when `prefab` is 0.
    Order {
        creature: Id, prefab: i32, roles: Roles, unless: State, beyond: f32, within: f32,
        states: State, own_followers: u32,
        kind: OrderKind, amount: f32, avoid: Avoid, threat: Id, spared: Spared, leader_only: u32,
    }
    ThinkCounts { thought: i64, skipped: i64 }
    /// The hashes under which a follower's stop distance is published, and the session that published it.
    StopKeys { distance: i32, writer: i32 }
    Key { id: Id, hash: i32, table: Table }
    Alert { creature: Id, alerted: u32, unused: u32 }
    Connection { link: u32, leads_to_server: u32 }
    /// Its session is 0 until the handshake has ended.
    Link { session: i64, number: u32, unused: u32 }
    Anger { creature: Id, aggravated: u32, unused: u32 }
    Filter { hook: HookId, roles: Roles, skips_idle: u32 }
    /// How the settings window offers a setting. It has a range when `low` is below `high`.
    Offer { low: f64, high: f64, control: Control, unused: u32 }
}

impl Id {
    #[inline]
    pub fn is_present(&self) -> bool {
        self.present != 0
    }
}

impl Vec3 {
    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2) + (self.z - other.z).powi(2))
            .sqrt()
    }
}
