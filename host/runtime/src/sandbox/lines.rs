//! Files and lines for backtraces, from the tables that `kennel pack` makes. `tools/pack/src/lines.rs` has their format.

use anyhow::{Context, Result, ensure};
use wasmparser::{BinaryReader, Parser, Payload};

use crate::base::text::one_line;

const SECTION_NAME: &str = "kennel-lines";
const MAX_FILES: usize = 10_000;
const MAX_ROWS: usize = 1_000_000;
const MAX_FILE_CHARS: usize = 60;

#[derive(Default)]
pub(super) struct Lines {
    files: Vec<String>,
    /// By rising offset.
    rows: Vec<Row>,
}

struct Row {
    /// In the guest's file.
    offset: usize,
    file: usize,
    line: u32,
}

impl Lines {
    /// A table that is damaged or too large is ignored.
    pub fn of(wasm: &[u8]) -> Self {
        Self::read(wasm).unwrap_or_default()
    }

    fn read(wasm: &[u8]) -> Result<Self> {
        let (mut table, mut code) = (Self::default(), None);
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::CodeSectionStart { range, .. } => code = Some(range),
                Payload::CustomSection(section) if section.name() == SECTION_NAME => {
                    let code = code.take().context("a table follows no code")?;
                    table.add(section.data(), code.start as usize..code.end as usize)?;
                }
                _ => {}
            }
        }
        Ok(table)
    }

    fn add(&mut self, section: &[u8], code: std::ops::Range<usize>) -> Result<()> {
        let mut reader = BinaryReader::new(section, 0);
        let first_file = self.files.len();
        for _ in 0..reader.read_var_u32()? {
            ensure!(self.files.len() < MAX_FILES);
            self.files
                .push(one_line(reader.read_string()?, MAX_FILE_CHARS));
        }
        let mut offset = code.start;
        while !reader.eof() {
            offset += reader.read_var_u32()? as usize;
            let file = first_file + reader.read_var_u32()? as usize;
            let line = reader.read_var_u32()?;
            if offset >= code.end {
                break;
            }
            ensure!(self.rows.len() < MAX_ROWS);
            self.rows.push(Row { offset, file, line });
        }
        self.rows.push(Row {
            offset: code.end,
            file: 0,
            line: 0,
        });
        Ok(())
    }

    /// Such as `src/lib.rs:12`.
    pub fn place_of(&self, offset: usize) -> Option<String> {
        let after = self.rows.partition_point(|row| row.offset <= offset);
        let row = self.rows[..after].last().filter(|row| row.line > 0)?;
        Some(format!("{}:{}", self.files.get(row.file)?, row.line))
    }
}
