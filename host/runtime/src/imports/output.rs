//! A guest's way into the log, at a limited rate.

use super::Context;
use crate::bindings::wit::host::Level;
use crate::config::LogLevel;
use crate::rate::Allowance;
use crate::text::one_line;

const MAX_LINE_CHARS: usize = 1000;
const BURST_SECONDS: f64 = 4.0;
const MAX_DISTINCT_WARNINGS: usize = 16;

/// Writing a line takes BepInEx far longer than the call takes us.
const LINE_FUEL: u64 = 50_000;

#[derive(Default)]
pub(super) struct Output {
    least: Option<LogLevel>,
    lines: Allowance,
    warned: Vec<String>,
    /// What WASI's standard output and standard error hold of an unfinished line.
    unfinished: [Vec<u8>; 2],
}

impl Context {
    pub fn set_log_level(&mut self, least: Option<LogLevel>) {
        self.output.least = least;
    }

    pub(super) fn log_line(&mut self, level: Level, text: &str) -> wasmtime::Result<()> {
        self.meter.charge(LINE_FUEL)?;
        self.emit(level, text);
        Ok(())
    }

    /// Takes bytes from WASI's standard output or error.
    pub fn print(&mut self, is_error: bool, bytes: &[u8]) -> wasmtime::Result<()> {
        self.charge(bytes.len())?;
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let line = &mut self.output.unfinished[usize::from(is_error)];
            line.extend_from_slice(piece);
            if piece.ends_with(b"\n") || line.len() > MAX_LINE_CHARS {
                self.meter.charge(LINE_FUEL)?;
                self.finish_line(is_error);
            }
        }
        Ok(())
    }

    #[inline]
    pub fn flush_output(&mut self) {
        if self.output.unfinished.iter().any(|line| !line.is_empty()) {
            self.finish_line(false);
            self.finish_line(true);
        }
    }

    pub(super) fn warn_once(&mut self, warning: String) {
        let warned = &mut self.output.warned;
        if warned.len() < MAX_DISTINCT_WARNINGS && !warned.contains(&warning) {
            tracing::warn!(guest = self.manifest.id, "{warning}");
            warned.push(warning);
        }
    }

    fn finish_line(&mut self, is_error: bool) {
        let line = std::mem::take(&mut self.output.unfinished[usize::from(is_error)]);
        if !line.is_empty() {
            self.emit(
                if is_error {
                    Level::Warning
                } else {
                    Level::Info
                },
                String::from_utf8_lossy(&line).trim_end(),
            );
        }
    }

    fn emit(&mut self, level: Level, text: &str) {
        let matters = match level {
            Level::Debug => LogLevel::Debug,
            Level::Info => LogLevel::Info,
            Level::Warning => LogLevel::Warning,
            Level::Error => LogLevel::Error,
        };
        if self.output.least.is_some_and(|least| matters < least) {
            return;
        }
        let rate = self.meter.limits.log_rate as f64;
        if !self
            .output
            .lines
            .take(1.0, rate, rate * BURST_SECONDS, self.session.uptime)
        {
            return self.warn_once(format!(
                "It logs more than {rate} lines a second. Those beyond that are dropped."
            ));
        }
        let (guest, text) = (&self.manifest.id, one_line(text, MAX_LINE_CHARS));
        match level {
            // BepInEx would hide it, and its own switch is for all mods at once.
            Level::Debug if self.output.least.is_some() => tracing::info!(guest, "(debug) {text}"),
            Level::Debug => tracing::debug!(guest, "{text}"),
            Level::Info => tracing::info!(guest, "{text}"),
            Level::Warning => tracing::warn!(guest, "{text}"),
            Level::Error => tracing::error!(guest, "{text}"),
        }
    }
}
