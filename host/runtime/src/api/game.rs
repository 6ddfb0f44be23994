//! `kennel:game/game`

use kennel_abi::op::game::{CurrentKind, CurrentSession};
use kennel_abi::wit::game::Kind;

use super::import::{Import, Result};

pub(super) fn current_kind(call: &mut Import<'_, CurrentKind>, (): ()) -> wasmtime::Result<Kind> {
    Ok(call.game.last_kind.unwrap_or(Kind::Host))
}

pub(super) fn current_session(call: &mut Import<'_, CurrentSession>, (): ()) -> Result<i64> {
    Ok(call.world()?.session)
}
