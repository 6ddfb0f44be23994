//! The key under the panels. It lists only what the picture shows.

use super::marks::{self, Role};
use super::story::Story;
use super::svg::{GREY, INK, Rect, Svg};
use crate::geometry::Point;
use crate::scenario::Scenario;
use crate::words::{number, shortened};

const ROW: f64 = 22.0;
/// An estimate, since the viewer picks the font.
const LETTER_WIDTH: f64 = 6.8;

enum Symbol {
    Path(Role),
    Start,
    End,
    Hit,
    Death,
    Teleport,
    Pit,
    Event(usize),
}

impl Symbol {
    fn draw(&self, svg: &mut Svg, [x, y]: Point) {
        let (left, right) = ([x - 9.0, y], [x + 9.0, y]);
        match *self {
            Symbol::Path(role) => svg.line(&[left, right], role.colour(), "stroke-width='3.5'"),
            Symbol::Start => Role::Player.start(svg, [x, y]),
            Symbol::End => Role::Player.end(svg, [x, y]),
            Symbol::Hit => marks::hit(svg, [x, y]),
            Symbol::Death => Role::Player.death(svg, [x, y]),
            Symbol::Teleport => marks::teleport(svg, left, right, GREY),
            Symbol::Pit => marks::pit(svg, [x, y], 7.0),
            Symbol::Event(number) => marks::event(svg, [x, y], number),
        }
    }
}

/// Fills rows from the top of `area`, and returns where they end.
pub fn draw(svg: &mut Svg, area: Rect, scenario: &Scenario, stories: &[Story]) -> f64 {
    let (mut x, mut y) = (area.left, area.top + ROW / 2.0);
    for (symbol, label) in entries(scenario, stories) {
        let width = 24.0 + label.chars().count() as f64 * LETTER_WIDTH;
        if x > area.left && (x + width > area.right() || matches!(symbol, Symbol::Event(1))) {
            (x, y) = (area.left, y + ROW);
        }
        symbol.draw(svg, [x + 9.0, y]);
        svg.text([x + 24.0, y + 4.0], INK, "", &label);
        x += width + 14.0;
    }
    y + ROW / 2.0
}

fn entries(scenario: &Scenario, stories: &[Story]) -> Vec<(Symbol, String)> {
    let tracks = || stories.iter().flat_map(|story| &story.tracks);
    let path = |role, label| (tracks().any(|t| t.role == role), Symbol::Path(role), label);
    let player = format!("player {}", shortened(&scenario.players().join(", "), 24));
    let any_hit = stories.iter().any(|story| !story.hits.is_empty());
    let any_teleport = tracks().any(|track| track.legs.len() > 1);
    let marks = [
        path(Role::Player, player.as_str()),
        path(Role::Follower, "followers"),
        path(Role::Parked, "parked tames"),
        path(Role::Wild, "wild creatures"),
        (true, Symbol::Start, "start"),
        (true, Symbol::End, "end"),
        (any_hit, Symbol::Hit, "hit"),
        (tracks().any(|track| track.died), Symbol::Death, "death"),
        (any_teleport, Symbol::Teleport, "teleport"),
        (
            scenario.areas.iter().any(|area| area.kind == "pit"),
            Symbol::Pit,
            "pit",
        ),
    ];
    let marks = marks.into_iter().filter(|(shown, ..)| *shown);

    let events = stories.iter().map(|story| &story.events);
    let events = events.max_by_key(|all| all.len()).into_iter().flatten();
    let events = events.enumerate().map(|(index, event)| {
        let label = format!("{} s: {}", number(event.time), event.label);
        (Symbol::Event(index + 1), label)
    });
    marks
        .map(|(_, symbol, label)| (symbol, label.to_owned()))
        .chain(events)
        .collect()
}
