//! Who is tame, wild or a player in a run.

use crate::scenario::Scenario;
use crate::trace::{Observation, Trace};
use indexmap::IndexMap;

/// In drawing order: the player lies on top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Wild,
    Parked,
    Follower,
    Player,
}

impl Scenario {
    /// As each began.
    pub(crate) fn roles<'a>(&'a self, trace: &'a Trace) -> IndexMap<&'a str, Role> {
        let creatures = self.creatures.iter().map(|creature| {
            let role = match (creature.tamed, &creature.follows) {
                (_, Some(_)) => Role::Follower,
                (true, None) => Role::Parked,
                (false, None) => Role::Wild,
            };
            (creature.name.as_str(), role)
        });
        let newborn = trace.lines().iter().filter_map(|line| match &line.what {
            Observation::Birth { name, .. } => Some((name.as_str(), Role::Parked)),
            _ => None,
        });
        let mut roles = IndexMap::<_, _>::from_iter(creatures.chain(newborn));
        roles.extend(self.players().into_iter().map(|name| (name, Role::Player)));
        // What the game has spawned is wild, unless it is a tame's young that has grown up.
        for name in trace.names() {
            let role = if has_grown_up(trace, name, &roles) {
                Role::Parked
            } else {
                Role::Wild
            };
            roles.entry(name).or_insert(role);
        }
        roles
    }
}

/// It appeared when and where a living tame vanished.
fn has_grown_up(trace: &Trace, name: &str, roles: &IndexMap<&str, Role>) -> bool {
    let Some((since, first)) = trace
        .samples(name)
        .next()
        .filter(|_| !roles.contains_key(name))
    else {
        return false;
    };
    let tames = roles
        .iter()
        .filter(|(_, role)| matches!(role, Role::Parked | Role::Follower));
    tames
        .filter_map(|(young, _)| trace.samples(young).next_back())
        .any(|(until, last)| {
            trace.follows_on(until, since)
                && !trace.is_teleport(last, first)
                && trace.deaths().all(|it| it.1 != last.name)
        })
}
