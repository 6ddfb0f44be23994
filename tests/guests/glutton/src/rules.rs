//! As many standing orders of each kind as a guest may give. They differ from one turn to the next.

use kennel::prelude::*;
use orders::{Avoid, Flight, Label, Passers, Scope, Selection, Spared, Truce};

pub const CREATURES: &[Role] = &[Role::Wild, Role::Parked, Role::Following];

pub fn give(kind: &str, herd: &[Id], turn: usize) -> Result<(), Error> {
    // Each has a range of its own that covers everyone, and the dearest test of state.
    let scopes = |count: usize| {
        (0..count).map(move |nth| Scope {
            unless: State::DEAD,
            within: (1000 + nth + turn % 2) as f32,
            ..Scope::of(CREATURES)
        })
    };
    let selections = || scopes(64).map(Selection::of);
    match kind {
        "labels" => {
            let label = |nth| Label {
                text: format!("{nth:02}{}", "-".repeat(29)),
                colour: None,
            };
            orders::set_labels(&Vec::from_iter(selections().zip((0..).map(label))))
        }
        "plates" => orders::set_nameplates(&Vec::from_iter(selections().map(|it| (it, 200.0)))),
        "passages" => {
            let passers = [Passers::Leader, Passers::Everyone][turn % 2];
            orders::set_passages(&Vec::from_iter(selections().map(|it| (it, passers))))
        }
        "intervals" => orders::set_think_intervals(&Vec::from_iter(scopes(64).map(|it| (it, 1)))),
        "avoidances" => {
            orders::set_avoidances(&Vec::from_iter(scopes(64).map(|it| (it, Avoid::WATER))))
        }
        "stops" => orders::set_stop_distances(&Vec::from_iter(scopes(64).map(|it| (it, 5.0)))),
        "standstills" => idling::set_standstills(&Vec::from_iter(scopes(64))),
        "reprieves" => summons::set_reprieves(&Vec::from_iter(scopes(256))),
        "flights" => {
            let threat = characters::local_player()?.unwrap().id;
            let flights = herd.iter().skip(turn % 2).take(1024);
            orders::set_flights(&Vec::from_iter(
                flights.map(|&creature| Flight { creature, threat }),
            ))
        }
        // Only the last spares players, and it excepts the first creature.
        "truces" => {
            let truce = |(nth, scope)| Truce {
                scope,
                except: match nth {
                    255 => vec![herd[0]],
                    _ => herd.iter().skip(4 * nth).take(4).copied().collect(),
                },
                spares: if nth == 255 {
                    Spared::PLAYERS
                } else {
                    Spared::BUILDINGS
                },
            };
            orders::set_truces(&Vec::from_iter(scopes(256).enumerate().map(truce)))
        }
        _ => panic!("{kind}"),
    }
}
