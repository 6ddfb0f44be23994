//! A hook that the game raises: whom it is about, and what the guests' answers come to.

use std::marker::PhantomData;

use kennel_abi::wit::types::{Error, Id};
use kennel_abi::{Operation, Query};
use kennel_manifest::Hook;

use super::import::Uses;
use crate::game::{Action, GameState, Subject};

pub(crate) trait Question: Operation + Sized {
    const HOOK: Hook;
    const ENDS_AT_FIRST_ANSWER: bool;

    /// None if the call is about nobody, and so passes no filter.
    fn subject(arguments: &Self::Arguments) -> Option<Subject>;

    /// Whether a guest that skips idle calls is spared this one.
    fn is_idle(arguments: &Self::Arguments) -> bool;

    /// An error is the guest's fault.
    fn check(arguments: &Self::Arguments, answer: &Self::Answer) -> wasmtime::Result<()>;

    /// Whether the answer leaves the game as it would have been.
    fn abstains(answer: &Self::Answer) -> bool;

    fn action(arguments: &Self::Arguments, answer: &Self::Answer) -> Option<Action>;

    /// Makes one answer of those that do not abstain, of which there is at least one.
    fn combine(
        arguments: &Self::Arguments,
        answers: &mut Vec<Self::Answer>,
        game: Asker<'_, Self>,
    ) -> Option<Self::Answer>;
}

/// The game, as far as a hook's entry `uses` it.
pub(crate) struct Asker<'a, H>(&'a mut GameState, PhantomData<H>);

impl<'a, H> Asker<'a, H> {
    pub fn new(game: &'a mut GameState) -> Self {
        Self(game, PhantomData)
    }

    pub(super) fn knows(&self, id: &Id) -> bool {
        self.0.ids.has(id)
    }

    pub(super) fn ask<Q: Query>(&mut self, arguments: &Q::Arguments) -> Result<Q::Answer, Error>
    where
        H: Uses<Q>,
    {
        self.0.query::<Q>(arguments)
    }
}
