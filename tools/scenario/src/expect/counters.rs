//! Expectations about the arena's counters. Each line covers the time since the sample before it.

use crate::trace::Observation;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Counter {
    Ticks,
    ThoughtSeconds,
    Steps,
    BreedingCounts,
    MostThinkers,
    FrameMs,
    PluginMs,
}

impl Counter {
    pub fn is_timing(self) -> bool {
        matches!(self, Counter::FrameMs | Counter::PluginMs)
    }

    /// Whom a line is about and its value, if it has this counter.
    pub(super) fn read(self, line: &Observation) -> Option<(&str, f64)> {
        use Observation::{Thought, Timing, Work};
        Some(match (self, line) {
            (Counter::Ticks, Thought { name, ticks, .. }) => (name, *ticks),
            (Counter::ThoughtSeconds, Thought { name, seconds, .. }) => (name, *seconds),
            (Counter::Steps, Thought { name, steps, .. }) => (name, *steps),
            (
                Counter::BreedingCounts,
                Work {
                    peer,
                    breeding_counts,
                    ..
                },
            ) => (peer, *breeding_counts),
            (
                Counter::MostThinkers,
                Work {
                    peer,
                    most_thinkers,
                    ..
                },
            ) => (peer, *most_thinkers),
            (Counter::FrameMs, Timing { peer, frame_ms, .. }) => (peer, *frame_ms),
            (
                Counter::PluginMs,
                Timing {
                    peer, plugin_ms, ..
                },
            ) => (peer, *plugin_ms),
            _ => return None,
        })
    }

    pub(super) fn total(self, values: &[f64]) -> f64 {
        let sum = values.iter().fold(0.0, |sum, value| sum + value);
        match self {
            Counter::MostThinkers => values.iter().copied().fold(0.0, f64::max),
            _ if self.is_timing() => sum / values.len().max(1) as f64,
            _ => sum,
        }
    }

    /// Completes "wolf has 20 …".
    pub(super) fn noun(self) -> &'static str {
        match self {
            Counter::Ticks => "AI ticks",
            Counter::ThoughtSeconds => "s of AI time",
            Counter::Steps => "steps of its body",
            Counter::BreedingCounts => "breeding counts",
            Counter::MostThinkers => "thinkers in its busiest frame",
            Counter::FrameMs => "ms a frame",
            Counter::PluginMs => "ms a frame in plugins",
        }
    }
}
