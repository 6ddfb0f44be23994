//! Reading and replacing files that another program may be using.

use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use kennel_cfg::MAX_FILE_BYTES;
use tempfile::NamedTempFile;

/// Six random letters and digits follow it.
const DRAFT_PREFIX: &str = ".kennel";
const TRIES: u32 = 20;
const PAUSE: Duration = Duration::from_millis(50);

/// A file's bytes, or none if it has more than `limit`. The file is closed again on return.
pub fn read_within(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        // Opening a pipe would wait for ever.
        return Err(io::Error::other("it is not an ordinary file"));
    }
    if metadata.len() > limit {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    fs::File::open(path)?
        .take(limit + 1)
        .read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}

/// A file's text; none if it does not exist.
pub(crate) fn read_text(path: &Path) -> Result<Option<String>, String> {
    Ok(read_small(path)
        .map_err(|error| error.to_string())?
        .map(|bytes| kennel_cfg::decode(&bytes)))
}

/// For files that people edit.
pub(crate) fn read_small(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match read_within(path, MAX_FILE_BYTES) {
        Ok(None) => Err(io::Error::other(format!(
            "it is larger than {} KB",
            MAX_FILE_BYTES / 1024
        ))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other,
    }
}

/// Replaces a file whole, by a rename, so that no failure can leave half of one.
pub(crate) fn replace(
    path: &Path,
    bytes: &[u8],
    last_check: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    // Through a link, so that the link survives.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let folder = path.parent().unwrap_or(Path::new("."));
    let permissions = path.metadata().ok().map(|metadata| metadata.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only"));
    }
    fs::create_dir_all(folder)?;
    // Created as any file is: a temporary file's own mode would hide it from an FTP user.
    let mut file = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(bytes)?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.as_file().sync_all()?;
    last_check()?;
    move_into_place(file, &path)
}

/// Removes what a game that was killed in [`replace`] has left in this folder.
pub(crate) fn remove_drafts(folder: &Path) {
    let is_random =
        |rest: &str| rest.len() == 6 && rest.bytes().all(|it| it.is_ascii_alphanumeric());
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name();
        if (name.to_string_lossy().strip_prefix(DRAFT_PREFIX)).is_some_and(is_random) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_may_be_as_large_as_the_limit() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, b"four").unwrap();
        let read = [3, 4].map(|limit| read_within(file.path(), limit).unwrap());
        assert_eq!(read, [None, Some(b"four".into())]);
    }

    /// As one that is still being copied may be. A file under `/proc` lists a size of 0.
    #[test]
    #[cfg(target_os = "linux")]
    fn a_file_that_is_longer_than_it_was_listed_is_not_cut_to_fit() {
        assert_eq!(
            read_within(Path::new("/proc/self/status"), 4).unwrap(),
            None
        );
    }
}
