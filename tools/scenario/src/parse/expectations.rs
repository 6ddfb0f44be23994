//! `[[expect]]`: what must be true of the trace.

use super::bounds::{RawBounds, amount, range};
use super::names::Names;
use super::readings;
use super::source::{Place, Result, Source, Value, entries, read};
use super::values::{
    Number, Numbers, Text, allow_only, choice, name, number, one_of, optional, point, whole, yes,
};
use crate::expect::{
    Bounds, Channel, Check, Counter, Expectation, Group, Hits, Landing, Link, Measure, Nameplate,
    Quantifier, Target, Teleports, When,
};
use crate::geometry::Shape;
use serde::Deserialize;
use serde::de::DeserializeOwned;

const MOST_PAIRS: usize = 10_000;

const COMMON: &str = "why from until";
const SAMPLED: &str = "min max equals tolerance when members";
const HEADS: &str = "count min max when";
const TOTAL: &str = "count min max members";
const SUM: &str = "min max equals tolerance members";

const WATCHED: &str = "min max equals tolerance is is_not exists default peer when members";

type Read = fn(&Reader) -> Result<Check>;

/// Each form's key, the other keys that it takes, and how it is read.
#[rustfmt::skip]
const FORMS: &[(&str, &str, Read)] = &[
    ("distance", SAMPLED, |it| it.measure(it.distance()?)),
    ("speed", SAMPLED, |it| it.measure(Measure::Speed(it.group()?))),
    ("health", SAMPLED, |it| it.vital(Measure::Health)),
    ("height", SAMPLED, |it| it.measure(Measure::Height(it.body()?))),
    ("north_of", SAMPLED, |it| it.measure(it.between(Measure::NorthOf)?)),
    ("east_of", SAMPLED, |it| it.measure(it.between(Measure::EastOf)?)),
    ("inside", "when members", |it| it.place(true)),
    ("outside", "when members", |it| it.place(false)),
    ("alive", HEADS, |it| it.vital(Measure::Alive)),
    ("pregnant", HEADS, |it| it.measure(Measure::Pregnant(it.body()?))),
    ("alerted", HEADS, |it| it.measure(Measure::Alerted(it.body()?))),
    ("aggravated", HEADS, |it| it.measure(Measure::Aggravated(it.body()?))),
    ("nameplate", "peer shown text when members", |it| it.nameplate()),
    ("population", HEADS, |it| it.measure(Measure::Population(it.prefabs()?))),
    ("owner", "is is_not when members", |it| it.link(Link::Owner)),
    ("owner_changes", TOTAL, |it| it.measure(Measure::OwnerChanges(it.body()?))),
    ("ticks", TOTAL, |it| it.measure(Measure::Counter(Counter::Ticks, it.body()?))),
    ("thought_seconds", SUM, |it| it.measure(Measure::Counter(Counter::ThoughtSeconds, it.body()?))),
    ("steps", TOTAL, |it| it.measure(Measure::Counter(Counter::Steps, it.body()?))),
    ("breeding_counts", TOTAL, |it| it.measure(Measure::Counter(Counter::BreedingCounts, it.peer()?))),
    ("most_thinkers", TOTAL, |it| it.measure(Measure::Counter(Counter::MostThinkers, it.peer()?))),
    ("frame_ms", SUM, |it| it.measure(Measure::Counter(Counter::FrameMs, it.peer()?))),
    ("plugin_ms", SUM, |it| it.measure(Measure::Counter(Counter::PluginMs, it.peer()?))),
    ("teleports", "count min max each seconds_apart metres_apart near side within", |it| it.teleports()),
    ("births", "count min max", |it| it.births()),
    ("target", "is is_not when members", |it| it.link(Link::Target)),
    ("target_changes", TOTAL, |it| it.measure(Measure::TargetChanges(it.group()?))),
    ("hits", "by damage tolerance mean largest count min max", |it| it.hits()),
    ("log", "level peer count min max", |it| it.lines(Channel::Log(it.shared("level")?))),
    ("console", "peer count min max", |it| it.lines(Channel::Console)),
    ("screen", "peer count min max", |it| it.lines(Channel::Screen)),
    ("dialog", "peer count min max", |it| it.lines(Channel::Dialog)),
    ("disconnects", "reason count min max", |it| it.disconnects()),
    ("same_as_unmodded", COMMON, |it| yes(it.value, Check::SameAsUnmodded)),
    ("zdo", WATCHED, |it| it.watcher().zdo()),
    ("field", WATCHED, |it| it.watcher().field()),
    ("prefab_field", WATCHED, |it| it.watcher().prefab_field()),
    ("world_field", WATCHED, |it| it.watcher().world_field()),
    ("global_key", WATCHED, |it| it.watcher().global_key()),
    ("items", "count min max equals tolerance is is_not exists property peer when", |it| it.watcher().items()),
    ("stat", "min max equals tolerance is when", |it| it.watcher().stat()),
    ("hover", "peer shown when", |it| it.watcher().hover()),
    ("raid", "peer when", |it| it.watcher().raid()),
    ("objects", "count min max near within level peer when", |it| it.watcher().objects()),
];

#[derive(Deserialize)]
struct RawExpectation {
    why: Option<String>,
    from: Option<Number>,
    until: Option<Number>,
    #[serde(default)]
    when: When,
    #[serde(default)]
    members: Quantifier,
    peer: Option<Text>,
    shown: Option<bool>,
    text: Option<Text>,
    each: Option<Number>,
    seconds_apart: Option<Number>,
    metres_apart: Option<Number>,
    side: Option<Text>,
    within: Option<Number>,
    by: Option<Text>,
    damage: Option<Number>,
    mean: Option<Numbers>,
    largest: Option<Numbers>,
    reason: Option<String>,
}

struct Reader<'a> {
    table: &'a Value<'a>,
    /// The form's key and its value.
    key: &'a str,
    value: &'a Value<'a>,
    raw: RawExpectation,
    bounds: RawBounds,
    names: &'a Names,
}

pub fn check(source: &Source, seconds: f64, names: &Names) -> Result<Vec<Expectation>> {
    let forms = Vec::from_iter(FORMS.iter().map(|form| form.0));
    let all = FORMS.iter().flat_map(|form| [form.1, form.0]);
    let keys = Vec::from_iter(all.flat_map(|keys| keys.split(' ')));
    let expectation = |table| {
        allow_only(table, &keys)?;
        let (index, value) = one_of(table, &forms, "expectation")?;
        let (key, others, read_check) = FORMS[index];
        let own = Vec::from_iter(
            [key, others, COMMON]
                .into_iter()
                .flat_map(|it| it.split(' ')),
        );
        if let Some(stray) = entries(table)?
            .keys()
            .find(|it| !own.contains(&&**it.get_ref()))
        {
            return Err(stray.error(format!("`{stray}` does not go with `{key}`")));
        }
        let reader = Reader {
            table,
            key,
            value,
            raw: read(table)?,
            bounds: read(table)?,
            names,
        };
        let from = number(&reader.raw.from, 0.0..=seconds)?;
        Ok(Expectation {
            line: source.line(table.span()),
            check: read_check(&reader)?,
            why: reader.raw.why,
            from,
            when: reader.raw.when,
            members: reader.raw.members,
            until: number(&reader.raw.until, from.unwrap_or(0.0)..=seconds)?,
        })
    };
    source.sections("expect")?.iter().map(expectation).collect()
}

impl Reader<'_> {
    /// A key whose type depends on the form.
    fn shared<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        self.table.get_ref().get(key).map(read).transpose()
    }

    fn watcher(&self) -> readings::Reader<'_> {
        readings::Reader {
            table: self.table,
            key: self.key,
            value: self.value,
            bounds: &self.bounds,
            names: self.names,
        }
    }

    fn vital(&self, measure: fn(Group) -> Measure) -> Result<Check> {
        let given = read::<Text>(self.value)?;
        if !self.names.objects.contains_key(given.get_ref()) {
            return self.measure(measure(self.group()?));
        }
        let bounds = self.limits(&measure(self.names.thing(&given)?))?;
        self.watcher().vital(bounds)
    }

    fn group(&self) -> Result<Group> {
        self.names.group(&read(self.value)?)
    }

    fn body(&self) -> Result<Group> {
        self.names.body(&read(self.value)?)
    }

    fn peer(&self) -> Result<Group> {
        self.names.peer(&read(self.value)?).and(self.group())
    }

    /// One prefab's name, or a list of them.
    fn prefabs(&self) -> Result<Group> {
        let list = self.value.get_ref().as_array();
        let items = list.map_or(std::slice::from_ref(self.value), |it| it);
        let members: Vec<_> = (items.iter().map(|it| name(&read(it)?))).collect::<Result<_>>()?;
        let name = members.join(" and ");
        Ok(Group { name, members })
    }

    fn pair(&self, shape: &str) -> Result<(&Value<'_>, &Value<'_>)> {
        match self.value.get_ref().as_array().map(|it| &it[..]) {
            Some([first, second]) => Ok((first, second)),
            _ => Err(self.value.must_be(shape)),
        }
    }

    fn between(&self, measure: fn(Group, Group) -> Measure) -> Result<Measure> {
        let (first, second) = self.pair(r#"["name", "other"]"#)?;
        let group = self.names.body(&read(first)?)?;
        let other = self.names.body(&read(second)?)?;
        if group.members.len() * other.members.len() > MOST_PAIRS {
            let cause = format!("a distance may cover at most {MOST_PAIRS} pairs");
            return Err(self.value.error(cause));
        }
        Ok(measure(group, other))
    }

    fn distance(&self) -> Result<Measure> {
        let (first, second) = self.pair(r#"["name", "other"] or ["name", [x, z]]"#)?;
        let object = second
            .get_ref()
            .as_str()
            .and_then(|it| self.names.objects.get(it));
        let place = match object {
            Some(place) => *place,
            None if second.get_ref().is_array() => point(&read(second)?)?,
            None => return self.between(Measure::Distance),
        };
        let group = self.names.body(&read(first)?)?;
        Ok(Measure::DistanceFromPoint(group, place))
    }

    fn count(&self, usual_least: f64) -> Result<Bounds> {
        let count = self.bounds.counts(self.table)?;
        Ok(count.unwrap_or(Bounds::AtLeast(usual_least)))
    }

    fn measure(&self, measure: Measure) -> Result<Check> {
        let bounds = self.limits(&measure)?;
        Ok(Check::Measure { measure, bounds })
    }

    fn limits(&self, measure: &Measure) -> Result<Bounds> {
        let is_signed = matches!(self.key, "height" | "north_of" | "east_of");
        let (bounds, exact) = match measure.is_count() {
            true => (self.bounds.counts(self.table)?, "count"),
            false => (self.bounds.amounts(self.table, is_signed)?, "equals"),
        };
        let missing = format!("`{}` needs `min`, `max` or `{exact}`", self.key);
        bounds.ok_or_else(|| self.value.error(missing))
    }

    fn place(&self, inside: bool) -> Result<Check> {
        let (who, place) = self.pair(r#"["name", "area"]"#)?;
        let area = self.names.area(&read(place)?)?.clone();
        if area.kind == "ship" || matches!(area.shape, Shape::Line(_)) {
            return Err(place.must_be("an area with a radius that stays in place"));
        }
        let of = self.names.body(&read(who)?)?;
        Ok(Check::Place { of, area, inside })
    }

    fn link(&self, link: Link) -> Result<Check> {
        let (index, given) = one_of(self.table, &["is", "is_not"], "expectation")?;
        let (of, given, names) = (self.group()?, read::<Text>(given)?, self.names);
        let target = match given.get_ref().as_str() {
            "none" => Target::None,
            "any" => Target::Any,
            _ if link == Link::Owner => Target::Named(names.peer(&given).and(names.group(&given))?),
            _ => Target::Named(names.group(&given)?),
        };
        Ok(Check::Target {
            link,
            of,
            target,
            negated: index == 1,
        })
    }

    fn nameplate(&self) -> Result<Check> {
        let peer = optional(&self.raw.peer, |it| self.names.player(it))?;
        let peer = peer.or(self.names.players.first().cloned());
        let shown = self.raw.shown.unwrap_or(true);
        if let Some(text) = self.raw.text.as_ref().filter(|_| !shown) {
            return Err(text.error("a hidden nameplate has no `text`"));
        }
        Ok(Check::Nameplate(Nameplate {
            peer: self.table.require("peer", peer)?,
            of: self.body()?,
            shown,
            text: self.raw.text.clone().map(Text::into_inner),
        }))
    }

    fn teleports(&self) -> Result<Check> {
        let Reader { raw, table, .. } = self;
        let side = optional(&raw.side, |it| choice(it, Landing::SIDES))?;
        let within = amount(&raw.within)?;
        let landing = match (
            &self.shared::<Text>("near")?,
            side.is_some() || within.is_some(),
        ) {
            (None, false) => None,
            (Some(near), false) => return Err(near.error("`near` needs `side` or `within`")),
            (near, true) => {
                let near = self.names.player(table.require("near", near.as_ref())?)?;
                Some(Landing { near, side, within })
            }
        };
        let each = whole(&raw.each, 0..=1_000_000)?.map(|it| it as usize);
        Ok(Check::Teleports(Teleports {
            of: self.body()?,
            count: self.count(if each == Some(0) { 0.0 } else { 1.0 })?,
            each,
            seconds_apart: amount(&raw.seconds_apart)?,
            metres_apart: amount(&raw.metres_apart)?,
            landing,
        }))
    }

    fn births(&self) -> Result<Check> {
        let prefabs = Some(self.prefabs()?).filter(|it| it.name != "any");
        let count = self.count(1.0)?;
        Ok(Check::Births { prefabs, count })
    }

    fn hits(&self) -> Result<Check> {
        let group = |it: &Text| optional(&unless_any(it), |it| self.names.group(it));
        Ok(Check::Hits(Hits {
            victim: group(&read(self.value)?)?,
            attacker: optional(&self.raw.by, group)?.flatten(),
            damage: self.bounds.near("damage", amount(&self.raw.damage)?)?,
            mean: optional(&self.raw.mean, range)?,
            largest: optional(&self.raw.largest, range)?,
            count: self.count(1.0)?,
        }))
    }

    fn lines(&self, channel: Channel) -> Result<Check> {
        Ok(Check::Lines {
            channel,
            peer: optional(&self.raw.peer, |it| self.names.peer(it))?,
            containing: read(self.value)?,
            count: self.count(1.0)?,
        })
    }

    fn disconnects(&self) -> Result<Check> {
        Ok(Check::Lines {
            channel: Channel::Disconnect,
            peer: optional(&unless_any(&read(self.value)?), |it| self.names.peer(it))?,
            containing: self.raw.reason.clone().unwrap_or_default(),
            count: self.count(1.0)?,
        })
    }
}

fn unless_any(given: &Text) -> Option<Text> {
    Some(given.clone()).filter(|it| it.get_ref() != "any")
}
