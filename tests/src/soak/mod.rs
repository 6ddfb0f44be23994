//! A server and three players under random swaps, edits, faults, joins and leaves.

mod plan;

use std::path::Path;
use std::{array, fmt, fs};

use kennel_scenario::{Level, Mods, Observation, Outcome, Scenario};
use tempfile::TempDir;

use crate::{built, dist, runner};
use plan::{GUESTS, PLAYERS, VERSIONS};

/// What `bench held` prints, in its order.
const MEMORIES: [&str; 3] = ["managed", "malloc", "resident"];

pub struct Soak {
    pub scenario: String,
    pub outcome: Outcome,
}

impl Soak {
    /// Panics if a game crashes.
    pub fn play(seed: u64, seconds: u32) -> Self {
        let (folder, text) = (TempDir::new().unwrap(), plan::scenario(seed, seconds));
        provide(folder.path());
        let scenario = Scenario::parse(&text, &folder.path().join("soak.toml"), &dist()).unwrap();
        Self {
            outcome: runner(&dist()).run(&scenario, &Mods::AsWritten).unwrap(),
            scenario: text,
        }
    }

    /// Empty if all went well.
    pub fn complaints(&self) -> Vec<String> {
        let mut complaints: Vec<_> = self
            .log()
            .filter(|(level, text)| *level == Level::Error && !text.contains("rogue"))
            .map(|(_, text)| text.to_owned())
            .collect();
        if !self.outcome.passed() {
            complaints.push(self.outcome.to_string());
        }
        for (what, count) in self.happenings() {
            if count == 0 {
                complaints.push(format!("The run had no {what}, and so shows nothing."));
            }
        }
        complaints
    }

    /// For each of `MEMORIES`, the most that a game's grew by, in MB.
    pub fn growth(&self) -> [f64; MEMORIES.len()] {
        array::from_fn(|memory| {
            let peers = PLAYERS.into_iter().chain(["server"]);
            let rises = peers.map(|peer| rise(&self.held_sizes(peer, memory)));
            rises.fold(f64::MIN, f64::max)
        })
    }

    fn held_sizes(&self, of: &str, memory: usize) -> Vec<f64> {
        let size = |what: &Observation| match what {
            Observation::Console { peer, text } if peer == of => {
                let mut sizes = text.strip_prefix("held ")?.split(' ');
                sizes.nth(memory)?.parse().ok()
            }
            _ => None,
        };
        let sizes: Vec<_> = self.observations().filter_map(size).collect();
        assert!(sizes.len() >= 3, "{of} did not report its memory");
        sizes
    }

    fn happenings(&self) -> [(&str, usize); 4] {
        let logged = |phrase| self.log().filter(|(_, text)| text.contains(phrase)).count();
        let moves = |what: &&Observation| matches!(what, Observation::Teleport { name, .. } if name.contains("wolf"));
        [
            ("swaps", logged("with its state")),
            ("faults", logged("wasm backtrace")),
            ("joins", self.scenario.matches("join = true").count()),
            ("recalls", self.observations().filter(moves).count()),
        ]
    }

    fn log(&self) -> impl Iterator<Item = (Level, &str)> {
        self.observations().filter_map(|what| match what {
            Observation::Log { level, text, .. } => Some((*level, text.as_str())),
            _ => None,
        })
    }

    fn observations(&self) -> impl Iterator<Item = &Observation> {
        self.outcome.trace.lines().iter().map(|line| &line.what)
    }
}

impl fmt::Display for Soak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (what, count) in self.happenings() {
            write!(f, "{count} {what}, ")?;
        }
        write!(f, "growth in MB:")?;
        for (memory, growth) in MEMORIES.iter().zip(self.growth()) {
            write!(f, " {memory} {growth:+.2}")?;
        }
        Ok(())
    }
}

/// From the middle third to the last: the first goes to compiling, in Mono and of each version of each guest.
/// A leak lifts both the least size and the greatest. A world that comes and goes, at 2 MB, moves one.
fn rise(sizes: &[f64]) -> f64 {
    let third = |n: usize| {
        sizes[sizes.len() * n / 3..sizes.len() * (n + 1) / 3]
            .iter()
            .copied()
    };
    let least = |n| third(n).fold(f64::MAX, f64::min);
    let greatest = |n| third(n).fold(f64::MIN, f64::max);
    (least(2) - least(1)).min(greatest(2) - greatest(1))
}

fn provide(folder: &Path) {
    fs::copy(dist().join("bench/Bench.dll"), folder.join("Bench.dll")).unwrap();
    fs::write(folder.join("rogue.wasm"), built("rogue")).unwrap();
    for id in GUESTS {
        let wasm = fs::read(dist().join(format!("guests/{id}.wasm"))).unwrap();
        let manifest = kennel_manifest::manifest_text(&wasm).unwrap();
        for version in 0..VERSIONS {
            // A comment is enough to give it another hash.
            let packed = kennel_pack::pack(&wasm, &format!("{manifest}\n# {version}")).unwrap();
            fs::write(folder.join(format!("{id}-{version}.wasm")), packed).unwrap();
        }
    }
}
