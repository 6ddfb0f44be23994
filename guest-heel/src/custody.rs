//! How a client takes a follower from the game that runs it, without leaving a copy behind there.
//!
//! That game must hear of the claim while the follower is still near it. But every 2 s the server gives the follower
//! back, and a move just after that would go unheard. So the move waits for a time when no such thing is due.

use std::ops::RangeInclusive;

/// Seconds after a claim. If it has lasted this long, nobody else is near.
const UNDISPUTED: f64 = 2.8;
/// One that was made just after the server's review is heard by the start of this, and lasts beyond its end.
const BETWEEN_REVIEWS: RangeInclusive<f64> = 0.5..=1.3;
const LAPSE: f64 = 6.0;

#[derive(Debug, PartialEq)]
pub enum Step {
    Claim,
    Wait,
    Lift,
}

/// When it was last claimed, and whether that was on hearing that it had been given back.
#[derive(Default)]
pub struct Custody(Option<(f64, bool)>);

impl Custody {
    pub fn is_pending(&self, now: f64) -> bool {
        self.0.is_some_and(|(time, _)| now - time < LAPSE)
    }

    pub fn step(&self, is_run_elsewhere: bool, now: f64) -> Step {
        match self.0.filter(|_| self.is_pending(now)) {
            _ if is_run_elsewhere => Step::Claim,
            Some((time, true)) if BETWEEN_REVIEWS.contains(&(now - time)) => Step::Lift,
            Some((time, _)) if now - time < UNDISPUTED => Step::Wait,
            _ => Step::Lift,
        }
    }

    pub fn claimed(&mut self, now: f64) {
        self.0 = Some((now, self.is_pending(now)));
    }
}

#[cfg(test)]
mod tests {
    use super::Step::*;
    use super::*;

    #[test]
    fn a_lift_waits_until_a_claim_has_lasted_or_was_renewed_just_after_a_review() {
        let mut custody = Custody::default();
        assert_eq!([false, true].map(|it| custody.step(it, 0.0)), [Lift, Claim]);
        custody.claimed(0.0);
        let steps = |custody: &Custody, times: [f64; 3]| times.map(|now| custody.step(false, now));
        assert_eq!(steps(&custody, [1.0, 2.7, 2.8]), [Wait, Wait, Lift]);
        custody.claimed(1.0);
        assert_eq!(steps(&custody, [1.4, 1.5, 2.4]), [Wait, Lift, Wait]);
    }
}
