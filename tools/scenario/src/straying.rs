//! How far a player's followers were from them.

use crate::scenario::Scenario;
use crate::trace::Trace;
use std::fmt::{self, Display, Formatter};

/// Taken over every sample of every living follower, in metres over the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Straying {
    pub farthest: f64,
    pub mean: f64,
    /// From 0 to 1: the share of samples beyond [`Straying::FAR_METRES`].
    pub share_far: f64,
}

impl Straying {
    pub const FAR_METRES: f64 = 30.0;
}

impl Scenario {
    /// None if the player has no followers.
    pub fn straying(&self, trace: &Trace) -> Option<Straying> {
        let series = self.follower_distances(trace);
        let metres = || series.iter().flatten().map(|&(_, metres)| metres);
        let samples = metres().count() as f64;
        Some(Straying {
            farthest: metres().reduce(f64::max)?,
            mean: metres().sum::<f64>() / samples,
            share_far: metres().filter(|&m| m > Straying::FAR_METRES).count() as f64 / samples,
        })
    }

    /// For each follower, its distance from its leader over time.
    pub(crate) fn follower_distances(&self, trace: &Trace) -> Vec<Vec<(f64, f64)>> {
        let creatures = self.creatures.iter();
        creatures
            .filter_map(|each| Some(trace.distances(&each.name, each.follows.as_ref()?)))
            .collect()
    }
}

impl Display for Straying {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(
            out,
            "farthest {:.1} m, mean {:.1} m, beyond {} m {:.0}% of the time",
            self.farthest,
            self.mean,
            Straying::FAR_METRES,
            self.share_far * 100.0
        )
    }
}
