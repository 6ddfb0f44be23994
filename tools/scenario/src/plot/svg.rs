//! The few SVG elements that a plot is made of. Positions are in pixels.

use crate::geometry::{Point, distance};
use crate::words::printable;

/// A line may leave out any point that lies this close to it.
const TOLERANCE_PIXELS: f64 = 0.4;

// From Okabe and Ito's palette, whose colours stay apart under each kind of colour blindness.
pub const BLUE: &str = "#0072b2";
pub const ORANGE: &str = "#e69f00";
pub const GREEN: &str = "#009e73";
pub const VERMILION: &str = "#d55e00";
pub const PURPLE: &str = "#b4568c";
pub const INK: &str = "#1b1f24";
pub const GREY: &str = "#5d6670";
pub const FAINT: &str = "#e9e8e2";

#[derive(Clone, Copy)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn right(&self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(&self) -> f64 {
        self.top + self.height
    }
}

#[derive(Default)]
pub struct Svg(String);

impl Svg {
    pub fn finish(self, title: &str, width: f64, height: f64) -> String {
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="12" stroke-linejoin="round" stroke-linecap="round">
<title>{}</title>
<rect width="100%" height="100%" rx="8" fill="#faf9f6"/>
{}</svg>
"##,
            escape(title),
            self.0
        )
    }

    pub fn frame(&mut self, area: Rect) {
        self.0 += &format!(
            "<rect x='{:.1}' y='{:.1}' width='{:.1}' height='{:.1}' fill='#fff' stroke='#cfcec6'/>\n",
            area.left, area.top, area.width, area.height
        );
    }

    /// Cuts off whatever `draw` puts outside the area.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Svg)) {
        let Rect {
            left,
            top,
            width,
            height,
        } = area;
        self.0 +=
            &format!("<svg x='{left:.1}' y='{top:.1}' width='{width:.1}' height='{height:.1}'");
        self.0 += &format!(" viewBox='{left:.1} {top:.1} {width:.1} {height:.1}'>\n");
        draw(self);
        self.0 += "</svg>\n";
    }

    pub fn text(&mut self, [x, y]: Point, colour: &str, style: &str, text: &str) {
        let text = escape(text);
        self.0 += &format!("<text x='{x:.1}' y='{y:.1}' fill='{colour}' {style}>{text}</text>\n");
    }

    pub fn circle(&mut self, [x, y]: Point, radius: f64, style: &str) {
        self.0 += &format!("<circle cx='{x:.1}' cy='{y:.1}' r='{radius:.1}' {style}/>\n");
    }

    pub fn line(&mut self, points: &[Point], colour: &str, style: &str) {
        let points = simplified(points);
        let points: Vec<_> = points
            .iter()
            .map(|[x, y]| format!("{x:.1},{y:.1}"))
            .collect();
        let points = points.join(" ");
        self.0 += &format!("<polyline points='{points}' fill='none' stroke='{colour}' {style}/>\n");
    }

    /// `outline` is path data relative to the point.
    pub fn shape(&mut self, [x, y]: Point, outline: &str, style: &str) {
        self.0 += &format!("<path d='M{x:.1} {y:.1}{outline}' {style}/>\n");
    }
}

/// The largest of 1, 2, 5, 10, 20 … that is at most `limit`.
pub fn round_step(limit: f64) -> f64 {
    let power = 10f64.powf(limit.log10().floor());
    let fitting = [5.0, 2.0].into_iter().find(|step| step * power <= limit);
    fitting.unwrap_or(1.0) * power
}

fn escape(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}

/// Ramer, Douglas and Peucker's algorithm.
fn simplified(points: &[Point]) -> Vec<Point> {
    let mut kept = Vec::from_iter(points.first().copied());
    let mut stretches = vec![points];
    while let Some(stretch) = stretches.pop() {
        let &[first, .., last] = stretch else {
            continue;
        };
        let offsets = stretch.iter().map(|&point| offset(point, first, last));
        match offsets.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((corner, offset)) if offset > TOLERANCE_PIXELS => {
                stretches.extend([&stretch[corner..], &stretch[..=corner]]);
            }
            _ => kept.push(last),
        }
    }
    kept
}

/// From the segment and not its whole line, or a walk out and back would vanish.
fn offset(point: Point, from: Point, to: Point) -> f64 {
    let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
    let along = (point[0] - from[0]) * dx + (point[1] - from[1]) * dy;
    let share = (along / (dx * dx + dy * dy).max(f64::EPSILON)).clamp(0.0, 1.0);
    distance(point, [from[0] + share * dx, from[1] + share * dy])
}

#[cfg(test)]
mod tests {
    use super::simplified;

    #[test]
    fn a_straight_walk_keeps_its_ends_and_the_place_where_it_turns_back() {
        let walk: Vec<_> = (0..=50)
            .chain((10..50).rev())
            .map(|x| [f64::from(x), 0.0])
            .collect();
        assert_eq!(simplified(&walk), [[0.0, 0.0], [50.0, 0.0], [10.0, 0.0]]);
    }
}
