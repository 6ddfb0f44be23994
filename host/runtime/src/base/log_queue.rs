//! Queues log lines from any thread for the game's thread, since no other may call into Mono.

use std::fmt::{Debug, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use kennel_abi::wit::host::Level as Severity;
use tracing::field::{Field, Visit};
use tracing::{Event, Level, Metadata, Subscriber, span};

use super::text::one_line;

const MAX_LINE_CHARS: usize = 2000;

/// A `tracing` subscriber. An event's `guest` field, if it has one, becomes the line's source.
#[derive(Clone, Default)]
pub struct LogQueue(Arc<Shared>);

#[derive(Default)]
struct Shared {
    lines: Mutex<Vec<Line>>,
    /// Spares every hook call the lock.
    waiting: AtomicBool,
}

pub(crate) struct Line {
    pub severity: Severity,
    /// Empty for Kennel itself.
    pub source: String,
    pub text: String,
}

impl LogQueue {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        !self.0.waiting.load(Ordering::Relaxed)
    }

    pub(crate) fn take(&self) -> Vec<Line> {
        let mut lines = self.0.lines.lock().unwrap_or_else(PoisonError::into_inner);
        self.0.waiting.store(false, Ordering::Relaxed);
        std::mem::take(&mut lines)
    }
}

impl Subscriber for LogQueue {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.is_event() && metadata.target().starts_with("kennel")
    }

    fn event(&self, event: &Event<'_>) {
        let severity = match *event.metadata().level() {
            Level::ERROR => Severity::Error,
            Level::WARN => Severity::Warning,
            Level::INFO => Severity::Info,
            _ => Severity::Debug,
        };
        let mut line = Line {
            severity,
            source: String::new(),
            text: String::new(),
        };
        event.record(&mut line);
        line.text = one_line(&line.text, MAX_LINE_CHARS);
        let mut lines = self.0.lines.lock().unwrap_or_else(PoisonError::into_inner);
        lines.push(line);
        self.0.waiting.store(true, Ordering::Relaxed);
    }

    // Spans are never enabled.
    fn new_span(&self, _: &span::Attributes<'_>) -> span::Id {
        span::Id::from_u64(1)
    }
    fn record(&self, _: &span::Id, _: &span::Record<'_>) {}
    fn record_follows_from(&self, _: &span::Id, _: &span::Id) {}
    fn enter(&self, _: &span::Id) {}
    fn exit(&self, _: &span::Id) {}
}

impl Visit for Line {
    fn record_str(&mut self, field: &Field, value: &str) {
        self.record_debug(field, &format_args!("{value}"));
    }

    fn record_debug(&mut self, field: &Field, value: &dyn Debug) {
        let into = if field.name() == "guest" {
            &mut self.source
        } else {
            &mut self.text
        };
        let _ = write!(into, "{value:?}");
    }
}
