//! How tames look and feel to this game's player: their nameplates, and walking through them.

use kennel::orders::{Label, Passers, Scope, Selection};
use kennel::prelude::*;

use crate::{CollisionSettings, NameplatesSettings, PassThroughTames};

fn tames() -> Selection {
    Selection::of(Scope::of(&[Role::Parked, Role::Following]))
}

fn followers() -> Selection {
    Selection::of(Scope::of(&[Role::Following]))
}

pub fn nameplates(settings: &NameplatesSettings) -> Option<(Selection, f32)> {
    let own = Selection {
        own_followers: true,
        ..followers()
    };
    settings
        .always_show
        .then_some((own, settings.show_distance))
}

pub fn label(settings: &NameplatesSettings) -> Option<(Selection, Label)> {
    let sleepers = Selection {
        states: State::ASLEEP,
        ..tames()
    };
    let label = Label {
        text: settings.sleeping_label.clone(),
        colour: Some(settings.sleeping_label_color.clone()),
    };
    (!label.text.is_empty()).then_some((sleepers, label))
}

pub fn passage(settings: &CollisionSettings) -> Option<(Selection, Passers)> {
    match settings.pass_through_tames {
        PassThroughTames::All => Some((tames(), Passers::Everyone)),
        PassThroughTames::Following => Some((followers(), Passers::Leader)),
        PassThroughTames::Off => None,
    }
}
