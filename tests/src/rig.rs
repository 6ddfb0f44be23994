//! The runtime on a temporary BepInEx folder, with its real watcher and compiler, and no Mono.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

use bytemuck::pod_read_unaligned;
use kennel_abi::{
    EffectHeader, Following, GameKind, Hit, Key, Operation, Order, OrderKind, Search, Severity,
    World, effect,
};
use kennel_runtime::{LogQueue, Options, Runtime};
use tempfile::TempDir;

use crate::stub::{Keys, PLAYER, SESSION, Stub, WOLF};

const POLL: Duration = Duration::from_millis(3);
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Rig {
    pub runtime: Runtime,
    /// Each as `level [source] text`.
    pub log: Vec<String>,
    pub screen: Vec<String>,
    pub commands: BTreeSet<String>,
    pub keys: Keys,
    /// The kind and amount of each standing order that the loader has.
    pub orders: Vec<(OrderKind, f32)>,
    /// The longest that the runtime has held the game's thread. For benchmarks.
    pub longest_stall: Duration,
    printed: Vec<String>,
    folder: TempDir,
    _logging: tracing::subscriber::DefaultGuard,
}

impl Rig {
    /// A game in a world, started with these files. It shares compiled code with all other tests.
    pub fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let cache = crate::dist().join("cache");
        fs::create_dir_all(&cache)
            .and_then(|()| fs::create_dir(folder.path().join("cache")))
            .unwrap();
        std::os::unix::fs::symlink(cache, folder.path().join("cache/kennel")).unwrap();
        Self::in_folder(folder, files)
    }

    pub fn in_folder(folder: TempDir, files: &[(&str, &[u8])]) -> Self {
        files
            .iter()
            .for_each(|(path, bytes)| put(&folder.path().join(path), bytes));
        let (logs, keys) = (LogQueue::default(), Keys::default());
        let _logging = tracing::subscriber::set_default(logs.clone());
        let runtime = Runtime::new(
            Options {
                root: folder.path().into(),
                poll: POLL,
                logs,
            },
            Box::new(Stub(keys.clone())),
        )
        .unwrap();
        let (log, screen, commands, orders, printed, longest_stall) = Default::default();
        let mut rig = Self {
            runtime,
            log,
            screen,
            commands,
            keys,
            orders,
            longest_stall,
            printed,
            folder,
            _logging,
        };
        rig.enter(GameKind::HOST);
        rig
    }

    /// Ends the game, and starts it again on the same folder.
    pub fn restarted(mut self) -> Self {
        self.settle();
        let Self {
            folder,
            runtime,
            _logging,
            ..
        } = self;
        drop((runtime, _logging));
        Self::in_folder(folder, &[])
    }

    pub fn enter(&mut self, kind: GameKind) {
        self.runtime.world_entered(World {
            session: SESSION,
            kind,
            unused: 0,
        });
        self.settle();
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.folder.path().join(relative)
    }

    pub fn text(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    /// Saves a file, and does not wait for it to be noticed.
    pub fn drop_in(&self, relative: &str, bytes: impl AsRef<[u8]>) {
        put(&self.path(relative), bytes.as_ref());
    }

    pub fn save(&mut self, relative: &str, bytes: impl AsRef<[u8]>) {
        self.drop_in(relative, bytes);
        self.settle();
    }

    /// Changes one value in a settings file, as a player would.
    pub fn set(&mut self, file: &str, setting: &str, value: &str) {
        let (section, key) = setting.split_once('.').unwrap();
        let path = format!("config/{file}.cfg");
        self.save(
            &path,
            kennel_cfg::with_value(&self.text(&path), section, key, value),
        );
    }

    /// Runs frames of zero length until all that is in the folder has taken effect.
    pub fn settle(&mut self) {
        let scans = self.status().1 + 2;
        self.run_until(|(idle, now)| idle && now >= scans);
    }

    pub fn wait_for_scans(&mut self, count: u64) {
        let scans = self.status().1 + count;
        self.run_until(|(_, now)| now >= scans);
    }

    /// The other threads go on, and what they report stays in the queue.
    pub fn wait_for_scans_with_no_frame(&mut self, count: u64) {
        let scans = self.status().1 + count;
        self.wait_until(|rig| rig.status().1 >= scans);
    }

    /// Runs no frame of its own.
    pub fn wait_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            assert!(
                began.elapsed() < PATIENCE,
                "what the test waits for never came: {:#?}",
                self.log
            );
            thread::sleep(POLL / 3);
        }
    }

    pub fn pass(&mut self, seconds: f32) {
        for _ in 0..(seconds * 4.0) as u32 {
            self.run_until(|(idle, _)| idle);
            self.frame(0.25);
        }
    }

    pub fn frame(&mut self, seconds: f32) {
        self.timed(|runtime| runtime.frame(seconds));
    }

    /// The multiplier for a hit on the wolf.
    pub fn hit(&mut self) -> f32 {
        self.timed(|runtime| {
            runtime.hooks().on_damage(&Hit {
                victim: WOLF,
                attacker: PLAYER,
                ..Hit::default()
            })
        })
        .unwrap_or(1.0)
    }

    /// Whether a guest steers the wolf.
    pub fn follow(&mut self) -> bool {
        self.timed(|runtime| {
            runtime.hooks().follow(&Following {
                follower: WOLF,
                leader: PLAYER,
            })
        })
        .is_some()
    }

    /// Whether a guest refuses the wolf's one candidate.
    pub fn search(&mut self) -> bool {
        let mut refused = false;
        self.timed(|runtime| {
            runtime.hooks().find_enemy(
                &Search {
                    seeker: WOLF,
                    ..Search::default()
                },
                &[PLAYER],
                |_| refused = true,
            )
        });
        refused
    }

    /// Types a command, lets it take effect, and returns what it printed.
    pub fn console(&mut self, line: &str) -> String {
        let printed = self.ask(line);
        self.run_until(|(idle, _)| idle);
        printed
    }

    pub fn logged(&self, text: &str) -> Vec<&str> {
        self.log
            .iter()
            .filter(|line| line.contains(text))
            .map(String::as_str)
            .collect()
    }

    #[track_caller]
    pub fn assert_logged_once(&self, text: &str) {
        assert_eq!(self.logged(text).len(), 1, "{text:?} in {:#?}", self.log);
    }

    #[track_caller]
    pub fn assert_listed(&mut self, text: &str) {
        let list = self.console("kennel list");
        assert!(list.contains(text), "{text:?} in\n{list}\n{:#?}", self.log);
    }

    /// Runs a command, and waits for nothing that it starts.
    pub fn ask(&mut self, line: &str) -> String {
        self.runtime.command(line);
        self.apply_effects();
        std::mem::take(&mut self.printed).join("\n")
    }

    fn status(&mut self) -> (bool, u64) {
        let status = self.ask("kennel status");
        let words: Vec<_> = status.split([' ', ':', '\n']).collect();
        (words[0] == "idle", words[3].parse().unwrap())
    }

    fn run_until(&mut self, is_done: impl Fn((bool, u64)) -> bool) {
        self.wait_until(|rig| {
            rig.frame(0.0);
            is_done(rig.status())
        });
    }

    fn timed<R>(&mut self, event: impl FnOnce(&mut Runtime) -> R) -> R {
        let began = Instant::now();
        let answer = event(&mut self.runtime);
        self.apply_effects();
        self.longest_stall = self.longest_stall.max(began.elapsed());
        answer
    }

    fn apply_effects(&mut self) {
        let mut records = if self.runtime.has_effects() {
            self.runtime.take_effects()
        } else {
            &[]
        };
        while let Some((header, body)) = records.split_at_checked(size_of::<EffectHeader>()) {
            let header: EffectHeader = pod_read_unaligned(header);
            let (request, rest) = body.split_at(header.request_length as usize);
            let tail = &rest[..header.tail_length as usize];
            let text = String::from_utf8_lossy(tail).into_owned();
            match header.code {
                effect::Log::CODE => {
                    let level = ["debug", "info", "warning", "error"]
                        [pod_read_unaligned::<Severity>(request).0 as usize];
                    self.log
                        .push(format!("{level} [{}", text.replacen('\n', "] ", 1)));
                }
                effect::Print::CODE => self.printed.push(text),
                effect::ShowMessage::CODE => self.screen.push(text),
                effect::AddCommand::CODE => {
                    _ = self.commands.insert(text.lines().next().unwrap().into())
                }
                effect::RemoveCommand::CODE => _ = self.commands.remove(&text),
                effect::SetOrders::CODE => {
                    let orders: Vec<Order> = bytemuck::pod_collect_to_vec(tail);
                    self.orders = orders.iter().map(|it| (it.kind, it.amount)).collect();
                }
                effect::WriteKey::CODE => {
                    let key: Key = pod_read_unaligned(request);
                    self.keys
                        .lock()
                        .unwrap()
                        .insert((key.id.number, key.table.0, key.hash), tail.into());
                }
                _ => {}
            }
            records = &records[header.record_length as usize..];
        }
    }
}

/// All at once, so that a test that is held up never leaves half a file for the watcher.
fn put(path: &Path, bytes: &[u8]) {
    let unfinished = path.with_extension("part");
    fs::create_dir_all(path.parent().unwrap())
        .and_then(|()| fs::write(&unfinished, bytes))
        .unwrap();
    fs::rename(unfinished, path).unwrap();
}
