//! Asks the interested guests one of the game's questions.

use kennel_abi::codec;
use kennel_abi::wit::types::Error;

use super::Guests;
use crate::api::{Asker, Entry, Question};
use crate::game::{Filter, GameState, check_points};
use crate::sandbox::{Export, Exports, Store};

impl Guests {
    /// Writes the guests' combined answer to `reply`, unless all abstain. `answers` is room for their own.
    #[inline]
    pub(super) fn ask<H: Question + Export>(
        &mut self,
        arguments: &H::Arguments,
        answers: &mut Vec<H::Answer>,
        game: &mut Box<GameState>,
        reply: &mut Vec<u8>,
    ) {
        let Some(subject) = H::subject(arguments) else {
            return;
        };
        game.ids.note(arguments);
        let wants = |it: &Filter| it.admits(&subject) && !(it.skips_idle && H::is_idle(arguments));
        let call = |exports: &Exports, store: &mut Store| {
            let answer = H::call(exports, store, arguments)?;
            if let Err(Error::Invalid(cause)) = check_points(&answer) {
                wasmtime::bail!("{cause}");
            }
            H::check(arguments, &answer).map(|()| answer)
        };
        for index in 0..self.list.len() {
            if self.list[index].filter(H::HOOK).is_some_and(wants)
                && let Ok(answer) = self.call(index, Entry::Hook(H::HOOK), game, call)
                && !H::abstains(&answer)
            {
                if let Some((id, action)) = subject.id.zip(H::action(arguments, &answer)) {
                    self.list[index]
                        .journal
                        .note(id, H::CODE, action, game.uptime);
                }
                answers.push(answer);
                if H::ENDS_AT_FIRST_ANSWER {
                    break;
                }
            }
        }
        if !answers.is_empty()
            && let Some(answer) = H::combine(arguments, answers, Asker::new(game))
            && game.ids.check(&answer).is_ok()
        {
            codec::append(&answer, reply);
        }
        answers.clear();
    }
}
