//! The followers' distance from their leader over time.

use super::marks;
use super::story::Story;
use super::svg::{BLUE, FAINT, GREY, PURPLE, Rect, Svg, round_step};
use crate::straying::Straying;
use crate::words::number;

/// The ranges that every panel's chart shares.
pub struct Axes {
    seconds: f64,
    metres: f64,
}

impl Axes {
    /// None if nobody follows.
    pub fn fitting(stories: &[Story], seconds: f64) -> Option<Axes> {
        let readings = stories.iter().flat_map(|story| &story.distances).flatten();
        let farthest = readings.map(|&(_, metres)| metres).reduce(f64::max)?;
        Some(Axes {
            seconds: seconds.max(1.0),
            metres: (farthest * 1.08).max(10.0),
        })
    }

    pub fn draw(&self, svg: &mut Svg, area: Rect, story: &Story) {
        let x = |t: f64| area.left + t / self.seconds * area.width;
        let y = |metres: f64| area.bottom() - metres / self.metres * area.height;
        let across = |metres: f64| {
            [
                [area.left + 1.0, y(metres)],
                [area.right() - 1.0, y(metres)],
            ]
        };
        svg.frame(area);

        for metres in ticks(self.metres, 2.0) {
            if metres > 0.0 {
                svg.line(&across(metres), FAINT, "");
            }
            let label = format!("{} m", number(metres));
            let style = "font-size='11' text-anchor='end'";
            svg.text([area.left - 5.0, y(metres) + 4.0], GREY, style, &label);
        }
        for t in ticks(self.seconds, 4.0) {
            let label = format!("{} s", number(t));
            let style = "font-size='11' text-anchor='middle'";
            svg.text([x(t), area.bottom() + 15.0], GREY, style, &label);
        }
        for series in &story.distances {
            let points: Vec<_> = series.iter().map(|&(t, m)| [x(t), y(m)]).collect();
            svg.line(&points, BLUE, "stroke-width='1.1' opacity='.65'");
        }
        if Straying::FAR_METRES < self.metres {
            let [left, right] = across(Straying::FAR_METRES);
            svg.line(&[left, right], GREY, "stroke-dasharray='4 4'");
            let label = format!("{} m", Straying::FAR_METRES);
            svg.text(
                [left[0] + 4.0, left[1] - 4.0],
                GREY,
                "font-size='10'",
                &label,
            );
        }
        let mut free_from = area.left;
        for (index, event) in story.events.iter().enumerate() {
            let (when, head) = (
                x(event.time),
                [x(event.time).max(free_from), area.top + 10.0],
            );
            svg.line(
                &[head, [when, head[1] + 14.0], [when, area.bottom()]],
                PURPLE,
                "",
            );
            marks::event(svg, head, index + 1);
            free_from = head[0] + 17.0;
        }
    }
}

/// Round values from 0 to `end`, at least `gaps` steps apart in all.
fn ticks(end: f64, gaps: f64) -> impl Iterator<Item = f64> {
    let step = round_step(end / gaps);
    let all = (0..).map(move |index| f64::from(index) * step);
    all.take_while(move |tick| *tick <= end)
}
