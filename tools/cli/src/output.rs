//! Results and errors, each kept to its line.

use std::io::{self, Write};
use std::process::ExitCode;

pub fn complain(error: &anyhow::Error) {
    eprintln!(
        "error: {}",
        kennel_runtime::one_line(&format!("{error:#}"), usize::MAX)
    );
}

/// A reader that stops early, as `head` does, is no failure.
pub fn print(lines: Vec<String>) -> ExitCode {
    let _ = lines.iter().try_for_each(|line| {
        writeln!(
            io::stdout(),
            "{}",
            kennel_runtime::one_line(line, usize::MAX)
        )
    });
    ExitCode::SUCCESS
}
