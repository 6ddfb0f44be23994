use std::fs::{self, File};
use std::process::Child;
use std::thread;
use std::time::{Duration, Instant};

use kennel_tests::Rig;

use crate::modder::{Modder, Ran};
use crate::{edit, with_project};

const PATIENCE: Duration = Duration::from_secs(300);

/// A running `kennel dev`.
struct Dev<'a> {
    modder: &'a Modder,
    process: Child,
    rounds: usize,
}

impl<'a> Dev<'a> {
    fn start(modder: &'a Modder, game: &std::path::Path) -> Self {
        let output = File::create(modder.path("output")).unwrap();
        let mut dev = modder.kennel("mine", "dev --game");
        dev.arg(game)
            .stdout(output.try_clone().unwrap())
            .stderr(output);
        Self {
            modder,
            process: dev.spawn().unwrap(),
            rounds: 0,
        }
    }

    /// All that it prints until it next waits for a save.
    fn round(&mut self) -> String {
        let began = Instant::now();
        loop {
            let output = fs::read_to_string(self.modder.path("output")).unwrap();
            let rounds: Vec<_> = output.split("Waiting for a save").collect();
            if rounds.len() > self.rounds + 1 {
                self.rounds += 1;
                return rounds[self.rounds - 1].into();
            }
            let is_running = self.process.try_wait().unwrap().is_none();
            assert!(is_running && began.elapsed() < PATIENCE, "{output}");
            thread::sleep(Duration::from_millis(50));
        }
    }
}

impl Drop for Dev<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

#[test]
fn each_save_reaches_the_running_game_unless_it_does_not_build() {
    let (modder, source) = (with_project("mine", "c"), "mine/src/main.c");
    let mut game = Rig::with(&[("plugins/another mod.dll", b"")]);
    let mut dev = Dev::start(&modder, &game.path(""));
    let mut after = |phrase: &str| {
        let round = dev.round();
        assert!(round.contains(phrase), "{round}");
        game.settle();
        (round, game.hit())
    };
    assert_eq!(after("Passed: ").1, 1.0);

    edit(
        &modder,
        source,
        "guest_string_t key = ",
        "return 0.25;\nguest_string_t key = ",
    );
    assert_eq!(after("FAIL").1, 0.25);

    fs::create_dir(modder.path("mine/scenarios")).unwrap();
    fs::write(
        modder.path("mine/scenarios/more.toml"),
        "seconds = 1\npeer = [{ name = \"red\" }]",
    )
    .unwrap();
    assert!(!after("more.toml: ok").0.contains("Packed"));

    edit(&modder, source, "return 0.25;", "return nonsense;");
    let (round, multiplier) = after("The old guest stays");
    assert!(round.contains("main.c:") && multiplier == 0.25, "{round}");

    edit(&modder, source, "return nonsense;", "return 0.75;");
    assert_eq!(after("Installed as").1, 0.75);
    assert_eq!(game.logged("Swapped from").len(), 2);
    assert_eq!(game.path("plugins").read_dir().unwrap().count(), 2);
}

#[test]
fn the_game_may_be_named_by_the_folder_that_holds_bepinex() {
    let modder = with_project("mine", "c");
    let wrong = Ran::of(&mut modder.kennel("mine", "dev --game .."));
    assert!(
        wrong.status == 1 && wrong.stderr.contains("no BepInEx folder"),
        "{wrong:?}"
    );

    modder.succeeds("mine", "build");
    let plugins = modder.path("a profile/BepInEx/plugins");
    fs::create_dir_all(plugins.join("Someone-Mine")).unwrap();
    fs::copy(
        modder.path("mine/mine.wasm"),
        plugins.join("Someone-Mine/old.wasm"),
    )
    .unwrap();
    let round = Dev::start(&modder, "../a profile".as_ref()).round();
    assert!(
        plugins.join("mine.wasm").is_file() && round.contains("old.wasm is also mine"),
        "{round}"
    );
}
