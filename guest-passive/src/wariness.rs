//! How skittish and territorial creatures take a player who comes close. Times are uptime.

use kennel::Id;
use serde::{Deserialize, Serialize};

use crate::PassiveCreaturesSettings as Rules;
use crate::natures::Nature;

/// A skittish creature is safe, and a territorial one gives up its charge, at these multiples of its range.
const SAFE_RANGES: f32 = 1.5;
const CHASE_RANGES: f32 = 3.0;

const CHARGE_SECONDS: f64 = 15.0;

/// A living player, as one creature finds them.
#[derive(Clone, Copy)]
pub struct Visitor {
    pub id: Id,
    /// Metres between the two bodies.
    pub gap: f32,
    pub is_crouching: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Mood {
    #[default]
    Calm,
    Running {
        from: Id,
    },
    Charging {
        at: Id,
        since: f64,
        has_swung: bool,
    },
    Retreating {
        from: Id,
        until: f64,
    },
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Wariness {
    pub mood: Mood,
    /// The seconds for which it has put up with each player.
    clocks: Vec<(Id, f32)>,
    as_of: f64,
}

impl Wariness {
    pub fn advance(
        &mut self,
        nature: Nature,
        rules: &Rules,
        visitors: &[Visitor],
        is_attacking: bool,
        now: f64,
    ) {
        let (range, patience) = match nature {
            Nature::Plain => return *self = Self::default(),
            Nature::Skittish => (rules.skittish_range, rules.skittish_time),
            Nature::Territorial => (rules.territorial_range, rules.territorial_time),
        };
        let elapsed = (now - std::mem::replace(&mut self.as_of, now)) as f32;
        let gap_to = |id: Id| Some(visitors.iter().find(|visitor| visitor.id == id)?.gap);
        self.mood = match self.mood {
            Mood::Calm => match self.intruder(visitors, range, patience, elapsed) {
                None => Mood::Calm,
                Some(from) if nature == Nature::Skittish => Mood::Running { from },
                Some(at) => Mood::Charging {
                    at,
                    since: now,
                    has_swung: false,
                },
            },
            Mood::Running { from } if gap_to(from).is_some_and(|gap| gap < SAFE_RANGES * range) => {
                self.mood
            }
            Mood::Charging {
                at,
                since,
                has_swung,
            } => match gap_to(at) {
                None => Mood::Calm,
                // Running off in the middle of a swing would spoil it.
                Some(gap)
                    if (is_attacking || !has_swung)
                        && gap <= CHASE_RANGES * range
                        && now - since < CHARGE_SECONDS =>
                {
                    Mood::Charging {
                        at,
                        since,
                        has_swung: is_attacking,
                    }
                }
                Some(_) if rules.territorial_retreat_time == 0.0 => Mood::Calm,
                Some(_) => Mood::Retreating {
                    from: at,
                    until: now + f64::from(rules.territorial_retreat_time),
                },
            },
            Mood::Retreating { from, until } if now < until && gap_to(from).is_some() => self.mood,
            Mood::Running { .. } | Mood::Retreating { .. } => Mood::Calm,
        };
    }

    /// Runs the clocks, and names a player whose time is up.
    fn intruder(
        &mut self,
        visitors: &[Visitor],
        range: f32,
        patience: f32,
        elapsed: f32,
    ) -> Option<Id> {
        // Uptime is a sum of rounded frame times.
        const TOLERANCE: f32 = 0.01;
        let close = || {
            let is_close = |visitor: &&Visitor| visitor.gap <= range && !visitor.is_crouching;
            visitors.iter().filter(is_close).map(|visitor| visitor.id)
        };
        self.clocks.retain_mut(|(player, seconds)| {
            let is_close = close().any(|id| id == *player);
            *seconds += if is_close { elapsed } else { -elapsed };
            is_close || *seconds > 0.0
        });
        for id in close() {
            if self.clocks.iter().all(|(player, _)| *player != id) {
                self.clocks.push((id, 0.0));
            }
        }
        let is_up = |(player, seconds): &&(Id, f32)| {
            seconds + TOLERANCE >= patience && close().any(|id| id == *player)
        };
        let (intruder, _) = *self.clocks.iter().find(is_up)?;
        self.clocks.clear();
        Some(intruder)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: Id = Id { user: 1, number: 1 };

    /// One letter for each second. The player is `n`ear, `c`rouching there, at 7 m (`m`), `f`ar or `d`ead, or near and
    /// being `a`ttacked. The creature is calm (`.`), `r`unning, `c`harging or retreating (`b`).
    fn moods(nature: Nature, rules: &Rules, seconds: &str) -> String {
        let mut wariness = Wariness::default();
        let step = |(now, letter): (usize, char)| {
            let visitor = (letter != 'd').then_some(Visitor {
                id: RED,
                gap: match letter {
                    'm' => 7.0,
                    'f' => 9.1,
                    _ => 3.0,
                },
                is_crouching: letter == 'c',
            });
            wariness.advance(nature, rules, visitor.as_slice(), letter == 'a', now as f64);
            match wariness.mood {
                Mood::Calm => '.',
                Mood::Running { .. } => 'r',
                Mood::Charging { .. } => 'c',
                Mood::Retreating { .. } => 'b',
            }
        };
        seconds.chars().enumerate().map(step).collect()
    }

    #[test]
    fn a_skittish_creature_runs_once_the_time_is_up_until_it_is_safe() {
        for (case, player, creature) in [
            ("to one and a half ranges", "nnnnmmfn", "...rrr.."),
            ("the clock runs back down", "nnnfnnn", ".....rr"),
            ("but not below nothing", "nffffnnnn", "........r"),
            ("crouching runs no clock", "ccccccnnnn", ".........r"),
            ("nor does death", "nnnddnn", "......."),
        ] {
            let moods = moods(Nature::Skittish, &Rules::default(), player);
            assert_eq!(moods, creature, "{case}");
        }
    }

    #[test]
    fn a_player_who_comes_as_another_leaves_has_a_clock_of_their_own() {
        const BLUE: Id = Id { user: 2, number: 1 };
        let mut wariness = Wariness::default();
        let runs_at = (0..10_u8).find(|&now| {
            let visitor = Visitor {
                id: if now < 3 { RED } else { BLUE },
                gap: 3.0,
                is_crouching: false,
            };
            wariness.advance(
                Nature::Skittish,
                &Rules::default(),
                &[visitor],
                false,
                now.into(),
            );
            wariness.mood == Mood::Running { from: BLUE }
        });
        assert_eq!(runs_at, Some(6));
    }

    #[test]
    fn a_territorial_creature_charges_and_then_retreats() {
        let rules = Rules {
            territorial_time: 1.0,
            territorial_retreat_time: 2.0,
            ..Rules::default()
        };
        for (case, player, creature) in [
            ("after one attack", "nnnaanff", ".ccccbb."),
            ("at three ranges", "nnmfff", ".ccbb."),
            ("after 15 s", "nnmmmmmmmmmmmmmmmmm", ".cccccccccccccccbb."),
            ("not from the dead", "nnd", ".c."),
        ] {
            let moods = moods(Nature::Territorial, &rules, player);
            assert_eq!(moods, creature, "{case}");
        }
    }

    #[test]
    fn times_of_nothing_take_no_time() {
        let rules = Rules {
            territorial_time: 0.0,
            territorial_retreat_time: 0.0,
            ..Rules::default()
        };
        assert_eq!(moods(Nature::Territorial, &rules, "nam"), "cc.");
        assert_eq!(moods(Nature::Plain, &rules, "nnn"), "...");
    }
}
