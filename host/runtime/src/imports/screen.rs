//! `kennel:game/screen`

use kennel_abi::{Nothing, effect};

use super::{Context, Result};
use crate::bindings::wit::screen::Host;
use crate::bindings::wit::types::Error;
use crate::text::for_display;

const MAX_CHARS: usize = 200;
const LINES_PER_SECOND: f64 = 1.0;
const BURST: f64 = 5.0;

impl Host for Context {
    fn show(&mut self, text: String) -> Result<()> {
        self.charge(text.len())?;
        // The id comes first, so that no guest can pass for the game or for another.
        let line = format!("{}: {}", self.manifest.id, for_display(&text, MAX_CHARS));
        self.effect::<effect::ShowMessage>(line.as_bytes(), |context| {
            if !context
                .screen_lines
                .take(1.0, LINES_PER_SECOND, BURST, context.session.uptime)
            {
                return Err(Error::Limit("too many lines on the screen".into()).into());
            }
            Ok(Nothing::default())
        })
    }
}
