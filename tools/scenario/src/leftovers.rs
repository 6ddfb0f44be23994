//! Ends child processes and removes temporary files when Ctrl-C or SIGTERM stops the command.

use signal_hook::consts::{SIGINT, SIGTERM};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

type CleanUps = BTreeMap<usize, Box<dyn FnOnce() + Send>>;

static CLEAN_UPS: Mutex<CleanUps> = Mutex::new(BTreeMap::new());
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// While this lives, its clean-up is done if the command is stopped. Later ones are done first.
pub struct Leftover(usize);

impl Leftover {
    pub fn new(clean_up: impl FnOnce() + Send + 'static) -> Self {
        let mut all = lock();
        let number = all.last_key_value().map_or(0, |(last, _)| last + 1);
        all.insert(number, Box::new(clean_up));
        Self(number)
    }

    /// A temporary file or folder.
    pub fn at(path: &Path) -> Self {
        let path = path.to_owned();
        Self::new(move || _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path)))
    }
}

impl Drop for Leftover {
    // Ctrl-C ends the children too, which must not be reported as their crash.
    fn drop(&mut self) {
        end_if_stopped();
        lock().remove(&self.0);
    }
}

/// For `main` to call.
pub fn watch_signals() -> std::io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(signal, SIGNAL.clone(), signal as usize)?;
    }
    thread::spawn(|| {
        loop {
            thread::sleep(Duration::from_millis(50));
            end_if_stopped();
        }
    });
    Ok(())
}

fn end_if_stopped() {
    let signal = SIGNAL.load(Ordering::SeqCst);
    if signal != 0 {
        // The lock is kept, so that nothing new is begun.
        let mut all = lock();
        while let Some((_, clean_up)) = all.pop_last() {
            clean_up();
        }
        let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
    }
}

fn lock() -> MutexGuard<'static, CleanUps> {
    CLEAN_UPS.lock().unwrap_or_else(PoisonError::into_inner)
}
