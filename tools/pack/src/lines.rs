//! Boils DWARF down to a table of source lines, so that the game never has to parse a stranger's DWARF.
//!
//! The table is a custom section that follows its module's code. It has a vector of file names, then rows to its end.
//! A row is three unsigned LEB128 numbers: how far past the row before it starts, in bytes of the code section; the
//! index of a file; and a line, which is 0 for code that has none.

use std::collections::BTreeMap;

use addr2line::gimli::{self, Dwarf, EndianSlice, LittleEndian};
use addr2line::{Context, Location};
use wasm_encoder::Encode;

pub const SECTION_NAME: &str = "kennel-lines";

/// Parts of the paths of code that a guest's author did not write.
const LIBRARIES: [&str; 6] = [
    "/rustc/",
    "/rust/deps/",
    "/rustlib/",
    "/registry/src/",
    "vendor/kennel/",
    "/include/",
];

/// Linkers give the code that they drop an address of 0, or one just short of 2³².
const LIVE_CODE: std::ops::Range<u64> = 1..1 << 31;

type Debug<'a> = Context<EndianSlice<'a, LittleEndian>>;

/// `section` gives the contents of a DWARF section by its name. None if they place no code.
pub fn table<'a>(section: impl Fn(&str) -> &'a [u8]) -> gimli::Result<Option<Vec<u8>>> {
    let load = |id: gimli::SectionId| {
        Ok::<_, gimli::Error>(EndianSlice::new(section(id.name()), LittleEndian))
    };
    let debug = Context::from_dwarf(Dwarf::load(load)?)?;
    let mut places = BTreeMap::new();
    for (start, length, _) in debug.find_location_range(LIVE_CODE.start, LIVE_CODE.end)? {
        places.insert(start, place(&debug, start)?);
        places.entry(start.saturating_add(length)).or_insert(None);
    }
    let mut rows: Vec<_> = places.into_iter().collect();
    rows.dedup_by(|row, before| row.1 == before.1);

    let mut files: Vec<&str> = rows
        .iter()
        .filter_map(|(_, place)| Some(place.as_ref()?.0.as_str()))
        .collect();
    files.sort_unstable();
    files.dedup();
    if files.is_empty() {
        return Ok(None);
    }
    let (mut table, mut before) = (Vec::new(), 0);
    files.encode(&mut table);
    for (start, place) in &rows {
        let (file, line) = place.as_ref().map_or((0, 0), |(file, line)| {
            (files.partition_point(|name| *name < file.as_str()), *line)
        });
        (start - before).encode(&mut table);
        file.encode(&mut table);
        line.encode(&mut table);
        before = *start;
    }
    Ok(Some(table))
}

/// Where code has been inlined, the author's own innermost line says more than a library's.
fn place(debug: &Debug, address: u64) -> gimli::Result<Option<(String, u32)>> {
    let mut frames = debug.find_frames(address).skip_all_loads()?;
    let mut innermost = None;
    while let Some(frame) = frames.next()? {
        let Some(Location {
            file: Some(path),
            line: Some(line),
            ..
        }) = frame.location
        else {
            continue;
        };
        let path = path.replace('\\', "/");
        let place = (last_two_parts(&path).to_owned(), line);
        if !LIBRARIES.iter().any(|part| path.contains(part)) {
            return Ok(Some(place));
        }
        innermost.get_or_insert(place);
    }
    Ok(innermost)
}

/// The rest would only tell players where the author keeps things.
fn last_two_parts(path: &str) -> &str {
    let cut = path.rmatch_indices('/').nth(1);
    cut.map_or(path, |(slash, _)| &path[slash + 1..])
}
