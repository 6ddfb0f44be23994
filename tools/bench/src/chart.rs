//! A bar for each target, as long as the share of it that was used.

use crate::figure::{Figure, short};

const LEFT: f64 = 470.0;
const TARGET_WIDTH: f64 = 240.0;
const ROW: usize = 22;

/// A worse miss is cut off here.
const LONGEST: f64 = 1.4;

pub fn draw(figures: &[Figure]) -> String {
    let targets: Vec<_> = figures
        .iter()
        .flat_map(|figure| figure.targets.iter().map(move |target| (figure, target)))
        .collect();
    let (height, line) = (ROW * (targets.len() + 2), LEFT + TARGET_WIDTH);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 {height}" font-family="sans-serif" font-size="12" fill="#222">
<rect width="900" height="{height}" fill="#fff"/>
<text x="{line}" y="18" text-anchor="middle">target</text>
<path d="M{line} 24V{height}" stroke="#888" stroke-dasharray="4 3"/>
"##
    );
    for (index, (figure, target)) in targets.into_iter().enumerate() {
        // A target may be 0, and so may what was measured.
        let share = (target.measured / target.at_most.max(f64::MIN_POSITIVE)).clamp(0.0, LONGEST);
        let (top, width) = (ROW * (index + 1) + 8, share * TARGET_WIDTH);
        let (baseline, colour) = (top + 12, if target.met { "#2b7bba" } else { "#d95f02" });
        svg += &format!(
            r##"<text x="{}" y="{baseline}" text-anchor="end">{}: {}</text>
<rect x="{LEFT}" y="{top}" width="{width:.1}" height="15" fill="{colour}"/>
<text x="{:.1}" y="{baseline}" stroke="#fff" stroke-width="3" paint-order="stroke">{} of {}</text>
"##,
            LEFT - 8.0,
            figure.work,
            target.of,
            LEFT + width + 6.0,
            short(target.measured),
            short(target.at_most)
        );
    }
    svg + "</svg>\n"
}
