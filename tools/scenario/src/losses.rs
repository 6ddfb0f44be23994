//! Who died in a run, and which followers it left behind.

use crate::roles::Role;
use crate::scenario::{Action, Creature, Scenario};
use crate::straying::Straying;
use crate::trace::Trace;
use crate::words::counted;
use std::fmt::{self, Display, Formatter};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Losses {
    pub dead_tames: usize,
    /// Those that end the run alive, and beyond [`Straying::FAR_METRES`] from their player.
    pub lost_followers: usize,
    pub player_deaths: usize,
    pub dead_wild: usize,
}

impl Scenario {
    pub fn losses(&self, trace: &Trace) -> Losses {
        let (roles, mut losses) = (self.roles(trace), Losses::default());
        for (_, name) in trace.deaths() {
            *match roles.get(name) {
                Some(Role::Player) => &mut losses.player_deaths,
                Some(Role::Parked | Role::Follower) => &mut losses.dead_tames,
                Some(Role::Wild) | None => &mut losses.dead_wild,
            } += 1;
        }
        let is_lost = |follower: &&Creature| {
            let distances = trace.distances(
                &follower.name,
                follower.follows.as_deref().unwrap_or_default(),
            );
            distances
                .last()
                .is_some_and(|&(_, metres)| metres > Straying::FAR_METRES)
                && trace.deaths().all(|(_, name)| name != follower.name)
                && !self.ends_parked(&follower.name)
        };
        losses.lost_followers = self.creatures.iter().filter(is_lost).count();
        losses
    }

    fn ends_parked(&self, name: &String) -> bool {
        let last = self
            .events
            .iter()
            .rev()
            .find_map(|event| match &event.action {
                Action::Command { tames, follow } if tames.contains(name) => Some(*follow),
                _ => None,
            });
        last == Some(false)
    }
}

impl Display for Losses {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(
            out,
            "{} died, {} lost, {}, {} wild died",
            counted(self.dead_tames, "tame"),
            counted(self.lost_followers, "follower"),
            counted(self.player_deaths, "player death"),
            self.dead_wild
        )
    }
}
