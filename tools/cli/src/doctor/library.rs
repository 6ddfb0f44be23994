//! Whether a native library is all there, judged by its own headers.

/// False too for a file that is neither a Linux nor a Windows library.
pub fn is_whole(library: &[u8]) -> bool {
    let length = match library {
        [0x7f, b'E', b'L', b'F', ..] => elf_length(library),
        [b'M', b'Z', ..] => pe_length(library),
        _ => None,
    };
    length.is_some_and(|length| length <= library.len())
}

/// It ends with its table of sections.
fn elf_length(file: &[u8]) -> Option<usize> {
    let (table, entry, count) = (
        number(file, 40, 8)?,
        number(file, 58, 2)?,
        number(file, 60, 2)?,
    );
    table.checked_add(entry * count)
}

/// It ends with its last section.
fn pe_length(file: &[u8]) -> Option<usize> {
    let header = number(file, 60, 4)?;
    let (count, options) = (number(file, header + 6, 2)?, number(file, header + 20, 2)?);
    (0..count).try_fold(0, |length: usize, index| {
        let section = header + 24 + options + 40 * index;
        Some(length.max(number(file, section + 20, 4)? + number(file, section + 16, 4)?))
    })
}

/// Little-endian.
fn number(file: &[u8], at: usize, width: usize) -> Option<usize> {
    let bytes = file.get(at..at + width)?.iter().rev();
    Some(bytes.fold(0, |sum, &byte| sum << 8 | usize::from(byte)))
}
