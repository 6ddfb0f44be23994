//! A trait for each hook. A guest implements those that its `guest.toml` lists.

use crate::bounds::{Declared, Guest, hook};
use crate::{Character, Error, Hit, Id, Review, Search, Session, Steering, Vec3, Verdict};

/// `hooks.find-enemy`: narrows the enemies that a creature may pick.
pub trait FindEnemy: Guest + Declared<hook::FindEnemy> {
    /// The candidates that the seeker must not pick.
    fn refuse(&mut self, settings: &Self::Settings, search: Search) -> Vec<Id>;
}

/// `hooks.update-target`: has the last word on a creature's target.
pub trait UpdateTarget: Guest + Declared<hook::UpdateTarget> {
    /// The verdict for this AI tick.
    fn decide(&mut self, settings: &Self::Settings, review: Review) -> Verdict;
}

/// `hooks.follow`: steers a creature that follows someone.
pub trait Follow: Guest + Declared<hook::Follow> {
    /// Where to go in this AI tick.
    fn steer(
        &mut self,
        settings: &Self::Settings,
        follower: Character,
        leader: Character,
    ) -> Steering;
}

/// `hooks.on-damage`: scales a hit before it lands.
pub trait OnDamage: Guest + Declared<hook::OnDamage> {
    /// A multiplier: 1 changes nothing, and 0 cancels the damage.
    fn scale(&mut self, settings: &Self::Settings, hit: Hit) -> f32;
}

/// `hooks.on-attack`: tells of a hit where it is dealt.
pub trait OnAttack: Guest + Declared<hook::OnAttack> {
    /// The hit has not landed yet.
    fn attacked(&mut self, settings: &Self::Settings, hit: Hit);
}

/// `hooks.wander`: vets where a creature strolls to.
pub trait Wander: Guest + Declared<hook::Wander> {
    /// False refuses the point.
    fn allow(&mut self, settings: &Self::Settings, creature: Character, point: Vec3) -> bool;
}

/// `hooks.breed`: can spare the game a round of courting.
pub trait Breed: Guest + Declared<hook::Breed> {
    /// False skips the round.
    fn allow(&mut self, settings: &Self::Settings, animal: Character) -> bool;
}

/// `hooks.aggravate`: can keep a hit from angering neutral creatures.
pub trait Aggravate: Guest + Declared<hook::Aggravate> {
    /// False leaves the victim, and those around it, calm.
    fn allow(&mut self, settings: &Self::Settings, hit: Hit) -> bool;
}

/// `hooks.move-ended`: tells how a teleport went.
pub trait MoveEnded: Guest + Declared<hook::MoveEnded> {
    /// The move may be another guest's.
    fn ended(&mut self, settings: &Self::Settings, creature: Id, outcome: Result<(), Error>);
}

/// `hooks.message`: hears what this guest has sent from other games.
pub trait Message: Guest + Declared<hook::Message> {
    /// The sender can be trusted, and the data cannot.
    fn received(&mut self, settings: &Self::Settings, sender: Session, data: Vec<u8>);
}

/// `hooks.tick`: regular work.
pub trait Tick: Guest + Declared<hook::Tick> {
    /// `elapsed` is the uptime since the last tick, in seconds.
    fn tick(&mut self, settings: &Self::Settings, elapsed: f32);
}

/// `hooks.world-entered`
pub trait WorldEntered: Guest + Declared<hook::WorldEntered> {
    /// The guest has begun, with no state, in a world.
    fn entered(&mut self, settings: &Self::Settings);
}

/// `hooks.world-left`
pub trait WorldLeft: Guest + Declared<hook::WorldLeft> {
    /// The world is gone, and this instance gets no more calls.
    fn left(&mut self, settings: &Self::Settings);
}

/// Serves the manifest's `[commands]`.
pub trait Command: Guest + Declared<hook::Command> {
    /// What to print. An error is printed too, and drops the call's effects.
    fn run(
        &mut self,
        settings: &Self::Settings,
        name: &str,
        arguments: &[&str],
    ) -> Result<String, String>;
}

/// A guest's own life. It needs no entry in the manifest, and a guest may leave it out.
pub trait Lifecycle: Guest {
    /// The first call. An error stands the guest down, or cancels the hot swap.
    fn start(&mut self, _settings: &Self::Settings) -> Result<(), String> {
        Ok(())
    }

    /// Called after [`Lifecycle::start`], and whenever a setting changes.
    fn configure(&mut self, _settings: &Self::Settings) {}

    /// What the next version should know. See [`crate::state`].
    fn save(&self) -> Vec<u8> {
        Vec::new()
    }

    /// Takes over from `version`. An error cancels the hot swap.
    fn restore(&mut self, _version: &str, _state: &[u8]) -> Result<(), String> {
        Ok(())
    }
}
