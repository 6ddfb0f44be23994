//! How each thing looks, alike on the map and in the legend.

use super::svg::{BLUE, GREEN, GREY, INK, PURPLE, Svg, VERMILION, YELLOW};
use crate::scenario::Point;

/// In drawing order: the player lies on top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Wild,
    Parked,
    Follower,
    Player,
}

impl Role {
    pub fn colour(self) -> &'static str {
        match self {
            Role::Wild => VERMILION,
            Role::Parked => GREEN,
            Role::Follower => BLUE,
            Role::Player => INK,
        }
    }

    pub fn path(self, svg: &mut Svg, points: &[Point]) {
        let style = match self {
            Role::Player => "stroke-width='3.5'",
            Role::Follower => "stroke-width='1.4' opacity='.75'",
            Role::Wild | Role::Parked => "stroke-width='1.1' opacity='.65'",
        };
        svg.line(points, self.colour(), style);
    }

    fn radius(self) -> f64 {
        if self == Role::Player { 5.5 } else { 3.5 }
    }

    pub fn start(self, svg: &mut Svg, at: Point) {
        let style = format!("fill='#fff' stroke='{}' stroke-width='1.3'", self.colour());
        svg.circle(at, self.radius() - 0.7, &style);
    }

    pub fn end(self, svg: &mut Svg, at: Point) {
        let style = format!("fill='{}' stroke='#fff'", self.colour());
        svg.circle(at, self.radius() + 0.5, &style);
    }

    pub fn death(self, svg: &mut Svg, at: Point) {
        for (colour, width) in [("#fff", 4.5), (self.colour(), 2.2)] {
            let style = format!("stroke='{colour}' stroke-width='{width}'");
            svg.shape(at, "m-4-4l8 8m0-8l-8 8", &style);
        }
    }
}

pub fn teleport(svg: &mut Svg, from: Point, to: Point, colour: &str) {
    svg.line(
        &[from, to],
        colour,
        "stroke-dasharray='1 4' stroke-width='1.4'",
    );
}

pub fn hit(svg: &mut Svg, at: Point) {
    let style = format!("fill='{YELLOW}' stroke='#6b5d00' stroke-width='.7'");
    svg.shape(
        at,
        "m0-5l1.5 3.5 3.5 1.5-3.5 1.5-1.5 3.5-1.5-3.5-3.5-1.5 3.5-1.5z",
        &style,
    );
}

pub fn pit(svg: &mut Svg, at: Point, radius: f64) {
    let style = format!("fill='#dcd8cc' stroke='{GREY}' stroke-dasharray='3 3'");
    svg.circle(at, radius, &style);
}

pub fn event(svg: &mut Svg, [x, y]: Point, number: usize) {
    svg.circle([x, y], 8.0, &format!("fill='{PURPLE}' stroke='#fff'"));
    let style = "font-size='10' font-weight='bold' text-anchor='middle'";
    svg.text([x, y + 3.6], "#fff", style, &number.to_string());
}
