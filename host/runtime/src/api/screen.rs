//! `kennel:game/screen`

use kennel_abi::{Nothing, effect};

use super::state::{InstanceState, Result};
use crate::base::text::for_display;
use crate::game::bindings::wit::screen::Host;
use crate::game::bindings::wit::types::Error;

const MAX_CHARS: usize = 200;
const LINES_PER_SECOND: f64 = 1.0;
const BURST: f64 = 5.0;

impl Host for InstanceState {
    fn show(&mut self, text: String) -> Result<()> {
        self.charge(text.len())?;
        // The id comes first, so that no guest can pass for the game or for another.
        let line = format!("{}: {}", self.manifest.id, for_display(&text, MAX_CHARS));
        self.effect::<effect::ShowMessage>(line.as_bytes(), |state| {
            if !state
                .screen_lines
                .take(1.0, LINES_PER_SECOND, BURST, state.game.uptime)
            {
                return Err(Error::Limit("too many lines on the screen".into()).into());
            }
            Ok(Nothing::default())
        })
    }
}
