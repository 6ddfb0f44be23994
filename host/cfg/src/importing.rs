//! The file of a C# mod, whose sections may be named otherwise than the guest's.

use kennel_manifest::{Setting, fold};

use crate::document::lines;
use crate::reading::{Values, Warning};

/// Returns the values, how many were found, and warnings about those. The mod's other keys are no concern of ours.
///
/// A key is looked for in its own section, then in one that differs only by its number and punctuation, and then in
/// any section, if that leaves no doubt.
pub fn import(settings: &[Setting], text: &str) -> (Values, usize, Vec<Warning>) {
    let lines = lines(text);
    let mut values = Values::defaults(settings);
    let (mut count, mut warnings) = (0, Vec::new());
    for (index, Setting { section, key, .. }) in settings.iter().enumerate() {
        let namesakes = || settings.iter().filter(|it| fold(&it.key) == fold(key));
        let is_anothers = |name: &str| {
            bare(name) != bare(section) && namesakes().any(|it| bare(&it.section) == bare(name))
        };
        let named: Vec<_> = (lines.iter().rev())
            .filter_map(|line| Some((line, &text[line.value_of(key)?])))
            .filter(|(line, _)| !is_anothers(line.section))
            .collect();
        let Some(last @ (last_line, last_raw)) = named.first() else {
            continue;
        };
        let is_beyond_doubt = namesakes().count() == 1
            && (named.iter()).all(|(line, raw)| raw == last_raw || line.is_in(last_line.section));
        let found = (named.iter().find(|(line, _)| line.is_in(section)))
            .or((named.iter()).find(|(line, _)| bare(line.section) == bare(section)))
            .or(is_beyond_doubt.then_some(last));
        count += usize::from(found.is_some());
        let message = match found {
            Some((_, raw)) => values.take(index, raw),
            None => Some(format!(
                "{section}.{key} is not imported, since no section here is clearly [{section}]. Set it by hand."
            )),
        };
        let line = found.unwrap_or(last).0.number;
        warnings.extend(message.map(|message| Warning { line, message }));
    }
    (values, count, warnings)
}

/// `2. Wolf` and `02 - wolf` are both `wolf`.
fn bare(section: &str) -> String {
    let name = section.trim_start_matches(|c: char| !c.is_alphabetic());
    fold(name).replace(|c: char| !c.is_alphanumeric(), "")
}
