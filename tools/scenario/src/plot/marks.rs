//! How each thing looks, alike on the map and in the legend.

use super::svg::{BLUE, GREEN, GREY, INK, ORANGE, PURPLE, Svg, VERMILION};
use crate::geometry::Point;
pub use crate::roles::Role;

impl Role {
    pub fn colour(self) -> &'static str {
        match self {
            Role::Wild => ORANGE,
            Role::Parked => GREEN,
            Role::Follower => BLUE,
            Role::Player => INK,
        }
    }

    pub fn path(self, svg: &mut Svg, points: &[Point]) {
        let style = match self {
            Role::Player => "stroke-width='3.5'",
            Role::Follower => "stroke-width='2' opacity='.75'",
            Role::Parked => "stroke-width='1.4' opacity='.75'",
            Role::Wild => "stroke-width='1' opacity='.7'",
        };
        svg.line(points, self.colour(), style);
    }

    fn radius(self) -> f64 {
        match self {
            Role::Player => 5.0,
            Role::Follower | Role::Parked => 4.0,
            Role::Wild => 2.7,
        }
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
        let (arm, weight) = (self.radius().max(3.5), 2.2);
        let cross = format!("m-{arm}-{arm}l{0} {0}m0-{0}l-{0} {0}", arm * 2.0);
        for (colour, width) in [("#fff", weight + 1.4), (self.colour(), weight)] {
            svg.shape(
                at,
                &cross,
                &format!("stroke='{colour}' stroke-width='{width:.1}'"),
            );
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
    let style = format!("fill='{VERMILION}' stroke='#fff' stroke-width='.5'");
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

/// An outline, with its kind written above.
pub fn area(svg: &mut Svg, [x, y]: Point, radius: f64, kind: &str) {
    let arc = |across: f64| format!("a{radius:.1} {radius:.1} 0 0 0 {across:.1} 0");
    let circle = arc(2.0 * radius) + &arc(-2.0 * radius);
    let style = format!("fill='none' stroke='{GREY}' stroke-width='1.5'");
    svg.shape([x - radius, y], &circle, &style);
    svg.text([x, y - radius - 4.0], GREY, "text-anchor='middle'", kind);
}
