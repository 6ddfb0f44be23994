use crate::fixtures::{WORLD, parse, quarrel, state, trace};
use kennel_scenario::{Panel, Trace, plot};

fn draw(scenario: &str, trace: &Trace) -> String {
    let panel = Panel {
        heading: "<heading>",
        trace,
        marks_events: true,
    };
    plot(&parse(scenario).unwrap(), &[panel])
}

#[test]
fn names_and_commands_stay_text() {
    let scenario = r#"
        title = "a & b\u0001"
        seconds = 1
        peer = [{ name = "<script>" }]
        event = [{ time = 0, console = "</text>" }]"#;
    let svg = draw(
        scenario,
        &trace([state(0.0, "<script>", [0.0; 2], 25.0, None)]),
    );
    for text in [
        r"<title>a &amp; b\u{1}</title>",
        ">player &lt;script&gt;<",
        ">0 s: &gt; &lt;/text&gt;<",
        ">&lt;heading&gt;<",
    ] {
        assert!(svg.contains(text), "{text} is not in {svg}");
    }
    assert!(!svg.contains("<script") && !svg.contains("NaN"));
}

#[test]
fn the_legend_lists_only_what_is_shown() {
    let svg = draw(WORLD, &quarrel());
    let labels = ["followers", "hit", "death", "pit", "parked tames"];
    let shown = labels.map(|label| svg.contains(&format!(">{label}<")));
    assert_eq!(shown, [true, true, true, false, false]);
}

#[test]
fn straying_counts_every_sample_of_every_follower() {
    let samples = [("red", 0.0), ("wolf1", 40.0), ("wolf2", 10.0)];
    let trace = trace(samples.map(|(name, x)| state(0.0, name, [x, 0.0], 80.0, None)));
    assert_eq!(
        parse(WORLD).unwrap().straying(&trace).unwrap().to_string(),
        "farthest 40.0 m, mean 25.0 m, beyond 30 m 50% of the time"
    );
}
