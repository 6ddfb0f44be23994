//! A folder of files that are safe to lose, kept to a size. What was used longest ago goes first.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::SystemTime;

pub(crate) struct DiskCache {
    pub folder: PathBuf,
    /// Files with another ending are not ours to evict.
    pub extension: &'static str,
}

impl DiskCache {
    pub fn load(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.path(name);
        let bytes = fs::read(&path).ok()?;
        let _ = File::options()
            .append(true)
            .open(&path)
            .and_then(|file| file.set_modified(SystemTime::now()));
        Some(bytes)
    }

    pub fn store(&self, name: &str, parts: &[&[u8]], room: usize) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut file = tempfile::Builder::new()
            .suffix(&format!(".{}", self.extension))
            .tempfile_in(&self.folder)?;
        parts.iter().try_for_each(|part| file.write_all(part))?;
        file.persist(self.path(name))?;
        self.evict(room as u64)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.{}", self.extension))
    }

    /// Also sweeps up, in time, what a killed game left half written.
    fn evict(&self, room: u64) -> io::Result<()> {
        let mut entries: Vec<_> = fs::read_dir(&self.folder)?
            .filter_map(|entry| {
                let path = entry.ok()?.path();
                let metadata = path.metadata().ok().filter(|_| {
                    path.extension()
                        .is_some_and(|ending| ending == self.extension)
                })?;
                Some((metadata.modified().ok()?, metadata.len(), path))
            })
            .collect();
        entries.sort();
        let mut kept = 0;
        for (_, size, path) in entries.into_iter().rev() {
            kept += size;
            if kept > room {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}
