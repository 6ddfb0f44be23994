use crate::fixtures::{WORLD, parse, quarrel, state, trace};
use kennel_scenario::{Outcome, Trace, Verdict};

fn judge(form: &str, ours: &Trace, unmodded: Option<&Trace>) -> Verdict {
    let text = format!("{WORLD}[[expect]]\n{}", form.replace("; ", "\n"));
    parse(&text).unwrap().judge(ours, unmodded).remove(0)
}

/// Each case is an expectation, and then a line with its statement and any failure.
#[track_caller]
fn check(cases: &str) {
    let lines: Vec<_> = cases.trim().lines().map(str::trim).collect();
    for case in lines.chunks(2) {
        let verdict = judge(case[0], &quarrel(), None);
        let failure = verdict.failure.map(|seen| format!(" BUT {seen}"));
        assert_eq!(verdict.statement + &failure.unwrap_or_default(), case[1]);
    }
}

#[test]
fn distance() {
    check(
        r#"
        distance = ["wolf", "red"]; min = 3; max = 6
          every wolf is 3 to 6 m from red throughout
        distance = ["wolf", "red"]; max = 4.5
          every wolf is at most 4.5 m from red throughout BUT wolf1 and red were 6 m apart at 2 s (1 of 2 fail)
        distance = ["wolf", "red"]; max = 5; until = 1
          every wolf is at most 5 m from red throughout, up to 1 s
        distance = ["wolf", "red"]; min = 6; when = "ever"; members = "any"
          some wolf is at least 6 m from red at some time
        distance = ["wolf", "red"]; min = 7; when = "ever"; members = "any"
          some wolf is at least 7 m from red at some time BUT at best, wolf1 and red were 6 m apart at 2 s (2 of 2 fail)
        distance = ["wolf", "wolf"]; min = 5
          every wolf is at least 5 m from every wolf throughout
        distance = ["wolf1", [6, 1]]; equals = 1; when = "end"
          wolf1 is 1 ± 0.01 m from [6, 1] at the end
        distance = ["wolf1", [6, 0]]; max = 0.5; when = "end"; until = 1
          wolf1 is at most 0.5 m from [6, 0] at the end, up to 1 s BUT wolf1 was 1 m away at 1 s
        "#,
    );
}

#[test]
fn speed_health_and_life() {
    check(
        r#"
        speed = "wolf1"; max = 1; from = 2
          wolf1 has a speed of at most 1 m/s throughout, from 2 s on
        speed = "wolf1"; max = 1
          wolf1 has a speed of at most 1 m/s throughout BUT wolf1 moved at 2 m/s at 1 s
        health = "wolf2"; equals = 45; when = "ever"
          wolf2 has 45 ± 0.01 health at some time
        health = "wolf2"; min = 50
          wolf2 has at least 50 health throughout BUT wolf2 had 45 health at 1 s
        alive = "wolf2"; count = 0; when = "end"
          wolf2 has exactly 0 alive at the end
        alive = "wolf"; count = 2
          wolf has exactly 2 alive throughout BUT 1 of wolf lived at 2 s
        "#,
    );
}

#[test]
fn damage_moods_and_plates() {
    check(
        r#"
        hits = "wolf2"; mean = [52, 53]; largest = [70, 70]
          at least 1 hit on wolf2, 52 to 53 on average, the largest 70 to 70
        hits = "wolf2"; mean = [0, 50]
          at least 1 hit on wolf2, 0 to 50 on average BUT the mean of 2 was 52.500
        hits = "wolf2"; largest = [0, 60]
          at least 1 hit on wolf2, the largest 0 to 60 BUT the largest of 2 was 70.000
        aggravated = "wolf"; min = 1
          wolf has at least 1 aggravated throughout BUT wolf had 0 aggravated at 0 s
        nameplate = "wolf1"; text = "Wolf"
          red sees the plate "Wolf" over wolf1 throughout BUT wolf1 had no plate at 0 s
        disconnects = "red"
          at least 1 disconnect on red BUT found none
        "#,
    );
}

#[test]
fn target() {
    check(
        r#"
        target = "wolf1"; is = "wolf"; when = "ever"
          wolf1 targets wolf at some time
        target = "wolf2"; is = "any"; when = "ever"
          wolf2 has a target at some time BUT at best, wolf2 had no target at 0 s
        target = "wolf"; is_not = "red"
          every wolf never targets red
        target = "wolf1"; is_not = "wolf2"
          wolf1 never targets wolf2 BUT wolf1 targeted wolf2 at 1 s
        target = "wolf1"; is = "none"; when = "end"
          wolf1 does not target anything at the end
        target = "wolf1"; is = "none"
          wolf1 never targets anything BUT wolf1 targeted wolf2 at 1 s
        target_changes = "wolf1"; count = 1; from = 1
          wolf1 makes exactly 1 target change, from 1 s on
        target_changes = "wolf1"; max = 1
          wolf1 makes at most 1 target change BUT wolf1 had changed target 2 times at 2 s
        "#,
    );
}

#[test]
fn hits_and_text() {
    check(
        r#"
        hits = "wolf"; by = "wolf1"; count = 2
          exactly 2 hits on wolf by wolf1
        hits = "any"; by = "red"
          at least 1 hit by red BUT found none
        hits = "wolf2"; damage = 36; tolerance = 1; count = 1
          exactly 1 hit on wolf2 for 36 ± 1 damage
        hits = "wolf2"; damage = 40; until = 1
          at least 1 hit on wolf2 for 40 ± 0.01 damage, up to 1 s BUT found none; with other damage: wolf1 hit wolf2 for 35 at 0.5 s
        log = ""; level = "error"; count = 0
          no logged error
        log = "thick"; count = 0
          no log line with "thick" BUT found 1: "[fur] too thick" at 0 s
        log = "thick"; level = "info"
          at least 1 logged info with "thick" BUT found none; at another level: "[fur] too thick" at 0 s
        console = "fur"; count = 1
          exactly 1 console line with "fur"
        console = "died"
          at least 1 console line with "died" BUT found none; with other text: "fur 1.0.0" at 1.5 s
        screen = "died"
          at least 1 screen message with "died"
        screen = "died"; from = 2
          at least 1 screen message with "died", from 2 s on BUT found none
        "#,
    );
}

#[test]
fn what_matches_no_sample_fails() {
    check(
        r#"
        health = "wolf2"; min = 0; when = "end"
          wolf2 has at least 0 health at the end BUT there is no sample of wolf2 then; the last is at 1 s
        target = "wolf1"; is_not = "red"; from = 5
          wolf1 never targets red, from 5 s on BUT there is no sample of wolf1 then; the last is at 2 s
        distance = ["red", "red"]; max = 1
          red is at most 1 m from red throughout BUT there is nothing to measure
        "#,
    );
}

#[test]
fn an_unmodded_run_may_differ_in_text_lines_only() {
    let failure =
        |unmodded: Trace| judge("same_as_unmodded = true", &quarrel(), Some(&unmodded)).failure;
    let ours = quarrel();
    let lines = || {
        ours.behaviour()
            .map(|line| serde_json::to_value(line).unwrap())
    };
    assert_eq!(failure(trace(lines())), None);
    assert_eq!(
        failure(trace(lines().take(3))).unwrap(),
        r#"this run has {"t":0.5,"kind":"hit","attacker":"wolf1","victim":"wolf2","damage":35.0} where that has no more lines"#
    );
    let moved = state(0.0, "red", [0.001, 0.0], 25.0, None);
    assert!(failure(trace([moved].into_iter().chain(lines().skip(1)))).is_some());
}

#[test]
fn a_step_of_over_three_metres_is_a_teleport() {
    let steps = [(0.0, 0.0), (0.1, 3.0), (0.2, 6.5)];
    let mut written = Vec::new();
    let trace = trace(steps.map(|(t, x)| state(t, "red", [x, 0.0], 25.0, None)));
    trace.write(&mut written).unwrap();
    let written = String::from_utf8(written).unwrap();
    assert_eq!(
        written.lines().skip(3).collect::<Vec<_>>(),
        [r#"{"t":0.2,"kind":"teleport","name":"red","from":[3.0,40.0,0.0],"to":[6.5,40.0,0.0]}"#]
    );
}

#[test]
fn the_report_gives_line_reason_and_cause() {
    let forms = [
        "why = 'Nobody dies'; alive = 'wolf'; min = 2",
        "screen = ''",
    ];
    let verdicts = forms.map(|form| judge(form, &quarrel(), None)).into();
    let outcome = Outcome {
        trace: quarrel(),
        verdicts,
    };
    assert!(!outcome.passed());
    assert_eq!(
        outcome.to_string(),
        "  log   warning on red at 0 s: [fur] too thick
  FAIL  line 13: Nobody dies
        wolf has at least 2 alive throughout
        but 1 of wolf lived at 2 s
  ok    line 13: at least 1 screen message
Failed: 1 of 2 expectations did not hold."
    );
}
