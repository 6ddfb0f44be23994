//! A random outing among hazards, with players who have the guests and one who has none, as a scenario.

use std::fmt::Write;

use fastrand::Rng;

const ALL_FOUR: &str = "guests = ['leash', 'heel', 'husbandry', 'passive']";
const SITES: [f64; 2] = [0.0, 2000.0];
/// Everything lies within this many metres of a site's portal, and no hazard within `CLEARING`.
const SPREAD: f64 = 55.0;
const CLEARING: f64 = 5.0;
const HAZARDS: [(&str, f64); 10] = [
    ("water", 11.0),
    ("lava", 9.0),
    ("lava", 5.0),
    ("lava", 2.0),
    ("pit", 4.0),
    ("fire", 3.0),
    ("fire", 0.7),
    ("fire", 0.7),
    ("spikes", 2.0),
    ("spikes", 1.0),
];
/// A pen out of everyone's way, for the enemies that fall on a pack while its player is in a crypt.
const LAIR: Point = [-80.0, 80.0];
const ENEMIES_PER_SITE: u32 = 10;
/// Long enough for the minute within which a pack must come.
const REST_SECONDS: u32 = 65;

pub type Point = [f64; 2];

pub struct Hazard {
    pub kind: &'static str,
    pub at: Point,
    pub radius: f64,
}

/// It has the wolves `NAME-wolf1` and so on, if anyone can lift them.
pub struct Player {
    pub name: &'static str,
    pub has_guests: bool,
}

pub struct Outing {
    pub scenario: String,
    pub hazards: Vec<Hazard>,
    pub players: [Player; 3],
}

pub fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

impl Outing {
    /// By turns, the seeds have a dedicated server with the guests, a host with them, and a server with none.
    pub fn plan(seed: u64, seconds: u32) -> Self {
        let mut plan = Plan {
            random: Rng::with_seed(seed),
            hazards: Vec::new(),
        };
        let (mut areas, mut creatures) = (String::new(), String::new());
        for site in SITES {
            plan.lay_out(site, &mut areas, &mut creatures);
        }
        let (red_role, mut peers) = match seed % 3 {
            1 => (
                "client",
                format!("{{ name = 'server', role = 'dedicated', {ALL_FOUR} }},\n"),
            ),
            2 => ("host", String::new()),
            _ => (
                "client",
                "{ name = 'server', role = 'dedicated', kennel = false },\n".into(),
            ),
        };
        let players = [("red", true), ("green", true), ("blue", false)]
            .map(|(name, has_guests)| Player { name, has_guests });
        let mut events = String::new();
        for Player { name, has_guests } in &players {
            let role = if *name == "red" { red_role } else { "client" };
            let mods = if *has_guests {
                ALL_FOUR
            } else {
                "kennel = false"
            };
            let _ = writeln!(
                peers,
                "{{ name = '{name}', role = '{role}', god = true, {mods} }},"
            );
            if *has_guests || seed % 3 == 1 {
                let _ = writeln!(
                    creatures,
                    "{{ name = '{name}-wolf', prefab = 'Wolf', at = [0, 0], count = 3, level = 3, tamed = true, \
                     follows = '{name}', owner = '{name}' }},"
                );
            }
            // Only a server with heel can tell a client where it left its pack.
            let may_log_out = role == "client" && !seed.is_multiple_of(3);
            plan.roam(
                name,
                (*has_guests, may_log_out),
                seconds,
                &mut events,
                &mut creatures,
            );
        }
        let crossplay = seed.is_multiple_of(2);
        Self {
            scenario: format!(
                "seconds = {seconds}\nseed = {seed}\nlatency_ms = 60\nsample = 0.2\ncrossplay = {crossplay}\n\
                 peer = [\n{peers}]\narea = [\n{areas}]\ncreature = [\n{creatures}]\nevent = [\n{events}]\n\
                 expect = [{{ log = '', level = 'error', count = 0 }}, {{ disconnects = 'any', count = 0 }}]\n"
            ),
            hazards: plan.hazards,
            players,
        }
    }
}

struct Plan {
    random: Rng,
    hazards: Vec<Hazard>,
}

impl Plan {
    fn lay_out(&mut self, site: f64, areas: &mut String, creatures: &mut String) {
        let (hill, lair) = ([site + 30.0, 30.0], [site + LAIR[0], LAIR[1]]);
        let _ = writeln!(
            areas,
            "{{ kind = 'hill', at = {hill:?}, radius = 28, height = 12 }},\n\
             {{ kind = 'wall', at = {lair:?}, radius = 3 }},\n\
             {{ kind = 'dungeon', name = 'crypt{site}', at = [{site}, 0], radius = 8 }},"
        );
        for (kind, radius) in HAZARDS {
            let is_dug = matches!(kind, "water" | "pit");
            let at = self.pick(site, radius + 3.0, |_, at| {
                distance(at, [site, 0.0]) > radius + CLEARING
                    && (!is_dug || distance(at, hill) > radius + 30.0)
            });
            let _ = writeln!(
                areas,
                "{{ kind = '{kind}', at = {at:?}, radius = {radius} }},"
            );
            self.hazards.push(Hazard { kind, at, radius });
        }
        for number in 0..ENEMIES_PER_SITE {
            let at = self.pick(site, 2.0, |_, at| distance(at, [site, 0.0]) > 25.0);
            let _ = writeln!(
                creatures,
                "{{ name = 'enemy{site}-{number}', prefab = 'Greydwarf', at = {at:?}, level = 3 }},"
            );
        }
    }

    /// One player's doings, dealt like cards so that even a short run has every kind.
    fn roam(
        &mut self,
        who: &str,
        (has_guests, may_log_out): (bool, bool),
        seconds: u32,
        events: &mut String,
        creatures: &mut String,
    ) {
        let (mut time, mut site, mut here, mut cards) = (1, 0, [0.0, 0.0], Vec::new());
        while time + 60 < seconds {
            if cards.is_empty() {
                cards.extend([
                    "walk", "walk", "walk", "walk", "portal", "portal", "crypt", "rest", "relog",
                ]);
                self.random.shuffle(&mut cards);
            }
            let (began, mut ambush) = (time, String::new());
            let mut act = |action: String, takes: u32| {
                let _ = writeln!(events, "{{ time = {time}, who = '{who}', {action} }},");
                time += takes;
            };
            match cards.pop().expect("it was filled") {
                "walk" => {
                    // A server trusts ground that did not hurt the player, and nothing hurts these.
                    let goal = self.pick(SITES[site], 2.5, |plan, at| {
                        has_guests || plan.is_clear(here, at)
                    });
                    act(
                        format!("walk = {goal:?}"),
                        (distance(here, goal) / 3.0) as u32 + 3,
                    );
                    here = goal;
                }
                "rest" => time += REST_SECONDS,
                "relog" if may_log_out => {
                    act("leave = true".into(), 5);
                    act("join = true".into(), 8);
                }
                "relog" => {}
                card => {
                    if card == "crypt" {
                        let (name, lair) = (
                            format!("{who}-ambush{began}"),
                            [SITES[site] + LAIR[0], LAIR[1]],
                        );
                        act(format!("enter = 'crypt{}'", SITES[site]), 25);
                        let _ = writeln!(
                            creatures,
                            "{{ name = '{name}', prefab = 'Draugr', at = {lair:?} }},"
                        );
                        ambush = format!(
                            "{{ time = {}, who = '{name}', teleport = {here:?} }},\n",
                            began + 4
                        );
                    } else {
                        site ^= 1;
                    }
                    here = [SITES[site], 0.0];
                    act(format!("teleport = {here:?}"), 9 + self.random.u32(..20));
                }
            }
            events.push_str(&ambush);
        }
    }

    /// A point of the site that is `room` metres from every hazard, and that suits.
    fn pick(&mut self, site: f64, room: f64, suits: impl Fn(&Self, Point) -> bool) -> Point {
        loop {
            let [x, z] = [(); 2].map(|()| ((self.random.f64() * 2.0 - 1.0) * SPREAD).round());
            if self.has_room([site + x, z], room) && suits(self, [site + x, z]) {
                return [site + x, z];
            }
        }
    }

    fn has_room(&self, at: Point, room: f64) -> bool {
        (self.hazards.iter()).all(|hazard| distance(at, hazard.at) > hazard.radius + room)
    }

    fn is_clear(&self, from: Point, to: Point) -> bool {
        let along = |share: f64| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
        (0..=200).all(|step| self.has_room(along(f64::from(step) / 200.0), 1.5))
    }
}
