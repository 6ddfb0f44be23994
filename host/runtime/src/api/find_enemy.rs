//! `kennel:game/find-enemy`

use kennel_abi::wit::find_enemy::Search;
use kennel_abi::wit::types::Id;
use wasmtime::{Result, ensure};

use crate::game::{Action, Detail};

pub(super) fn is_short_enough(search: &Search, refused: &[Id]) -> Result<()> {
    let (refused, all) = (refused.len(), search.candidates.len());
    ensure!(refused <= all, "it refused {refused} of {all} candidates");
    Ok(())
}

pub(super) fn refuse_action(search: &Search, refused: &[Id]) -> Action {
    Action::new("ruled out {} enemies").with(Detail::Share(refused.len(), search.candidates.len()))
}
