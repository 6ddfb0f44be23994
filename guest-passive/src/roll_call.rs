//! How a server finds the players whose games lack passive: it calls each, and those that have it answer.

use std::collections::BTreeMap;

use kennel::Session;

pub const CALL: &[u8] = b"?";
pub const ANSWER: &[u8] = b"!";

/// Seconds between calls to a game that owes an answer, and to any other, which may yet lose or gain the guest.
const URGENT_SECONDS: f64 = 1.0;
const ROUTINE_SECONDS: f64 = 10.0;

const CALLS_BEFORE_NAMING: u32 = 5;

#[derive(Default)]
pub struct RollCall(BTreeMap<Session, Entry>);

#[derive(Default)]
struct Entry {
    unanswered: u32,
    next_call: f64,
    is_named: bool,
}

#[derive(Debug, PartialEq)]
pub enum Step {
    Wait,
    Call,
    Name,
}

impl RollCall {
    pub fn keep_only(&mut self, is_present: impl Fn(Session) -> bool) {
        self.0.retain(|game, _| is_present(*game));
    }

    pub fn step(&mut self, game: Session, now: f64) -> Step {
        let entry = self.0.entry(game).or_default();
        if now < entry.next_call {
            return Step::Wait;
        }
        if entry.unanswered == CALLS_BEFORE_NAMING && !entry.is_named {
            entry.is_named = true;
            return Step::Name;
        }
        entry.unanswered = entry.unanswered.saturating_add(1);
        let pause = if entry.is_named {
            ROUTINE_SECONDS
        } else {
            URGENT_SECONDS
        };
        entry.next_call = now + pause;
        Step::Call
    }

    /// True if that game had been named.
    pub fn hear(&mut self, game: Session, now: f64) -> bool {
        let answered = Entry {
            next_call: now + ROUTINE_SECONDS,
            ..Entry::default()
        };
        self.0
            .get_mut(&game)
            .is_some_and(|entry| std::mem::replace(entry, answered).is_named)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds at which a game is named, if it answers calls before `until`.
    fn namings(until: u8) -> Vec<u8> {
        let mut roll_call = RollCall::default();
        let is_named = |now: &u8| {
            let step = roll_call.step(7, (*now).into());
            if step == Step::Call && *now < until {
                roll_call.hear(7, (*now).into());
            }
            step == Step::Name
        };
        (0..100).filter(is_named).collect()
    }

    #[test]
    fn a_silent_game_is_named_once() {
        assert_eq!(namings(0), [5]);
        assert_eq!(namings(100), []);
        assert_eq!(namings(15), [25], "one that loses the guest");
    }

    #[test]
    fn a_game_that_has_been_named_is_seldom_called_and_forgotten_when_it_leaves() {
        let mut roll_call = RollCall::default();
        let mut is_call = |now: &u8| roll_call.step(7, (*now).into()) == Step::Call;
        let calls = Vec::from_iter((0..30).filter(&mut is_call));
        assert_eq!(calls, [0, 1, 2, 3, 4, 6, 16, 26]);
        roll_call.keep_only(|game| game != 7);
        assert!(!roll_call.hear(7, 30.0));
    }
}
