//! Signs of life on standard error, which leaves standard output to results.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

const FIRST_REMINDER: Duration = Duration::from_secs(3);
const REMINDER: Duration = Duration::from_secs(10);

pub fn say(text: &str) {
    eprintln!("{}", kennel_runtime::one_line(text, usize::MAX));
}

/// Announces some work, and keeps saying so while it lasts.
pub fn step<R>(doing: &str, work: impl FnOnce() -> R) -> R {
    say(doing);
    remind(REMINDER, doing, work)
}

/// Says nothing about work that turns out to be quick.
pub fn if_slow<R>(doing: &str, work: impl FnOnce() -> R) -> R {
    remind(FIRST_REMINDER, doing, work)
}

fn remind<R>(first: Duration, doing: &str, work: impl FnOnce() -> R) -> R {
    let began = Instant::now();
    thread::scope(|scope| {
        let (_working, done) = channel::<()>();
        scope.spawn(move || {
            let mut pause = first;
            while done.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                say(&format!("{doing} ({} s so far)", began.elapsed().as_secs()));
                pause = REMINDER;
            }
        });
        work()
    })
}
