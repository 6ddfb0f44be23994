//! What a guest has cost, in all and in this frame.

use std::time::{Duration, Instant};

use crate::runtime::Host;
use crate::sandbox::Entry;

const SECONDS_BETWEEN_WARNINGS: f64 = 60.0;

/// Reading the clock twice costs a fifth of a short call, so after the first few only one in so many is timed. It is
/// prime, so as not to fall in step with a pack.
const CALLS_PER_READING: u64 = 31;

#[derive(Default)]
pub(crate) struct Usage {
    totals: Vec<Total>,
    /// Calls that were not made because the frame's fuel was spent.
    pub skipped: u64,
    frame_fuel: u64,
    quiet_until: f64,
}

pub(crate) struct Total {
    pub entry: Entry,
    pub calls: u64,
    pub fuel: u64,
    /// Of the first few calls, which include Mono's compiling and so stand only for themselves.
    early_time: Duration,
    /// Of the later calls that were timed.
    readings: u64,
    sampled_time: Duration,
}

/// A call that is under way.
pub(super) struct Call {
    total: usize,
    began: Option<Instant>,
}

impl Total {
    pub fn time_each(&self) -> Duration {
        let later = self.calls.saturating_sub(CALLS_PER_READING);
        let weight = later as f64 / self.readings.max(1) as f64;
        (self.early_time + self.sampled_time.mul_f64(weight)).div_f64(self.calls.max(1) as f64)
    }
}

impl Usage {
    pub fn begin_frame(&mut self) {
        self.frame_fuel = 0;
    }

    pub fn totals(&self) -> &[Total] {
        &self.totals
    }

    pub fn time(&self) -> Duration {
        self.totals
            .iter()
            .map(|total| total.time_each().mul_f64(total.calls as f64))
            .sum()
    }

    #[inline]
    pub(super) fn begin_call(&mut self, entry: Entry) -> Call {
        let total = self
            .totals
            .iter()
            .position(|total| total.entry == entry)
            .unwrap_or_else(|| {
                self.totals.push(Total {
                    entry,
                    calls: 0,
                    fuel: 0,
                    early_time: Duration::ZERO,
                    readings: 0,
                    sampled_time: Duration::ZERO,
                });
                self.totals.len() - 1
            });
        let calls = self.totals[total].calls;
        let is_timed = calls < CALLS_PER_READING || calls.is_multiple_of(CALLS_PER_READING);
        Call {
            total,
            began: is_timed.then(Instant::now),
        }
    }

    #[inline]
    pub(super) fn end_call(&mut self, call: Call, fuel: u64) {
        let total = &mut self.totals[call.total];
        total.calls += 1;
        total.fuel += fuel;
        match call.began {
            Some(began) if total.calls <= CALLS_PER_READING => total.early_time += began.elapsed(),
            Some(began) => {
                total.readings += 1;
                total.sampled_time += began.elapsed();
            }
            None => {}
        }
        // Starting or saving has an allowance of its own, and must not cost a guest its hooks.
        if matches!(total.entry, Entry::Hook(_)) {
            self.frame_fuel += fuel;
        }
    }

    /// Whether this frame has room for another call. One that has not counts the call as skipped.
    #[inline]
    pub fn has_fuel(&mut self, guest: &str, host: &Host) -> bool {
        let has_fuel = self.frame_fuel < host.config.limits.frame_fuel;
        if !has_fuel {
            self.skip(guest, host);
        }
        has_fuel
    }

    #[cold]
    fn skip(&mut self, guest: &str, host: &Host) {
        self.skipped += 1;
        if host.session.uptime >= self.quiet_until {
            self.quiet_until = host.session.uptime + SECONDS_BETWEEN_WARNINGS;
            tracing::warn!(
                guest,
                "It spent its fuel for a frame, so the game answered its other hooks in that frame. \
                 If this goes on, look at kennel top, or raise Fuel Per Frame in config/kennel.cfg."
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_is_the_sum_of_the_fuel_and_the_mean_of_the_times() {
        let (mut usage, minute) = (Usage::default(), Duration::from_secs(60));
        for fuel in [300, 500] {
            let mut call = usage.begin_call(Entry::Command);
            call.began = call.began.map(|began| began - minute);
            usage.end_call(call, fuel);
        }
        let total = &usage.totals()[0];
        assert_eq!((total.calls, total.fuel), (2, 800));
        assert!((minute..2 * minute).contains(&total.time_each()));
    }

    #[test]
    fn a_slow_first_call_counts_once_and_a_sample_for_those_around_it() {
        let (mut usage, second) = (Usage::default(), Duration::from_secs(1));
        for nth in 0..1000 {
            let took = match nth {
                0 => 50 * second,
                1..CALLS_PER_READING => Duration::ZERO,
                _ => second,
            };
            let mut call = usage.begin_call(Entry::Command);
            call.began = call.began.map(|began| began - took);
            usage.end_call(call, 0);
        }
        let seconds = usage.time().as_secs_f64();
        assert!((1018.9..1100.0).contains(&seconds), "{seconds}");
    }
}
