//! What a guest has cost, in all and in this frame.

use std::time::Duration;

use crate::runtime::Host;
use crate::sandbox::Entry;

const SECONDS_BETWEEN_WARNINGS: f64 = 60.0;

#[derive(Default)]
pub(crate) struct Usage {
    pub totals: Vec<Total>,
    /// Calls that were not made because the frame's fuel was spent.
    pub skipped: u64,
    frame_fuel: u64,
    quiet_until: f64,
}

pub(crate) struct Total {
    pub entry: Entry,
    pub calls: u64,
    pub time: Duration,
    pub fuel: u64,
}

impl Usage {
    pub fn begin_frame(&mut self) {
        self.frame_fuel = 0;
    }

    pub(super) fn record(&mut self, entry: Entry, time: Duration, fuel: u64) {
        // Starting or saving has an allowance of its own, and must not cost a guest its hooks.
        if matches!(entry, Entry::Hook(_)) {
            self.frame_fuel += fuel;
        }
        match self.totals.iter_mut().find(|total| total.entry == entry) {
            Some(total) => {
                *total = Total {
                    entry,
                    calls: total.calls + 1,
                    time: total.time + time,
                    fuel: total.fuel + fuel,
                }
            }
            None => self.totals.push(Total {
                entry,
                calls: 1,
                time,
                fuel,
            }),
        }
    }

    /// Whether this frame has room for another call. One that has not counts the call as skipped.
    pub fn has_fuel(&mut self, guest: &str, host: &Host) -> bool {
        if self.frame_fuel < host.config.limits.frame_fuel {
            return true;
        }
        self.skipped += 1;
        if host.session.uptime >= self.quiet_until {
            self.quiet_until = host.session.uptime + SECONDS_BETWEEN_WARNINGS;
            tracing::warn!(
                guest,
                "It spent its fuel for a frame, so the game answered its other hooks in that frame. \
                 If this goes on, look at kennel top, or raise Fuel Per Frame in config/kennel.cfg."
            );
        }
        false
    }
}
