//! When neutral creatures lose their patience, and when they make peace.

use crate::NeutralCreaturesSettings as Rules;
use crate::memory::Memory;

/// A fight is noted once in this many seconds, since each note sends the creature to every game.
const FIGHT_NOTE_SECONDS: f64 = 2.0;

/// Counts a hit. True if it is one too many.
pub fn is_last_straw(memory: &mut Memory, player: u32, rules: &Rules, now: f64) -> bool {
    forget_old_strikes(memory, rules, now);
    memory.strikes.push((player, now));
    let theirs = memory.strikes.iter().filter(|(by, _)| *by == player);
    let is_angered = theirs.count() >= rules.hits_to_anger as usize;
    if is_angered {
        memory.strikes.clear();
    }
    is_angered
}

pub fn forget_old_strikes(memory: &mut Memory, rules: &Rules, now: f64) {
    memory
        .strikes
        .retain(|(_, time)| now - time <= f64::from(rules.anger_window));
}

/// For an aggravated creature. Anger that it has no note of, as after a theft, begins now.
pub fn makes_peace(memory: &mut Memory, is_fighting: bool, rules: &Rules, now: f64) -> bool {
    let noted = memory.last_fight.get_or_insert(now);
    if is_fighting && now - *noted >= FIGHT_NOTE_SECONDS {
        *noted = now;
    }
    let is_over = !is_fighting && now - *noted >= f64::from(rules.calm_down_time);
    if is_over {
        memory.last_fight = None;
    }
    is_over
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_enough_hits_by_one_player_within_the_window() {
        for (case, hits_to_anger, hits, angered) in [
            ("two in time", 2, &[(1, 0.0), (1, 30.0)][..], true),
            ("two too far apart", 2, &[(1, 0.0), (1, 30.1)], false),
            ("two players", 2, &[(1, 0.0), (2, 1.0)], false),
            ("one between", 2, &[(1, 0.0), (2, 1.0), (1, 2.0)], true),
            (
                "a sliding window",
                3,
                &[(1, 0.0), (1, 20.0), (1, 40.0), (1, 45.0)],
                true,
            ),
            ("no patience", 1, &[(1, 0.0)], true),
        ] {
            let rules = Rules {
                hits_to_anger,
                ..Rules::default()
            };
            let mut memory = Memory::default();
            let mut answers: Vec<bool> = hits
                .iter()
                .map(|(player, now)| is_last_straw(&mut memory, *player, &rules, *now))
                .collect();
            assert_eq!(answers.pop(), Some(angered), "{case}");
            assert!(!answers.contains(&true), "{case}");
        }
    }

    #[test]
    fn peace_comes_after_the_last_fighting() {
        let mut memory = Memory::default();
        let peace = [(0.0, false), (100.0, true), (399.0, false), (400.0, false)]
            .map(|(now, fights)| makes_peace(&mut memory, fights, &Rules::default(), now));
        assert_eq!(peace, [false, false, false, true]);
        assert_eq!(memory, Memory::default());
    }

    #[test]
    fn a_long_fight_is_seldom_written_down() {
        let mut memory = Memory::default();
        let notes = [50.0, 50.5, 51.5, 52.0].map(|now| {
            makes_peace(&mut memory, true, &Rules::default(), now);
            memory.last_fight
        });
        assert_eq!(notes, [50.0, 50.0, 50.0, 52.0].map(Some));
    }
}
