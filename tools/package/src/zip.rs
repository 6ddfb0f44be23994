//! Zips that depend on nothing but their files' names and contents.

use std::collections::BTreeSet;
use std::io::{self, Write};

use anyhow::{Result, ensure};
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};

const LEVEL: u8 = 6;
const START_OF_2020: i64 = 1_577_836_800;

/// A path, with `/` between its parts, and the contents.
pub type File = (String, Vec<u8>);

pub fn write(mut files: Vec<File>) -> Result<Vec<u8>> {
    files.sort();
    let mut taken = BTreeSet::new();
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (path, contents) in files {
        // Windows does not tell cases apart.
        ensure!(
            taken.insert(path.to_lowercase()),
            "two files would be called {path}"
        );
        let (mut entry, config) = archive
            .new_file(path.as_str())
            .compression_method(CompressionMethod::DEFLATE)
            .last_modified(date_of(&contents))
            .unix_permissions(0o644)
            .start()?;
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(&contents, LEVEL))?;
        let mut measure = config.wrap(io::sink());
        measure.write_all(&contents)?;
        entry.finish(measure.finish()?.1)?;
    }
    Ok(archive.finish()?)
}

/// With one fixed date, rsync, and the watcher on Windows, would miss an upgrade that kept a file's length.
fn date_of(contents: &[u8]) -> UtcDateTime {
    // A zip counts in steps of two seconds. These span about two years.
    let steps = rawzip::crc32(contents) >> 7;
    UtcDateTime::from_unix(START_OF_2020 + 2 * i64::from(steps))
}
