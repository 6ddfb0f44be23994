//! Finds the manifest in a guest's file, and says what the file is when it is no guest.

use wasmparser::{BinaryReader, CustomSectionReader, Parser};

use crate::Error;

/// The custom section of the outermost component that holds `guest.toml`.
pub const SECTION_NAME: &str = "kennel-manifest";

const HEADER_BYTES: usize = 8;
const CUSTOM_SECTION: u8 = 0;
const CUT_SHORT: &str = "the file is cut short or damaged. Download or copy it again";

pub fn manifest_text(wasm: &[u8]) -> Result<&str, Error> {
    if let Some(cause) = not_a_component(wasm) {
        return Err(Error::new(cause));
    }
    match manifests(wasm).map_err(|_| Error::new(CUT_SHORT))?[..] {
        [] => Err(Error::new(
            "the file is a WebAssembly component with no Kennel manifest. Its author must run `kennel pack` on it",
        )),
        [bytes] => str::from_utf8(bytes).map_err(|_| Error::new(CUT_SHORT)),
        _ => Err(Error::new(
            "the file has more than one manifest. Its author must run `kennel pack` on it again",
        )),
    }
}

fn not_a_component(wasm: &[u8]) -> Option<&'static str> {
    Some(match wasm {
        _ if Parser::is_component(wasm) => return None,
        _ if Parser::is_core_wasm(wasm) => {
            "the file is a core WebAssembly module, not a guest. Its author must run `kennel pack` on it"
        }
        [] => "the file is empty. Download or copy it again",
        [b'M', b'Z', ..] => {
            "the file is a DLL. A C# mod cannot run as a guest, and its name must end in .dll"
        }
        [b'P', b'K', ..] => {
            "the file is a zip archive. Unpack it, and install the .wasm file inside"
        }
        [0, ..] if wasm.len() < HEADER_BYTES => CUT_SHORT,
        _ => "the file is not WebAssembly. Download it again, or remove it",
    })
}

/// Walks only the outermost sections, so that a nested component's manifest is never taken for the guest's.
fn manifests(wasm: &[u8]) -> wasmparser::Result<Vec<&[u8]>> {
    let mut found = Vec::new();
    let mut reader = BinaryReader::new(wasm, 0);
    reader.read_bytes(HEADER_BYTES)?;
    while !reader.eof() {
        let id = reader.read_u8()?;
        let contents = reader.read_reader()?;
        if id == CUSTOM_SECTION {
            let section = CustomSectionReader::new(contents)?;
            if section.name() == SECTION_NAME {
                found.push(section.data());
            }
        }
    }
    Ok(found)
}
