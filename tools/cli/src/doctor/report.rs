//! What was found in a BepInEx folder.

use std::path::Path;

#[derive(Default)]
pub struct Report {
    /// Each with its remedy.
    findings: Vec<(String, String)>,
    /// What may well be meant, and so is no finding.
    notes: Vec<String>,
}

impl Report {
    pub fn find(&mut self, problem: String, remedy: impl Into<String>) {
        self.findings.push((problem, remedy.into()));
    }

    pub fn note(&mut self, note: String) {
        self.notes.push(note);
    }

    pub fn is_clean(&self) -> bool {
        self.findings.is_empty()
    }

    pub fn lines(&self, examined: [(usize, &str); 2], bepinex: &Path) -> Vec<String> {
        let mut lines = vec![String::new()];
        for (problem, remedy) in &self.findings {
            lines.extend([problem.clone(), format!("  Remedy: {remedy}"), "".into()]);
        }
        lines.extend(self.notes.iter().map(|note| format!("Note: {note}")));
        let findings = match self.findings.len() {
            0 => "No findings".into(),
            count => counted((count, "finding")),
        };
        let [guests, plugins] = examined.map(counted);
        lines.push(format!(
            "{findings} under {}, which has {guests} and {plugins}.",
            bepinex.display()
        ));
        lines
    }
}

fn counted((count, noun): (usize, &str)) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
