//! Follows `docs/tutorial.md`. A block of `sh` is run; a block with `file=PATH` or `append=PATH` is written there; and
//! each line of a block of `text` must have been printed by the commands just before it.

use std::fs;

use kennel_tests::root;

use crate::modder::{Modder, Ran};

const MARK: &str = "--- the next block ---";

#[test]
fn the_tutorial_works_as_written() {
    let page = fs::read_to_string(root().join("docs/tutorial.md")).unwrap();
    let (mut script, mut promised) = (String::from("set -e\nexec 2>&1\n"), vec![Vec::new()]);
    for block in page.split("```").skip(1).step_by(2) {
        let (kind, body) = block.split_once('\n').unwrap();
        match (kind, kind.split_once('=')) {
            ("sh", _) => {
                script += &format!("echo '{MARK}'\n{body}");
                promised.push(Vec::new());
            }
            ("text", _) => promised.last_mut().unwrap().extend(body.lines()),
            (_, Some((how, path))) => {
                let redirection = if how.ends_with("append") { ">>" } else { ">" };
                script += &format!("cat {redirection} {path} <<'END'\n{body}END\n");
            }
            _ => panic!("a block of {kind:?} would go untested"),
        }
    }

    let ran = Ran::of(Modder::new().program("sh", "").args(["-c", &script]));
    assert!(
        ran.status == 0 && promised.concat().len() > 5,
        "{}",
        ran.stdout
    );
    for (printed, lines) in ran.stdout.split(MARK).zip(promised) {
        for piece in lines.iter().flat_map(|line| line.split('…')) {
            assert!(printed.contains(piece), "{piece:?} is not in:\n{printed}");
        }
    }
}
