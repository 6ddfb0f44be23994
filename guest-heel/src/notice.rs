//! The line on the screen that tells a player of followers that are left behind.

use kennel::prelude::*;

use crate::reason::Reason;
use crate::roster::Roster;

/// The reasons that have been given since the pack was last together.
#[derive(Default)]
pub struct Notice(Vec<Reason>);

impl Notice {
    pub fn update(&mut self, roster: &Roster) {
        let far = || roster.followers.iter().filter(|(_, it)| it.is_far);
        if far().next().is_none() {
            self.0.clear();
        }
        let untold = far().find(|(_, it)| it.reason.lasts() && !self.0.contains(&it.reason));
        if let Some((id, follower)) = untold {
            let others = far().filter(|(_, it)| it.reason == follower.reason).count() - 1;
            let rest = match others {
                0 => "is left behind".into(),
                _ => format!("and {others} more are left behind"),
            };
            show(*id, &rest, follower.reason);
            self.0.push(follower.reason);
        }
    }
}

pub fn show(id: Id, what: &str, reason: Reason) -> Option<()> {
    let name = kennel::pet_name(id, zdo::get(id).ok()?.prefab);
    // A player may withhold the screen.
    screen::show(&format!("{name} {what}: {}.", reason.text(true))).ok()
}
