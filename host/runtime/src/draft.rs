//! Replacing a file that another program may be reading.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

use tempfile::NamedTempFile;

const TRIES: u32 = 20;
const PAUSE: Duration = Duration::from_millis(50);

/// Renames a finished draft. Windows refuses while a virus scanner or an editor has either file open, so there it keeps
/// trying for a second.
pub fn move_into_place(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    let mut draft = draft.into_temp_path();
    let mut tries = 1;
    // `persist` would fail on Windows even while our own watcher reads the file. `rename` does not.
    while let Err(error) = fs::rename(&draft, path) {
        if tries == TRIES || !is_in_use(&error) {
            return Err(error);
        }
        tries += 1;
        thread::sleep(PAUSE);
    }
    draft.disable_cleanup(true);
    Ok(())
}

fn is_in_use(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows)
        && matches!(
            error.raw_os_error(),
            Some(ACCESS_DENIED | SHARING_VIOLATION)
        )
}
