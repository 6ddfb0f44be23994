use std::fmt;

/// Why a manifest was refused. The caller adds the file's name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    pub line: Option<usize>,
    pub message: String,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self {
            line: None,
            message: message.into(),
        }
    }

    pub(crate) fn at(text: &str, offset: usize, message: impl Into<String>) -> Self {
        let breaks = text
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count();
        Self {
            line: Some(breaks + 1),
            message: message.into(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Error {}
