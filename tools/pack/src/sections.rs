//! Copies a module or a component section by section, leaving out what a guest should not carry.

use anyhow::{Result, ensure};
use kennel_manifest::SECTION_NAME;
use wasm_encoder::{ComponentSectionId, CustomSection, RawSection, Section as _};
use wasmparser::{BinaryReader, CustomSectionReader};

use crate::lines;

const HEADER_BYTES: usize = 8;
const CUSTOM: u8 = 0;
const CORE_MODULE: u8 = ComponentSectionId::CoreModule as u8;

struct Section<'a> {
    raw: RawSection<'a>,
    custom: Option<CustomSectionReader<'a>>,
}

impl Section<'_> {
    fn name(&self) -> &str {
        self.custom.as_ref().map_or("", CustomSectionReader::name)
    }
}

/// The component without a manifest, and with its own modules tidied.
pub fn tidy_component(component: &[u8]) -> Result<Vec<u8>> {
    let (mut copy, sections) = split(component)?;
    for section in sections {
        if section.raw.id == CORE_MODULE {
            let data = &tidy_module(section.raw.data)?;
            RawSection {
                data,
                ..section.raw
            }
            .append_to(&mut copy);
        } else if section.name() != SECTION_NAME {
            section.raw.append_to(&mut copy);
        }
    }
    Ok(copy)
}

/// The module with a table of lines in place of its DWARF, which is many times the size of the code.
pub fn tidy_module(module: &[u8]) -> Result<Vec<u8>> {
    let (mut copy, sections) = split(module)?;
    let (dwarf, rest): (Vec<_>, Vec<_>) = sections
        .into_iter()
        .partition(|section| section.name().starts_with(".debug_"));
    rest.iter()
        .for_each(|section| section.raw.append_to(&mut copy));

    let contents = |name: &str| {
        let mut sections = dwarf.iter().filter_map(|section| section.custom.as_ref());
        let found = sections.find(|section| section.name() == name);
        found.map_or(&[][..], CustomSectionReader::data)
    };
    // A guest runs as well without, so DWARF that cannot be read is no reason to refuse it.
    if let Ok(Some(table)) = lines::table(contents) {
        CustomSection {
            name: lines::SECTION_NAME.into(),
            data: table.into(),
        }
        .append_to(&mut copy);
    }
    Ok(copy)
}

/// The header, and the sections.
fn split(wasm: &[u8]) -> Result<(Vec<u8>, Vec<Section<'_>>)> {
    let mut reader = BinaryReader::new(wasm, 0);
    let header = reader.read_bytes(HEADER_BYTES)?.to_vec();
    ensure!(header.starts_with(b"\0asm"), "a part is not WebAssembly");
    let mut sections = Vec::new();
    while !reader.eof() {
        let (id, mut contents) = (reader.read_u8()?, reader.read_reader()?);
        let custom = (id == CUSTOM)
            .then(|| CustomSectionReader::new(contents.clone()))
            .transpose()?;
        let data = contents.read_bytes(contents.bytes_remaining())?;
        sections.push(Section {
            raw: RawSection { id, data },
            custom,
        });
    }
    Ok((header, sections))
}
