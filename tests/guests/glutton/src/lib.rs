//! Breaks no rule, and takes all that the limits allow. Its deeds are done to the first creature, or to all.

mod rules;

use kennel::prelude::*;
use zdo::Value;

use rules::CREATURES;

kennel::guest!(Glutton);

const CENTRE: Vec3 = Vec3::new(0.0, 40.0, 0.0);

#[derive(Default)]
struct Glutton {
    habit: Vec<String>,
    /// In the order in which they were made.
    herd: Vec<Id>,
    cursor: Option<u64>,
    turns: usize,
    /// Of the deeds on ticks.
    granted: u32,
    refusal: Option<Error>,
}

impl Glutton {
    fn act(&mut self, words: &[&str]) -> Result<(), Error> {
        let number = |index: usize| words[index].parse::<f32>().unwrap();
        let count = |index| number(index) as usize;
        self.turns += 1;
        let (turn, herd) = (self.turns, &self.herd);
        let write = |key: &str, bytes| zdo::write(herd[0], key, &Value::Bytes(vec![1; bytes]));
        match words[0] {
            "add" => write(&host::random().to_string(), count(1)),
            "write" => write(words[1], count(2)),
            "keep" => zdo::set_data(herd[0], &vec![1; count(1)]),
            "wound" => zdo::write(herd[0], "health", &Value::Float(turn as f32)),
            "touch" => (turn * 20..turn * 20 + 20).try_for_each(|nth| {
                zdo::set_data(herd[nth % herd.len()], &[(nth / herd.len()) as u8])
            }),
            "send" => movement::teleport(herd[0], Vec3::new(number(1), number(2), number(3))),
            "look" => {
                (0..count(1)).try_for_each(|_| characters::within(CENTRE, 0.0, CREATURES).map(drop))
            }
            "rummage" => (0..count(1)).try_for_each(|_| zdo::within(CENTRE, 32.0, 0).map(drop)),
            "feel" => (0..count(1)).try_for_each(|_| {
                probes::meets_building(CENTRE.raised(20.0), CENTRE.raised(30.0), 5.0).map(drop)
            }),
            _ => words
                .iter()
                .try_for_each(|kind| rules::give(kind, herd, turn)),
        }
    }

    fn find_herd(&mut self, cursor: u64) -> Result<u64, Error> {
        let kinds = ["Boar", "Greydwarf"].map(|name| prefabs::find(name).unwrap().unwrap());
        let slice = zdo::scan(cursor, &kinds, 10_000)?;
        self.herd.extend(slice.found.iter().map(|it| it.id));
        self.herd.sort();
        Ok(slice.next)
    }
}

impl Tick for Glutton {
    fn tick(&mut self, _: &Settings, _elapsed: f32) {
        if let Some(cursor) = self.cursor {
            self.cursor = self.find_herd(cursor).ok().filter(|next| *next != 0);
        } else if !self.habit.is_empty() {
            let habit = self.habit.clone();
            match self.act(&Vec::from_iter(habit.iter().map(String::as_str))) {
                Ok(()) => self.granted += 1,
                Err(error) => self.refusal = Some(error),
            }
        }
    }
}

impl Lifecycle for Glutton {
    fn configure(&mut self, _: &Settings) {
        (self.cursor, self.herd) = (Some(0), Vec::new());
    }
}

impl Command for Glutton {
    fn run(&mut self, _: &Settings, _name: &str, words: &[&str]) -> Result<String, String> {
        Ok(match words {
            ["always", habit @ ..] => {
                self.habit = habit.iter().map(|word| (*word).into()).collect();
                let granted = std::mem::take(&mut self.granted);
                format!("{granted} granted, and then {:?}", self.refusal.take())
            }
            _ => format!("{} = {:?}", words.join(" "), self.act(words)),
        })
    }
}
