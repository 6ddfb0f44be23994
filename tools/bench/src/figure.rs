//! One measured cost, its baseline and its target.

use serde::Serialize;

#[derive(Serialize)]
pub struct Figure {
    pub work: String,
    pub unit: &'static str,
    pub kennel: Summary,
    /// What the baseline is; empty if there is none.
    pub beside: &'static str,
    pub baseline: Option<Summary>,
    pub targets: Vec<Target>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Summary {
    pub median: f64,
    pub p99: f64,
    pub mean: f64,
    pub samples: usize,
}

#[derive(Serialize)]
pub struct Target {
    pub of: &'static str,
    pub measured: f64,
    pub at_most: f64,
    pub met: bool,
}

impl Summary {
    /// Percentiles are by nearest rank, so each is one of the samples. There must be one.
    pub fn of(samples: &[f64]) -> Self {
        let mut sorted = samples.to_vec();
        sorted.sort_by(f64::total_cmp);
        let rank = |percent: usize| sorted[(sorted.len() * percent).div_ceil(100) - 1];
        Self {
            median: rank(50),
            p99: rank(99),
            mean: sorted.iter().sum::<f64>() / sorted.len() as f64,
            samples: sorted.len(),
        }
    }
}

impl Figure {
    pub fn new(work: impl Into<String>, unit: &'static str, samples: &[f64]) -> Self {
        Self {
            work: work.into(),
            unit,
            kennel: Summary::of(samples),
            beside: "",
            baseline: None,
            targets: Vec::new(),
        }
    }

    pub fn beside(self, beside: &'static str, samples: &[f64]) -> Self {
        Self {
            beside,
            baseline: Some(Summary::of(samples)),
            ..self
        }
    }

    fn ratio(&self) -> Option<f64> {
        let baseline = self.baseline.filter(|it| it.median > 0.0)?;
        Some(self.kennel.median / baseline.median)
    }

    /// `measure` is given Kennel's summary and the baseline's, which is Kennel's again if there is none.
    pub fn target(
        mut self,
        of: &'static str,
        at_most: f64,
        measure: impl FnOnce(Summary, Summary) -> f64,
    ) -> Self {
        let measured = measure(self.kennel, self.baseline.unwrap_or(self.kennel));
        self.targets.push(Target {
            of,
            measured,
            at_most,
            met: measured <= at_most,
        });
        self
    }
}

/// Of several rounds of one benchmark, each figure from the round in which its ratio, or else its median, is the middle one.
pub fn middle_of(rounds: Vec<Vec<Figure>>) -> Vec<Figure> {
    let mut rounds = Vec::from_iter(rounds.into_iter().map(Vec::into_iter));
    let rank = |it: &Figure| it.ratio().unwrap_or(it.kennel.median);
    let next = || {
        let mut alike: Vec<_> = rounds
            .iter_mut()
            .map(Iterator::next)
            .collect::<Option<_>>()?;
        alike.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        let middle = alike.len() / 2;
        alike.into_iter().nth(middle)
    };
    std::iter::from_fn(next).collect()
}

/// In Markdown, which reads well enough in a terminal.
pub fn table(figures: &[Figure]) -> String {
    let mut rows = vec![
        [
            "Work",
            "Kennel: median / 99th",
            "Baseline",
            "Ratio of medians",
            "Target",
        ]
        .map(String::from),
    ];
    for figure in figures {
        let spell = |summary: Summary| match summary.samples {
            1 => format!("{} {}", short(summary.median), figure.unit),
            _ => format!(
                "{} / {} {}",
                short(summary.median),
                short(summary.p99),
                figure.unit
            ),
        };
        let targets = figure.targets.iter().map(
            |Target {
                 of,
                 measured,
                 at_most,
                 met,
             }| {
                format!(
                    "{of} {} {} {}",
                    short(*measured),
                    if *met { "≤" } else { "MISSES" },
                    short(*at_most)
                )
            },
        );
        rows.push([
            figure.work.clone(),
            spell(figure.kennel),
            figure
                .baseline
                .map(|baseline| format!("{}: {}", figure.beside, spell(baseline)))
                .unwrap_or_default(),
            figure.ratio().map(short).unwrap_or_default(),
            targets.collect::<Vec<_>>().join("; "),
        ]);
    }
    let widths: [usize; 5] = std::array::from_fn(|column| {
        rows.iter()
            .map(|row| row[column].chars().count())
            .max()
            .unwrap_or(0)
    });
    rows.insert(1, widths.map(|width| "-".repeat(width)));
    let line = |row: &[String; 5]| {
        let cells = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!(" {cell:width$} |"));
        format!("|{}\n", cells.collect::<String>())
    };
    rows.iter().map(line).collect()
}

/// About three significant digits.
pub fn short(number: f64) -> String {
    let decimals = match number.abs() {
        100.0.. => return format!("{number:.0}"),
        10.0.. => 1,
        1.0.. => 2,
        _ => 3,
    };
    format!("{number:.decimals$}")
        .trim_end_matches('0')
        .trim_end_matches('.')
        .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let summary = Summary::of(&(1..=200).rev().map(f64::from).collect::<Vec<_>>());
        assert_eq!(
            summary,
            Summary {
                median: 100.0,
                p99: 198.0,
                mean: 100.5,
                samples: 200
            }
        );
        assert_eq!(Summary::of(&[7.0]).p99, 7.0);
    }

    #[test]
    fn each_figure_comes_from_its_middle_round() {
        let round = |own, bare, alone| {
            vec![
                Figure::new("Beside", "ns", &[own]).beside("bare", &[bare]),
                Figure::new("Alone", "ns", &[alone]),
            ]
        };
        let rounds = vec![
            round(9.0, 9.0, 5.0),
            round(6.0, 1.0, 7.0),
            round(2.0, 1.0, 1.0),
        ];
        let medians = Vec::from_iter(middle_of(rounds).iter().map(|it| it.kennel.median));
        assert_eq!(medians, [2.0, 5.0]);
    }

    #[test]
    fn a_missed_target_stays_in_the_table() {
        let figure = Figure::new("Work", "ns", &[300.0])
            .beside("bare", &[100.0])
            .target("ratio", 2.0, |own, bare| own.median / bare.median);
        assert!(
            table(&[figure]).contains("| bare: 100 ns | 3                | ratio 3 MISSES 2 |")
        );
    }
}
