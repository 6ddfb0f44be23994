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

    pub fn has(&self, name: &str) -> bool {
        self.path(name).is_file()
    }

    pub fn store(&self, name: &str, parts: &[&[u8]], room: usize) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        if parts.iter().map(|part| part.len()).sum::<usize>() > room {
            self.evict(room as u64)?;
            return Err(io::Error::other("the entry is larger than the whole cache"));
        }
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
            match kept + size > room {
                true => fs::remove_file(path)?,
                false => kept += size,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_that_is_larger_than_the_cache_costs_no_other_its_place() {
        let folder = tempfile::tempdir().unwrap();
        let cache = DiskCache {
            folder: folder.path().into(),
            extension: "x",
        };
        cache.store("small", &[b"12"], 10).unwrap();
        assert!(cache.store("large", &[&[0; 11]], 10).is_err());
        assert_eq!(["small", "large"].map(|it| cache.has(it)), [true, false]);

        // As after the limit was lowered.
        cache.store("large", &[&[0; 11]], 100).unwrap();
        cache.store("next", &[b"12"], 10).unwrap();
        assert_eq!(["small", "large"].map(|it| cache.has(it)), [true, false]);
    }
}
