//! Whether games' memory grew, going by what they printed for `bench held`.

use std::fmt;

use kennel_scenario::{Observation, Trace};

/// What `bench held` prints, in its order, and by how many MB each may grow. What a game holds also depends on which
/// versions it keeps for a rollback, and on what is loaded around its player. The last includes the heaps' fragments,
/// and is there for leaked mappings.
const MEMORIES: [(&str, f64); 3] = [("managed", 0.25), ("malloc", 1.0), ("resident", 3.0)];

/// For each of `MEMORIES`, the most that a game's grew by, in MB.
pub struct Growth([f64; MEMORIES.len()]);

impl Growth {
    pub fn of(trace: &Trace, peers: &[&str]) -> Self {
        Self(std::array::from_fn(|memory| {
            let rises = peers
                .iter()
                .map(|peer| rise(&held_sizes(trace, peer, memory)));
            rises.fold(f64::MIN, f64::max)
        }))
    }

    /// The memories that grew by more than they may.
    pub fn leaks(&self) -> Vec<&'static str> {
        let all = MEMORIES.into_iter().zip(self.0);
        all.filter_map(|((name, most), growth)| (growth > most).then_some(name))
            .collect()
    }
}

impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "growth in MB:")?;
        for ((memory, _), growth) in MEMORIES.iter().zip(self.0) {
            write!(f, " {memory} {growth:+.2}")?;
        }
        Ok(())
    }
}

fn held_sizes(trace: &Trace, of: &str, memory: usize) -> Vec<f64> {
    let size = |what: &Observation| match what {
        Observation::Console { peer, text } if peer == of => {
            let mut sizes = text.strip_prefix("held ")?.split(' ');
            sizes.nth(memory)?.parse().ok()
        }
        _ => None,
    };
    let sizes = Vec::from_iter(trace.lines().iter().filter_map(|line| size(&line.what)));
    assert!(sizes.len() >= 3, "{of} did not report its memory");
    sizes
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
