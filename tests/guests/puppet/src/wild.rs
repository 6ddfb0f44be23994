//! The console commands for tempers, estimates, and the orders about fleeing and showing.

use kennel::prelude::*;
use orders::{Flight, Label, Passers, Scope, Selection};

use crate::arguments::{id, number, shown};

pub fn call(arguments: &[&str]) -> Result<String, String> {
    let everyone = Scope::of(&[Role::Wild, Role::Parked, Role::Following]);
    Ok(match *arguments {
        ["temper", who] => shown(characters::temper_of(id(who)?)),
        ["anger", who] => shown(control::set_aggravated(id(who)?, true)),
        ["pacify", who] => shown(control::set_aggravated(id(who)?, false)),
        ["weigh", who, armour] => {
            let gear = combat::local_gear().ok().flatten().ok_or("no gear")?;
            let armour = number(armour)?;
            shown(combat::strongest_hit_by(
                id(who)?,
                combat::Gear { armour, ..gear },
            ))
        }
        ["flee", who, threat] => shown(orders::set_flights(&[Flight {
            creature: id(who)?,
            threat: id(threat)?,
        }])),
        ["plates", metres] => shown(orders::set_nameplates(&[(
            Selection::of(everyone),
            number(metres)?,
        )])),
        ["label", text, ref colour @ ..] => {
            let label = Label {
                text: text.into(),
                colour: colour.first().map(|colour| (*colour).into()),
            };
            shown(orders::set_labels(&[(Selection::of(everyone), label)]))
        }
        ["ghosts"] => shown(orders::set_passages(&[(
            Selection::of(everyone),
            Passers::Everyone,
        )])),
        _ => return Err("unknown".into()),
    })
}
