//! Places in a manifest's text, and the errors that point at them.

use toml::Spanned;

use crate::Error;

const MAX_DESCRIPTION_BYTES: usize = 1000;

pub(super) type Name = Spanned<String>;

/// The manifest's text, for turning a span into a line.
#[derive(Clone, Copy)]
pub(super) struct Source<'a>(pub &'a str);

impl Source<'_> {
    pub fn error<T>(self, place: &Spanned<T>, message: impl Into<String>) -> Error {
        Error::at(self.0, place.span().start, message)
    }

    /// Descriptions go into one-line comments and console lines, so line breaks become spaces.
    pub fn prose(self, text: &Name) -> Result<String, Error> {
        let prose = text
            .get_ref()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        if prose.len() > MAX_DESCRIPTION_BYTES || prose.contains(char::is_control) {
            return Err(self.error(
                text,
                format!("write up to {MAX_DESCRIPTION_BYTES} bytes of plain text"),
            ));
        }
        Ok(prose)
    }
}
