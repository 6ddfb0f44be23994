// ./x generate writes this file from wit/ and host/abi/wit/. Do not edit it.

use kennel_manifest::{Capability, Hook, Version};

use crate::bindings::wit;
use crate::codec::{Message, Visitor, Wire, Writer, no_such_case};
use crate::operation::{Effect, Effects, Operation, Query};

/// Changes with all that crosses, so that a loader and a library from different builds refuse each other.
pub const FINGERPRINT: u64 = 1040766682882632864;

/// The newest version of `kennel:game` that this host serves.
pub const WIT_VERSION: Version = Version::new(0, 1, 1);

/// The hooks that the game raises, each through the set of patches that has its name.
pub const GAME_HOOKS: [Hook; 43] = [
    Hook::FindEnemy,
    Hook::UpdateTarget,
    Hook::Follow,
    Hook::OnDamage,
    Hook::OnAttack,
    Hook::Wander,
    Hook::Breed,
    Hook::Aggravate,
    Hook::Spring,
    Hook::Loot,
    Hook::Grave,
    Hook::Hover,
    Hook::AllAsleep,
    Hook::Backstab,
    Hook::CarryWeight,
    Hook::HasRoof,
    Hook::HealthLost,
    Hook::HealthRegained,
    Hook::KeepsFood,
    Hook::MayAlert,
    Hook::MayFlee,
    Hook::MayPlace,
    Hook::MayRaid,
    Hook::MaySpawn,
    Hook::MayThink,
    Hook::MayUse,
    Hook::PassesPortal,
    Hook::PieceHealthLost,
    Hook::SkillGained,
    Hook::SkillLost,
    Hook::StaminaRegained,
    Hook::StaminaUsed,
    Hook::CreatureTamed,
    Hook::Destroyed,
    Hook::Died,
    Hook::Loaded,
    Hook::PlayerJoined,
    Hook::PlayerLeft,
    Hook::RaidEnded,
    Hook::RaidOutlasted,
    Hook::RaidStarted,
    Hook::Teleported,
    Hook::Used,
];

/// Each import and hook, with the queries, effects and sets of patches that it cannot do without.
pub const NEEDS: &[(&str, &[&str])] = &[
    ("host.log", &[]),
    ("host.abort", &[]),
    ("host.uptime", &[]),
    ("host.random", &[]),
    ("host.narrow", &[]),
    ("host.skip-idle-reviews", &[]),
    ("settings.get", &[]),
    ("settings.rows", &[]),
    ("game.current-kind", &[]),
    ("game.current-session", &[]),
    ("game.world-time", &["game.world-time"]),
    ("game.has-global-key", &["game.has-global-key"]),
    ("game.global-keys", &["game.global-keys"]),
    ("game.ground-height", &["game.ground-height"]),
    ("game.has-plugin", &["game.has-plugin"]),
    ("prefabs.find", &["scene.prefab-names"]),
    ("prefabs.name", &["scene.prefab-names"]),
    ("prefabs.closest", &["scene.prefab-names"]),
    ("prefabs.body", &["prefabs.body"]),
    ("characters.get", &["characters.get"]),
    ("characters.details", &["characters.details"]),
    ("characters.local-player", &["characters.local-player"]),
    ("characters.within", &["scene.within"]),
    ("characters.scan", &["characters.scan"]),
    ("characters.player-name", &["characters.player-name"]),
    ("characters.leader", &["characters.leader"]),
    ("characters.target", &["characters.target"]),
    ("characters.is-enemy", &["characters.is-enemy"]),
    ("characters.can-sense", &["characters.can-sense"]),
    ("characters.has-path", &["characters.has-path"]),
    ("characters.temper-of", &["characters.temper-of"]),
    (
        "characters.has-status-effect",
        &["characters.has-status-effect", "names.status-effect"],
    ),
    (
        "characters.skill-level",
        &["characters.skill-level", "names.skill"],
    ),
    ("combat.local-gear", &["combat.local-gear"]),
    ("combat.strongest-hit-by", &["combat.strongest-hit-by"]),
    ("combat.average-hit-on", &["combat.average-hit-on"]),
    (
        "components.prefabs-with",
        &["components.prefabs-with", "reflection.check-name"],
    ),
    (
        "components.number",
        &["components.number", "reflection.check-name"],
    ),
    (
        "components.link",
        &["components.link", "reflection.check-name"],
    ),
    ("peers.players", &["peers.players"]),
    ("probes.is-loaded", &["probes.is-loaded"]),
    ("probes.floor-below", &["probes.floor-below"]),
    ("probes.hazards-at", &["probes.hazards-at"]),
    ("probes.hazards-near", &["probes.hazards-near"]),
    ("probes.terrain-hazards", &["probes.terrain-hazards"]),
    ("probes.has-room", &["probes.has-room"]),
    ("probes.is-clear", &["probes.is-clear"]),
    ("probes.meets-building", &["probes.meets-building"]),
    ("probes.meets-harm", &["probes.meets-harm"]),
    ("probes.has-access", &["probes.has-access"]),
    ("zdo.get", &["zdo.get"]),
    (
        "zdo.refresh",
        &["scene.refresh", "scene.size-of", "zdo.get"],
    ),
    ("zdo.scan", &["zdo.scan"]),
    ("zdo.within", &["zdo.within"]),
    ("zdo.read", &["scene.read-key"]),
    (
        "zdo.write",
        &[
            "scene.admits",
            "scene.has",
            "scene.is-creature",
            "scene.read-key",
            "scene.size-of",
            "scene.write-key",
            "zdo.get",
        ],
    ),
    ("zdo.data", &["scene.read-key"]),
    (
        "zdo.set-data",
        &[
            "scene.read-key",
            "scene.size-of",
            "scene.write-key",
            "zdo.get",
        ],
    ),
    (
        "control.set-target",
        &[
            "control.set-target",
            "characters.get",
            "characters.is-enemy",
            "scene.can-fight",
        ],
    ),
    ("control.alert", &["control.alert", "characters.get"]),
    ("control.calm", &["control.calm", "characters.get"]),
    (
        "control.wander-now",
        &["control.wander-now", "characters.get"],
    ),
    (
        "control.set-aggravated",
        &[
            "control.set-aggravated",
            "characters.get",
            "characters.temper-of",
        ],
    ),
    (
        "movement.teleport",
        &[
            "movement.teleport",
            "scene.is-creature",
            "scene.read-key",
            "scene.size-of",
            "peers.players",
            "zdo.get",
        ],
    ),
    (
        "movement.hand-over",
        &[
            "movement.hand-over",
            "characters.get",
            "scene.in-active-area",
            "scene.is-creature",
            "scene.read-key",
            "scene.size-of",
            "zdo.get",
        ],
    ),
    (
        "orders.set-think-intervals",
        &["orders.set-think-intervals", "thinking"],
    ),
    ("orders.think-totals", &["orders.think-totals"]),
    (
        "orders.set-avoidances",
        &["orders.set-avoidances", "thinking"],
    ),
    (
        "orders.set-stop-distances",
        &["orders.set-stop-distances", "follow"],
    ),
    ("orders.stop-distance", &["orders.stop-distance"]),
    ("orders.set-flights", &["orders.set-flights", "flights"]),
    ("orders.set-truces", &["orders.set-truces", "truces"]),
    (
        "orders.set-nameplates",
        &["orders.set-nameplates", "nameplates"],
    ),
    ("orders.set-labels", &["orders.set-labels", "nameplates"]),
    ("orders.set-passages", &["orders.set-passages", "passages"]),
    ("screen.show", &["screen.show"]),
    ("messages.send", &["links.send", "network"]),
    ("messages.server", &[]),
    (
        "healing.heal",
        &["healing.heal", "scene.reach", "scene.size-of"],
    ),
    (
        "idling.set-standstills",
        &["idling.set-standstills", "standstills"],
    ),
    (
        "custody.claim",
        &[
            "custody.claim",
            "scene.is-creature",
            "scene.read-key",
            "scene.size-of",
            "peers.players",
            "zdo.get",
        ],
    ),
    (
        "custody.introduce",
        &["custody.introduce", "scene.is-creature", "scene.size-of"],
    ),
    (
        "summons.set-reprieves",
        &["summons.set-reprieves", "reprieves"],
    ),
    ("fields.read", &["reflection.read"]),
    (
        "fields.set-overrides",
        &[
            "fields.set-overrides",
            "reflection.check",
            "scene.has",
            "overrides",
        ],
    ),
    ("fields.refusals", &["reflection.check", "scene.has"]),
    (
        "actions.open-door",
        &[
            "actions.open-door",
            "scene.reach",
            "scene.size-of",
            "reflection.read",
            "zdo.get",
            "scene.admits",
        ],
    ),
    (
        "actions.close-door",
        &[
            "actions.close-door",
            "scene.reach",
            "scene.size-of",
            "reflection.read",
            "zdo.get",
            "scene.admits",
        ],
    ),
    (
        "actions.add-fuel",
        &[
            "actions.add-fuel",
            "scene.reach",
            "scene.size-of",
            "reflection.read",
            "zdo.get",
            "scene.read-key",
            "scene.admits",
        ],
    ),
    (
        "actions.add-ore",
        &[
            "actions.add-ore",
            "scene.reach",
            "scene.size-of",
            "reflection.read",
            "zdo.get",
            "scene.read-key",
            "scene.admits",
        ],
    ),
    (
        "actions.repair-piece",
        &[
            "actions.repair-piece",
            "scene.reach",
            "scene.size-of",
            "scene.admits",
        ],
    ),
    (
        "actions.damage-piece",
        &[
            "actions.damage-piece",
            "scene.reach",
            "scene.size-of",
            "scene.admits",
        ],
    ),
    (
        "actions.command",
        &[
            "actions.command",
            "scene.reach",
            "scene.size-of",
            "scene.read-key",
            "zdo.get",
        ],
    ),
    (
        "actions.set-tamed",
        &["actions.set-tamed", "scene.reach", "scene.size-of"],
    ),
    (
        "actions.set-level",
        &[
            "actions.set-level",
            "characters.get",
            "scene.reach",
            "scene.size-of",
        ],
    ),
    (
        "actions.add-status-effect",
        &[
            "actions.add-status-effect",
            "characters.get",
            "names.status-effect",
        ],
    ),
    (
        "actions.remove-status-effect",
        &[
            "actions.remove-status-effect",
            "characters.get",
            "names.status-effect",
        ],
    ),
    (
        "actions.raise-skill",
        &[
            "actions.raise-skill",
            "characters.local-player",
            "names.skill",
        ],
    ),
    ("actions.start-raid", &["actions.start-raid", "names.raid"]),
    ("actions.end-raid", &["actions.end-raid"]),
    (
        "actions.set-global-key",
        &[
            "actions.set-global-key",
            "names.is-modifier",
            "game.global-keys",
        ],
    ),
    (
        "actions.remove-global-key",
        &["actions.remove-global-key", "names.is-modifier"],
    ),
    ("objects.near", &["objects.near", "reflection.check-name"]),
    (
        "objects.spawn",
        &[
            "peers.players",
            "scene.admits",
            "scene.has",
            "scene.prefab-names",
            "spawns.add",
            "spawns.count",
        ],
    ),
    ("objects.spawned", &["spawns.list"]),
    (
        "objects.remove",
        &[
            "scene.admits",
            "scene.has",
            "scene.is-dear",
            "scene.prefab-names",
            "scene.remove",
            "zdo.get",
        ],
    ),
    (
        "objects.move-to",
        &[
            "peers.players",
            "scene.admits",
            "scene.has",
            "scene.place",
            "scene.prefab-names",
            "scene.size-of",
            "zdo.get",
        ],
    ),
    ("environment.biome", &["environment.biome"]),
    ("environment.location", &["environment.location"]),
    ("environment.time-of-day", &["environment.time-of-day"]),
    ("environment.weather", &["environment.weather"]),
    ("environment.current-raid", &["environment.current-raid"]),
    ("environment.global-key", &["environment.global-key"]),
    ("environment.station-level", &["environment.station-level"]),
    ("store.get", &["stores.is-open", "stores.read"]),
    (
        "store.set",
        &["stores.is-open", "stores.read", "stores.write"],
    ),
    ("store.keys", &["stores.is-open", "stores.read"]),
    (
        "inventories.contents-of",
        &["holdings.access", "holdings.read"],
    ),
    (
        "inventories.containers-with",
        &["inventories.containers-with"],
    ),
    (
        "inventories.move-item",
        &[
            "holdings.access",
            "holdings.read",
            "holdings.is-whole",
            "holdings.are-alike",
            "holdings.take",
            "scene.size-of",
            "holdings",
        ],
    ),
    (
        "inventories.drop-item",
        &[
            "holdings.access",
            "holdings.read",
            "holdings.is-whole",
            "holdings.take",
            "scene.size-of",
            "holdings",
        ],
    ),
    (
        "inventories.consume",
        &[
            "holdings.access",
            "holdings.read",
            "holdings.is-whole",
            "holdings.take",
            "scene.size-of",
            "holdings",
        ],
    ),
    (
        "inventories.give",
        &[
            "holdings.access",
            "holdings.read",
            "holdings.is-whole",
            "holdings.are-alike",
            "holdings.sample",
            "holdings.put",
            "scene.size-of",
            "holdings",
        ],
    ),
    (
        "inventories.feed",
        &[
            "holdings.access",
            "holdings.read",
            "holdings.is-whole",
            "holdings.take",
            "characters.get",
            "reflection.read",
            "scene.reach",
            "scene.size-of",
            "holdings",
        ],
    ),
    (
        "inventories.stoke",
        &[
            "holdings.access",
            "holdings.read",
            "holdings.is-whole",
            "holdings.take",
            "holdings.is-settled",
            "reflection.read",
            "scene.admits",
            "scene.read-key",
            "scene.size-of",
            "zdo.get",
            "holdings",
        ],
    ),
    (
        "inventories.repair",
        &[
            "holdings.access",
            "holdings.read",
            "holdings.is-whole",
            "holdings.repair",
            "scene.size-of",
            "holdings",
        ],
    ),
    ("inventories.repairable", &["inventories.repairable"]),
    (
        "inventories.borrow-container",
        &["holdings.access", "holdings.request", "holdings"],
    ),
    (
        "player.announce",
        &["player.announce", "characters.local-player"],
    ),
    (
        "player.respawn-at",
        &[
            "characters.local-player",
            "peers.players",
            "scene.respawn-at",
            "respawn",
        ],
    ),
    ("player.ask", &["characters.local-player"]),
    ("player.withdraw", &[]),
    ("texts.language", &["texts.language"]),
    ("texts.get", &["texts.language"]),
    ("topics.publish", &[]),
    ("find-enemy", &["find-enemy"]),
    (
        "update-target",
        &["update-target", "characters.get", "characters.is-enemy"],
    ),
    ("follow", &["follow"]),
    ("on-damage", &["on-damage"]),
    ("on-attack", &["on-attack"]),
    ("wander", &["wander"]),
    ("breed", &["breed"]),
    ("aggravate", &["aggravate"]),
    ("spring", &["spring"]),
    ("loot", &["loot", "scene.has"]),
    ("grave", &["grave"]),
    ("hover", &["hover"]),
    ("all-asleep", &["all-asleep"]),
    ("backstab", &["backstab"]),
    ("carry-weight", &["carry-weight"]),
    ("has-roof", &["has-roof"]),
    ("health-lost", &["health-lost"]),
    ("health-regained", &["health-regained"]),
    ("keeps-food", &["keeps-food"]),
    ("may-alert", &["may-alert"]),
    ("may-flee", &["may-flee"]),
    ("may-place", &["may-place"]),
    ("may-raid", &["may-raid"]),
    ("may-spawn", &["may-spawn"]),
    ("may-think", &["may-think"]),
    ("may-use", &["may-use"]),
    ("passes-portal", &["passes-portal"]),
    ("piece-health-lost", &["piece-health-lost"]),
    ("skill-gained", &["skill-gained"]),
    ("skill-lost", &["skill-lost"]),
    ("stamina-regained", &["stamina-regained"]),
    ("stamina-used", &["stamina-used"]),
    ("creature-tamed", &["creature-tamed"]),
    ("destroyed", &["destroyed"]),
    ("died", &["died"]),
    ("loaded", &["loaded"]),
    ("player-joined", &["player-joined"]),
    ("player-left", &["player-left"]),
    ("raid-ended", &["raid-ended"]),
    ("raid-outlasted", &["raid-outlasted"]),
    ("raid-started", &["raid-started"]),
    ("teleported", &["teleported"]),
    ("used", &["used"]),
];

/// The types of `kennel:loader`.
pub mod loader {
    use super::wit;

    /// This game's part in a world.
    #[derive(Debug, Clone, Copy, PartialEq)]
    pub struct World {
        pub session: i64,
        pub kind: wit::game::Kind,
    }

    #[derive(Debug, Clone, Copy, PartialEq)]
    pub enum Control {
        Toggle,
        Integer,
        Number,
        Text,
    }

    /// How the window offers a setting. It has a range when `low` is below `high`.
    #[derive(Debug, Clone, PartialEq)]
    pub struct Setting {
        pub guest: String,
        pub section: String,
        pub key: String,
        pub description: String,
        pub control: Control,
        pub low: f64,
        pub high: f64,
        pub choices: Vec<String>,
        pub initial: String,
        pub value: String,
    }

    #[derive(Debug, Clone, Copy, PartialEq)]
    pub enum Dialog {
        Notice,
        Question,
        GuestsQuestion,
    }

    /// Its session is 0 until the handshake has ended.
    #[derive(Debug, Clone, Copy, PartialEq)]
    pub struct Link {
        pub number: u32,
        pub session: i64,
    }

    /// A ZDO's tables. Numbers travel little-endian, and text as UTF-8.
    #[derive(Debug, Clone, Copy, PartialEq)]
    pub enum Table {
        Int,
        Long,
        Float,
        Vector,
        Rotation,
        Text,
        Bytes,
    }

    /// One entry of a ZDO.
    #[derive(Debug, Clone, Copy, PartialEq)]
    pub struct Key {
        pub id: wit::types::Id,
        pub hash: i32,
        pub table: Table,
    }

    /// `cause` is a whole sentence. The runtime offers the one of `known` that is closest to `typed`.
    #[derive(Debug, Clone, PartialEq)]
    pub struct Mistake {
        pub cause: String,
        pub typed: String,
        pub known: Vec<String>,
    }

    #[derive(Debug, Clone, PartialEq)]
    pub struct Reading {
        pub values: Vec<wit::fields::Datum>,
        pub mistake: Option<Mistake>,
    }

    /// The last two are containers that this game's player may not open.
    #[derive(Debug, Clone, Copy, PartialEq)]
    pub enum HolderKind {
        Player,
        Container,
        Warded,
        Locked,
    }

    #[derive(Debug, Clone, Copy, PartialEq)]
    pub struct Place {
        pub holder: wit::types::Id,
        pub slot: u32,
    }

    /// An item that exists, or one that would be new.
    #[derive(Debug, Clone, Copy, PartialEq)]
    pub enum Source {
        Held(Place),
        Fresh(i32),
    }

    #[derive(Debug, Clone, Copy, PartialEq)]
    pub enum Usage {
        Shift(Place),
        Spill,
        Consume,
        Feed(wit::types::Id),
        Fuel(wit::types::Id),
        Ore(wit::types::Id),
    }
}

/// A type for each operation.
pub mod op {
    pub mod host {
        use super::super::*;

        pub struct Log;
        impl Operation for Log {
            const CODE: u32 = 0;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 50600;
            type Arguments = (wit::host::Level, String);
            type Answer = ();
        }

        pub struct Abort;
        impl Operation for Abort {
            const CODE: u32 = 1;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = String;
            type Answer = ();
        }

        pub struct Uptime;
        impl Operation for Uptime {
            const CODE: u32 = 2;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = ();
            type Answer = f64;
        }

        pub struct Random;
        impl Operation for Random {
            const CODE: u32 = 3;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = ();
            type Answer = u64;
        }

        pub struct Narrow;
        impl Operation for Narrow {
            const CODE: u32 = 4;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 50600;
            type Arguments = (String, Vec<wit::types::Role>, Vec<i32>);
            type Answer = ();
        }

        pub struct SkipIdleReviews;
        impl Operation for SkipIdleReviews {
            const CODE: u32 = 5;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = bool;
            type Answer = ();
        }
    }

    pub mod settings {
        use super::super::*;

        pub struct Get;
        impl Operation for Get {
            const CODE: u32 = 6;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = (String, String);
            type Answer = Option<wit::settings::Value>;
        }

        pub struct Rows;
        impl Operation for Rows {
            const CODE: u32 = 7;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = (String, String);
            type Answer = Option<Vec<wit::settings::Row>>;
        }
    }

    pub mod game {
        use super::super::*;

        pub struct CurrentKind;
        impl Operation for CurrentKind {
            const CODE: u32 = 8;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = ();
            type Answer = wit::game::Kind;
        }

        pub struct CurrentSession;
        impl Operation for CurrentSession {
            const CODE: u32 = 9;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = ();
            type Answer = i64;
        }

        pub struct WorldTime;
        impl Operation for WorldTime {
            const CODE: u32 = 10;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 1660;
            type Arguments = ();
            type Answer = f64;
        }
        impl Query for WorldTime {}

        pub struct HasGlobalKey;
        impl Operation for HasGlobalKey {
            const CODE: u32 = 11;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 3680;
            type Arguments = String;
            type Answer = bool;
        }
        impl Query for HasGlobalKey {}

        pub struct GlobalKeys;
        impl Operation for GlobalKeys {
            const CODE: u32 = 12;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 20000;
            type Arguments = ();
            type Answer = Vec<String>;
        }
        impl Query for GlobalKeys {}

        pub struct GroundHeight;
        impl Operation for GroundHeight {
            const CODE: u32 = 13;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 20000;
            type Arguments = wit::types::Vec3;
            type Answer = Option<f32>;
        }
        impl Query for GroundHeight {}

        pub struct HasPlugin;
        impl Operation for HasPlugin {
            const CODE: u32 = 14;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 3680;
            type Arguments = String;
            type Answer = bool;
        }
        impl Query for HasPlugin {}
    }

    pub mod prefabs {
        use super::super::*;

        pub struct Find;
        impl Operation for Find {
            const CODE: u32 = 15;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = String;
            type Answer = Option<i32>;
        }

        pub struct Name;
        impl Operation for Name {
            const CODE: u32 = 16;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 1880;
            type Arguments = i32;
            type Answer = Option<String>;
        }

        pub struct Closest;
        impl Operation for Closest {
            const CODE: u32 = 17;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = String;
            type Answer = Option<String>;
        }

        pub struct Body;
        impl Operation for Body {
            const CODE: u32 = 18;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 4000;
            type Arguments = i32;
            type Answer = Option<wit::prefabs::Capsule>;
        }
        impl Query for Body {}
    }

    pub mod characters {
        use super::super::*;

        pub struct Get;
        impl Operation for Get {
            const CODE: u32 = 19;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 4800;
            type Arguments = wit::types::Id;
            type Answer = wit::types::Character;
        }
        impl Query for Get {}

        pub struct Details;
        impl Operation for Details {
            const CODE: u32 = 20;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 5640;
            type Arguments = wit::types::Id;
            type Answer = wit::characters::CharacterDetails;
        }
        impl Query for Details {}

        pub struct LocalPlayer;
        impl Operation for LocalPlayer {
            const CODE: u32 = 21;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 3800;
            type Arguments = ();
            type Answer = Option<wit::types::Character>;
        }
        impl Query for LocalPlayer {}

        pub struct Within;
        impl Operation for Within {
            const CODE: u32 = 22;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = (wit::types::Vec3, f32, Vec<wit::types::Role>);
            type Answer = Vec<wit::types::Character>;
        }

        pub struct Scan;
        impl Operation for Scan {
            const CODE: u32 = 23;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 10000;
            type Arguments = (u32, Vec<wit::types::Role>, u32);
            type Answer = wit::characters::Page;
        }
        impl Query for Scan {}

        pub struct PlayerName;
        impl Operation for PlayerName {
            const CODE: u32 = 24;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 4000;
            type Arguments = wit::types::Id;
            type Answer = String;
        }
        impl Query for PlayerName {}

        pub struct Leader;
        impl Operation for Leader {
            const CODE: u32 = 25;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 5000;
            type Arguments = wit::types::Id;
            type Answer = Option<wit::types::Character>;
        }
        impl Query for Leader {}

        pub struct Target;
        impl Operation for Target {
            const CODE: u32 = 26;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 5000;
            type Arguments = wit::types::Id;
            type Answer = Option<wit::types::Character>;
        }
        impl Query for Target {}

        pub struct IsEnemy;
        impl Operation for IsEnemy {
            const CODE: u32 = 27;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 4000;
            type Arguments = (wit::types::Id, wit::types::Id);
            type Answer = bool;
        }
        impl Query for IsEnemy {}

        pub struct CanSense;
        impl Operation for CanSense {
            const CODE: u32 = 28;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 30000;
            type Arguments = (wit::types::Id, wit::types::Id);
            type Answer = bool;
        }
        impl Query for CanSense {}

        pub struct HasPath;
        impl Operation for HasPath {
            const CODE: u32 = 29;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 500000;
            type Arguments = (wit::types::Id, wit::types::Vec3);
            type Answer = bool;
        }
        impl Query for HasPath {}

        pub struct TemperOf;
        impl Operation for TemperOf {
            const CODE: u32 = 30;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 3000;
            type Arguments = wit::types::Id;
            type Answer = wit::characters::Temper;
        }
        impl Query for TemperOf {}

        pub struct HasStatusEffect;
        impl Operation for HasStatusEffect {
            const CODE: u32 = 31;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 5000;
            type Arguments = (wit::types::Id, String);
            type Answer = bool;
        }
        impl Query for HasStatusEffect {}

        pub struct SkillLevel;
        impl Operation for SkillLevel {
            const CODE: u32 = 32;
            const NEEDS: Option<Capability> = Some(Capability::Skills);
            const FUEL: u64 = 5000;
            type Arguments = String;
            type Answer = f32;
        }
        impl Query for SkillLevel {}
    }

    pub mod combat {
        use super::super::*;

        pub struct LocalGear;
        impl Operation for LocalGear {
            const CODE: u32 = 33;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 32000;
            type Arguments = ();
            type Answer = Option<wit::combat::Gear>;
        }
        impl Query for LocalGear {}

        pub struct StrongestHitBy;
        impl Operation for StrongestHitBy {
            const CODE: u32 = 34;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 15000;
            type Arguments = (wit::types::Id, wit::combat::Gear);
            type Answer = Option<f32>;
        }
        impl Query for StrongestHitBy {}

        pub struct AverageHitOn;
        impl Operation for AverageHitOn {
            const CODE: u32 = 35;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 8000;
            type Arguments = (wit::types::Id, wit::combat::Gear);
            type Answer = f32;
        }
        impl Query for AverageHitOn {}
    }

    pub mod components {
        use super::super::*;

        pub struct PrefabsWith;
        impl Operation for PrefabsWith {
            const CODE: u32 = 36;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 1500000;
            type Arguments = String;
            type Answer = Vec<i32>;
        }
        impl Query for PrefabsWith {}

        pub struct Number;
        impl Operation for Number {
            const CODE: u32 = 37;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 21200;
            type Arguments = (wit::components::Holder, String, String);
            type Answer = Option<f64>;
        }
        impl Query for Number {}

        pub struct Link;
        impl Operation for Link {
            const CODE: u32 = 38;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 21200;
            type Arguments = (wit::components::Holder, String, String);
            type Answer = Option<i32>;
        }
        impl Query for Link {}
    }

    pub mod peers {
        use super::super::*;

        pub struct Players;
        impl Operation for Players {
            const CODE: u32 = 39;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 22000;
            type Arguments = ();
            type Answer = Vec<wit::peers::Player>;
        }
        impl Query for Players {}
    }

    pub mod probes {
        use super::super::*;

        pub struct IsLoaded;
        impl Operation for IsLoaded {
            const CODE: u32 = 40;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 3000;
            type Arguments = wit::types::Vec3;
            type Answer = bool;
        }
        impl Query for IsLoaded {}

        pub struct FloorBelow;
        impl Operation for FloorBelow {
            const CODE: u32 = 41;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 20000;
            type Arguments = (wit::types::Vec3, f32);
            type Answer = Option<f32>;
        }
        impl Query for FloorBelow {}

        pub struct HazardsAt;
        impl Operation for HazardsAt {
            const CODE: u32 = 42;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 60000;
            type Arguments = (wit::types::Vec3, f32, f32);
            type Answer = wit::probes::Hazards;
        }
        impl Query for HazardsAt {}

        pub struct HazardsNear;
        impl Operation for HazardsNear {
            const CODE: u32 = 43;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 40000;
            type Arguments = (wit::types::Vec3, f32);
            type Answer = wit::probes::Hazards;
        }
        impl Query for HazardsNear {}

        pub struct TerrainHazards;
        impl Operation for TerrainHazards {
            const CODE: u32 = 44;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 200000;
            type Arguments = wit::types::Vec3;
            type Answer = wit::probes::Hazards;
        }
        impl Query for TerrainHazards {}

        pub struct HasRoom;
        impl Operation for HasRoom {
            const CODE: u32 = 45;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 30000;
            type Arguments = (wit::types::Vec3, f32, f32);
            type Answer = bool;
        }
        impl Query for HasRoom {}

        pub struct IsClear;
        impl Operation for IsClear {
            const CODE: u32 = 46;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 30000;
            type Arguments = (wit::types::Vec3, wit::types::Vec3);
            type Answer = bool;
        }
        impl Query for IsClear {}

        pub struct MeetsBuilding;
        impl Operation for MeetsBuilding {
            const CODE: u32 = 47;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 30000;
            type Arguments = (wit::types::Vec3, wit::types::Vec3, f32);
            type Answer = bool;
        }
        impl Query for MeetsBuilding {}

        pub struct MeetsHarm;
        impl Operation for MeetsHarm {
            const CODE: u32 = 48;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 30000;
            type Arguments = (wit::types::Vec3, wit::types::Vec3, f32);
            type Answer = bool;
        }
        impl Query for MeetsHarm {}

        pub struct HasAccess;
        impl Operation for HasAccess {
            const CODE: u32 = 49;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 10000;
            type Arguments = wit::types::Vec3;
            type Answer = bool;
        }
        impl Query for HasAccess {}
    }

    pub mod zdo {
        use super::super::*;

        pub struct Get;
        impl Operation for Get {
            const CODE: u32 = 50;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 3960;
            type Arguments = wit::types::Id;
            type Answer = wit::zdo::Object;
        }
        impl Query for Get {}

        pub struct Refresh;
        impl Operation for Refresh {
            const CODE: u32 = 51;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = wit::types::Id;
            type Answer = ();
        }

        pub struct Scan;
        impl Operation for Scan {
            const CODE: u32 = 52;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 4200;
            type Arguments = (u64, Vec<i32>, u32);
            type Answer = wit::zdo::Slice;
        }
        impl Query for Scan {}

        pub struct Within;
        impl Operation for Within {
            const CODE: u32 = 53;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 30000;
            type Arguments = (wit::types::Vec3, f32, i32);
            type Answer = Vec<wit::zdo::Found>;
        }
        impl Query for Within {}

        pub struct Read;
        impl Operation for Read {
            const CODE: u32 = 54;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = (wit::types::Id, String, wit::zdo::Kind);
            type Answer = Option<wit::zdo::Value>;
        }

        pub struct Write;
        impl Operation for Write {
            const CODE: u32 = 55;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 1200;
            type Arguments = (wit::types::Id, String, wit::zdo::Value);
            type Answer = ();
        }

        pub struct Data;
        impl Operation for Data {
            const CODE: u32 = 56;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = wit::types::Id;
            type Answer = Vec<u8>;
        }

        pub struct SetData;
        impl Operation for SetData {
            const CODE: u32 = 57;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = (wit::types::Id, Vec<u8>);
            type Answer = ();
        }
    }

    pub mod control {
        use super::super::*;

        pub struct SetTarget;
        impl Operation for SetTarget {
            const CODE: u32 = 58;
            const NEEDS: Option<Capability> = Some(Capability::Control);
            const FUEL: u64 = 5000;
            type Arguments = (wit::types::Id, Option<wit::types::Id>);
            type Answer = ();
        }
        impl Effect for SetTarget {}

        pub struct Alert;
        impl Operation for Alert {
            const CODE: u32 = 59;
            const NEEDS: Option<Capability> = Some(Capability::Control);
            const FUEL: u64 = 5000;
            type Arguments = wit::types::Id;
            type Answer = ();
        }
        impl Effect for Alert {}

        pub struct Calm;
        impl Operation for Calm {
            const CODE: u32 = 60;
            const NEEDS: Option<Capability> = Some(Capability::Control);
            const FUEL: u64 = 5000;
            type Arguments = wit::types::Id;
            type Answer = ();
        }
        impl Effect for Calm {}

        pub struct WanderNow;
        impl Operation for WanderNow {
            const CODE: u32 = 61;
            const NEEDS: Option<Capability> = Some(Capability::Control);
            const FUEL: u64 = 5000;
            type Arguments = wit::types::Id;
            type Answer = ();
        }
        impl Effect for WanderNow {}

        pub struct SetAggravated;
        impl Operation for SetAggravated {
            const CODE: u32 = 62;
            const NEEDS: Option<Capability> = Some(Capability::Control);
            const FUEL: u64 = 20000;
            type Arguments = (wit::types::Id, bool);
            type Answer = ();
        }
        impl Effect for SetAggravated {}
    }

    pub mod movement {
        use super::super::*;

        pub struct Teleport;
        impl Operation for Teleport {
            const CODE: u32 = 63;
            const NEEDS: Option<Capability> = Some(Capability::Teleport);
            const FUEL: u64 = 95000;
            type Arguments = (wit::types::Id, wit::types::Vec3);
            type Answer = ();
        }
        impl Effect for Teleport {}

        pub struct HandOver;
        impl Operation for HandOver {
            const CODE: u32 = 64;
            const NEEDS: Option<Capability> = Some(Capability::Ownership);
            const FUEL: u64 = 20000;
            type Arguments = (wit::types::Id, wit::types::Id);
            type Answer = ();
        }
        impl Effect for HandOver {}
    }

    pub mod orders {
        use super::super::*;

        pub struct SetThinkIntervals;
        impl Operation for SetThinkIntervals {
            const CODE: u32 = 65;
            const NEEDS: Option<Capability> = Some(Capability::Orders);
            const FUEL: u64 = 50600;
            type Arguments = Vec<(wit::orders::Scope, u32)>;
            type Answer = ();
        }
        impl Effect for SetThinkIntervals {}

        pub struct ThinkTotals;
        impl Operation for ThinkTotals {
            const CODE: u32 = 66;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 1820;
            type Arguments = ();
            type Answer = wit::orders::ThinkCounts;
        }
        impl Query for ThinkTotals {}

        pub struct SetAvoidances;
        impl Operation for SetAvoidances {
            const CODE: u32 = 67;
            const NEEDS: Option<Capability> = Some(Capability::Orders);
            const FUEL: u64 = 50600;
            type Arguments = Vec<(wit::orders::Scope, wit::orders::Avoid)>;
            type Answer = ();
        }
        impl Effect for SetAvoidances {}

        pub struct SetStopDistances;
        impl Operation for SetStopDistances {
            const CODE: u32 = 68;
            const NEEDS: Option<Capability> = Some(Capability::Orders);
            const FUEL: u64 = 50600;
            type Arguments = Vec<(wit::orders::Scope, f32)>;
            type Answer = ();
        }
        impl Effect for SetStopDistances {}

        pub struct StopDistance;
        impl Operation for StopDistance {
            const CODE: u32 = 69;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 6960;
            type Arguments = wit::types::Id;
            type Answer = f32;
        }
        impl Query for StopDistance {}

        pub struct SetFlights;
        impl Operation for SetFlights {
            const CODE: u32 = 70;
            const NEEDS: Option<Capability> = Some(Capability::Orders);
            const FUEL: u64 = 50600;
            type Arguments = Vec<wit::orders::Flight>;
            type Answer = ();
        }
        impl Effect for SetFlights {}

        pub struct SetTruces;
        impl Operation for SetTruces {
            const CODE: u32 = 71;
            const NEEDS: Option<Capability> = Some(Capability::Orders);
            const FUEL: u64 = 50600;
            type Arguments = Vec<wit::orders::Truce>;
            type Answer = ();
        }
        impl Effect for SetTruces {}

        pub struct SetNameplates;
        impl Operation for SetNameplates {
            const CODE: u32 = 72;
            const NEEDS: Option<Capability> = Some(Capability::Orders);
            const FUEL: u64 = 50600;
            type Arguments = Vec<(wit::orders::Selection, f32)>;
            type Answer = ();
        }
        impl Effect for SetNameplates {}

        pub struct SetLabels;
        impl Operation for SetLabels {
            const CODE: u32 = 73;
            const NEEDS: Option<Capability> = Some(Capability::Orders);
            const FUEL: u64 = 50600;
            type Arguments = Vec<(wit::orders::Selection, wit::orders::Label)>;
            type Answer = ();
        }
        impl Effect for SetLabels {}

        pub struct SetPassages;
        impl Operation for SetPassages {
            const CODE: u32 = 74;
            const NEEDS: Option<Capability> = Some(Capability::Orders);
            const FUEL: u64 = 50600;
            type Arguments = Vec<(wit::orders::Selection, wit::orders::Passers)>;
            type Answer = ();
        }
        impl Effect for SetPassages {}
    }

    pub mod screen {
        use super::super::*;

        pub struct Show;
        impl Operation for Show {
            const CODE: u32 = 75;
            const NEEDS: Option<Capability> = Some(Capability::Screen);
            const FUEL: u64 = 50600;
            type Arguments = String;
            type Answer = ();
        }
        impl Effect for Show {}
    }

    pub mod messages {
        use super::super::*;

        pub struct Send;
        impl Operation for Send {
            const CODE: u32 = 76;
            const NEEDS: Option<Capability> = Some(Capability::Messages);
            const FUEL: u64 = 20000;
            type Arguments = (wit::messages::Recipient, Vec<u8>);
            type Answer = ();
        }

        pub struct Server;
        impl Operation for Server {
            const CODE: u32 = 77;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = ();
            type Answer = Option<i64>;
        }
    }

    pub mod healing {
        use super::super::*;

        pub struct Heal;
        impl Operation for Heal {
            const CODE: u32 = 78;
            const NEEDS: Option<Capability> = Some(Capability::Healing);
            const FUEL: u64 = 10000;
            type Arguments = (wit::types::Id, f32);
            type Answer = ();
        }
        impl Effect for Heal {}
    }

    pub mod idling {
        use super::super::*;

        pub struct SetStandstills;
        impl Operation for SetStandstills {
            const CODE: u32 = 79;
            const NEEDS: Option<Capability> = Some(Capability::Idling);
            const FUEL: u64 = 50600;
            type Arguments = Vec<wit::orders::Scope>;
            type Answer = ();
        }
        impl Effect for SetStandstills {}
    }

    pub mod custody {
        use super::super::*;

        pub struct Claim;
        impl Operation for Claim {
            const CODE: u32 = 80;
            const NEEDS: Option<Capability> = Some(Capability::Custody);
            const FUEL: u64 = 50000;
            type Arguments = wit::types::Id;
            type Answer = ();
        }
        impl Effect for Claim {}

        pub struct Introduce;
        impl Operation for Introduce {
            const CODE: u32 = 81;
            const NEEDS: Option<Capability> = Some(Capability::Custody);
            const FUEL: u64 = 20000;
            type Arguments = (wit::types::Id, i64);
            type Answer = ();
        }
        impl Effect for Introduce {}
    }

    pub mod summons {
        use super::super::*;

        pub struct SetReprieves;
        impl Operation for SetReprieves {
            const CODE: u32 = 82;
            const NEEDS: Option<Capability> = Some(Capability::Summons);
            const FUEL: u64 = 50600;
            type Arguments = Vec<wit::orders::Scope>;
            type Answer = ();
        }
        impl Effect for SetReprieves {}
    }

    pub mod fields {
        use super::super::*;

        pub struct Read;
        impl Operation for Read {
            const CODE: u32 = 83;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = (wit::fields::Target, String);
            type Answer = Vec<wit::fields::Datum>;
        }

        pub struct SetOverrides;
        impl Operation for SetOverrides {
            const CODE: u32 = 84;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 50600;
            type Arguments = Vec<wit::fields::Override>;
            type Answer = ();
        }
        impl Effect for SetOverrides {}

        pub struct Refusals;
        impl Operation for Refusals {
            const CODE: u32 = 85;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = Vec<wit::fields::Override>;
            type Answer = Vec<(u32, String)>;
        }
    }

    pub mod actions {
        use super::super::*;

        pub struct OpenDoor;
        impl Operation for OpenDoor {
            const CODE: u32 = 86;
            const NEEDS: Option<Capability> = Some(Capability::Doors);
            const FUEL: u64 = 30000;
            type Arguments = (wit::types::Id, Option<wit::types::Id>);
            type Answer = ();
        }
        impl Effect for OpenDoor {}

        pub struct CloseDoor;
        impl Operation for CloseDoor {
            const CODE: u32 = 87;
            const NEEDS: Option<Capability> = Some(Capability::Doors);
            const FUEL: u64 = 30000;
            type Arguments = (wit::types::Id, Option<wit::types::Id>);
            type Answer = ();
        }
        impl Effect for CloseDoor {}

        pub struct AddFuel;
        impl Operation for AddFuel {
            const CODE: u32 = 88;
            const NEEDS: Option<Capability> = Some(Capability::Fuel);
            const FUEL: u64 = 30000;
            type Arguments = (wit::types::Id, Option<wit::types::Id>);
            type Answer = ();
        }
        impl Effect for AddFuel {}

        pub struct AddOre;
        impl Operation for AddOre {
            const CODE: u32 = 89;
            const NEEDS: Option<Capability> = Some(Capability::Ore);
            const FUEL: u64 = 30000;
            type Arguments = (wit::types::Id, i32, Option<wit::types::Id>);
            type Answer = ();
        }
        impl Effect for AddOre {}

        pub struct RepairPiece;
        impl Operation for RepairPiece {
            const CODE: u32 = 90;
            const NEEDS: Option<Capability> = Some(Capability::Repairs);
            const FUEL: u64 = 30000;
            type Arguments = (wit::types::Id, Option<wit::types::Id>);
            type Answer = ();
        }
        impl Effect for RepairPiece {}

        pub struct DamagePiece;
        impl Operation for DamagePiece {
            const CODE: u32 = 91;
            const NEEDS: Option<Capability> = Some(Capability::Demolition);
            const FUEL: u64 = 100000;
            type Arguments = (wit::types::Id, f32, Option<wit::types::Id>);
            type Answer = ();
        }
        impl Effect for DamagePiece {}

        pub struct Command;
        impl Operation for Command {
            const CODE: u32 = 92;
            const NEEDS: Option<Capability> = Some(Capability::Commands);
            const FUEL: u64 = 30000;
            type Arguments = (wit::types::Id, Option<wit::types::Id>);
            type Answer = ();
        }
        impl Effect for Command {}

        pub struct SetTamed;
        impl Operation for SetTamed {
            const CODE: u32 = 93;
            const NEEDS: Option<Capability> = Some(Capability::Taming);
            const FUEL: u64 = 30000;
            type Arguments = (wit::types::Id, bool);
            type Answer = ();
        }
        impl Effect for SetTamed {}

        pub struct SetLevel;
        impl Operation for SetLevel {
            const CODE: u32 = 94;
            const NEEDS: Option<Capability> = Some(Capability::Levels);
            const FUEL: u64 = 30000;
            type Arguments = (wit::types::Id, u32);
            type Answer = ();
        }
        impl Effect for SetLevel {}

        pub struct AddStatusEffect;
        impl Operation for AddStatusEffect {
            const CODE: u32 = 95;
            const NEEDS: Option<Capability> = Some(Capability::StatusEffects);
            const FUEL: u64 = 100000;
            type Arguments = (wit::types::Id, String);
            type Answer = ();
        }
        impl Effect for AddStatusEffect {}

        pub struct RemoveStatusEffect;
        impl Operation for RemoveStatusEffect {
            const CODE: u32 = 96;
            const NEEDS: Option<Capability> = Some(Capability::StatusEffects);
            const FUEL: u64 = 100000;
            type Arguments = (wit::types::Id, String);
            type Answer = ();
        }
        impl Effect for RemoveStatusEffect {}

        pub struct RaiseSkill;
        impl Operation for RaiseSkill {
            const CODE: u32 = 97;
            const NEEDS: Option<Capability> = Some(Capability::Training);
            const FUEL: u64 = 30000;
            type Arguments = (String, f32);
            type Answer = ();
        }
        impl Effect for RaiseSkill {}

        pub struct StartRaid;
        impl Operation for StartRaid {
            const CODE: u32 = 98;
            const NEEDS: Option<Capability> = Some(Capability::Raids);
            const FUEL: u64 = 30000;
            type Arguments = (String, wit::types::Vec3);
            type Answer = ();
        }
        impl Effect for StartRaid {}

        pub struct EndRaid;
        impl Operation for EndRaid {
            const CODE: u32 = 99;
            const NEEDS: Option<Capability> = Some(Capability::Raids);
            const FUEL: u64 = 30000;
            type Arguments = ();
            type Answer = ();
        }
        impl Effect for EndRaid {}

        pub struct SetGlobalKey;
        impl Operation for SetGlobalKey {
            const CODE: u32 = 100;
            const NEEDS: Option<Capability> = Some(Capability::GlobalKeys);
            const FUEL: u64 = 200000;
            type Arguments = (String, String);
            type Answer = ();
        }
        impl Effect for SetGlobalKey {}

        pub struct RemoveGlobalKey;
        impl Operation for RemoveGlobalKey {
            const CODE: u32 = 101;
            const NEEDS: Option<Capability> = Some(Capability::GlobalKeys);
            const FUEL: u64 = 200000;
            type Arguments = String;
            type Answer = ();
        }
        impl Effect for RemoveGlobalKey {}
    }

    pub mod objects {
        use super::super::*;

        pub struct Near;
        impl Operation for Near {
            const CODE: u32 = 102;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 20000;
            type Arguments = (wit::types::Vec3, f32, wit::objects::Sort);
            type Answer = Vec<wit::zdo::Found>;
        }
        impl Query for Near {}

        pub struct Spawn;
        impl Operation for Spawn {
            const CODE: u32 = 103;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (i32, wit::types::Vec3, f32, u32, Option<wit::types::Id>);
            type Answer = ();
        }

        pub struct Spawned;
        impl Operation for Spawned {
            const CODE: u32 = 104;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = ();
            type Answer = Vec<wit::zdo::Found>;
        }

        pub struct Remove;
        impl Operation for Remove {
            const CODE: u32 = 105;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (wit::types::Id, Option<wit::types::Id>);
            type Answer = ();
        }

        pub struct MoveTo;
        impl Operation for MoveTo {
            const CODE: u32 = 106;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (wit::types::Id, wit::types::Vec3, Option<wit::types::Id>);
            type Answer = ();
        }
    }

    pub mod environment {
        use super::super::*;

        pub struct Biome;
        impl Operation for Biome {
            const CODE: u32 = 107;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 20000;
            type Arguments = wit::types::Vec3;
            type Answer = String;
        }
        impl Query for Biome {}

        pub struct Location;
        impl Operation for Location {
            const CODE: u32 = 108;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 30000;
            type Arguments = wit::types::Vec3;
            type Answer = Option<String>;
        }
        impl Query for Location {}

        pub struct TimeOfDay;
        impl Operation for TimeOfDay {
            const CODE: u32 = 109;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 3000;
            type Arguments = ();
            type Answer = wit::environment::DayTime;
        }
        impl Query for TimeOfDay {}

        pub struct Weather;
        impl Operation for Weather {
            const CODE: u32 = 110;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 4000;
            type Arguments = ();
            type Answer = Option<wit::environment::Sky>;
        }
        impl Query for Weather {}

        pub struct CurrentRaid;
        impl Operation for CurrentRaid {
            const CODE: u32 = 111;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 4000;
            type Arguments = ();
            type Answer = Option<wit::environment::Raid>;
        }
        impl Query for CurrentRaid {}

        pub struct GlobalKey;
        impl Operation for GlobalKey {
            const CODE: u32 = 112;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 5000;
            type Arguments = String;
            type Answer = Option<String>;
        }
        impl Query for GlobalKey {}

        pub struct StationLevel;
        impl Operation for StationLevel {
            const CODE: u32 = 113;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 30000;
            type Arguments = wit::types::Id;
            type Answer = u32;
        }
        impl Query for StationLevel {}
    }

    pub mod store {
        use super::super::*;

        pub struct Get;
        impl Operation for Get {
            const CODE: u32 = 114;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 1500;
            type Arguments = (wit::store::Shelf, String);
            type Answer = Option<Vec<u8>>;
        }

        pub struct Set;
        impl Operation for Set {
            const CODE: u32 = 115;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 3000;
            type Arguments = (wit::store::Shelf, String, Option<Vec<u8>>);
            type Answer = ();
        }

        pub struct Keys;
        impl Operation for Keys {
            const CODE: u32 = 116;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 1500;
            type Arguments = (wit::store::Shelf, String);
            type Answer = Vec<String>;
        }
    }

    pub mod inventories {
        use super::super::*;

        pub struct ContentsOf;
        impl Operation for ContentsOf {
            const CODE: u32 = 117;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = wit::types::Id;
            type Answer = wit::inventories::Contents;
        }

        pub struct ContainersWith;
        impl Operation for ContainersWith {
            const CODE: u32 = 118;
            const NEEDS: Option<Capability> = Some(Capability::Chests);
            const FUEL: u64 = 30000;
            type Arguments = (wit::types::Vec3, f32, Vec<i32>);
            type Answer = Vec<wit::zdo::Found>;
        }
        impl Query for ContainersWith {}

        pub struct MoveItem;
        impl Operation for MoveItem {
            const CODE: u32 = 119;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = (wit::types::Id, u32, u32, wit::types::Id);
            type Answer = u32;
        }

        pub struct DropItem;
        impl Operation for DropItem {
            const CODE: u32 = 120;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 500000;
            type Arguments = (wit::types::Id, u32, u32);
            type Answer = ();
        }

        pub struct Consume;
        impl Operation for Consume {
            const CODE: u32 = 121;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = (wit::types::Id, u32, u32);
            type Answer = ();
        }

        pub struct Give;
        impl Operation for Give {
            const CODE: u32 = 122;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = (wit::types::Id, i32, u32);
            type Answer = u32;
        }

        pub struct Feed;
        impl Operation for Feed {
            const CODE: u32 = 123;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = (wit::types::Id, wit::types::Id, u32);
            type Answer = ();
        }

        pub struct Stoke;
        impl Operation for Stoke {
            const CODE: u32 = 124;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = (wit::types::Id, wit::types::Id, u32);
            type Answer = ();
        }

        pub struct Repair;
        impl Operation for Repair {
            const CODE: u32 = 125;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 600;
            type Arguments = (wit::types::Id, u32);
            type Answer = ();
        }

        pub struct Repairable;
        impl Operation for Repairable {
            const CODE: u32 = 126;
            const NEEDS: Option<Capability> = Some(Capability::Inventory);
            const FUEL: u64 = 300000;
            type Arguments = ();
            type Answer = Vec<u32>;
        }
        impl Query for Repairable {}

        pub struct BorrowContainer;
        impl Operation for BorrowContainer {
            const CODE: u32 = 127;
            const NEEDS: Option<Capability> = Some(Capability::Chests);
            const FUEL: u64 = 600;
            type Arguments = wit::types::Id;
            type Answer = ();
        }
    }

    pub mod player {
        use super::super::*;

        pub struct Announce;
        impl Operation for Announce {
            const CODE: u32 = 128;
            const NEEDS: Option<Capability> = Some(Capability::Announcements);
            const FUEL: u64 = 50600;
            type Arguments = String;
            type Answer = ();
        }
        impl Effect for Announce {}

        pub struct RespawnAt;
        impl Operation for RespawnAt {
            const CODE: u32 = 129;
            const NEEDS: Option<Capability> = Some(Capability::Respawn);
            const FUEL: u64 = 600;
            type Arguments = wit::types::Vec3;
            type Answer = ();
        }

        pub struct Ask;
        impl Operation for Ask {
            const CODE: u32 = 130;
            const NEEDS: Option<Capability> = Some(Capability::Questions);
            const FUEL: u64 = 50600;
            type Arguments = String;
            type Answer = ();
        }

        pub struct Withdraw;
        impl Operation for Withdraw {
            const CODE: u32 = 131;
            const NEEDS: Option<Capability> = Some(Capability::Questions);
            const FUEL: u64 = 600;
            type Arguments = ();
            type Answer = ();
        }
    }

    pub mod texts {
        use super::super::*;

        pub struct Language;
        impl Operation for Language {
            const CODE: u32 = 132;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 6000;
            type Arguments = ();
            type Answer = String;
        }
        impl Query for Language {}

        pub struct Get;
        impl Operation for Get {
            const CODE: u32 = 133;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 3000;
            type Arguments = String;
            type Answer = Option<String>;
        }
    }

    pub mod topics {
        use super::super::*;

        pub struct Publish;
        impl Operation for Publish {
            const CODE: u32 = 134;
            const NEEDS: Option<Capability> = Some(Capability::Topics);
            const FUEL: u64 = 10000;
            type Arguments = (String, Vec<u8>);
            type Answer = ();
        }
    }

    pub mod find_enemy {
        use super::super::*;

        pub struct Refuse;
        impl Operation for Refuse {
            const CODE: u32 = 140;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = wit::find_enemy::Search;
            type Answer = Vec<wit::types::Id>;
        }
    }

    pub mod update_target {
        use super::super::*;

        pub struct Decide;
        impl Operation for Decide {
            const CODE: u32 = 141;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = wit::update_target::Review;
            type Answer = wit::update_target::Verdict;
        }
    }

    pub mod follow {
        use super::super::*;

        pub struct Steer;
        impl Operation for Steer {
            const CODE: u32 = 142;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (wit::types::Character, wit::types::Character);
            type Answer = wit::follow::Steering;
        }
    }

    pub mod on_damage {
        use super::super::*;

        pub struct Scale;
        impl Operation for Scale {
            const CODE: u32 = 143;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = wit::types::Hit;
            type Answer = f32;
        }
    }

    pub mod on_attack {
        use super::super::*;

        pub struct Attacked;
        impl Operation for Attacked {
            const CODE: u32 = 144;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = wit::types::Hit;
            type Answer = ();
        }
    }

    pub mod wander {
        use super::super::*;

        pub struct Allow;
        impl Operation for Allow {
            const CODE: u32 = 148;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (wit::types::Character, wit::types::Vec3);
            type Answer = bool;
        }
    }

    pub mod breed {
        use super::super::*;

        pub struct Allow;
        impl Operation for Allow {
            const CODE: u32 = 149;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = wit::types::Character;
            type Answer = bool;
        }
    }

    pub mod aggravate {
        use super::super::*;

        pub struct Allow;
        impl Operation for Allow {
            const CODE: u32 = 152;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = wit::types::Hit;
            type Answer = bool;
        }
    }

    pub mod spring {
        use super::super::*;

        pub struct Allow;
        impl Operation for Allow {
            const CODE: u32 = 153;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (wit::zdo::Found, wit::types::Character);
            type Answer = bool;
        }
    }

    pub mod loot {
        use super::super::*;

        pub struct Rewrite;
        impl Operation for Rewrite {
            const CODE: u32 = 156;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (
                wit::zdo::Found,
                Option<wit::zdo::Found>,
                Option<wit::occasions::Blow>,
                Vec<wit::loot::Pile>,
            );
            type Answer = wit::loot::Spoils;
        }
    }

    pub mod grave {
        use super::super::*;

        pub struct Sort;
        impl Operation for Sort {
            const CODE: u32 = 157;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = Vec<wit::inventories::Item>;
            type Answer = wit::grave::Bequest;
        }
    }

    pub mod hover {
        use super::super::*;

        pub struct Describe;
        impl Operation for Describe {
            const CODE: u32 = 158;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = wit::zdo::Found;
            type Answer = wit::hover::Remark;
        }
    }

    pub mod signals {
        use super::super::*;

        pub struct Frame;
        impl Operation for Frame {
            const CODE: u32 = 162;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = f32;
            type Answer = ();
        }

        pub struct WorldEntered;
        impl Operation for WorldEntered {
            const CODE: u32 = 163;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = loader::World;
            type Answer = ();
        }

        pub struct WorldLeft;
        impl Operation for WorldLeft {
            const CODE: u32 = 164;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = ();
            type Answer = ();
        }

        pub struct Command;
        impl Operation for Command {
            const CODE: u32 = 165;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = String;
            type Answer = ();
        }

        pub struct SettingEdited;
        impl Operation for SettingEdited {
            const CODE: u32 = 166;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (String, String, String, String);
            type Answer = ();
        }

        pub struct SwitchedOff;
        impl Operation for SwitchedOff {
            const CODE: u32 = 167;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = String;
            type Answer = ();
        }

        pub struct Connected;
        impl Operation for Connected {
            const CODE: u32 = 168;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (u32, bool);
            type Answer = ();
        }

        pub struct Received;
        impl Operation for Received {
            const CODE: u32 = 169;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (u32, Vec<u8>);
            type Answer = ();
        }

        pub struct Answered;
        impl Operation for Answered {
            const CODE: u32 = 170;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = bool;
            type Answer = ();
        }

        pub struct GuestAnswered;
        impl Operation for GuestAnswered {
            const CODE: u32 = 171;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = bool;
            type Answer = ();
        }

        pub struct KeyPressed;
        impl Operation for KeyPressed {
            const CODE: u32 = 172;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (i32, u8);
            type Answer = ();
        }

        pub struct Asked;
        impl Operation for Asked {
            const CODE: u32 = 173;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (u32, Option<wit::types::Role>, wit::occasions::Occasion, f32);
            type Answer = Option<f32>;
        }

        pub struct Happened;
        impl Operation for Happened {
            const CODE: u32 = 174;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (u32, Option<wit::types::Role>, wit::occasions::Occasion);
            type Answer = ();
        }
    }

    pub mod console {
        use super::super::*;

        pub struct Log;
        impl Operation for Log {
            const CODE: u32 = 175;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (String, wit::host::Level, String);
            type Answer = ();
        }
        impl Effect for Log {}

        pub struct HasCommand;
        impl Operation for HasCommand {
            const CODE: u32 = 176;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = String;
            type Answer = bool;
        }
        impl Query for HasCommand {}

        pub struct AddCommand;
        impl Operation for AddCommand {
            const CODE: u32 = 177;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (String, String);
            type Answer = ();
        }
        impl Effect for AddCommand {}

        pub struct RemoveCommand;
        impl Operation for RemoveCommand {
            const CODE: u32 = 178;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = String;
            type Answer = ();
        }
        impl Effect for RemoveCommand {}

        pub struct Print;
        impl Operation for Print {
            const CODE: u32 = 179;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = String;
            type Answer = ();
        }
        impl Effect for Print {}
    }

    pub mod patches {
        use super::super::*;

        pub struct Apply;
        impl Operation for Apply {
            const CODE: u32 = 180;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = String;
            type Answer = ();
        }
        impl Effect for Apply {}

        pub struct Subscribe;
        impl Operation for Subscribe {
            const CODE: u32 = 181;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (String, u32, Vec<i32>, bool);
            type Answer = ();
        }
        impl Effect for Subscribe {}

        pub struct Others;
        impl Operation for Others {
            const CODE: u32 = 182;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = String;
            type Answer = Vec<String>;
        }
        impl Query for Others {}

        pub struct Cost;
        impl Operation for Cost {
            const CODE: u32 = 183;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = String;
            type Answer = (u32, f32);
        }
        impl Query for Cost {}
    }

    pub mod window {
        use super::super::*;

        pub struct ShowSetting;
        impl Operation for ShowSetting {
            const CODE: u32 = 184;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = loader::Setting;
            type Answer = ();
        }
        impl Effect for ShowSetting {}

        pub struct HideSettings;
        impl Operation for HideSettings {
            const CODE: u32 = 185;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = String;
            type Answer = ();
        }
        impl Effect for HideSettings {}

        pub struct CanShowDialog;
        impl Operation for CanShowDialog {
            const CODE: u32 = 186;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = ();
            type Answer = bool;
        }
        impl Query for CanShowDialog {}

        pub struct HasControls;
        impl Operation for HasControls {
            const CODE: u32 = 187;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = ();
            type Answer = bool;
        }
        impl Query for HasControls {}

        pub struct Clock;
        impl Operation for Clock {
            const CODE: u32 = 188;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = ();
            type Answer = f64;
        }
        impl Query for Clock {}

        pub struct ShowDialog;
        impl Operation for ShowDialog {
            const CODE: u32 = 189;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (loader::Dialog, String, String);
            type Answer = ();
        }
        impl Effect for ShowDialog {}

        pub struct WatchKeys;
        impl Operation for WatchKeys {
            const CODE: u32 = 190;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = Vec<i32>;
            type Answer = ();
        }
        impl Effect for WatchKeys {}
    }

    pub mod links {
        use super::super::*;

        pub struct Open;
        impl Operation for Open {
            const CODE: u32 = 191;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = ();
            type Answer = Vec<loader::Link>;
        }
        impl Query for Open {}

        pub struct Names;
        impl Operation for Names {
            const CODE: u32 = 192;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = u32;
            type Answer = (String, String);
        }
        impl Query for Names {}

        pub struct ServerAddress;
        impl Operation for ServerAddress {
            const CODE: u32 = 193;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = ();
            type Answer = String;
        }
        impl Query for ServerAddress {}

        pub struct IsAdmin;
        impl Operation for IsAdmin {
            const CODE: u32 = 194;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = u32;
            type Answer = bool;
        }
        impl Query for IsAdmin {}

        pub struct SendQueue;
        impl Operation for SendQueue {
            const CODE: u32 = 195;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = u32;
            type Answer = i32;
        }
        impl Query for SendQueue {}

        pub struct Send;
        impl Operation for Send {
            const CODE: u32 = 196;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (u32, Vec<u8>);
            type Answer = ();
        }
        impl Effect for Send {}

        pub struct Reject;
        impl Operation for Reject {
            const CODE: u32 = 197;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = u32;
            type Answer = ();
        }
        impl Effect for Reject {}

        pub struct Disconnect;
        impl Operation for Disconnect {
            const CODE: u32 = 198;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = u32;
            type Answer = ();
        }
        impl Effect for Disconnect {}
    }

    pub mod scene {
        use super::super::*;

        pub struct PrefabNames;
        impl Operation for PrefabNames {
            const CODE: u32 = 199;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = ();
            type Answer = Vec<String>;
        }
        impl Query for PrefabNames {}

        pub struct Within;
        impl Operation for Within {
            const CODE: u32 = 200;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 10000;
            type Arguments = (wit::types::Vec3, f32, u32);
            type Answer = Vec<wit::types::Character>;
        }
        impl Query for Within {}

        pub struct LookedAt;
        impl Operation for LookedAt {
            const CODE: u32 = 201;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = ();
            type Answer = Option<wit::types::Character>;
        }
        impl Query for LookedAt {}

        pub struct CanFight;
        impl Operation for CanFight {
            const CODE: u32 = 202;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 2000;
            type Arguments = wit::types::Id;
            type Answer = bool;
        }
        impl Query for CanFight {}

        pub struct IsCreature;
        impl Operation for IsCreature {
            const CODE: u32 = 203;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 4000;
            type Arguments = wit::types::Id;
            type Answer = bool;
        }
        impl Query for IsCreature {}

        pub struct InActiveArea;
        impl Operation for InActiveArea {
            const CODE: u32 = 204;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 2000;
            type Arguments = (wit::types::Vec3, wit::types::Vec3);
            type Answer = bool;
        }
        impl Query for InActiveArea {}

        pub struct IsSelected;
        impl Operation for IsSelected {
            const CODE: u32 = 205;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = (wit::types::Id, Vec<wit::orders::Selection>);
            type Answer = Vec<bool>;
        }
        impl Query for IsSelected {}

        pub struct ReadKey;
        impl Operation for ReadKey {
            const CODE: u32 = 206;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 3000;
            type Arguments = loader::Key;
            type Answer = Option<Vec<u8>>;
        }
        impl Query for ReadKey {}

        pub struct SizeOf;
        impl Operation for SizeOf {
            const CODE: u32 = 207;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 3000;
            type Arguments = wit::types::Id;
            type Answer = u32;
        }
        impl Query for SizeOf {}

        pub struct Has;
        impl Operation for Has {
            const CODE: u32 = 208;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 3000;
            type Arguments = (i32, String);
            type Answer = bool;
        }
        impl Query for Has {}

        pub struct Reach;
        impl Operation for Reach {
            const CODE: u32 = 209;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 6000;
            type Arguments = (wit::types::Id, String);
            type Answer = wit::types::Vec3;
        }
        impl Query for Reach {}

        pub struct Admits;
        impl Operation for Admits {
            const CODE: u32 = 210;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 20000;
            type Arguments = (wit::types::Vec3, Option<wit::types::Id>);
            type Answer = bool;
        }
        impl Query for Admits {}

        pub struct IsDear;
        impl Operation for IsDear {
            const CODE: u32 = 211;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 8000;
            type Arguments = wit::types::Id;
            type Answer = bool;
        }
        impl Query for IsDear {}

        pub struct Remove;
        impl Operation for Remove {
            const CODE: u32 = 212;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 100000;
            type Arguments = wit::types::Id;
            type Answer = ();
        }
        impl Effect for Remove {}

        pub struct Place;
        impl Operation for Place {
            const CODE: u32 = 213;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 95000;
            type Arguments = (wit::types::Id, wit::types::Vec3);
            type Answer = ();
        }
        impl Effect for Place {}

        pub struct RespawnAt;
        impl Operation for RespawnAt {
            const CODE: u32 = 214;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 10000;
            type Arguments = wit::types::Vec3;
            type Answer = ();
        }
        impl Effect for RespawnAt {}

        pub struct WriteKey;
        impl Operation for WriteKey {
            const CODE: u32 = 215;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 5000;
            type Arguments = (loader::Key, Vec<u8>);
            type Answer = ();
        }
        impl Effect for WriteKey {}

        pub struct Refresh;
        impl Operation for Refresh {
            const CODE: u32 = 216;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 50000;
            type Arguments = wit::types::Id;
            type Answer = ();
        }
        impl Effect for Refresh {}
    }

    pub mod names {
        use super::super::*;

        pub struct Skill;
        impl Operation for Skill {
            const CODE: u32 = 217;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 3000;
            type Arguments = String;
            type Answer = Option<loader::Mistake>;
        }
        impl Query for Skill {}

        pub struct StatusEffect;
        impl Operation for StatusEffect {
            const CODE: u32 = 218;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 10000;
            type Arguments = String;
            type Answer = Option<loader::Mistake>;
        }
        impl Query for StatusEffect {}

        pub struct Raid;
        impl Operation for Raid {
            const CODE: u32 = 219;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 6000;
            type Arguments = String;
            type Answer = Option<loader::Mistake>;
        }
        impl Query for Raid {}

        pub struct IsModifier;
        impl Operation for IsModifier {
            const CODE: u32 = 220;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 20000;
            type Arguments = String;
            type Answer = bool;
        }
        impl Query for IsModifier {}
    }

    pub mod reflection {
        use super::super::*;

        pub struct CheckName;
        impl Operation for CheckName {
            const CODE: u32 = 221;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 3000;
            type Arguments = (String, Option<String>);
            type Answer = Option<loader::Mistake>;
        }
        impl Query for CheckName {}

        pub struct Read;
        impl Operation for Read {
            const CODE: u32 = 222;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 30000;
            type Arguments = (wit::fields::Target, String);
            type Answer = loader::Reading;
        }
        impl Query for Read {}

        pub struct Check;
        impl Operation for Check {
            const CODE: u32 = 223;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 12000;
            type Arguments = (wit::fields::Override, bool);
            type Answer = Option<loader::Mistake>;
        }
        impl Query for Check {}
    }

    pub mod spawns {
        use super::super::*;

        pub struct Survey;
        impl Operation for Survey {
            const CODE: u32 = 224;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = ();
            type Answer = ();
        }
        impl Effect for Survey {}

        pub struct Add;
        impl Operation for Add {
            const CODE: u32 = 225;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 900000;
            type Arguments = (i32, i32, wit::types::Vec3, f32, u32);
            type Answer = ();
        }
        impl Effect for Add {}

        pub struct Count;
        impl Operation for Count {
            const CODE: u32 = 226;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 3000;
            type Arguments = i32;
            type Answer = u32;
        }
        impl Query for Count {}

        pub struct List;
        impl Operation for List {
            const CODE: u32 = 227;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 3000;
            type Arguments = i32;
            type Answer = Vec<wit::zdo::Found>;
        }
        impl Query for List {}
    }

    pub mod stores {
        use super::super::*;

        pub struct IsOpen;
        impl Operation for IsOpen {
            const CODE: u32 = 228;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 1500;
            type Arguments = wit::store::Shelf;
            type Answer = bool;
        }
        impl Query for IsOpen {}

        pub struct Read;
        impl Operation for Read {
            const CODE: u32 = 229;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 30000;
            type Arguments = (wit::store::Shelf, String);
            type Answer = Vec<u8>;
        }
        impl Query for Read {}

        pub struct Write;
        impl Operation for Write {
            const CODE: u32 = 230;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 30000;
            type Arguments = (wit::store::Shelf, String, Vec<u8>);
            type Answer = ();
        }
        impl Effect for Write {}
    }

    pub mod holdings {
        use super::super::*;

        pub struct Watch;
        impl Operation for Watch {
            const CODE: u32 = 231;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 0;
            type Arguments = ();
            type Answer = ();
        }
        impl Effect for Watch {}

        pub struct Access;
        impl Operation for Access {
            const CODE: u32 = 232;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 10000;
            type Arguments = wit::types::Id;
            type Answer = loader::HolderKind;
        }
        impl Query for Access {}

        pub struct Read;
        impl Operation for Read {
            const CODE: u32 = 233;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 10000;
            type Arguments = wit::types::Id;
            type Answer = wit::inventories::Contents;
        }
        impl Query for Read {}

        pub struct IsSettled;
        impl Operation for IsSettled {
            const CODE: u32 = 234;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 6000;
            type Arguments = wit::types::Id;
            type Answer = bool;
        }
        impl Query for IsSettled {}

        pub struct IsWhole;
        impl Operation for IsWhole {
            const CODE: u32 = 235;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 10000;
            type Arguments = wit::types::Id;
            type Answer = bool;
        }
        impl Query for IsWhole {}

        pub struct AreAlike;
        impl Operation for AreAlike {
            const CODE: u32 = 236;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 30000;
            type Arguments = (loader::Source, loader::Source);
            type Answer = bool;
        }
        impl Query for AreAlike {}

        pub struct Sample;
        impl Operation for Sample {
            const CODE: u32 = 237;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 10000;
            type Arguments = i32;
            type Answer = wit::inventories::Item;
        }
        impl Query for Sample {}

        pub struct Take;
        impl Operation for Take {
            const CODE: u32 = 238;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 100000;
            type Arguments = (loader::Place, i32, u32, loader::Usage);
            type Answer = ();
        }
        impl Effect for Take {}

        pub struct Put;
        impl Operation for Put {
            const CODE: u32 = 239;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 100000;
            type Arguments = (loader::Place, i32, u32);
            type Answer = ();
        }
        impl Effect for Put {}

        pub struct Repair;
        impl Operation for Repair {
            const CODE: u32 = 240;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 60000;
            type Arguments = (loader::Place, i32);
            type Answer = ();
        }
        impl Effect for Repair {}

        pub struct Request;
        impl Operation for Request {
            const CODE: u32 = 241;
            const NEEDS: Option<Capability> = None;
            const FUEL: u64 = 30000;
            type Arguments = wit::types::Id;
            type Answer = ();
        }
        impl Effect for Request {}
    }
}

/// What the loader tells or asks the runtime.
pub enum Event<'a> {
    Hook(HookCall<'a>),
    /// A frame of this many seconds has begun.
    Frame(&'a f32),
    WorldEntered(&'a loader::World),
    WorldLeft(&'a ()),
    /// A console line has been typed whose first word is a command that the runtime added.
    Command(&'a String),
    /// The player has changed a value in the settings window.
    SettingEdited(&'a (String, String, String, String)),
    /// Something cannot be served in this version of the game. The line says what, and why.
    SwitchedOff(&'a String),
    /// A connection has opened. Nobody has been admitted on it yet.
    Connected(&'a (u32, bool)),
    Received(&'a (u32, Vec<u8>)),
    /// The player has answered a question.
    Answered(&'a bool),
    GuestAnswered(&'a bool),
    /// One of the watched keys has gone down. The modifiers are 1 for Ctrl, 2 for Alt and 4 for Shift.
    KeyPressed(&'a (i32, u8)),
    /// The game has come to a point, which goes by its number among the hooks. The answer is the value to use.
    Asked(&'a (u32, Option<wit::types::Role>, wit::occasions::Occasion, f32)),
    Happened(&'a (u32, Option<wit::types::Role>, wit::occasions::Occasion)),
}

pub enum HookCall<'a> {
    FindEnemy(&'a wit::find_enemy::Search),
    UpdateTarget(&'a wit::update_target::Review),
    Follow(&'a (wit::types::Character, wit::types::Character)),
    OnDamage(&'a wit::types::Hit),
    OnAttack(&'a wit::types::Hit),
    Wander(&'a (wit::types::Character, wit::types::Vec3)),
    Breed(&'a wit::types::Character),
    Aggravate(&'a wit::types::Hit),
    Spring(&'a (wit::zdo::Found, wit::types::Character)),
    Loot(
        &'a (
            wit::zdo::Found,
            Option<wit::zdo::Found>,
            Option<wit::occasions::Blow>,
            Vec<wit::loot::Pile>,
        ),
    ),
    Grave(&'a Vec<wit::inventories::Item>),
    Hover(&'a wit::zdo::Found),
}

/// Keeps the last arguments of each event, so that reading the next allocates nothing.
#[derive(Default)]
pub struct Inbox {
    find_enemy: Option<wit::find_enemy::Search>,
    update_target: Option<wit::update_target::Review>,
    follow: Option<(wit::types::Character, wit::types::Character)>,
    on_damage: Option<wit::types::Hit>,
    on_attack: Option<wit::types::Hit>,
    wander: Option<(wit::types::Character, wit::types::Vec3)>,
    breed: Option<wit::types::Character>,
    aggravate: Option<wit::types::Hit>,
    spring: Option<(wit::zdo::Found, wit::types::Character)>,
    loot: Option<(
        wit::zdo::Found,
        Option<wit::zdo::Found>,
        Option<wit::occasions::Blow>,
        Vec<wit::loot::Pile>,
    )>,
    grave: Option<Vec<wit::inventories::Item>>,
    hover: Option<wit::zdo::Found>,
    frame: Option<f32>,
    world_entered: Option<loader::World>,
    world_left: Option<()>,
    command: Option<String>,
    setting_edited: Option<(String, String, String, String)>,
    switched_off: Option<String>,
    connected: Option<(u32, bool)>,
    received: Option<(u32, Vec<u8>)>,
    answered: Option<bool>,
    guest_answered: Option<bool>,
    key_pressed: Option<(i32, u8)>,
    asked: Option<(u32, Option<wit::types::Role>, wit::occasions::Occasion, f32)>,
    happened: Option<(u32, Option<wit::types::Role>, wit::occasions::Occasion)>,
}

impl Inbox {
    #[inline]
    pub fn receive(&mut self, code: u32, message: Message<'_>) -> Event<'_> {
        match code {
            140 => Event::Hook(HookCall::FindEnemy(message.refill(&mut self.find_enemy))),
            141 => Event::Hook(HookCall::UpdateTarget(
                message.refill(&mut self.update_target),
            )),
            142 => Event::Hook(HookCall::Follow(message.refill(&mut self.follow))),
            143 => Event::Hook(HookCall::OnDamage(message.refill(&mut self.on_damage))),
            144 => Event::Hook(HookCall::OnAttack(message.refill(&mut self.on_attack))),
            148 => Event::Hook(HookCall::Wander(message.refill(&mut self.wander))),
            149 => Event::Hook(HookCall::Breed(message.refill(&mut self.breed))),
            152 => Event::Hook(HookCall::Aggravate(message.refill(&mut self.aggravate))),
            153 => Event::Hook(HookCall::Spring(message.refill(&mut self.spring))),
            156 => Event::Hook(HookCall::Loot(message.refill(&mut self.loot))),
            157 => Event::Hook(HookCall::Grave(message.refill(&mut self.grave))),
            158 => Event::Hook(HookCall::Hover(message.refill(&mut self.hover))),
            162 => Event::Frame(message.refill(&mut self.frame)),
            163 => Event::WorldEntered(message.refill(&mut self.world_entered)),
            164 => Event::WorldLeft(message.refill(&mut self.world_left)),
            165 => Event::Command(message.refill(&mut self.command)),
            166 => Event::SettingEdited(message.refill(&mut self.setting_edited)),
            167 => Event::SwitchedOff(message.refill(&mut self.switched_off)),
            168 => Event::Connected(message.refill(&mut self.connected)),
            169 => Event::Received(message.refill(&mut self.received)),
            170 => Event::Answered(message.refill(&mut self.answered)),
            171 => Event::GuestAnswered(message.refill(&mut self.guest_answered)),
            172 => Event::KeyPressed(message.refill(&mut self.key_pressed)),
            173 => Event::Asked(message.refill(&mut self.asked)),
            174 => Event::Happened(message.refill(&mut self.happened)),
            unknown => no_such_case(unknown),
        }
    }
}

/// One standing order.
#[derive(Debug, Clone, PartialEq)]
pub enum Order {
    ThinkIntervals((wit::orders::Scope, u32)),
    Avoidances((wit::orders::Scope, wit::orders::Avoid)),
    StopDistances((wit::orders::Scope, f32)),
    Flights(wit::orders::Flight),
    Truces(wit::orders::Truce),
    Nameplates((wit::orders::Selection, f32)),
    Labels((wit::orders::Selection, wit::orders::Label)),
    Passages((wit::orders::Selection, wit::orders::Passers)),
    Standstills(wit::orders::Scope),
    Reprieves(wit::orders::Scope),
    Overrides(wit::fields::Override),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OrderKind {
    ThinkIntervals,
    Avoidances,
    StopDistances,
    Flights,
    Truces,
    Nameplates,
    Labels,
    Passages,
    Standstills,
    Reprieves,
    Overrides,
}

impl Order {
    pub fn kind(&self) -> OrderKind {
        match self {
            Self::ThinkIntervals(_) => OrderKind::ThinkIntervals,
            Self::Avoidances(_) => OrderKind::Avoidances,
            Self::StopDistances(_) => OrderKind::StopDistances,
            Self::Flights(_) => OrderKind::Flights,
            Self::Truces(_) => OrderKind::Truces,
            Self::Nameplates(_) => OrderKind::Nameplates,
            Self::Labels(_) => OrderKind::Labels,
            Self::Passages(_) => OrderKind::Passages,
            Self::Standstills(_) => OrderKind::Standstills,
            Self::Reprieves(_) => OrderKind::Reprieves,
            Self::Overrides(_) => OrderKind::Overrides,
        }
    }
}

impl OrderKind {
    pub const ALL: [Self; 11] = [
        Self::ThinkIntervals,
        Self::Avoidances,
        Self::StopDistances,
        Self::Flights,
        Self::Truces,
        Self::Nameplates,
        Self::Labels,
        Self::Passages,
        Self::Standstills,
        Self::Reprieves,
        Self::Overrides,
    ];

    /// The function that gives such orders.
    pub fn function(self) -> &'static str {
        match self {
            Self::ThinkIntervals => "orders.set-think-intervals",
            Self::Avoidances => "orders.set-avoidances",
            Self::StopDistances => "orders.set-stop-distances",
            Self::Flights => "orders.set-flights",
            Self::Truces => "orders.set-truces",
            Self::Nameplates => "orders.set-nameplates",
            Self::Labels => "orders.set-labels",
            Self::Passages => "orders.set-passages",
            Self::Standstills => "idling.set-standstills",
            Self::Reprieves => "summons.set-reprieves",
            Self::Overrides => "fields.set-overrides",
        }
    }

    pub fn needs(self) -> Option<Capability> {
        match self {
            Self::ThinkIntervals => <op::orders::SetThinkIntervals as Operation>::NEEDS,
            Self::Avoidances => <op::orders::SetAvoidances as Operation>::NEEDS,
            Self::StopDistances => <op::orders::SetStopDistances as Operation>::NEEDS,
            Self::Flights => <op::orders::SetFlights as Operation>::NEEDS,
            Self::Truces => <op::orders::SetTruces as Operation>::NEEDS,
            Self::Nameplates => <op::orders::SetNameplates as Operation>::NEEDS,
            Self::Labels => <op::orders::SetLabels as Operation>::NEEDS,
            Self::Passages => <op::orders::SetPassages as Operation>::NEEDS,
            Self::Standstills => <op::idling::SetStandstills as Operation>::NEEDS,
            Self::Reprieves => <op::summons::SetReprieves as Operation>::NEEDS,
            Self::Overrides => <op::fields::SetOverrides as Operation>::NEEDS,
        }
    }

    /// The set of patches that carries them out.
    pub fn patches(self) -> &'static str {
        match self {
            Self::ThinkIntervals => "thinking",
            Self::Avoidances => "thinking",
            Self::StopDistances => "follow",
            Self::Flights => "flights",
            Self::Truces => "truces",
            Self::Nameplates => "nameplates",
            Self::Labels => "nameplates",
            Self::Passages => "passages",
            Self::Standstills => "standstills",
            Self::Reprieves => "reprieves",
            Self::Overrides => "overrides",
        }
    }

    /// Has the loader replace its orders of this kind with those among `orders`.
    pub fn send<'a>(self, orders: impl Iterator<Item = &'a Order>, effects: &mut Effects) {
        match self {
            Self::ThinkIntervals => effects.push::<op::orders::SetThinkIntervals>(
                &orders
                    .filter_map(|order| {
                        if let Order::ThinkIntervals(it) = order {
                            Some(Clone::clone(it))
                        } else {
                            None
                        }
                    })
                    .collect(),
            ),
            Self::Avoidances => effects.push::<op::orders::SetAvoidances>(
                &orders
                    .filter_map(|order| {
                        if let Order::Avoidances(it) = order {
                            Some(Clone::clone(it))
                        } else {
                            None
                        }
                    })
                    .collect(),
            ),
            Self::StopDistances => effects.push::<op::orders::SetStopDistances>(
                &orders
                    .filter_map(|order| {
                        if let Order::StopDistances(it) = order {
                            Some(Clone::clone(it))
                        } else {
                            None
                        }
                    })
                    .collect(),
            ),
            Self::Flights => effects.push::<op::orders::SetFlights>(
                &orders
                    .filter_map(|order| {
                        if let Order::Flights(it) = order {
                            Some(Clone::clone(it))
                        } else {
                            None
                        }
                    })
                    .collect(),
            ),
            Self::Truces => effects.push::<op::orders::SetTruces>(
                &orders
                    .filter_map(|order| {
                        if let Order::Truces(it) = order {
                            Some(Clone::clone(it))
                        } else {
                            None
                        }
                    })
                    .collect(),
            ),
            Self::Nameplates => effects.push::<op::orders::SetNameplates>(
                &orders
                    .filter_map(|order| {
                        if let Order::Nameplates(it) = order {
                            Some(Clone::clone(it))
                        } else {
                            None
                        }
                    })
                    .collect(),
            ),
            Self::Labels => effects.push::<op::orders::SetLabels>(
                &orders
                    .filter_map(|order| {
                        if let Order::Labels(it) = order {
                            Some(Clone::clone(it))
                        } else {
                            None
                        }
                    })
                    .collect(),
            ),
            Self::Passages => effects.push::<op::orders::SetPassages>(
                &orders
                    .filter_map(|order| {
                        if let Order::Passages(it) = order {
                            Some(Clone::clone(it))
                        } else {
                            None
                        }
                    })
                    .collect(),
            ),
            Self::Standstills => effects.push::<op::idling::SetStandstills>(
                &orders
                    .filter_map(|order| {
                        if let Order::Standstills(it) = order {
                            Some(Clone::clone(it))
                        } else {
                            None
                        }
                    })
                    .collect(),
            ),
            Self::Reprieves => effects.push::<op::summons::SetReprieves>(
                &orders
                    .filter_map(|order| {
                        if let Order::Reprieves(it) = order {
                            Some(Clone::clone(it))
                        } else {
                            None
                        }
                    })
                    .collect(),
            ),
            Self::Overrides => effects.push::<op::fields::SetOverrides>(
                &orders
                    .filter_map(|order| {
                        if let Order::Overrides(it) = order {
                            Some(Clone::clone(it))
                        } else {
                            None
                        }
                    })
                    .collect(),
            ),
        }
    }
}

impl Wire for wit::settings::Value {
    const SIZE: usize = 12;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Boolean(value) => {
                0u8.write(out, at);
                value.write(out, at + 4);
            }
            Self::Integer(value) => {
                1u8.write(out, at);
                value.write(out, at + 4);
            }
            Self::Number(value) => {
                2u8.write(out, at);
                value.write(out, at + 4);
            }
            Self::Text(value) => {
                3u8.write(out, at);
                value.write(out, at + 4);
            }
            Self::Names(value) => {
                4u8.write(out, at);
                value.write(out, at + 4);
            }
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Boolean(Wire::read(&bytes[4..], tail)),
            1 => Self::Integer(Wire::read(&bytes[4..], tail)),
            2 => Self::Number(Wire::read(&bytes[4..], tail)),
            3 => Self::Text(Wire::read(&bytes[4..], tail)),
            4 => Self::Names(Wire::read(&bytes[4..], tail)),
            unknown => no_such_case(unknown.into()),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        match self {
            Self::Boolean(value) => value.visit(visitor),
            Self::Integer(value) => value.visit(visitor),
            Self::Number(value) => value.visit(visitor),
            Self::Text(value) => value.visit(visitor),
            Self::Names(value) => value.visit(visitor),
        }
    }
}

impl Wire for wit::settings::Row {
    const SIZE: usize = 16;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.name.write(out, at);
        self.cells.write(out, at + 8);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            name: Wire::read(&bytes[0..], tail),
            cells: Wire::read(&bytes[8..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.name.visit(visitor);
        self.cells.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.name.refill(&bytes[0..], tail);
        self.cells.refill(&bytes[8..], tail);
    }
}

impl Wire for wit::types::Vec3 {
    const SIZE: usize = 12;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.x.write(out, at);
        self.y.write(out, at + 4);
        self.z.write(out, at + 8);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            x: Wire::read(&bytes[0..], tail),
            y: Wire::read(&bytes[4..], tail),
            z: Wire::read(&bytes[8..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.point(self);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.x.refill(&bytes[0..], tail);
        self.y.refill(&bytes[4..], tail);
        self.z.refill(&bytes[8..], tail);
    }
}

impl Wire for wit::types::Id {
    const SIZE: usize = 16;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.user.write(out, at);
        self.number.write(out, at + 8);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            user: Wire::read(&bytes[0..], tail),
            number: Wire::read(&bytes[8..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.id(self);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.user.refill(&bytes[0..], tail);
        self.number.refill(&bytes[8..], tail);
    }
}

impl Wire for wit::types::Role {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Wild => 0u8.write(out, at),
            Self::Parked => 1u8.write(out, at),
            Self::Following => 2u8.write(out, at),
            Self::Player => 3u8.write(out, at),
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Wild,
            1 => Self::Parked,
            2 => Self::Following,
            3 => Self::Player,
            unknown => no_such_case(unknown.into()),
        }
    }
}

impl Wire for wit::types::State {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        (self.as_array()[0] as u8).write(out, at);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        crate::codec::flags(
            u8::read(bytes, tail).into(),
            Self::empty(),
            [
                Self::ALERTED,
                Self::ASLEEP,
                Self::RIDDEN,
                Self::HAS_TARGET,
                Self::DEAD,
                Self::RUN_HERE,
            ],
        )
    }
}

impl Wire for wit::types::Character {
    const SIZE: usize = 40;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.id.write(out, at);
        self.prefab.write(out, at + 16);
        self.position.write(out, at + 20);
        self.role.write(out, at + 32);
        self.state.write(out, at + 33);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            id: Wire::read(&bytes[0..], tail),
            prefab: Wire::read(&bytes[16..], tail),
            position: Wire::read(&bytes[20..], tail),
            role: Wire::read(&bytes[32..], tail),
            state: Wire::read(&bytes[33..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.id.visit(visitor);
        self.prefab.visit(visitor);
        self.position.visit(visitor);
        self.role.visit(visitor);
        self.state.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.id.refill(&bytes[0..], tail);
        self.prefab.refill(&bytes[16..], tail);
        self.position.refill(&bytes[20..], tail);
        self.role.refill(&bytes[32..], tail);
        self.state.refill(&bytes[33..], tail);
    }
}

impl Wire for wit::types::Damage {
    const SIZE: usize = 48;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.plain.write(out, at);
        self.blunt.write(out, at + 4);
        self.slash.write(out, at + 8);
        self.pierce.write(out, at + 12);
        self.chop.write(out, at + 16);
        self.pickaxe.write(out, at + 20);
        self.fire.write(out, at + 24);
        self.frost.write(out, at + 28);
        self.lightning.write(out, at + 32);
        self.poison.write(out, at + 36);
        self.spirit.write(out, at + 40);
        self.other.write(out, at + 44);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            plain: Wire::read(&bytes[0..], tail),
            blunt: Wire::read(&bytes[4..], tail),
            slash: Wire::read(&bytes[8..], tail),
            pierce: Wire::read(&bytes[12..], tail),
            chop: Wire::read(&bytes[16..], tail),
            pickaxe: Wire::read(&bytes[20..], tail),
            fire: Wire::read(&bytes[24..], tail),
            frost: Wire::read(&bytes[28..], tail),
            lightning: Wire::read(&bytes[32..], tail),
            poison: Wire::read(&bytes[36..], tail),
            spirit: Wire::read(&bytes[40..], tail),
            other: Wire::read(&bytes[44..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.plain.visit(visitor);
        self.blunt.visit(visitor);
        self.slash.visit(visitor);
        self.pierce.visit(visitor);
        self.chop.visit(visitor);
        self.pickaxe.visit(visitor);
        self.fire.visit(visitor);
        self.frost.visit(visitor);
        self.lightning.visit(visitor);
        self.poison.visit(visitor);
        self.spirit.visit(visitor);
        self.other.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.plain.refill(&bytes[0..], tail);
        self.blunt.refill(&bytes[4..], tail);
        self.slash.refill(&bytes[8..], tail);
        self.pierce.refill(&bytes[12..], tail);
        self.chop.refill(&bytes[16..], tail);
        self.pickaxe.refill(&bytes[20..], tail);
        self.fire.refill(&bytes[24..], tail);
        self.frost.refill(&bytes[28..], tail);
        self.lightning.refill(&bytes[32..], tail);
        self.poison.refill(&bytes[36..], tail);
        self.spirit.refill(&bytes[40..], tail);
        self.other.refill(&bytes[44..], tail);
    }
}

impl Wire for wit::types::Hit {
    const SIZE: usize = 136;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.victim.write(out, at);
        self.attacker.write(out, at + 40);
        self.damage.write(out, at + 88);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            victim: Wire::read(&bytes[0..], tail),
            attacker: Wire::read(&bytes[40..], tail),
            damage: Wire::read(&bytes[88..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.victim.visit(visitor);
        self.attacker.visit(visitor);
        self.damage.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.victim.refill(&bytes[0..], tail);
        self.attacker.refill(&bytes[40..], tail);
        self.damage.refill(&bytes[88..], tail);
    }
}

impl Wire for wit::types::Error {
    const SIZE: usize = 12;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::UnknownId => 0u8.write(out, at),
            Self::WrongKind => 1u8.write(out, at),
            Self::NotRunHere => 2u8.write(out, at),
            Self::Denied(value) => {
                3u8.write(out, at);
                value.write(out, at + 4);
            }
            Self::Invalid(value) => {
                4u8.write(out, at);
                value.write(out, at + 4);
            }
            Self::Limit(value) => {
                5u8.write(out, at);
                value.write(out, at + 4);
            }
            Self::Unavailable => 6u8.write(out, at),
            Self::Other(value) => {
                7u8.write(out, at);
                value.write(out, at + 4);
            }
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::UnknownId,
            1 => Self::WrongKind,
            2 => Self::NotRunHere,
            3 => Self::Denied(Wire::read(&bytes[4..], tail)),
            4 => Self::Invalid(Wire::read(&bytes[4..], tail)),
            5 => Self::Limit(Wire::read(&bytes[4..], tail)),
            6 => Self::Unavailable,
            7 => Self::Other(Wire::read(&bytes[4..], tail)),
            unknown => no_such_case(unknown.into()),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        match self {
            Self::UnknownId => {}
            Self::WrongKind => {}
            Self::NotRunHere => {}
            Self::Denied(value) => value.visit(visitor),
            Self::Invalid(value) => value.visit(visitor),
            Self::Limit(value) => value.visit(visitor),
            Self::Unavailable => {}
            Self::Other(value) => value.visit(visitor),
        }
    }
}

impl Wire for wit::characters::CharacterDetails {
    const SIZE: usize = 36;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.health.write(out, at);
        self.max_health.write(out, at + 4);
        self.level.write(out, at + 8);
        self.radius.write(out, at + 12);
        self.facing.write(out, at + 16);
        self.boss.write(out, at + 28);
        self.raid.write(out, at + 29);
        self.swimming.write(out, at + 30);
        self.crouching.write(out, at + 31);
        self.teleporting.write(out, at + 32);
        self.attacking.write(out, at + 33);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            health: Wire::read(&bytes[0..], tail),
            max_health: Wire::read(&bytes[4..], tail),
            level: Wire::read(&bytes[8..], tail),
            radius: Wire::read(&bytes[12..], tail),
            facing: Wire::read(&bytes[16..], tail),
            boss: Wire::read(&bytes[28..], tail),
            raid: Wire::read(&bytes[29..], tail),
            swimming: Wire::read(&bytes[30..], tail),
            crouching: Wire::read(&bytes[31..], tail),
            teleporting: Wire::read(&bytes[32..], tail),
            attacking: Wire::read(&bytes[33..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.health.visit(visitor);
        self.max_health.visit(visitor);
        self.level.visit(visitor);
        self.radius.visit(visitor);
        self.facing.visit(visitor);
        self.boss.visit(visitor);
        self.raid.visit(visitor);
        self.swimming.visit(visitor);
        self.crouching.visit(visitor);
        self.teleporting.visit(visitor);
        self.attacking.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.health.refill(&bytes[0..], tail);
        self.max_health.refill(&bytes[4..], tail);
        self.level.refill(&bytes[8..], tail);
        self.radius.refill(&bytes[12..], tail);
        self.facing.refill(&bytes[16..], tail);
        self.boss.refill(&bytes[28..], tail);
        self.raid.refill(&bytes[29..], tail);
        self.swimming.refill(&bytes[30..], tail);
        self.crouching.refill(&bytes[31..], tail);
        self.teleporting.refill(&bytes[32..], tail);
        self.attacking.refill(&bytes[33..], tail);
    }
}

impl Wire for wit::characters::Page {
    const SIZE: usize = 12;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.found.write(out, at);
        self.next.write(out, at + 8);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            found: Wire::read(&bytes[0..], tail),
            next: Wire::read(&bytes[8..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.found.visit(visitor);
        self.next.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.found.refill(&bytes[0..], tail);
        self.next.refill(&bytes[8..], tail);
    }
}

impl Wire for wit::characters::Temper {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Fixed => 0u8.write(out, at),
            Self::Calm => 1u8.write(out, at),
            Self::Aggravated => 2u8.write(out, at),
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Fixed,
            1 => Self::Calm,
            2 => Self::Aggravated,
            unknown => no_such_case(unknown.into()),
        }
    }
}

impl Wire for wit::combat::Gear {
    const SIZE: usize = 108;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.max_health.write(out, at);
        self.armour.write(out, at + 4);
        self.susceptibility.write(out, at + 8);
        self.damage_rate.write(out, at + 56);
        self.weapon.write(out, at + 60);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            max_health: Wire::read(&bytes[0..], tail),
            armour: Wire::read(&bytes[4..], tail),
            susceptibility: Wire::read(&bytes[8..], tail),
            damage_rate: Wire::read(&bytes[56..], tail),
            weapon: Wire::read(&bytes[60..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.max_health.visit(visitor);
        self.armour.visit(visitor);
        self.susceptibility.visit(visitor);
        self.damage_rate.visit(visitor);
        self.weapon.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.max_health.refill(&bytes[0..], tail);
        self.armour.refill(&bytes[4..], tail);
        self.susceptibility.refill(&bytes[8..], tail);
        self.damage_rate.refill(&bytes[56..], tail);
        self.weapon.refill(&bytes[60..], tail);
    }
}

impl Wire for wit::find_enemy::Search {
    const SIZE: usize = 120;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.seeker.write(out, at);
        self.leader.write(out, at + 40);
        self.target.write(out, at + 88);
        self.candidates.write(out, at + 112);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            seeker: Wire::read(&bytes[0..], tail),
            leader: Wire::read(&bytes[40..], tail),
            target: Wire::read(&bytes[88..], tail),
            candidates: Wire::read(&bytes[112..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.seeker.visit(visitor);
        self.leader.visit(visitor);
        self.target.visit(visitor);
        self.candidates.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.seeker.refill(&bytes[0..], tail);
        self.leader.refill(&bytes[40..], tail);
        self.target.refill(&bytes[88..], tail);
        self.candidates.refill(&bytes[112..], tail);
    }
}

impl Wire for wit::update_target::Reason {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::TooFar => 0u8.write(out, at),
            Self::GaveUp => 1u8.write(out, at),
            Self::Other => 2u8.write(out, at),
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::TooFar,
            1 => Self::GaveUp,
            2 => Self::Other,
            unknown => no_such_case(unknown.into()),
        }
    }
}

impl Wire for wit::update_target::Dismissal {
    const SIZE: usize = 48;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.target.write(out, at);
        self.reason.write(out, at + 40);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            target: Wire::read(&bytes[0..], tail),
            reason: Wire::read(&bytes[40..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.target.visit(visitor);
        self.reason.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.target.refill(&bytes[0..], tail);
        self.reason.refill(&bytes[40..], tail);
    }
}

impl Wire for wit::update_target::Review {
    const SIZE: usize = 240;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.creature.write(out, at);
        self.leader.write(out, at + 40);
        self.before.write(out, at + 88);
        self.after.write(out, at + 136);
        self.dismissed.write(out, at + 184);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            creature: Wire::read(&bytes[0..], tail),
            leader: Wire::read(&bytes[40..], tail),
            before: Wire::read(&bytes[88..], tail),
            after: Wire::read(&bytes[136..], tail),
            dismissed: Wire::read(&bytes[184..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.creature.visit(visitor);
        self.leader.visit(visitor);
        self.before.visit(visitor);
        self.after.visit(visitor);
        self.dismissed.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.creature.refill(&bytes[0..], tail);
        self.leader.refill(&bytes[40..], tail);
        self.before.refill(&bytes[88..], tail);
        self.after.refill(&bytes[136..], tail);
        self.dismissed.refill(&bytes[184..], tail);
    }
}

impl Wire for wit::update_target::Verdict {
    const SIZE: usize = 24;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Abstain => 0u8.write(out, at),
            Self::Hold => 1u8.write(out, at),
            Self::Switch(value) => {
                2u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Drop(value) => {
                3u8.write(out, at);
                value.write(out, at + 8);
            }
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Abstain,
            1 => Self::Hold,
            2 => Self::Switch(Wire::read(&bytes[8..], tail)),
            3 => Self::Drop(Wire::read(&bytes[8..], tail)),
            unknown => no_such_case(unknown.into()),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        match self {
            Self::Abstain => {}
            Self::Hold => {}
            Self::Switch(value) => value.visit(visitor),
            Self::Drop(value) => value.visit(visitor),
        }
    }
}

impl Wire for wit::follow::Steering {
    const SIZE: usize = 16;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Abstain => 0u8.write(out, at),
            Self::Stop => 1u8.write(out, at),
            Self::WalkTo(value) => {
                2u8.write(out, at);
                value.write(out, at + 4);
            }
            Self::RunTo(value) => {
                3u8.write(out, at);
                value.write(out, at + 4);
            }
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Abstain,
            1 => Self::Stop,
            2 => Self::WalkTo(Wire::read(&bytes[4..], tail)),
            3 => Self::RunTo(Wire::read(&bytes[4..], tail)),
            unknown => no_such_case(unknown.into()),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        match self {
            Self::Abstain => {}
            Self::Stop => {}
            Self::WalkTo(value) => value.visit(visitor),
            Self::RunTo(value) => value.visit(visitor),
        }
    }
}

impl Wire for wit::environment::DayTime {
    const SIZE: usize = 12;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.day.write(out, at);
        self.fraction.write(out, at + 4);
        self.is_night.write(out, at + 8);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            day: Wire::read(&bytes[0..], tail),
            fraction: Wire::read(&bytes[4..], tail),
            is_night: Wire::read(&bytes[8..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.day.visit(visitor);
        self.fraction.visit(visitor);
        self.is_night.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.day.refill(&bytes[0..], tail);
        self.fraction.refill(&bytes[4..], tail);
        self.is_night.refill(&bytes[8..], tail);
    }
}

impl Wire for wit::environment::Sky {
    const SIZE: usize = 12;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.name.write(out, at);
        self.is_wet.write(out, at + 8);
        self.is_cold.write(out, at + 9);
        self.is_freezing.write(out, at + 10);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            name: Wire::read(&bytes[0..], tail),
            is_wet: Wire::read(&bytes[8..], tail),
            is_cold: Wire::read(&bytes[9..], tail),
            is_freezing: Wire::read(&bytes[10..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.name.visit(visitor);
        self.is_wet.visit(visitor);
        self.is_cold.visit(visitor);
        self.is_freezing.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.name.refill(&bytes[0..], tail);
        self.is_wet.refill(&bytes[8..], tail);
        self.is_cold.refill(&bytes[9..], tail);
        self.is_freezing.refill(&bytes[10..], tail);
    }
}

impl Wire for wit::environment::Raid {
    const SIZE: usize = 32;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.name.write(out, at);
        self.position.write(out, at + 8);
        self.radius.write(out, at + 20);
        self.elapsed.write(out, at + 24);
        self.duration.write(out, at + 28);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            name: Wire::read(&bytes[0..], tail),
            position: Wire::read(&bytes[8..], tail),
            radius: Wire::read(&bytes[20..], tail),
            elapsed: Wire::read(&bytes[24..], tail),
            duration: Wire::read(&bytes[28..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.name.visit(visitor);
        self.position.visit(visitor);
        self.radius.visit(visitor);
        self.elapsed.visit(visitor);
        self.duration.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.name.refill(&bytes[0..], tail);
        self.position.refill(&bytes[8..], tail);
        self.radius.refill(&bytes[20..], tail);
        self.elapsed.refill(&bytes[24..], tail);
        self.duration.refill(&bytes[28..], tail);
    }
}

impl Wire for wit::store::Shelf {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::World => 0u8.write(out, at),
            Self::Character => 1u8.write(out, at),
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::World,
            1 => Self::Character,
            unknown => no_such_case(unknown.into()),
        }
    }
}

impl Wire for wit::fields::Target {
    const SIZE: usize = 24;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Prefab(value) => {
                0u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Object(value) => {
                1u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Every => 2u8.write(out, at),
            Self::World => 3u8.write(out, at),
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Prefab(Wire::read(&bytes[8..], tail)),
            1 => Self::Object(Wire::read(&bytes[8..], tail)),
            2 => Self::Every,
            3 => Self::World,
            unknown => no_such_case(unknown.into()),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        match self {
            Self::Prefab(value) => value.visit(visitor),
            Self::Object(value) => value.visit(visitor),
            Self::Every => {}
            Self::World => {}
        }
    }
}

impl Wire for wit::fields::Datum {
    const SIZE: usize = 16;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Flag(value) => {
                0u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Number(value) => {
                1u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Text(value) => {
                2u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Prefab(value) => {
                3u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Other => 4u8.write(out, at),
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Flag(Wire::read(&bytes[8..], tail)),
            1 => Self::Number(Wire::read(&bytes[8..], tail)),
            2 => Self::Text(Wire::read(&bytes[8..], tail)),
            3 => Self::Prefab(Wire::read(&bytes[8..], tail)),
            4 => Self::Other,
            unknown => no_such_case(unknown.into()),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        match self {
            Self::Flag(value) => value.visit(visitor),
            Self::Number(value) => value.visit(visitor),
            Self::Text(value) => value.visit(visitor),
            Self::Prefab(value) => value.visit(visitor),
            Self::Other => {}
        }
    }
}

impl Wire for wit::fields::Change {
    const SIZE: usize = 24;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Set(value) => {
                0u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Multiply(value) => {
                1u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Replace(value) => {
                2u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Append(value) => {
                3u8.write(out, at);
                value.write(out, at + 8);
            }
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Set(Wire::read(&bytes[8..], tail)),
            1 => Self::Multiply(Wire::read(&bytes[8..], tail)),
            2 => Self::Replace(Wire::read(&bytes[8..], tail)),
            3 => Self::Append(Wire::read(&bytes[8..], tail)),
            unknown => no_such_case(unknown.into()),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        match self {
            Self::Set(value) => value.visit(visitor),
            Self::Multiply(value) => value.visit(visitor),
            Self::Replace(value) => value.visit(visitor),
            Self::Append(value) => value.visit(visitor),
        }
    }
}

impl Wire for wit::fields::Override {
    const SIZE: usize = 56;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.target.write(out, at);
        self.path.write(out, at + 24);
        self.change.write(out, at + 32);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            target: Wire::read(&bytes[0..], tail),
            path: Wire::read(&bytes[24..], tail),
            change: Wire::read(&bytes[32..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.target.visit(visitor);
        self.path.visit(visitor);
        self.change.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.target.refill(&bytes[0..], tail);
        self.path.refill(&bytes[24..], tail);
        self.change.refill(&bytes[32..], tail);
    }
}

impl Wire for wit::game::Kind {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Host => 0u8.write(out, at),
            Self::Client => 1u8.write(out, at),
            Self::Dedicated => 2u8.write(out, at),
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Host,
            1 => Self::Client,
            2 => Self::Dedicated,
            unknown => no_such_case(unknown.into()),
        }
    }
}

impl Wire for wit::prefabs::Capsule {
    const SIZE: usize = 8;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.radius.write(out, at);
        self.height.write(out, at + 4);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            radius: Wire::read(&bytes[0..], tail),
            height: Wire::read(&bytes[4..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.radius.visit(visitor);
        self.height.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.radius.refill(&bytes[0..], tail);
        self.height.refill(&bytes[4..], tail);
    }
}

impl Wire for wit::components::Holder {
    const SIZE: usize = 24;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Prefab(value) => {
                0u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Object(value) => {
                1u8.write(out, at);
                value.write(out, at + 8);
            }
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Prefab(Wire::read(&bytes[8..], tail)),
            1 => Self::Object(Wire::read(&bytes[8..], tail)),
            unknown => no_such_case(unknown.into()),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        match self {
            Self::Prefab(value) => value.visit(visitor),
            Self::Object(value) => value.visit(visitor),
        }
    }
}

impl Wire for wit::peers::Avatar {
    const SIZE: usize = 32;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.id.write(out, at);
        self.position.write(out, at + 16);
        self.dead.write(out, at + 28);
        self.swimming.write(out, at + 29);
        self.aboard.write(out, at + 30);
        self.teleporting.write(out, at + 31);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            id: Wire::read(&bytes[0..], tail),
            position: Wire::read(&bytes[16..], tail),
            dead: Wire::read(&bytes[28..], tail),
            swimming: Wire::read(&bytes[29..], tail),
            aboard: Wire::read(&bytes[30..], tail),
            teleporting: Wire::read(&bytes[31..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.id.visit(visitor);
        self.position.visit(visitor);
        self.dead.visit(visitor);
        self.swimming.visit(visitor);
        self.aboard.visit(visitor);
        self.teleporting.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.id.refill(&bytes[0..], tail);
        self.position.refill(&bytes[16..], tail);
        self.dead.refill(&bytes[28..], tail);
        self.swimming.refill(&bytes[29..], tail);
        self.aboard.refill(&bytes[30..], tail);
        self.teleporting.refill(&bytes[31..], tail);
    }
}

impl Wire for wit::peers::Player {
    const SIZE: usize = 56;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.session.write(out, at);
        self.name.write(out, at + 8);
        self.avatar.write(out, at + 16);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            session: Wire::read(&bytes[0..], tail),
            name: Wire::read(&bytes[8..], tail),
            avatar: Wire::read(&bytes[16..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.session.visit(visitor);
        self.name.visit(visitor);
        self.avatar.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.session.refill(&bytes[0..], tail);
        self.name.refill(&bytes[8..], tail);
        self.avatar.refill(&bytes[16..], tail);
    }
}

impl Wire for wit::host::Level {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Debug => 0u8.write(out, at),
            Self::Info => 1u8.write(out, at),
            Self::Warning => 2u8.write(out, at),
            Self::Error => 3u8.write(out, at),
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Debug,
            1 => Self::Info,
            2 => Self::Warning,
            3 => Self::Error,
            unknown => no_such_case(unknown.into()),
        }
    }
}

impl Wire for wit::messages::Recipient {
    const SIZE: usize = 16;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Server => 0u8.write(out, at),
            Self::Game(value) => {
                1u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Others => 2u8.write(out, at),
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Server,
            1 => Self::Game(Wire::read(&bytes[8..], tail)),
            2 => Self::Others,
            unknown => no_such_case(unknown.into()),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        match self {
            Self::Server => {}
            Self::Game(value) => value.visit(visitor),
            Self::Others => {}
        }
    }
}

impl Wire for wit::orders::Scope {
    const SIZE: usize = 56;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.creature.write(out, at);
        self.prefab.write(out, at + 24);
        self.roles.write(out, at + 32);
        self.unless.write(out, at + 40);
        self.beyond.write(out, at + 44);
        self.within.write(out, at + 48);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            creature: Wire::read(&bytes[0..], tail),
            prefab: Wire::read(&bytes[24..], tail),
            roles: Wire::read(&bytes[32..], tail),
            unless: Wire::read(&bytes[40..], tail),
            beyond: Wire::read(&bytes[44..], tail),
            within: Wire::read(&bytes[48..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.creature.visit(visitor);
        self.prefab.visit(visitor);
        self.roles.visit(visitor);
        self.unless.visit(visitor);
        self.beyond.visit(visitor);
        self.within.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.creature.refill(&bytes[0..], tail);
        self.prefab.refill(&bytes[24..], tail);
        self.roles.refill(&bytes[32..], tail);
        self.unless.refill(&bytes[40..], tail);
        self.beyond.refill(&bytes[44..], tail);
        self.within.refill(&bytes[48..], tail);
    }
}

impl Wire for wit::orders::Avoid {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        (self.as_array()[0] as u8).write(out, at);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        crate::codec::flags(
            u8::read(bytes, tail).into(),
            Self::empty(),
            [Self::FIRE, Self::LAVA, Self::WATER],
        )
    }
}

impl Wire for wit::orders::ThinkCounts {
    const SIZE: usize = 16;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.thought.write(out, at);
        self.skipped.write(out, at + 8);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            thought: Wire::read(&bytes[0..], tail),
            skipped: Wire::read(&bytes[8..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.thought.visit(visitor);
        self.skipped.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.thought.refill(&bytes[0..], tail);
        self.skipped.refill(&bytes[8..], tail);
    }
}

impl Wire for wit::orders::Flight {
    const SIZE: usize = 32;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.creature.write(out, at);
        self.threat.write(out, at + 16);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            creature: Wire::read(&bytes[0..], tail),
            threat: Wire::read(&bytes[16..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.creature.visit(visitor);
        self.threat.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.creature.refill(&bytes[0..], tail);
        self.threat.refill(&bytes[16..], tail);
    }
}

impl Wire for wit::orders::Spared {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        (self.as_array()[0] as u8).write(out, at);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        crate::codec::flags(
            u8::read(bytes, tail).into(),
            Self::empty(),
            [Self::PLAYERS, Self::BUILDINGS],
        )
    }
}

impl Wire for wit::orders::Truce {
    const SIZE: usize = 72;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.scope.write(out, at);
        self.except.write(out, at + 56);
        self.spares.write(out, at + 64);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            scope: Wire::read(&bytes[0..], tail),
            except: Wire::read(&bytes[56..], tail),
            spares: Wire::read(&bytes[64..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.scope.visit(visitor);
        self.except.visit(visitor);
        self.spares.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.scope.refill(&bytes[0..], tail);
        self.except.refill(&bytes[56..], tail);
        self.spares.refill(&bytes[64..], tail);
    }
}

impl Wire for wit::orders::Selection {
    const SIZE: usize = 64;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.scope.write(out, at);
        self.states.write(out, at + 56);
        self.own_followers.write(out, at + 57);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            scope: Wire::read(&bytes[0..], tail),
            states: Wire::read(&bytes[56..], tail),
            own_followers: Wire::read(&bytes[57..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.scope.visit(visitor);
        self.states.visit(visitor);
        self.own_followers.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.scope.refill(&bytes[0..], tail);
        self.states.refill(&bytes[56..], tail);
        self.own_followers.refill(&bytes[57..], tail);
    }
}

impl Wire for wit::orders::Label {
    const SIZE: usize = 20;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.text.write(out, at);
        self.colour.write(out, at + 8);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            text: Wire::read(&bytes[0..], tail),
            colour: Wire::read(&bytes[8..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.text.visit(visitor);
        self.colour.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.text.refill(&bytes[0..], tail);
        self.colour.refill(&bytes[8..], tail);
    }
}

impl Wire for wit::orders::Passers {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Everyone => 0u8.write(out, at),
            Self::Leader => 1u8.write(out, at),
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Everyone,
            1 => Self::Leader,
            unknown => no_such_case(unknown.into()),
        }
    }
}

impl Wire for wit::probes::Hazards {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        (self.as_array()[0] as u8).write(out, at);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        crate::codec::flags(
            u8::read(bytes, tail).into(),
            Self::empty(),
            [Self::FIRE, Self::LAVA, Self::WATER, Self::SMOKE, Self::TRAP],
        )
    }
}

impl Wire for wit::zdo::Quaternion {
    const SIZE: usize = 16;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.x.write(out, at);
        self.y.write(out, at + 4);
        self.z.write(out, at + 8);
        self.w.write(out, at + 12);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            x: Wire::read(&bytes[0..], tail),
            y: Wire::read(&bytes[4..], tail),
            z: Wire::read(&bytes[8..], tail),
            w: Wire::read(&bytes[12..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.x.visit(visitor);
        self.y.visit(visitor);
        self.z.visit(visitor);
        self.w.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.x.refill(&bytes[0..], tail);
        self.y.refill(&bytes[4..], tail);
        self.z.refill(&bytes[8..], tail);
        self.w.refill(&bytes[12..], tail);
    }
}

impl Wire for wit::zdo::Object {
    const SIZE: usize = 72;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.prefab.write(out, at);
        self.position.write(out, at + 4);
        self.rotation.write(out, at + 16);
        self.owner.write(out, at + 32);
        self.runner.write(out, at + 48);
        self.writable.write(out, at + 64);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            prefab: Wire::read(&bytes[0..], tail),
            position: Wire::read(&bytes[4..], tail),
            rotation: Wire::read(&bytes[16..], tail),
            owner: Wire::read(&bytes[32..], tail),
            runner: Wire::read(&bytes[48..], tail),
            writable: Wire::read(&bytes[64..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.prefab.visit(visitor);
        self.position.visit(visitor);
        self.rotation.visit(visitor);
        self.owner.visit(visitor);
        self.runner.visit(visitor);
        self.writable.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.prefab.refill(&bytes[0..], tail);
        self.position.refill(&bytes[4..], tail);
        self.rotation.refill(&bytes[16..], tail);
        self.owner.refill(&bytes[32..], tail);
        self.runner.refill(&bytes[48..], tail);
        self.writable.refill(&bytes[64..], tail);
    }
}

impl Wire for wit::zdo::Kind {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Boolean => 0u8.write(out, at),
            Self::Int => 1u8.write(out, at),
            Self::Long => 2u8.write(out, at),
            Self::Float => 3u8.write(out, at),
            Self::Vector => 4u8.write(out, at),
            Self::Rotation => 5u8.write(out, at),
            Self::Text => 6u8.write(out, at),
            Self::Bytes => 7u8.write(out, at),
            Self::Id => 8u8.write(out, at),
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Boolean,
            1 => Self::Int,
            2 => Self::Long,
            3 => Self::Float,
            4 => Self::Vector,
            5 => Self::Rotation,
            6 => Self::Text,
            7 => Self::Bytes,
            8 => Self::Id,
            unknown => no_such_case(unknown.into()),
        }
    }
}

impl Wire for wit::zdo::Value {
    const SIZE: usize = 24;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Boolean(value) => {
                0u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Int(value) => {
                1u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Long(value) => {
                2u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Float(value) => {
                3u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Vector(value) => {
                4u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Rotation(value) => {
                5u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Text(value) => {
                6u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Bytes(value) => {
                7u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Id(value) => {
                8u8.write(out, at);
                value.write(out, at + 8);
            }
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Boolean(Wire::read(&bytes[8..], tail)),
            1 => Self::Int(Wire::read(&bytes[8..], tail)),
            2 => Self::Long(Wire::read(&bytes[8..], tail)),
            3 => Self::Float(Wire::read(&bytes[8..], tail)),
            4 => Self::Vector(Wire::read(&bytes[8..], tail)),
            5 => Self::Rotation(Wire::read(&bytes[8..], tail)),
            6 => Self::Text(Wire::read(&bytes[8..], tail)),
            7 => Self::Bytes(Wire::read(&bytes[8..], tail)),
            8 => Self::Id(Wire::read(&bytes[8..], tail)),
            unknown => no_such_case(unknown.into()),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        match self {
            Self::Boolean(value) => value.visit(visitor),
            Self::Int(value) => value.visit(visitor),
            Self::Long(value) => value.visit(visitor),
            Self::Float(value) => value.visit(visitor),
            Self::Vector(value) => value.visit(visitor),
            Self::Rotation(value) => value.visit(visitor),
            Self::Text(value) => value.visit(visitor),
            Self::Bytes(value) => value.visit(visitor),
            Self::Id(value) => value.visit(visitor),
        }
    }
}

impl Wire for wit::zdo::Found {
    const SIZE: usize = 32;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.id.write(out, at);
        self.prefab.write(out, at + 16);
        self.position.write(out, at + 20);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            id: Wire::read(&bytes[0..], tail),
            prefab: Wire::read(&bytes[16..], tail),
            position: Wire::read(&bytes[20..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.id.visit(visitor);
        self.prefab.visit(visitor);
        self.position.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.id.refill(&bytes[0..], tail);
        self.prefab.refill(&bytes[16..], tail);
        self.position.refill(&bytes[20..], tail);
    }
}

impl Wire for wit::zdo::Slice {
    const SIZE: usize = 16;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.found.write(out, at);
        self.next.write(out, at + 8);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            found: Wire::read(&bytes[0..], tail),
            next: Wire::read(&bytes[8..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.found.visit(visitor);
        self.next.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.found.refill(&bytes[0..], tail);
        self.next.refill(&bytes[8..], tail);
    }
}

impl Wire for wit::inventories::Item {
    const SIZE: usize = 40;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.slot.write(out, at);
        self.prefab.write(out, at + 4);
        self.count.write(out, at + 8);
        self.max_count.write(out, at + 12);
        self.quality.write(out, at + 16);
        self.durability.write(out, at + 20);
        self.max_durability.write(out, at + 24);
        self.equipped.write(out, at + 28);
        self.teleportable.write(out, at + 29);
        self.bound.write(out, at + 30);
        self.crafter.write(out, at + 32);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            slot: Wire::read(&bytes[0..], tail),
            prefab: Wire::read(&bytes[4..], tail),
            count: Wire::read(&bytes[8..], tail),
            max_count: Wire::read(&bytes[12..], tail),
            quality: Wire::read(&bytes[16..], tail),
            durability: Wire::read(&bytes[20..], tail),
            max_durability: Wire::read(&bytes[24..], tail),
            equipped: Wire::read(&bytes[28..], tail),
            teleportable: Wire::read(&bytes[29..], tail),
            bound: Wire::read(&bytes[30..], tail),
            crafter: Wire::read(&bytes[32..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.slot.visit(visitor);
        self.prefab.visit(visitor);
        self.count.visit(visitor);
        self.max_count.visit(visitor);
        self.quality.visit(visitor);
        self.durability.visit(visitor);
        self.max_durability.visit(visitor);
        self.equipped.visit(visitor);
        self.teleportable.visit(visitor);
        self.bound.visit(visitor);
        self.crafter.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.slot.refill(&bytes[0..], tail);
        self.prefab.refill(&bytes[4..], tail);
        self.count.refill(&bytes[8..], tail);
        self.max_count.refill(&bytes[12..], tail);
        self.quality.refill(&bytes[16..], tail);
        self.durability.refill(&bytes[20..], tail);
        self.max_durability.refill(&bytes[24..], tail);
        self.equipped.refill(&bytes[28..], tail);
        self.teleportable.refill(&bytes[29..], tail);
        self.bound.refill(&bytes[30..], tail);
        self.crafter.refill(&bytes[32..], tail);
    }
}

impl Wire for wit::inventories::Contents {
    const SIZE: usize = 16;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.width.write(out, at);
        self.height.write(out, at + 4);
        self.items.write(out, at + 8);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            width: Wire::read(&bytes[0..], tail),
            height: Wire::read(&bytes[4..], tail),
            items: Wire::read(&bytes[8..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.width.visit(visitor);
        self.height.visit(visitor);
        self.items.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.width.refill(&bytes[0..], tail);
        self.height.refill(&bytes[4..], tail);
        self.items.refill(&bytes[8..], tail);
    }
}

impl Wire for wit::grave::Fate {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Grave => 0u8.write(out, at),
            Self::Keep => 1u8.write(out, at),
            Self::Ground => 2u8.write(out, at),
            Self::Destroy => 3u8.write(out, at),
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Grave,
            1 => Self::Keep,
            2 => Self::Ground,
            3 => Self::Destroy,
            unknown => no_such_case(unknown.into()),
        }
    }
}

impl Wire for wit::grave::Bequest {
    const SIZE: usize = 12;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Abstain => 0u8.write(out, at),
            Self::Fates(value) => {
                1u8.write(out, at);
                value.write(out, at + 4);
            }
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Abstain,
            1 => Self::Fates(Wire::read(&bytes[4..], tail)),
            unknown => no_such_case(unknown.into()),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        match self {
            Self::Abstain => {}
            Self::Fates(value) => value.visit(visitor),
        }
    }
}

impl Wire for wit::objects::Sort {
    const SIZE: usize = 12;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Any => 0u8.write(out, at),
            Self::Prefab(value) => {
                1u8.write(out, at);
                value.write(out, at + 4);
            }
            Self::Component(value) => {
                2u8.write(out, at);
                value.write(out, at + 4);
            }
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Any,
            1 => Self::Prefab(Wire::read(&bytes[4..], tail)),
            2 => Self::Component(Wire::read(&bytes[4..], tail)),
            unknown => no_such_case(unknown.into()),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        match self {
            Self::Any => {}
            Self::Prefab(value) => value.visit(visitor),
            Self::Component(value) => value.visit(visitor),
        }
    }
}

impl Wire for wit::occasions::Blow {
    const SIZE: usize = 72;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.cause.write(out, at);
        self.skill.write(out, at + 8);
        self.weapon.write(out, at + 16);
        self.damage.write(out, at + 24);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            cause: Wire::read(&bytes[0..], tail),
            skill: Wire::read(&bytes[8..], tail),
            weapon: Wire::read(&bytes[16..], tail),
            damage: Wire::read(&bytes[24..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.cause.visit(visitor);
        self.skill.visit(visitor);
        self.weapon.visit(visitor);
        self.damage.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.cause.refill(&bytes[0..], tail);
        self.skill.refill(&bytes[8..], tail);
        self.weapon.refill(&bytes[16..], tail);
        self.damage.refill(&bytes[24..], tail);
    }
}

impl Wire for wit::occasions::Occasion {
    const SIZE: usize = 168;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.id.write(out, at);
        self.prefab.write(out, at + 24);
        self.position.write(out, at + 28);
        self.actor.write(out, at + 40);
        self.detail.write(out, at + 80);
        self.blow.write(out, at + 92);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            id: Wire::read(&bytes[0..], tail),
            prefab: Wire::read(&bytes[24..], tail),
            position: Wire::read(&bytes[28..], tail),
            actor: Wire::read(&bytes[40..], tail),
            detail: Wire::read(&bytes[80..], tail),
            blow: Wire::read(&bytes[92..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.id.visit(visitor);
        self.prefab.visit(visitor);
        self.position.visit(visitor);
        self.actor.visit(visitor);
        self.detail.visit(visitor);
        self.blow.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.id.refill(&bytes[0..], tail);
        self.prefab.refill(&bytes[24..], tail);
        self.position.refill(&bytes[28..], tail);
        self.actor.refill(&bytes[40..], tail);
        self.detail.refill(&bytes[80..], tail);
        self.blow.refill(&bytes[92..], tail);
    }
}

impl Wire for wit::loot::Pile {
    const SIZE: usize = 8;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.item.write(out, at);
        self.count.write(out, at + 4);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            item: Wire::read(&bytes[0..], tail),
            count: Wire::read(&bytes[4..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.item.visit(visitor);
        self.count.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.item.refill(&bytes[0..], tail);
        self.count.refill(&bytes[4..], tail);
    }
}

impl Wire for wit::loot::Spoils {
    const SIZE: usize = 12;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Abstain => 0u8.write(out, at),
            Self::Replace(value) => {
                1u8.write(out, at);
                value.write(out, at + 4);
            }
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Abstain,
            1 => Self::Replace(Wire::read(&bytes[4..], tail)),
            unknown => no_such_case(unknown.into()),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        match self {
            Self::Abstain => {}
            Self::Replace(value) => value.visit(visitor),
        }
    }
}

impl Wire for wit::hover::Remark {
    const SIZE: usize = 12;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Abstain => 0u8.write(out, at),
            Self::Line(value) => {
                1u8.write(out, at);
                value.write(out, at + 4);
            }
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Abstain,
            1 => Self::Line(Wire::read(&bytes[4..], tail)),
            unknown => no_such_case(unknown.into()),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        match self {
            Self::Abstain => {}
            Self::Line(value) => value.visit(visitor),
        }
    }
}

impl Wire for loader::World {
    const SIZE: usize = 16;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.session.write(out, at);
        self.kind.write(out, at + 8);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            session: Wire::read(&bytes[0..], tail),
            kind: Wire::read(&bytes[8..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.session.visit(visitor);
        self.kind.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.session.refill(&bytes[0..], tail);
        self.kind.refill(&bytes[8..], tail);
    }
}

impl Wire for loader::Control {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Toggle => 0u8.write(out, at),
            Self::Integer => 1u8.write(out, at),
            Self::Number => 2u8.write(out, at),
            Self::Text => 3u8.write(out, at),
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Toggle,
            1 => Self::Integer,
            2 => Self::Number,
            3 => Self::Text,
            unknown => no_such_case(unknown.into()),
        }
    }
}

impl Wire for loader::Setting {
    const SIZE: usize = 80;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.guest.write(out, at);
        self.section.write(out, at + 8);
        self.key.write(out, at + 16);
        self.description.write(out, at + 24);
        self.control.write(out, at + 32);
        self.low.write(out, at + 40);
        self.high.write(out, at + 48);
        self.choices.write(out, at + 56);
        self.initial.write(out, at + 64);
        self.value.write(out, at + 72);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            guest: Wire::read(&bytes[0..], tail),
            section: Wire::read(&bytes[8..], tail),
            key: Wire::read(&bytes[16..], tail),
            description: Wire::read(&bytes[24..], tail),
            control: Wire::read(&bytes[32..], tail),
            low: Wire::read(&bytes[40..], tail),
            high: Wire::read(&bytes[48..], tail),
            choices: Wire::read(&bytes[56..], tail),
            initial: Wire::read(&bytes[64..], tail),
            value: Wire::read(&bytes[72..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.guest.visit(visitor);
        self.section.visit(visitor);
        self.key.visit(visitor);
        self.description.visit(visitor);
        self.control.visit(visitor);
        self.low.visit(visitor);
        self.high.visit(visitor);
        self.choices.visit(visitor);
        self.initial.visit(visitor);
        self.value.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.guest.refill(&bytes[0..], tail);
        self.section.refill(&bytes[8..], tail);
        self.key.refill(&bytes[16..], tail);
        self.description.refill(&bytes[24..], tail);
        self.control.refill(&bytes[32..], tail);
        self.low.refill(&bytes[40..], tail);
        self.high.refill(&bytes[48..], tail);
        self.choices.refill(&bytes[56..], tail);
        self.initial.refill(&bytes[64..], tail);
        self.value.refill(&bytes[72..], tail);
    }
}

impl Wire for loader::Dialog {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Notice => 0u8.write(out, at),
            Self::Question => 1u8.write(out, at),
            Self::GuestsQuestion => 2u8.write(out, at),
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Notice,
            1 => Self::Question,
            2 => Self::GuestsQuestion,
            unknown => no_such_case(unknown.into()),
        }
    }
}

impl Wire for loader::Link {
    const SIZE: usize = 16;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.number.write(out, at);
        self.session.write(out, at + 8);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            number: Wire::read(&bytes[0..], tail),
            session: Wire::read(&bytes[8..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.number.visit(visitor);
        self.session.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.number.refill(&bytes[0..], tail);
        self.session.refill(&bytes[8..], tail);
    }
}

impl Wire for loader::Table {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Int => 0u8.write(out, at),
            Self::Long => 1u8.write(out, at),
            Self::Float => 2u8.write(out, at),
            Self::Vector => 3u8.write(out, at),
            Self::Rotation => 4u8.write(out, at),
            Self::Text => 5u8.write(out, at),
            Self::Bytes => 6u8.write(out, at),
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Int,
            1 => Self::Long,
            2 => Self::Float,
            3 => Self::Vector,
            4 => Self::Rotation,
            5 => Self::Text,
            6 => Self::Bytes,
            unknown => no_such_case(unknown.into()),
        }
    }
}

impl Wire for loader::Key {
    const SIZE: usize = 24;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.id.write(out, at);
        self.hash.write(out, at + 16);
        self.table.write(out, at + 20);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            id: Wire::read(&bytes[0..], tail),
            hash: Wire::read(&bytes[16..], tail),
            table: Wire::read(&bytes[20..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.id.visit(visitor);
        self.hash.visit(visitor);
        self.table.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.id.refill(&bytes[0..], tail);
        self.hash.refill(&bytes[16..], tail);
        self.table.refill(&bytes[20..], tail);
    }
}

impl Wire for loader::Mistake {
    const SIZE: usize = 24;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.cause.write(out, at);
        self.typed.write(out, at + 8);
        self.known.write(out, at + 16);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            cause: Wire::read(&bytes[0..], tail),
            typed: Wire::read(&bytes[8..], tail),
            known: Wire::read(&bytes[16..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.cause.visit(visitor);
        self.typed.visit(visitor);
        self.known.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.cause.refill(&bytes[0..], tail);
        self.typed.refill(&bytes[8..], tail);
        self.known.refill(&bytes[16..], tail);
    }
}

impl Wire for loader::Reading {
    const SIZE: usize = 36;
    const ALIGNMENT: usize = 4;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.values.write(out, at);
        self.mistake.write(out, at + 8);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            values: Wire::read(&bytes[0..], tail),
            mistake: Wire::read(&bytes[8..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.values.visit(visitor);
        self.mistake.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.values.refill(&bytes[0..], tail);
        self.mistake.refill(&bytes[8..], tail);
    }
}

impl Wire for loader::HolderKind {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Player => 0u8.write(out, at),
            Self::Container => 1u8.write(out, at),
            Self::Warded => 2u8.write(out, at),
            Self::Locked => 3u8.write(out, at),
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Player,
            1 => Self::Container,
            2 => Self::Warded,
            3 => Self::Locked,
            unknown => no_such_case(unknown.into()),
        }
    }
}

impl Wire for loader::Place {
    const SIZE: usize = 24;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        self.holder.write(out, at);
        self.slot.write(out, at + 16);
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let bytes = &bytes[..Self::SIZE];
        Self {
            holder: Wire::read(&bytes[0..], tail),
            slot: Wire::read(&bytes[16..], tail),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.holder.visit(visitor);
        self.slot.visit(visitor);
    }
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let bytes = &bytes[..Self::SIZE];
        self.holder.refill(&bytes[0..], tail);
        self.slot.refill(&bytes[16..], tail);
    }
}

impl Wire for loader::Source {
    const SIZE: usize = 32;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Held(value) => {
                0u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Fresh(value) => {
                1u8.write(out, at);
                value.write(out, at + 8);
            }
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Held(Wire::read(&bytes[8..], tail)),
            1 => Self::Fresh(Wire::read(&bytes[8..], tail)),
            unknown => no_such_case(unknown.into()),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        match self {
            Self::Held(value) => value.visit(visitor),
            Self::Fresh(value) => value.visit(visitor),
        }
    }
}

impl Wire for loader::Usage {
    const SIZE: usize = 32;
    const ALIGNMENT: usize = 8;
    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        match self {
            Self::Shift(value) => {
                0u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Spill => 1u8.write(out, at),
            Self::Consume => 2u8.write(out, at),
            Self::Feed(value) => {
                3u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Fuel(value) => {
                4u8.write(out, at);
                value.write(out, at + 8);
            }
            Self::Ore(value) => {
                5u8.write(out, at);
                value.write(out, at + 8);
            }
        }
    }
    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        match u8::read(bytes, tail) {
            0 => Self::Shift(Wire::read(&bytes[8..], tail)),
            1 => Self::Spill,
            2 => Self::Consume,
            3 => Self::Feed(Wire::read(&bytes[8..], tail)),
            4 => Self::Fuel(Wire::read(&bytes[8..], tail)),
            5 => Self::Ore(Wire::read(&bytes[8..], tail)),
            unknown => no_such_case(unknown.into()),
        }
    }
    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        match self {
            Self::Shift(value) => value.visit(visitor),
            Self::Spill => {}
            Self::Consume => {}
            Self::Feed(value) => value.visit(visitor),
            Self::Fuel(value) => value.visit(visitor),
            Self::Ore(value) => value.visit(visitor),
        }
    }
}
