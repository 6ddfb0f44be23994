//! All that the test guest `rogue` can do wrong, and the cause that the log must give.

use crate::{Rig, built, repacked};

pub struct Misdeed {
    pub when: &'static str,
    pub what: &'static str,
    pub cause: &'static str,
}

const fn misdeed(when: &'static str, what: &'static str, cause: &'static str) -> Misdeed {
    Misdeed { when, what, cause }
}

const FUEL: &str = "ran out of fuel, as an endless loop does";
const HOST_FUEL: &str = "ran out of fuel on calls to the host";
const TOO_MUCH: &str = "more than Bytes Per Call at once";

#[rustfmt::skip]
pub const MISDEEDS: &[Misdeed] = &[
    misdeed("Hit", "Panic", "on purpose [Error  : BepInEx] forged"),
    misdeed("Hit", "Loop", FUEL),
    misdeed("Start", "Loop", FUEL),
    misdeed("Save", "Loop", FUEL),
    misdeed("Restore", "Loop", FUEL),
    misdeed("Hit", "Recurse", "ran out of stack"),
    misdeed("Hit", "Fill", FUEL),
    misdeed("Hit", "Grow", "grew its memory by more than 3 MB in one call"),
    misdeed("Hit", "Wild Pointer", "out of bounds memory access"),
    misdeed("Hit", "Flood Queries", HOST_FUEL),
    misdeed("Hit", "Flood Clock", HOST_FUEL),
    misdeed("Hit", "Flood Refusals", HOST_FUEL),
    misdeed("Hit", "Flood Effects", "more than 256 effects"),
    misdeed("Hit", "Flood Bytes", "32768 bytes a second"),
    misdeed("Hit", "Flood Log", HOST_FUEL),
    misdeed("Hit", "Huge Argument", TOO_MUCH),
    misdeed("Search", "Huge Answer", TOO_MUCH),
    misdeed("Save", "Huge Answer", TOO_MUCH),
    misdeed("Hit", "Not A Number", "NaN, which is not a multiplier"),
    misdeed("Hit", "Infinity", "inf, which is not a multiplier"),
    misdeed("Follow", "Not A Number", "(NaN, 0.0, 0.0) is not a point inside the world"),
    misdeed("Follow", "Infinity", "(inf, 0.0, 0.0) is not a point inside the world"),
    misdeed("Hit", "Lost Point", "is not a point inside the world"),
    misdeed("Hit", "Made Up Id", "UnknownId"),
    misdeed("Hit", "Stale Id", "UnknownId"),
    misdeed("Hit", "Control", "Denied(\"control\")"),
    misdeed("Hit", "Read Undeclared", "Denied(\"read:follow\")"),
    misdeed("Hit", "Write Undeclared", "Denied(\"write-any\")"),
    misdeed("Hit", "Write Player", "Denied(\"write-any\")"),
    misdeed("Hit", "Kill", "health must be above 0"),
    misdeed("Hit", "Steal Data", "leads to other guests' data"),
    misdeed("Hit", "Collide", "has the same hash as the protected key"),
];

impl Misdeed {
    /// The call that the log must name.
    pub fn entry(&self) -> String {
        match self.when {
            "Hit" => "on-damage".into(),
            "Search" => "find-enemy".into(),
            other => other.to_lowercase(),
        }
    }

    /// A game with `rogue` ready to do it, beside a guest that halves each hit.
    pub fn stage(&self) -> Rig {
        let plan = format!("[Plan]\nWhen = {}\nMisdeed = {}", self.when, self.what);
        let mut rig = Rig::with(&[
            ("config/kennel.rogue.cfg", plan.as_bytes()),
            ("config/kennel.thick-fur.cfg", b"[Defense]\nReduction = 50"),
            ("plugins/thick-fur.wasm", &built("thick-fur")),
        ]);
        if self.when != "Start" {
            rig.save("plugins/rogue.wasm", built("rogue"));
        }
        rig
    }

    /// Sets it off. The hook's answer must be the one that the game would have had without `rogue`.
    pub fn commit(&self, rig: &mut Rig) {
        match self.when {
            "Hit" => assert_eq!(rig.hit(), 0.5),
            "Follow" => assert!(!rig.follow()),
            "Search" => assert!(!rig.search()),
            _ => rig.save(
                "plugins/rogue.wasm",
                repacked(&built("rogue"), "1.0.0", "2.0.0"),
            ),
        }
    }
}
