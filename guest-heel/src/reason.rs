//! Why a follower has not been moved.

use kennel::safety::Danger;
use serde::{Deserialize, Serialize};

/// Saved in a hot swap by position, so new cases go last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    #[default]
    TooSoon,
    Arrived,
    Fighting,
    Queued,
    JustLifted,
    MoveFailed,
    Ridden,
    Excluded,
    RunElsewhere,
    Namesake,
    Claimed,
    Dungeon,
    LeaderDead,
    LeaderTeleporting,
    LeaderAboard,
    LeaderSwimming,
    ArcFull,
    Unloaded,
    MidAir,
    Water,
    Lava,
    Harmful,
    Warded,
    NoRoom,
    Walled,
    NoNearer,
    Indoors,
    Fetching,
    Untrodden,
    TooBig,
}

impl From<Danger> for Reason {
    fn from(danger: Danger) -> Self {
        match danger {
            Danger::Unloaded => Self::Unloaded,
            Danger::Drop => Self::MidAir,
            Danger::Water => Self::Water,
            Danger::Lava => Self::Lava,
            Danger::Harm | Danger::Smoke => Self::Harmful,
            Danger::Warded => Self::Warded,
            Danger::NoRoom => Self::NoRoom,
            Danger::Walled => Self::Walled,
        }
    }
}

impl Reason {
    /// Whether `heel now` overrules it, or has no need to.
    pub fn heeds_a_call(self) -> bool {
        use Reason::*;
        matches!(self, TooSoon | Fighting | Queued | Fetching)
    }

    /// Whether it stands until the player does something.
    pub fn lasts(self) -> bool {
        use Reason::*;
        let passes = matches!(
            self,
            Arrived | JustLifted | MoveFailed | LeaderDead | LeaderTeleporting | ArcFull | Unloaded
        );
        !passes && !self.heeds_a_call()
    }

    pub fn is_for_want_of_a_spot(self) -> bool {
        use Reason::*;
        matches!(
            self,
            Unloaded | MidAir | Water | Lava | Harmful | Warded | NoRoom | Walled | TooBig
        )
    }

    /// For the follower's own player, or for an admin.
    pub fn text(self, is_for_its_player: bool) -> String {
        let they_are = if is_for_its_player {
            "you are"
        } else {
            "its player is"
        };
        let text = match self {
            Self::TooSoon => "it is on its way",
            Self::Arrived => "it has arrived",
            Self::Fighting => "it is in a fight",
            Self::Queued => "it is waiting its turn",
            Self::Fetching => "it is being fetched from another player's game",
            Self::JustLifted => "it has just been brought",
            Self::MoveFailed => "the game refused the move",
            Self::Ridden => "it is being ridden",
            Self::Excluded => "its kind is in ExcludedCreatures",
            Self::RunElsewhere => "another player's game is running it",
            Self::Namesake => "two players have that name",
            Self::Claimed => "its player's own game lifts it",
            Self::NoNearer => "a lift would bring it no nearer",
            Self::Dungeon => return format!("{they_are} in a dungeon, and EnterDungeons is off"),
            Self::Indoors => return format!("{they_are} indoors, and followers wait outside"),
            Self::LeaderDead => return format!("{they_are} dead or yet to spawn"),
            Self::LeaderTeleporting => return format!("{they_are} teleporting"),
            Self::LeaderAboard => return format!("{they_are} on a ship"),
            Self::LeaderSwimming => return format!("{they_are} swimming"),
            Self::Untrodden => return format!("no safe spot: {they_are} falling or being hurt"),
            Self::ArcFull => "every spot is taken",
            Self::Unloaded => "no safe spot: the ground is not loaded",
            Self::MidAir => "no safe spot: nothing to stand on",
            Self::Water => "no safe spot: water",
            Self::Lava => "no safe spot: lava",
            Self::Harmful => "no safe spot: a fire, smoke or a trap",
            Self::Warded => "no safe spot: a ward that does not admit you",
            Self::NoRoom => "no safe spot: no room for its body",
            Self::Walled => "no safe spot: a wall is in between",
            Self::TooBig => "no safe spot: it is too big to put near a building",
        };
        text.into()
    }
}
