// ./x generate writes this file from wit/ and host/abi/wit/. Do not edit it.

#![allow(
    unused_variables,
    reason = "every argument has a name, whether or not a check reads it"
)]

use kennel_abi::{Order, OrderKind, op, wit};

use super::import::{Import, Reported, Result, Uses};
use super::question::{Asker, Question};
use super::state::InstanceState;
use crate::game::{Action, Subject};

impl wit::host::Host for InstanceState {
    fn log(&mut self, level: wit::host::Level, text: String) -> wasmtime::Result<()> {
        let arguments = (level, text);
        let call = &mut Import::<op::host::Log>::begin_unrefused(self, &arguments)?;
        super::host::log(call, arguments)
    }

    fn abort(&mut self, cause: String) -> wasmtime::Result<()> {
        let arguments = cause;
        let call = &mut Import::<op::host::Abort>::begin_unrefused(self, &arguments)?;
        super::host::abort(call, arguments)
    }

    fn uptime(&mut self) -> wasmtime::Result<f64> {
        let arguments = ();
        let call = &mut Import::<op::host::Uptime>::begin_unrefused(self, &arguments)?;
        super::host::uptime(call, arguments)
    }

    fn random(&mut self) -> wasmtime::Result<u64> {
        let arguments = ();
        let call = &mut Import::<op::host::Random>::begin_unrefused(self, &arguments)?;
        super::host::random(call, arguments)
    }

    fn narrow(
        &mut self,
        hook: String,
        roles: Vec<wit::types::Role>,
        prefabs: Vec<i32>,
    ) -> Result<()> {
        let arguments = (hook, roles, prefabs);
        let call = &mut Import::<op::host::Narrow>::begin(self, &arguments)?;
        super::host::narrow(call, arguments)
    }

    fn skip_idle_reviews(&mut self, skip: bool) -> wasmtime::Result<()> {
        let arguments = skip;
        let call = &mut Import::<op::host::SkipIdleReviews>::begin_unrefused(self, &arguments)?;
        super::host::skip_idle_reviews(call, arguments)
    }
}

impl wit::settings::Host for InstanceState {
    fn get(
        &mut self,
        section: String,
        key: String,
    ) -> wasmtime::Result<Option<wit::settings::Value>> {
        let arguments = (section, key);
        let call = &mut Import::<op::settings::Get>::begin_unrefused(self, &arguments)?;
        super::settings::get(call, arguments)
    }

    fn rows(
        &mut self,
        section: String,
        key: String,
    ) -> wasmtime::Result<Option<Vec<wit::settings::Row>>> {
        let arguments = (section, key);
        let call = &mut Import::<op::settings::Rows>::begin_unrefused(self, &arguments)?;
        super::settings::rows(call, arguments)
    }
}

impl wit::game::Host for InstanceState {
    fn current_kind(&mut self) -> wasmtime::Result<wit::game::Kind> {
        let arguments = ();
        let call = &mut Import::<op::game::CurrentKind>::begin_unrefused(self, &arguments)?;
        super::game::current_kind(call, arguments)
    }

    fn current_session(&mut self) -> Result<i64> {
        let arguments = ();
        let call = &mut Import::<op::game::CurrentSession>::begin(self, &arguments)?;
        super::game::current_session(call, arguments)
    }

    fn world_time(&mut self) -> Result<f64> {
        let arguments = ();
        let call = &mut Import::<op::game::WorldTime>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn has_global_key(&mut self, name: String) -> Result<bool> {
        let mut arguments = name;
        let call = &mut Import::<op::game::HasGlobalKey>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let name = &mut arguments;
        super::checks::is_name(name)?;
        call.forward_query(&arguments)
    }

    fn global_keys(&mut self) -> Result<Vec<String>> {
        let arguments = ();
        let call = &mut Import::<op::game::GlobalKeys>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn ground_height(&mut self, point: wit::types::Vec3) -> Result<Option<f32>> {
        let arguments = point;
        let call = &mut Import::<op::game::GroundHeight>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn has_plugin(&mut self, guid: String) -> Result<bool> {
        let mut arguments = guid;
        let call = &mut Import::<op::game::HasPlugin>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let guid = &mut arguments;
        super::checks::is_name(guid)?;
        call.forward_query(&arguments)
    }
}

impl wit::prefabs::Host for InstanceState {
    fn find(&mut self, name: String) -> Result<Option<i32>> {
        let arguments = name;
        let call = &mut Import::<op::prefabs::Find>::begin(self, &arguments)?;
        super::prefabs::find(call, arguments)
    }

    fn name(&mut self, prefab: i32) -> Result<Option<String>> {
        let arguments = prefab;
        let call = &mut Import::<op::prefabs::Name>::begin(self, &arguments)?;
        super::prefabs::name(call, arguments)
    }

    fn closest(&mut self, name: String) -> Result<Option<String>> {
        let arguments = name;
        let call = &mut Import::<op::prefabs::Closest>::begin(self, &arguments)?;
        super::prefabs::closest(call, arguments)
    }

    fn body(&mut self, prefab: i32) -> Result<Option<wit::prefabs::Capsule>> {
        let arguments = prefab;
        let call = &mut Import::<op::prefabs::Body>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }
}

impl wit::characters::Host for InstanceState {
    fn get(&mut self, id: wit::types::Id) -> Result<wit::types::Character> {
        let arguments = id;
        let call = &mut Import::<op::characters::Get>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn details(&mut self, id: wit::types::Id) -> Result<wit::characters::CharacterDetails> {
        let arguments = id;
        let call = &mut Import::<op::characters::Details>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn local_player(&mut self) -> Result<Option<wit::types::Character>> {
        let arguments = ();
        let call = &mut Import::<op::characters::LocalPlayer>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn within(
        &mut self,
        centre: wit::types::Vec3,
        radius: f32,
        roles: Vec<wit::types::Role>,
    ) -> Result<Vec<wit::types::Character>> {
        let arguments = (centre, radius, roles);
        let call = &mut Import::<op::characters::Within>::begin(self, &arguments)?;
        super::characters::within(call, arguments)
    }

    fn scan(
        &mut self,
        cursor: u32,
        roles: Vec<wit::types::Role>,
        steps: u32,
    ) -> Result<wit::characters::Page> {
        let mut arguments = (cursor, roles, steps);
        let call = &mut Import::<op::characters::Scan>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (cursor, roles, steps) = &mut arguments;
        super::scan::is_stride(steps)?;
        call.forward_query(&arguments)
    }

    fn player_name(&mut self, player: wit::types::Id) -> Result<String> {
        let arguments = player;
        let call = &mut Import::<op::characters::PlayerName>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn leader(&mut self, creature: wit::types::Id) -> Result<Option<wit::types::Character>> {
        let arguments = creature;
        let call = &mut Import::<op::characters::Leader>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn target(&mut self, creature: wit::types::Id) -> Result<Option<wit::types::Character>> {
        let arguments = creature;
        let call = &mut Import::<op::characters::Target>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn is_enemy(&mut self, character: wit::types::Id, other: wit::types::Id) -> Result<bool> {
        let arguments = (character, other);
        let call = &mut Import::<op::characters::IsEnemy>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn can_sense(&mut self, creature: wit::types::Id, other: wit::types::Id) -> Result<bool> {
        let arguments = (creature, other);
        let call = &mut Import::<op::characters::CanSense>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn has_path(&mut self, creature: wit::types::Id, point: wit::types::Vec3) -> Result<bool> {
        let arguments = (creature, point);
        let call = &mut Import::<op::characters::HasPath>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn temper_of(&mut self, creature: wit::types::Id) -> Result<wit::characters::Temper> {
        let arguments = creature;
        let call = &mut Import::<op::characters::TemperOf>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn has_status_effect(&mut self, character: wit::types::Id, name: String) -> Result<bool> {
        let mut arguments = (character, name);
        let call = &mut Import::<op::characters::HasStatusEffect>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (character, name) = &mut arguments;
        super::names::is_status_effect(call, name)?;
        call.forward_query(&arguments)
    }

    fn skill_level(&mut self, skill: String) -> Result<f32> {
        let mut arguments = skill;
        let call = &mut Import::<op::characters::SkillLevel>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let skill = &mut arguments;
        super::names::is_skill(call, skill)?;
        call.forward_query(&arguments)
    }
}

impl wit::combat::Host for InstanceState {
    fn local_gear(&mut self) -> Result<Option<wit::combat::Gear>> {
        let arguments = ();
        let call = &mut Import::<op::combat::LocalGear>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn strongest_hit_by(
        &mut self,
        creature: wit::types::Id,
        victim: wit::combat::Gear,
    ) -> Result<Option<f32>> {
        let mut arguments = (creature, victim);
        let call = &mut Import::<op::combat::StrongestHitBy>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (creature, victim) = &mut arguments;
        super::checks::is_gear(victim)?;
        call.forward_query(&arguments)
    }

    fn average_hit_on(
        &mut self,
        creature: wit::types::Id,
        attacker: wit::combat::Gear,
    ) -> Result<f32> {
        let mut arguments = (creature, attacker);
        let call = &mut Import::<op::combat::AverageHitOn>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (creature, attacker) = &mut arguments;
        super::checks::is_gear(attacker)?;
        call.forward_query(&arguments)
    }
}

impl wit::components::Host for InstanceState {
    fn prefabs_with(&mut self, component: String) -> Result<Vec<i32>> {
        let mut arguments = component;
        let call = &mut Import::<op::components::PrefabsWith>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let component = &mut arguments;
        super::names::is_component(call, component)?;
        call.forward_query(&arguments)
    }

    fn number(
        &mut self,
        holder: wit::components::Holder,
        component: String,
        field: String,
    ) -> Result<Option<f64>> {
        let mut arguments = (holder, component, field);
        let call = &mut Import::<op::components::Number>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (holder, component, field) = &mut arguments;
        super::names::is_field(call, component, field)?;
        call.forward_query(&arguments)
    }

    fn link(
        &mut self,
        holder: wit::components::Holder,
        component: String,
        field: String,
    ) -> Result<Option<i32>> {
        let mut arguments = (holder, component, field);
        let call = &mut Import::<op::components::Link>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (holder, component, field) = &mut arguments;
        super::names::is_field(call, component, field)?;
        call.forward_query(&arguments)
    }
}

impl wit::peers::Host for InstanceState {
    fn players(&mut self) -> Result<Vec<wit::peers::Player>> {
        let arguments = ();
        let call = &mut Import::<op::peers::Players>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }
}

impl wit::probes::Host for InstanceState {
    fn is_loaded(&mut self, point: wit::types::Vec3) -> Result<bool> {
        let arguments = point;
        let call = &mut Import::<op::probes::IsLoaded>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn floor_below(&mut self, point: wit::types::Vec3, depth: f32) -> Result<Option<f32>> {
        let mut arguments = (point, depth);
        let call = &mut Import::<op::probes::FloorBelow>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (point, depth) = &mut arguments;
        super::probes::is_depth(depth)?;
        call.forward_query(&arguments)
    }

    fn hazards_at(
        &mut self,
        point: wit::types::Vec3,
        radius: f32,
        height: f32,
    ) -> Result<wit::probes::Hazards> {
        let mut arguments = (point, radius, height);
        let call = &mut Import::<op::probes::HazardsAt>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (point, radius, height) = &mut arguments;
        super::probes::is_body(radius, height)?;
        call.forward_query(&arguments)
    }

    fn hazards_near(
        &mut self,
        centre: wit::types::Vec3,
        radius: f32,
    ) -> Result<wit::probes::Hazards> {
        let mut arguments = (centre, radius);
        let call = &mut Import::<op::probes::HazardsNear>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (centre, radius) = &mut arguments;
        super::scan::is_reach(radius)?;
        call.forward_query(&arguments)
    }

    fn terrain_hazards(&mut self, corner: wit::types::Vec3) -> Result<wit::probes::Hazards> {
        let arguments = corner;
        let call = &mut Import::<op::probes::TerrainHazards>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn has_room(&mut self, point: wit::types::Vec3, radius: f32, height: f32) -> Result<bool> {
        let mut arguments = (point, radius, height);
        let call = &mut Import::<op::probes::HasRoom>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (point, radius, height) = &mut arguments;
        super::probes::is_body(radius, height)?;
        call.forward_query(&arguments)
    }

    fn is_clear(&mut self, start: wit::types::Vec3, end: wit::types::Vec3) -> Result<bool> {
        let mut arguments = (start, end);
        let call = &mut Import::<op::probes::IsClear>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (start, end) = &mut arguments;
        super::probes::is_line(start, end)?;
        call.forward_query(&arguments)
    }

    fn meets_building(
        &mut self,
        start: wit::types::Vec3,
        end: wit::types::Vec3,
        radius: f32,
    ) -> Result<bool> {
        let mut arguments = (start, end, radius);
        let call = &mut Import::<op::probes::MeetsBuilding>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (start, end, radius) = &mut arguments;
        super::scan::is_short_line(start, end, radius)?;
        call.forward_query(&arguments)
    }

    fn meets_harm(
        &mut self,
        start: wit::types::Vec3,
        end: wit::types::Vec3,
        radius: f32,
    ) -> Result<bool> {
        let mut arguments = (start, end, radius);
        let call = &mut Import::<op::probes::MeetsHarm>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (start, end, radius) = &mut arguments;
        super::scan::is_short_line(start, end, radius)?;
        call.forward_query(&arguments)
    }

    fn has_access(&mut self, point: wit::types::Vec3) -> Result<bool> {
        let arguments = point;
        let call = &mut Import::<op::probes::HasAccess>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }
}

impl wit::zdo::Host for InstanceState {
    fn get(&mut self, id: wit::types::Id) -> Result<wit::zdo::Object> {
        let arguments = id;
        let call = &mut Import::<op::zdo::Get>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn refresh(&mut self, id: wit::types::Id) -> Result<()> {
        let arguments = id;
        let call = &mut Import::<op::zdo::Refresh>::begin(self, &arguments)?;
        super::zdo::refresh(call, arguments)
    }

    fn scan(&mut self, cursor: u64, prefabs: Vec<i32>, steps: u32) -> Result<wit::zdo::Slice> {
        let mut arguments = (cursor, prefabs, steps);
        let call = &mut Import::<op::zdo::Scan>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (cursor, prefabs, steps) = &mut arguments;
        super::scan::prepare(call, cursor, prefabs, steps)?;
        call.forward_query(&arguments)
    }

    fn within(
        &mut self,
        centre: wit::types::Vec3,
        radius: f32,
        prefab: i32,
    ) -> Result<Vec<wit::zdo::Found>> {
        let mut arguments = (centre, radius, prefab);
        let call = &mut Import::<op::zdo::Within>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (centre, radius, prefab) = &mut arguments;
        super::scan::is_reach(radius)?;
        call.forward_query(&arguments)
    }

    fn read(
        &mut self,
        id: wit::types::Id,
        key: String,
        kind: wit::zdo::Kind,
    ) -> Result<Option<wit::zdo::Value>> {
        let arguments = (id, key, kind);
        let call = &mut Import::<op::zdo::Read>::begin(self, &arguments)?;
        super::zdo::read(call, arguments)
    }

    fn write(&mut self, id: wit::types::Id, key: String, value: wit::zdo::Value) -> Result<()> {
        let arguments = (id, key, value);
        let call = &mut Import::<op::zdo::Write>::begin(self, &arguments)?;
        super::zdo::write(call, arguments)
    }

    fn data(&mut self, id: wit::types::Id) -> Result<Vec<u8>> {
        let arguments = id;
        let call = &mut Import::<op::zdo::Data>::begin(self, &arguments)?;
        super::zdo::data(call, arguments)
    }

    fn set_data(&mut self, id: wit::types::Id, data: Vec<u8>) -> Result<()> {
        let arguments = (id, data);
        let call = &mut Import::<op::zdo::SetData>::begin(self, &arguments)?;
        super::zdo::set_data(call, arguments)
    }
}

impl wit::control::Host for InstanceState {
    fn set_target(
        &mut self,
        creature: wit::types::Id,
        target: Option<wit::types::Id>,
    ) -> Result<()> {
        let mut arguments = (creature, target);
        let call = &mut Import::<op::control::SetTarget>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (creature, target) = &mut arguments;
        super::checks::is_run_here(call, creature)?;
        super::control::may_target(call, creature, target)?;
        call.forward_effect(&arguments)
    }

    fn alert(&mut self, creature: wit::types::Id) -> Result<()> {
        let mut arguments = creature;
        let call = &mut Import::<op::control::Alert>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let creature = &mut arguments;
        super::checks::is_run_here(call, creature)?;
        call.forward_effect(&arguments)
    }

    fn calm(&mut self, creature: wit::types::Id) -> Result<()> {
        let mut arguments = creature;
        let call = &mut Import::<op::control::Calm>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let creature = &mut arguments;
        super::checks::is_run_here(call, creature)?;
        call.forward_effect(&arguments)
    }

    fn wander_now(&mut self, creature: wit::types::Id) -> Result<()> {
        let mut arguments = creature;
        let call = &mut Import::<op::control::WanderNow>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let creature = &mut arguments;
        super::checks::is_run_here(call, creature)?;
        call.forward_effect(&arguments)
    }

    fn set_aggravated(&mut self, creature: wit::types::Id, aggravated: bool) -> Result<()> {
        let mut arguments = (creature, aggravated);
        let call = &mut Import::<op::control::SetAggravated>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (creature, aggravated) = &mut arguments;
        super::checks::is_run_here(call, creature)?;
        super::control::has_temper(call, creature)?;
        call.forward_effect(&arguments)
    }
}

impl wit::movement::Host for InstanceState {
    fn teleport(&mut self, creature: wit::types::Id, to: wit::types::Vec3) -> Result<()> {
        let mut arguments = (creature, to);
        let call = &mut Import::<op::movement::Teleport>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (creature, to) = &mut arguments;
        super::movement::begin_move(call, creature, to)?;
        call.forward_effect(&arguments)
    }

    fn hand_over(&mut self, creature: wit::types::Id, player: wit::types::Id) -> Result<()> {
        let mut arguments = (creature, player);
        let call = &mut Import::<op::movement::HandOver>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (creature, player) = &mut arguments;
        super::checks::is_run_here(call, creature)?;
        super::movement::may_hand_over(call, creature, player)?;
        call.forward_effect(&arguments)
    }
}

impl wit::orders::Host for InstanceState {
    fn set_think_intervals(&mut self, orders: Vec<(wit::orders::Scope, u32)>) -> Result<()> {
        let mut arguments = orders;
        let call = &mut Import::<op::orders::SetThinkIntervals>::begin(self, &arguments)?;
        call.check_orders(&arguments, 64)?;
        let orders = &mut arguments;
        for (scope, value) in &mut *orders {
            super::orders::is_scope(scope)?;
            super::orders::is_think_interval(value)?;
        }
        call.replace_orders(
            OrderKind::ThinkIntervals,
            arguments.into_iter().map(Order::ThinkIntervals),
        )
    }

    fn think_totals(&mut self) -> Result<wit::orders::ThinkCounts> {
        let arguments = ();
        let call = &mut Import::<op::orders::ThinkTotals>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn set_avoidances(
        &mut self,
        orders: Vec<(wit::orders::Scope, wit::orders::Avoid)>,
    ) -> Result<()> {
        let mut arguments = orders;
        let call = &mut Import::<op::orders::SetAvoidances>::begin(self, &arguments)?;
        call.check_orders(&arguments, 64)?;
        let orders = &mut arguments;
        for (scope, avoid) in &mut *orders {
            super::orders::is_scope(scope)?;
        }
        call.replace_orders(
            OrderKind::Avoidances,
            arguments.into_iter().map(Order::Avoidances),
        )
    }

    fn set_stop_distances(&mut self, orders: Vec<(wit::orders::Scope, f32)>) -> Result<()> {
        let mut arguments = orders;
        let call = &mut Import::<op::orders::SetStopDistances>::begin(self, &arguments)?;
        call.check_orders(&arguments, 64)?;
        let orders = &mut arguments;
        for (scope, value) in &mut *orders {
            super::orders::is_scope(scope)?;
            super::orders::is_stop_distance(value)?;
        }
        call.replace_orders(
            OrderKind::StopDistances,
            arguments.into_iter().map(Order::StopDistances),
        )
    }

    fn stop_distance(&mut self, creature: wit::types::Id) -> Result<f32> {
        let arguments = creature;
        let call = &mut Import::<op::orders::StopDistance>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn set_flights(&mut self, orders: Vec<wit::orders::Flight>) -> Result<()> {
        let mut arguments = orders;
        let call = &mut Import::<op::orders::SetFlights>::begin(self, &arguments)?;
        call.check_orders(&arguments, 1024)?;
        let orders = &mut arguments;
        for wit::orders::Flight { creature, threat } in &mut *orders {
            super::orders::is_flight(creature, threat)?;
        }
        call.replace_orders(
            OrderKind::Flights,
            arguments.into_iter().map(Order::Flights),
        )
    }

    fn set_truces(&mut self, orders: Vec<wit::orders::Truce>) -> Result<()> {
        let mut arguments = orders;
        let call = &mut Import::<op::orders::SetTruces>::begin(self, &arguments)?;
        call.check_orders(&arguments, 256)?;
        let orders = &mut arguments;
        super::orders::has_few_exceptions(orders)?;
        for wit::orders::Truce {
            scope,
            except,
            spares,
        } in &mut *orders
        {
            super::orders::is_scope(scope)?;
        }
        call.replace_orders(OrderKind::Truces, arguments.into_iter().map(Order::Truces))
    }

    fn set_nameplates(&mut self, orders: Vec<(wit::orders::Selection, f32)>) -> Result<()> {
        let mut arguments = orders;
        let call = &mut Import::<op::orders::SetNameplates>::begin(self, &arguments)?;
        call.check_orders(&arguments, 64)?;
        let orders = &mut arguments;
        for (selection, value) in &mut *orders {
            super::orders::is_selection(selection)?;
            super::orders::is_nameplate_distance(value)?;
        }
        call.replace_orders(
            OrderKind::Nameplates,
            arguments.into_iter().map(Order::Nameplates),
        )
    }

    fn set_labels(
        &mut self,
        orders: Vec<(wit::orders::Selection, wit::orders::Label)>,
    ) -> Result<()> {
        let mut arguments = orders;
        let call = &mut Import::<op::orders::SetLabels>::begin(self, &arguments)?;
        call.check_orders(&arguments, 64)?;
        let orders = &mut arguments;
        for (selection, label) in &mut *orders {
            super::orders::is_selection(selection)?;
            super::orders::make_plain(label)?;
        }
        call.replace_orders(OrderKind::Labels, arguments.into_iter().map(Order::Labels))
    }

    fn set_passages(
        &mut self,
        orders: Vec<(wit::orders::Selection, wit::orders::Passers)>,
    ) -> Result<()> {
        let mut arguments = orders;
        let call = &mut Import::<op::orders::SetPassages>::begin(self, &arguments)?;
        call.check_orders(&arguments, 64)?;
        let orders = &mut arguments;
        for (selection, passers) in &mut *orders {
            super::orders::is_selection(selection)?;
        }
        call.replace_orders(
            OrderKind::Passages,
            arguments.into_iter().map(Order::Passages),
        )
    }
}

impl wit::screen::Host for InstanceState {
    fn show(&mut self, text: String) -> Result<()> {
        let mut arguments = text;
        let call = &mut Import::<op::screen::Show>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let text = &mut arguments;
        super::screen::make_line(call, text)?;
        call.forward_effect(&arguments)
    }
}

impl wit::messages::Host for InstanceState {
    fn send(&mut self, to: wit::messages::Recipient, data: Vec<u8>) -> Result<()> {
        let arguments = (to, data);
        let call = &mut Import::<op::messages::Send>::begin(self, &arguments)?;
        super::messages::send(call, arguments)
    }

    fn server(&mut self) -> wasmtime::Result<Option<i64>> {
        let arguments = ();
        let call = &mut Import::<op::messages::Server>::begin_unrefused(self, &arguments)?;
        super::messages::server(call, arguments)
    }
}

impl wit::healing::Host for InstanceState {
    fn heal(&mut self, creature: wit::types::Id, health: f32) -> Result<()> {
        let mut arguments = (creature, health);
        let call = &mut Import::<op::healing::Heal>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (creature, health) = &mut arguments;
        super::reach::to_creature(call, creature, "Character")?;
        call.forward_effect(&arguments)
    }
}

impl wit::idling::Host for InstanceState {
    fn set_standstills(&mut self, orders: Vec<wit::orders::Scope>) -> Result<()> {
        let mut arguments = orders;
        let call = &mut Import::<op::idling::SetStandstills>::begin(self, &arguments)?;
        call.check_orders(&arguments, 64)?;
        let orders = &mut arguments;
        for scope in &mut *orders {
            super::orders::is_scope(scope)?;
        }
        call.replace_orders(
            OrderKind::Standstills,
            arguments.into_iter().map(Order::Standstills),
        )
    }
}

impl wit::custody::Host for InstanceState {
    fn claim(&mut self, creature: wit::types::Id) -> Result<()> {
        let mut arguments = creature;
        let call = &mut Import::<op::custody::Claim>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let creature = &mut arguments;
        super::movement::may_claim(call, creature)?;
        call.forward_effect(&arguments)
    }

    fn introduce(&mut self, creature: wit::types::Id, game: i64) -> Result<()> {
        let mut arguments = (creature, game);
        let call = &mut Import::<op::custody::Introduce>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (creature, game) = &mut arguments;
        super::movement::may_introduce(call, creature)?;
        call.forward_effect(&arguments)
    }
}

impl wit::summons::Host for InstanceState {
    fn set_reprieves(&mut self, orders: Vec<wit::orders::Scope>) -> Result<()> {
        let mut arguments = orders;
        let call = &mut Import::<op::summons::SetReprieves>::begin(self, &arguments)?;
        call.check_orders(&arguments, 256)?;
        let orders = &mut arguments;
        for scope in &mut *orders {
            super::orders::is_scope(scope)?;
        }
        call.replace_orders(
            OrderKind::Reprieves,
            arguments.into_iter().map(Order::Reprieves),
        )
    }
}

impl wit::fields::Host for InstanceState {
    fn read(
        &mut self,
        target: wit::fields::Target,
        path: String,
    ) -> Result<Vec<wit::fields::Datum>> {
        let arguments = (target, path);
        let call = &mut Import::<op::fields::Read>::begin(self, &arguments)?;
        super::fields::read(call, arguments)
    }

    fn set_overrides(&mut self, orders: Vec<wit::fields::Override>) -> Result<()> {
        let mut arguments = orders;
        let call = &mut Import::<op::fields::SetOverrides>::begin(self, &arguments)?;
        call.check_orders(&arguments, 512)?;
        let orders = &mut arguments;
        super::overrides::are_sound(call, orders)?;

        call.replace_orders(
            OrderKind::Overrides,
            arguments.into_iter().map(Order::Overrides),
        )
    }

    fn refusals(&mut self, orders: Vec<wit::fields::Override>) -> Result<Vec<(u32, String)>> {
        let arguments = orders;
        let call = &mut Import::<op::fields::Refusals>::begin(self, &arguments)?;
        super::fields::refusals(call, arguments)
    }
}

impl wit::actions::Host for InstanceState {
    fn open_door(&mut self, door: wit::types::Id, by: Option<wit::types::Id>) -> Result<()> {
        let mut arguments = (door, by);
        let call = &mut Import::<op::actions::OpenDoor>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (door, by) = &mut arguments;
        super::actions::is_unlocked(call, door)?;
        super::reach::to_piece(call, door, "Door", by)?;
        call.forward_effect(&arguments)
    }

    fn close_door(&mut self, door: wit::types::Id, by: Option<wit::types::Id>) -> Result<()> {
        let mut arguments = (door, by);
        let call = &mut Import::<op::actions::CloseDoor>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (door, by) = &mut arguments;
        super::actions::is_unlocked(call, door)?;
        super::actions::can_close(call, door)?;
        super::reach::to_piece(call, door, "Door", by)?;
        call.forward_effect(&arguments)
    }

    fn add_fuel(&mut self, burner: wit::types::Id, by: Option<wit::types::Id>) -> Result<()> {
        let mut arguments = (burner, by);
        let call = &mut Import::<op::actions::AddFuel>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (burner, by) = &mut arguments;
        super::actions::takes_fuel(call, burner, by)?;
        call.forward_effect(&arguments)
    }

    fn add_ore(
        &mut self,
        smelter: wit::types::Id,
        item: i32,
        by: Option<wit::types::Id>,
    ) -> Result<()> {
        let mut arguments = (smelter, item, by);
        let call = &mut Import::<op::actions::AddOre>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (smelter, item, by) = &mut arguments;
        super::actions::takes_ore(call, smelter, item)?;
        super::reach::to_piece(call, smelter, "Smelter", by)?;
        call.forward_effect(&arguments)
    }

    fn repair_piece(&mut self, piece: wit::types::Id, by: Option<wit::types::Id>) -> Result<()> {
        let mut arguments = (piece, by);
        let call = &mut Import::<op::actions::RepairPiece>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (piece, by) = &mut arguments;
        super::reach::to_piece(call, piece, "WearNTear", by)?;
        call.forward_effect(&arguments)
    }

    fn damage_piece(
        &mut self,
        piece: wit::types::Id,
        damage: f32,
        by: Option<wit::types::Id>,
    ) -> Result<()> {
        let mut arguments = (piece, damage, by);
        let call = &mut Import::<op::actions::DamagePiece>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (piece, damage, by) = &mut arguments;
        super::checks::is_within("damage", damage, 0.0, 1e6)?;
        super::reach::to_piece(call, piece, "WearNTear", by)?;
        call.forward_effect(&arguments)
    }

    fn command(&mut self, tame: wit::types::Id, leader: Option<wit::types::Id>) -> Result<()> {
        let mut arguments = (tame, leader);
        let call = &mut Import::<op::actions::Command>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (tame, leader) = &mut arguments;
        super::actions::takes_commands(call, tame, leader)?;
        call.forward_effect(&arguments)
    }

    fn set_tamed(&mut self, creature: wit::types::Id, tamed: bool) -> Result<()> {
        let mut arguments = (creature, tamed);
        let call = &mut Import::<op::actions::SetTamed>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (creature, tamed) = &mut arguments;
        super::reach::to_creature(call, creature, "Character")?;
        call.forward_effect(&arguments)
    }

    fn set_level(&mut self, creature: wit::types::Id, level: u32) -> Result<()> {
        let mut arguments = (creature, level);
        let call = &mut Import::<op::actions::SetLevel>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (creature, level) = &mut arguments;
        super::checks::is_level(level)?;
        super::checks::is_run_here(call, creature)?;
        super::reach::to_creature(call, creature, "Character")?;
        call.forward_effect(&arguments)
    }

    fn add_status_effect(&mut self, character: wit::types::Id, name: String) -> Result<()> {
        let mut arguments = (character, name);
        let call = &mut Import::<op::actions::AddStatusEffect>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (character, name) = &mut arguments;
        super::names::is_status_effect(call, name)?;
        super::actions::is_own(call, character)?;
        call.forward_effect(&arguments)
    }

    fn remove_status_effect(&mut self, character: wit::types::Id, name: String) -> Result<()> {
        let mut arguments = (character, name);
        let call = &mut Import::<op::actions::RemoveStatusEffect>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (character, name) = &mut arguments;
        super::names::is_status_effect(call, name)?;
        super::actions::is_own(call, character)?;
        call.forward_effect(&arguments)
    }

    fn raise_skill(&mut self, skill: String, uses: f32) -> Result<()> {
        let mut arguments = (skill, uses);
        let call = &mut Import::<op::actions::RaiseSkill>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (skill, uses) = &mut arguments;
        super::checks::is_within("uses", uses, 0.0, 1e3)?;
        super::names::is_skill(call, skill)?;
        super::actions::has_player(call)?;
        call.forward_effect(&arguments)
    }

    fn start_raid(&mut self, name: String, at: wit::types::Vec3) -> Result<()> {
        let mut arguments = (name, at);
        let call = &mut Import::<op::actions::StartRaid>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (name, at) = &mut arguments;
        super::names::is_raid(call, name)?;
        super::reach::to_world(call)?;
        call.forward_effect(&arguments)
    }

    fn end_raid(&mut self) -> Result<()> {
        let mut arguments = ();
        let call = &mut Import::<op::actions::EndRaid>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let () = &mut arguments;
        super::reach::to_world(call)?;
        call.forward_effect(&arguments)
    }

    fn set_global_key(&mut self, name: String, value: String) -> Result<()> {
        let mut arguments = (name, value);
        let call = &mut Import::<op::actions::SetGlobalKey>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (name, value) = &mut arguments;
        super::actions::is_progress(call, name)?;
        super::actions::has_room(call, name, value)?;
        super::reach::to_world(call)?;
        call.forward_effect(&arguments)
    }

    fn remove_global_key(&mut self, name: String) -> Result<()> {
        let mut arguments = name;
        let call = &mut Import::<op::actions::RemoveGlobalKey>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let name = &mut arguments;
        super::actions::is_progress(call, name)?;
        super::reach::to_world(call)?;
        call.forward_effect(&arguments)
    }
}

impl wit::objects::Host for InstanceState {
    fn near(
        &mut self,
        centre: wit::types::Vec3,
        radius: f32,
        sort: wit::objects::Sort,
    ) -> Result<Vec<wit::zdo::Found>> {
        let mut arguments = (centre, radius, sort);
        let call = &mut Import::<op::objects::Near>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (centre, radius, sort) = &mut arguments;
        super::objects::is_search(call, radius, sort)?;
        call.forward_query(&arguments)
    }

    fn spawn(
        &mut self,
        prefab: i32,
        at: wit::types::Vec3,
        heading: f32,
        level: u32,
        by: Option<wit::types::Id>,
    ) -> Result<()> {
        let arguments = (prefab, at, heading, level, by);
        let call = &mut Import::<op::objects::Spawn>::begin(self, &arguments)?;
        super::objects::spawn(call, arguments)
    }

    fn spawned(&mut self) -> Result<Vec<wit::zdo::Found>> {
        let arguments = ();
        let call = &mut Import::<op::objects::Spawned>::begin(self, &arguments)?;
        super::objects::spawned(call, arguments)
    }

    fn remove(&mut self, object: wit::types::Id, by: Option<wit::types::Id>) -> Result<()> {
        let arguments = (object, by);
        let call = &mut Import::<op::objects::Remove>::begin(self, &arguments)?;
        super::objects::remove(call, arguments)
    }

    fn move_to(
        &mut self,
        object: wit::types::Id,
        to: wit::types::Vec3,
        by: Option<wit::types::Id>,
    ) -> Result<()> {
        let arguments = (object, to, by);
        let call = &mut Import::<op::objects::MoveTo>::begin(self, &arguments)?;
        super::objects::move_to(call, arguments)
    }
}

impl wit::environment::Host for InstanceState {
    fn biome(&mut self, point: wit::types::Vec3) -> Result<String> {
        let arguments = point;
        let call = &mut Import::<op::environment::Biome>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn location(&mut self, point: wit::types::Vec3) -> Result<Option<String>> {
        let arguments = point;
        let call = &mut Import::<op::environment::Location>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn time_of_day(&mut self) -> Result<wit::environment::DayTime> {
        let arguments = ();
        let call = &mut Import::<op::environment::TimeOfDay>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn weather(&mut self) -> Result<Option<wit::environment::Sky>> {
        let arguments = ();
        let call = &mut Import::<op::environment::Weather>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn current_raid(&mut self) -> Result<Option<wit::environment::Raid>> {
        let arguments = ();
        let call = &mut Import::<op::environment::CurrentRaid>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn global_key(&mut self, name: String) -> Result<Option<String>> {
        let mut arguments = name;
        let call = &mut Import::<op::environment::GlobalKey>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let name = &mut arguments;
        super::checks::is_name(name)?;
        call.forward_query(&arguments)
    }

    fn station_level(&mut self, station: wit::types::Id) -> Result<u32> {
        let arguments = station;
        let call = &mut Import::<op::environment::StationLevel>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }
}

impl wit::store::Host for InstanceState {
    fn get(&mut self, shelf: wit::store::Shelf, key: String) -> Result<Option<Vec<u8>>> {
        let arguments = (shelf, key);
        let call = &mut Import::<op::store::Get>::begin(self, &arguments)?;
        super::store::get(call, arguments)
    }

    fn set(&mut self, shelf: wit::store::Shelf, key: String, value: Option<Vec<u8>>) -> Result<()> {
        let arguments = (shelf, key, value);
        let call = &mut Import::<op::store::Set>::begin(self, &arguments)?;
        super::store::set(call, arguments)
    }

    fn keys(&mut self, shelf: wit::store::Shelf, prefix: String) -> Result<Vec<String>> {
        let arguments = (shelf, prefix);
        let call = &mut Import::<op::store::Keys>::begin(self, &arguments)?;
        super::store::keys(call, arguments)
    }
}

impl wit::occasions::Host for InstanceState {}

impl wit::inventories::Host for InstanceState {
    fn contents_of(&mut self, holder: wit::types::Id) -> Result<wit::inventories::Contents> {
        let arguments = holder;
        let call = &mut Import::<op::inventories::ContentsOf>::begin(self, &arguments)?;
        super::inventories::contents_of(call, arguments)
    }

    fn containers_with(
        &mut self,
        centre: wit::types::Vec3,
        radius: f32,
        items: Vec<i32>,
    ) -> Result<Vec<wit::zdo::Found>> {
        let mut arguments = (centre, radius, items);
        let call = &mut Import::<op::inventories::ContainersWith>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let (centre, radius, items) = &mut arguments;
        super::checks::is_within("radius", radius, 0.0, 64.0)?;
        super::inventories::are_few(items)?;
        call.forward_query(&arguments)
    }

    fn move_item(
        &mut self,
        holder: wit::types::Id,
        slot: u32,
        count: u32,
        to: wit::types::Id,
    ) -> Result<u32> {
        let arguments = (holder, slot, count, to);
        let call = &mut Import::<op::inventories::MoveItem>::begin(self, &arguments)?;
        super::inventories::move_item(call, arguments)
    }

    fn drop_item(&mut self, holder: wit::types::Id, slot: u32, count: u32) -> Result<()> {
        let arguments = (holder, slot, count);
        let call = &mut Import::<op::inventories::DropItem>::begin(self, &arguments)?;
        super::inventories::drop_item(call, arguments)
    }

    fn consume(&mut self, holder: wit::types::Id, slot: u32, count: u32) -> Result<()> {
        let arguments = (holder, slot, count);
        let call = &mut Import::<op::inventories::Consume>::begin(self, &arguments)?;
        super::inventories::consume(call, arguments)
    }

    fn give(&mut self, holder: wit::types::Id, kind: i32, count: u32) -> Result<u32> {
        let arguments = (holder, kind, count);
        let call = &mut Import::<op::inventories::Give>::begin(self, &arguments)?;
        super::inventories::give(call, arguments)
    }

    fn feed(&mut self, creature: wit::types::Id, holder: wit::types::Id, slot: u32) -> Result<()> {
        let arguments = (creature, holder, slot);
        let call = &mut Import::<op::inventories::Feed>::begin(self, &arguments)?;
        super::inventories::feed(call, arguments)
    }

    fn stoke(&mut self, burner: wit::types::Id, holder: wit::types::Id, slot: u32) -> Result<()> {
        let arguments = (burner, holder, slot);
        let call = &mut Import::<op::inventories::Stoke>::begin(self, &arguments)?;
        super::inventories::stoke(call, arguments)
    }

    fn repair(&mut self, holder: wit::types::Id, slot: u32) -> Result<()> {
        let arguments = (holder, slot);
        let call = &mut Import::<op::inventories::Repair>::begin(self, &arguments)?;
        super::inventories::repair(call, arguments)
    }

    fn repairable(&mut self) -> Result<Vec<u32>> {
        let arguments = ();
        let call = &mut Import::<op::inventories::Repairable>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn borrow_container(&mut self, container: wit::types::Id) -> Result<()> {
        let arguments = container;
        let call = &mut Import::<op::inventories::BorrowContainer>::begin(self, &arguments)?;
        super::inventories::borrow_container(call, arguments)
    }
}

impl wit::player::Host for InstanceState {
    fn announce(&mut self, text: String) -> Result<()> {
        let mut arguments = text;
        let call = &mut Import::<op::player::Announce>::begin(self, &arguments)?;
        call.check(&arguments)?;
        let text = &mut arguments;
        super::player::is_there(call)?;
        super::screen::make_line(call, text)?;
        call.forward_effect(&arguments)
    }

    fn respawn_at(&mut self, at: wit::types::Vec3) -> Result<()> {
        let arguments = at;
        let call = &mut Import::<op::player::RespawnAt>::begin(self, &arguments)?;
        super::player::respawn_at(call, arguments)
    }

    fn ask(&mut self, text: String) -> Result<()> {
        let arguments = text;
        let call = &mut Import::<op::player::Ask>::begin(self, &arguments)?;
        super::player::ask(call, arguments)
    }

    fn withdraw(&mut self) -> Result<()> {
        let arguments = ();
        let call = &mut Import::<op::player::Withdraw>::begin(self, &arguments)?;
        super::player::withdraw(call, arguments)
    }
}

impl wit::texts::Host for InstanceState {
    fn language(&mut self) -> Result<String> {
        let arguments = ();
        let call = &mut Import::<op::texts::Language>::begin(self, &arguments)?;
        call.check(&arguments)?;
        call.forward_query(&arguments)
    }

    fn get(&mut self, name: String) -> wasmtime::Result<Option<String>> {
        let arguments = name;
        let call = &mut Import::<op::texts::Get>::begin_unrefused(self, &arguments)?;
        super::texts::get(call, arguments)
    }
}

impl wit::topics::Host for InstanceState {
    fn publish(&mut self, name: String, data: Vec<u8>) -> Result<()> {
        let arguments = (name, data);
        let call = &mut Import::<op::topics::Publish>::begin(self, &arguments)?;
        super::topics::publish(call, arguments)
    }
}

impl Uses<op::scene::PrefabNames> for op::prefabs::Find {}
impl Uses<op::scene::PrefabNames> for op::prefabs::Name {}
impl Uses<op::scene::PrefabNames> for op::prefabs::Closest {}
impl Uses<op::scene::Within> for op::characters::Within {}
impl Uses<op::names::StatusEffect> for op::characters::HasStatusEffect {}
impl Uses<op::names::Skill> for op::characters::SkillLevel {}
impl Uses<op::reflection::CheckName> for op::components::PrefabsWith {}
impl Uses<op::reflection::CheckName> for op::components::Number {}
impl Uses<op::reflection::CheckName> for op::components::Link {}
impl Uses<op::scene::Refresh> for op::zdo::Refresh {}
impl Uses<op::scene::SizeOf> for op::zdo::Refresh {}
impl Uses<op::zdo::Get> for op::zdo::Refresh {}
impl Uses<op::scene::ReadKey> for op::zdo::Read {}
impl Uses<op::scene::Admits> for op::zdo::Write {}
impl Uses<op::scene::Has> for op::zdo::Write {}
impl Uses<op::scene::IsCreature> for op::zdo::Write {}
impl Uses<op::scene::ReadKey> for op::zdo::Write {}
impl Uses<op::scene::SizeOf> for op::zdo::Write {}
impl Uses<op::scene::WriteKey> for op::zdo::Write {}
impl Uses<op::zdo::Get> for op::zdo::Write {}
impl Uses<op::scene::ReadKey> for op::zdo::Data {}
impl Uses<op::scene::ReadKey> for op::zdo::SetData {}
impl Uses<op::scene::SizeOf> for op::zdo::SetData {}
impl Uses<op::scene::WriteKey> for op::zdo::SetData {}
impl Uses<op::zdo::Get> for op::zdo::SetData {}
impl Uses<op::characters::Get> for op::control::SetTarget {}
impl Uses<op::characters::IsEnemy> for op::control::SetTarget {}
impl Uses<op::scene::CanFight> for op::control::SetTarget {}
impl Uses<op::characters::Get> for op::control::Alert {}
impl Uses<op::characters::Get> for op::control::Calm {}
impl Uses<op::characters::Get> for op::control::WanderNow {}
impl Uses<op::characters::Get> for op::control::SetAggravated {}
impl Uses<op::characters::TemperOf> for op::control::SetAggravated {}
impl Uses<op::scene::IsCreature> for op::movement::Teleport {}
impl Uses<op::scene::ReadKey> for op::movement::Teleport {}
impl Uses<op::scene::SizeOf> for op::movement::Teleport {}
impl Uses<op::peers::Players> for op::movement::Teleport {}
impl Uses<op::zdo::Get> for op::movement::Teleport {}
impl Uses<op::characters::Get> for op::movement::HandOver {}
impl Uses<op::scene::InActiveArea> for op::movement::HandOver {}
impl Uses<op::scene::IsCreature> for op::movement::HandOver {}
impl Uses<op::scene::ReadKey> for op::movement::HandOver {}
impl Uses<op::scene::SizeOf> for op::movement::HandOver {}
impl Uses<op::zdo::Get> for op::movement::HandOver {}
impl Uses<op::links::Send> for op::messages::Send {}
impl Uses<op::scene::Reach> for op::healing::Heal {}
impl Uses<op::scene::SizeOf> for op::healing::Heal {}
impl Uses<op::scene::IsCreature> for op::custody::Claim {}
impl Uses<op::scene::ReadKey> for op::custody::Claim {}
impl Uses<op::scene::SizeOf> for op::custody::Claim {}
impl Uses<op::peers::Players> for op::custody::Claim {}
impl Uses<op::zdo::Get> for op::custody::Claim {}
impl Uses<op::scene::IsCreature> for op::custody::Introduce {}
impl Uses<op::scene::SizeOf> for op::custody::Introduce {}
impl Uses<op::reflection::Read> for op::fields::Read {}
impl Uses<op::reflection::Check> for op::fields::SetOverrides {}
impl Uses<op::scene::Has> for op::fields::SetOverrides {}
impl Uses<op::reflection::Check> for op::fields::Refusals {}
impl Uses<op::scene::Has> for op::fields::Refusals {}
impl Uses<op::scene::Reach> for op::actions::OpenDoor {}
impl Uses<op::scene::SizeOf> for op::actions::OpenDoor {}
impl Uses<op::reflection::Read> for op::actions::OpenDoor {}
impl Uses<op::zdo::Get> for op::actions::OpenDoor {}
impl Uses<op::scene::Admits> for op::actions::OpenDoor {}
impl Uses<op::scene::Reach> for op::actions::CloseDoor {}
impl Uses<op::scene::SizeOf> for op::actions::CloseDoor {}
impl Uses<op::reflection::Read> for op::actions::CloseDoor {}
impl Uses<op::zdo::Get> for op::actions::CloseDoor {}
impl Uses<op::scene::Admits> for op::actions::CloseDoor {}
impl Uses<op::scene::Reach> for op::actions::AddFuel {}
impl Uses<op::scene::SizeOf> for op::actions::AddFuel {}
impl Uses<op::reflection::Read> for op::actions::AddFuel {}
impl Uses<op::zdo::Get> for op::actions::AddFuel {}
impl Uses<op::scene::ReadKey> for op::actions::AddFuel {}
impl Uses<op::scene::Admits> for op::actions::AddFuel {}
impl Uses<op::scene::Reach> for op::actions::AddOre {}
impl Uses<op::scene::SizeOf> for op::actions::AddOre {}
impl Uses<op::reflection::Read> for op::actions::AddOre {}
impl Uses<op::zdo::Get> for op::actions::AddOre {}
impl Uses<op::scene::ReadKey> for op::actions::AddOre {}
impl Uses<op::scene::Admits> for op::actions::AddOre {}
impl Uses<op::scene::Reach> for op::actions::RepairPiece {}
impl Uses<op::scene::SizeOf> for op::actions::RepairPiece {}
impl Uses<op::scene::Admits> for op::actions::RepairPiece {}
impl Uses<op::scene::Reach> for op::actions::DamagePiece {}
impl Uses<op::scene::SizeOf> for op::actions::DamagePiece {}
impl Uses<op::scene::Admits> for op::actions::DamagePiece {}
impl Uses<op::scene::Reach> for op::actions::Command {}
impl Uses<op::scene::SizeOf> for op::actions::Command {}
impl Uses<op::scene::ReadKey> for op::actions::Command {}
impl Uses<op::zdo::Get> for op::actions::Command {}
impl Uses<op::scene::Reach> for op::actions::SetTamed {}
impl Uses<op::scene::SizeOf> for op::actions::SetTamed {}
impl Uses<op::characters::Get> for op::actions::SetLevel {}
impl Uses<op::scene::Reach> for op::actions::SetLevel {}
impl Uses<op::scene::SizeOf> for op::actions::SetLevel {}
impl Uses<op::characters::Get> for op::actions::AddStatusEffect {}
impl Uses<op::names::StatusEffect> for op::actions::AddStatusEffect {}
impl Uses<op::characters::Get> for op::actions::RemoveStatusEffect {}
impl Uses<op::names::StatusEffect> for op::actions::RemoveStatusEffect {}
impl Uses<op::characters::LocalPlayer> for op::actions::RaiseSkill {}
impl Uses<op::names::Skill> for op::actions::RaiseSkill {}
impl Uses<op::names::Raid> for op::actions::StartRaid {}
impl Uses<op::names::IsModifier> for op::actions::SetGlobalKey {}
impl Uses<op::game::GlobalKeys> for op::actions::SetGlobalKey {}
impl Uses<op::names::IsModifier> for op::actions::RemoveGlobalKey {}
impl Uses<op::reflection::CheckName> for op::objects::Near {}
impl Uses<op::peers::Players> for op::objects::Spawn {}
impl Uses<op::scene::Admits> for op::objects::Spawn {}
impl Uses<op::scene::Has> for op::objects::Spawn {}
impl Uses<op::scene::PrefabNames> for op::objects::Spawn {}
impl Uses<op::spawns::Add> for op::objects::Spawn {}
impl Uses<op::spawns::Count> for op::objects::Spawn {}
impl Uses<op::spawns::List> for op::objects::Spawned {}
impl Uses<op::scene::Admits> for op::objects::Remove {}
impl Uses<op::scene::Has> for op::objects::Remove {}
impl Uses<op::scene::IsDear> for op::objects::Remove {}
impl Uses<op::scene::PrefabNames> for op::objects::Remove {}
impl Uses<op::scene::Remove> for op::objects::Remove {}
impl Uses<op::zdo::Get> for op::objects::Remove {}
impl Uses<op::peers::Players> for op::objects::MoveTo {}
impl Uses<op::scene::Admits> for op::objects::MoveTo {}
impl Uses<op::scene::Has> for op::objects::MoveTo {}
impl Uses<op::scene::Place> for op::objects::MoveTo {}
impl Uses<op::scene::PrefabNames> for op::objects::MoveTo {}
impl Uses<op::scene::SizeOf> for op::objects::MoveTo {}
impl Uses<op::zdo::Get> for op::objects::MoveTo {}
impl Uses<op::stores::IsOpen> for op::store::Get {}
impl Uses<op::stores::Read> for op::store::Get {}
impl Uses<op::stores::IsOpen> for op::store::Set {}
impl Uses<op::stores::Read> for op::store::Set {}
impl Uses<op::stores::Write> for op::store::Set {}
impl Uses<op::stores::IsOpen> for op::store::Keys {}
impl Uses<op::stores::Read> for op::store::Keys {}
impl Uses<op::holdings::Access> for op::inventories::ContentsOf {}
impl Uses<op::holdings::Read> for op::inventories::ContentsOf {}
impl Uses<op::holdings::Access> for op::inventories::MoveItem {}
impl Uses<op::holdings::Read> for op::inventories::MoveItem {}
impl Uses<op::holdings::IsWhole> for op::inventories::MoveItem {}
impl Uses<op::holdings::AreAlike> for op::inventories::MoveItem {}
impl Uses<op::holdings::Take> for op::inventories::MoveItem {}
impl Uses<op::scene::SizeOf> for op::inventories::MoveItem {}
impl Uses<op::holdings::Access> for op::inventories::DropItem {}
impl Uses<op::holdings::Read> for op::inventories::DropItem {}
impl Uses<op::holdings::IsWhole> for op::inventories::DropItem {}
impl Uses<op::holdings::Take> for op::inventories::DropItem {}
impl Uses<op::scene::SizeOf> for op::inventories::DropItem {}
impl Uses<op::holdings::Access> for op::inventories::Consume {}
impl Uses<op::holdings::Read> for op::inventories::Consume {}
impl Uses<op::holdings::IsWhole> for op::inventories::Consume {}
impl Uses<op::holdings::Take> for op::inventories::Consume {}
impl Uses<op::scene::SizeOf> for op::inventories::Consume {}
impl Uses<op::holdings::Access> for op::inventories::Give {}
impl Uses<op::holdings::Read> for op::inventories::Give {}
impl Uses<op::holdings::IsWhole> for op::inventories::Give {}
impl Uses<op::holdings::AreAlike> for op::inventories::Give {}
impl Uses<op::holdings::Sample> for op::inventories::Give {}
impl Uses<op::holdings::Put> for op::inventories::Give {}
impl Uses<op::scene::SizeOf> for op::inventories::Give {}
impl Uses<op::holdings::Access> for op::inventories::Feed {}
impl Uses<op::holdings::Read> for op::inventories::Feed {}
impl Uses<op::holdings::IsWhole> for op::inventories::Feed {}
impl Uses<op::holdings::Take> for op::inventories::Feed {}
impl Uses<op::characters::Get> for op::inventories::Feed {}
impl Uses<op::reflection::Read> for op::inventories::Feed {}
impl Uses<op::scene::Reach> for op::inventories::Feed {}
impl Uses<op::scene::SizeOf> for op::inventories::Feed {}
impl Uses<op::holdings::Access> for op::inventories::Stoke {}
impl Uses<op::holdings::Read> for op::inventories::Stoke {}
impl Uses<op::holdings::IsWhole> for op::inventories::Stoke {}
impl Uses<op::holdings::Take> for op::inventories::Stoke {}
impl Uses<op::holdings::IsSettled> for op::inventories::Stoke {}
impl Uses<op::reflection::Read> for op::inventories::Stoke {}
impl Uses<op::scene::Admits> for op::inventories::Stoke {}
impl Uses<op::scene::ReadKey> for op::inventories::Stoke {}
impl Uses<op::scene::SizeOf> for op::inventories::Stoke {}
impl Uses<op::zdo::Get> for op::inventories::Stoke {}
impl Uses<op::holdings::Access> for op::inventories::Repair {}
impl Uses<op::holdings::Read> for op::inventories::Repair {}
impl Uses<op::holdings::IsWhole> for op::inventories::Repair {}
impl Uses<op::holdings::Repair> for op::inventories::Repair {}
impl Uses<op::scene::SizeOf> for op::inventories::Repair {}
impl Uses<op::holdings::Access> for op::inventories::BorrowContainer {}
impl Uses<op::holdings::Request> for op::inventories::BorrowContainer {}
impl Uses<op::characters::LocalPlayer> for op::player::Announce {}
impl Uses<op::characters::LocalPlayer> for op::player::RespawnAt {}
impl Uses<op::peers::Players> for op::player::RespawnAt {}
impl Uses<op::scene::RespawnAt> for op::player::RespawnAt {}
impl Uses<op::characters::LocalPlayer> for op::player::Ask {}
impl Uses<op::texts::Language> for op::texts::Get {}
impl Uses<op::characters::Get> for op::update_target::Decide {}
impl Uses<op::characters::IsEnemy> for op::update_target::Decide {}
impl Uses<op::scene::Has> for op::loot::Rewrite {}

impl Reported for op::control::SetTarget {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (creature, target) = arguments;
        Some((*creature, super::control::set_target_action(arguments)))
    }
}

impl Reported for op::control::Alert {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let creature = arguments;
        Some((*creature, Action::new("alerted it")))
    }
}

impl Reported for op::control::Calm {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let creature = arguments;
        Some((*creature, Action::new("calmed it")))
    }
}

impl Reported for op::control::WanderNow {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let creature = arguments;
        Some((*creature, Action::new("sent it for a stroll")))
    }
}

impl Reported for op::control::SetAggravated {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (creature, aggravated) = arguments;
        Some((*creature, super::control::set_aggravated_action(arguments)))
    }
}

impl Reported for op::movement::Teleport {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (creature, to) = arguments;
        Some((*creature, Action::new("teleported it")))
    }
}

impl Reported for op::movement::HandOver {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (creature, player) = arguments;
        Some((
            *creature,
            Action::new("handed it to the game of {}").with(*player),
        ))
    }
}

impl Reported for op::screen::Show {}

impl Reported for op::healing::Heal {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (creature, health) = arguments;
        Some((*creature, Action::new("healed it by {}").with(*health)))
    }
}

impl Reported for op::custody::Claim {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let creature = arguments;
        Some((*creature, Action::new("took it over for its player's game")))
    }
}

impl Reported for op::custody::Introduce {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (creature, game) = arguments;
        Some((*creature, Action::new("told a player's game of it")))
    }
}

impl Reported for op::actions::OpenDoor {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (door, by) = arguments;
        Some((*door, Action::new("opened it")))
    }
}

impl Reported for op::actions::CloseDoor {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (door, by) = arguments;
        Some((*door, Action::new("closed it")))
    }
}

impl Reported for op::actions::AddFuel {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (burner, by) = arguments;
        Some((*burner, Action::new("fuelled it")))
    }
}

impl Reported for op::actions::AddOre {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (smelter, item, by) = arguments;
        Some((*smelter, Action::new("put an item into it")))
    }
}

impl Reported for op::actions::RepairPiece {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (piece, by) = arguments;
        Some((*piece, Action::new("repaired it")))
    }
}

impl Reported for op::actions::DamagePiece {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (piece, damage, by) = arguments;
        Some((*piece, Action::new("dealt it {} damage").with(*damage)))
    }
}

impl Reported for op::actions::Command {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (tame, leader) = arguments;
        Some((*tame, super::actions::command_action(arguments)))
    }
}

impl Reported for op::actions::SetTamed {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (creature, tamed) = arguments;
        Some((*creature, super::actions::set_tamed_action(arguments)))
    }
}

impl Reported for op::actions::SetLevel {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (creature, level) = arguments;
        Some((*creature, Action::new("set its level")))
    }
}

impl Reported for op::actions::AddStatusEffect {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (character, name) = arguments;
        Some((*character, Action::new("gave it a status effect")))
    }
}

impl Reported for op::actions::RemoveStatusEffect {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (character, name) = arguments;
        Some((*character, Action::new("ended a status effect of its")))
    }
}

impl Reported for op::actions::RaiseSkill {}

impl Reported for op::actions::StartRaid {}

impl Reported for op::actions::EndRaid {}

impl Reported for op::actions::SetGlobalKey {}

impl Reported for op::actions::RemoveGlobalKey {}

impl Reported for op::player::Announce {}

impl Reported for op::links::Send {}

impl Reported for op::scene::Remove {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let object = arguments;
        Some((*object, Action::new("removed it")))
    }
}

impl Reported for op::scene::Place {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (object, to) = arguments;
        Some((*object, Action::new("moved it")))
    }
}

impl Reported for op::scene::RespawnAt {}

impl Reported for op::scene::WriteKey {
    fn report(arguments: &Self::Arguments) -> Option<(wit::types::Id, Action)> {
        let (key, value) = arguments;
        Some((key.id, super::scene::write_key_action(arguments)))
    }
}

impl Reported for op::scene::Refresh {}

impl Reported for op::spawns::Add {}

impl Reported for op::stores::Write {}

impl Reported for op::holdings::Take {}

impl Reported for op::holdings::Put {}

impl Reported for op::holdings::Repair {}

impl Reported for op::holdings::Request {}

impl Question for op::find_enemy::Refuse {
    const HOOK: kennel_manifest::Hook = kennel_manifest::Hook::FindEnemy;
    const ENDS_AT_FIRST_ANSWER: bool = false;

    #[inline]
    fn subject(arguments: &Self::Arguments) -> Option<Subject> {
        let search = arguments;
        Some(Subject::character(
            search.seeker.id,
            search.seeker.prefab,
            search.seeker.role,
        ))
    }

    #[inline]
    fn is_idle(arguments: &Self::Arguments) -> bool {
        let search = arguments;
        false
    }

    #[inline]
    fn check(arguments: &Self::Arguments, answer: &Self::Answer) -> wasmtime::Result<()> {
        let search = arguments;
        super::find_enemy::is_short_enough(search, answer)?;
        Ok(())
    }

    #[inline]
    fn abstains(answer: &Self::Answer) -> bool {
        answer.is_empty()
    }

    #[inline]
    fn action(arguments: &Self::Arguments, answer: &Self::Answer) -> Option<Action> {
        let search = arguments;
        Some(super::find_enemy::refuse_action(arguments, answer))
    }

    #[inline]
    fn combine(
        arguments: &Self::Arguments,
        answers: &mut Vec<Self::Answer>,
        game: Asker<'_, Self>,
    ) -> Option<Self::Answer> {
        super::combine::union(answers, &game)
    }
}

impl Question for op::update_target::Decide {
    const HOOK: kennel_manifest::Hook = kennel_manifest::Hook::UpdateTarget;
    const ENDS_AT_FIRST_ANSWER: bool = false;

    #[inline]
    fn subject(arguments: &Self::Arguments) -> Option<Subject> {
        let review = arguments;
        Some(Subject::character(
            review.creature.id,
            review.creature.prefab,
            review.creature.role,
        ))
    }

    #[inline]
    fn is_idle(arguments: &Self::Arguments) -> bool {
        let review = arguments;
        super::update_target::is_idle(review)
    }

    #[inline]
    fn check(arguments: &Self::Arguments, answer: &Self::Answer) -> wasmtime::Result<()> {
        let review = arguments;
        Ok(())
    }

    #[inline]
    fn abstains(answer: &Self::Answer) -> bool {
        matches!(answer, wit::update_target::Verdict::Abstain)
    }

    #[inline]
    fn action(arguments: &Self::Arguments, answer: &Self::Answer) -> Option<Action> {
        let review = arguments;
        Some(super::update_target::decide_action(arguments, answer))
    }

    #[inline]
    fn combine(
        arguments: &Self::Arguments,
        answers: &mut Vec<Self::Answer>,
        game: Asker<'_, Self>,
    ) -> Option<Self::Answer> {
        super::update_target::combine(arguments, answers, game)
    }
}

impl Question for op::follow::Steer {
    const HOOK: kennel_manifest::Hook = kennel_manifest::Hook::Follow;
    const ENDS_AT_FIRST_ANSWER: bool = true;

    #[inline]
    fn subject(arguments: &Self::Arguments) -> Option<Subject> {
        let (follower, leader) = arguments;
        Some(Subject::character(
            follower.id,
            follower.prefab,
            follower.role,
        ))
    }

    #[inline]
    fn is_idle(arguments: &Self::Arguments) -> bool {
        let (follower, leader) = arguments;
        false
    }

    #[inline]
    fn check(arguments: &Self::Arguments, answer: &Self::Answer) -> wasmtime::Result<()> {
        let (follower, leader) = arguments;
        Ok(())
    }

    #[inline]
    fn abstains(answer: &Self::Answer) -> bool {
        matches!(answer, wit::follow::Steering::Abstain)
    }

    #[inline]
    fn action(arguments: &Self::Arguments, answer: &Self::Answer) -> Option<Action> {
        let (follower, leader) = arguments;
        Some(super::follow::steer_action(arguments, answer))
    }

    #[inline]
    fn combine(
        arguments: &Self::Arguments,
        answers: &mut Vec<Self::Answer>,
        game: Asker<'_, Self>,
    ) -> Option<Self::Answer> {
        answers.pop()
    }
}

impl Question for op::on_damage::Scale {
    const HOOK: kennel_manifest::Hook = kennel_manifest::Hook::OnDamage;
    const ENDS_AT_FIRST_ANSWER: bool = false;

    #[inline]
    fn subject(arguments: &Self::Arguments) -> Option<Subject> {
        let hit = arguments;
        Some(Subject::character(
            hit.victim.id,
            hit.victim.prefab,
            hit.victim.role,
        ))
    }

    #[inline]
    fn is_idle(arguments: &Self::Arguments) -> bool {
        let hit = arguments;
        false
    }

    #[inline]
    fn check(arguments: &Self::Arguments, answer: &Self::Answer) -> wasmtime::Result<()> {
        let hit = arguments;
        super::combine::is_multiplier(answer)?;
        Ok(())
    }

    #[inline]
    fn abstains(answer: &Self::Answer) -> bool {
        *answer == 1.0
    }

    #[inline]
    fn action(arguments: &Self::Arguments, answer: &Self::Answer) -> Option<Action> {
        let hit = arguments;
        Some(Action::new("multiplied a hit on it by {}").with(*answer))
    }

    #[inline]
    fn combine(
        arguments: &Self::Arguments,
        answers: &mut Vec<Self::Answer>,
        game: Asker<'_, Self>,
    ) -> Option<Self::Answer> {
        super::combine::product(answers)
    }
}

impl Question for op::on_attack::Attacked {
    const HOOK: kennel_manifest::Hook = kennel_manifest::Hook::OnAttack;
    const ENDS_AT_FIRST_ANSWER: bool = false;

    #[inline]
    fn subject(arguments: &Self::Arguments) -> Option<Subject> {
        let hit = arguments;
        hit.attacker
            .as_ref()
            .map(|it| Subject::character(it.id, it.prefab, it.role))
    }

    #[inline]
    fn is_idle(arguments: &Self::Arguments) -> bool {
        let hit = arguments;
        false
    }

    #[inline]
    fn check(arguments: &Self::Arguments, answer: &Self::Answer) -> wasmtime::Result<()> {
        let hit = arguments;
        Ok(())
    }

    #[inline]
    fn abstains(answer: &Self::Answer) -> bool {
        true
    }

    #[inline]
    fn action(arguments: &Self::Arguments, answer: &Self::Answer) -> Option<Action> {
        let hit = arguments;
        None
    }

    #[inline]
    fn combine(
        arguments: &Self::Arguments,
        answers: &mut Vec<Self::Answer>,
        game: Asker<'_, Self>,
    ) -> Option<Self::Answer> {
        None
    }
}

impl Question for op::wander::Allow {
    const HOOK: kennel_manifest::Hook = kennel_manifest::Hook::Wander;
    const ENDS_AT_FIRST_ANSWER: bool = false;

    #[inline]
    fn subject(arguments: &Self::Arguments) -> Option<Subject> {
        let (creature, point) = arguments;
        Some(Subject::character(
            creature.id,
            creature.prefab,
            creature.role,
        ))
    }

    #[inline]
    fn is_idle(arguments: &Self::Arguments) -> bool {
        let (creature, point) = arguments;
        false
    }

    #[inline]
    fn check(arguments: &Self::Arguments, answer: &Self::Answer) -> wasmtime::Result<()> {
        let (creature, point) = arguments;
        Ok(())
    }

    #[inline]
    fn abstains(answer: &Self::Answer) -> bool {
        *answer
    }

    #[inline]
    fn action(arguments: &Self::Arguments, answer: &Self::Answer) -> Option<Action> {
        let (creature, point) = arguments;
        Some(Action::new("ruled out a place for it to stroll to"))
    }

    #[inline]
    fn combine(
        arguments: &Self::Arguments,
        answers: &mut Vec<Self::Answer>,
        game: Asker<'_, Self>,
    ) -> Option<Self::Answer> {
        answers.pop()
    }
}

impl Question for op::breed::Allow {
    const HOOK: kennel_manifest::Hook = kennel_manifest::Hook::Breed;
    const ENDS_AT_FIRST_ANSWER: bool = false;

    #[inline]
    fn subject(arguments: &Self::Arguments) -> Option<Subject> {
        let animal = arguments;
        Some(Subject::character(animal.id, animal.prefab, animal.role))
    }

    #[inline]
    fn is_idle(arguments: &Self::Arguments) -> bool {
        let animal = arguments;
        false
    }

    #[inline]
    fn check(arguments: &Self::Arguments, answer: &Self::Answer) -> wasmtime::Result<()> {
        let animal = arguments;
        Ok(())
    }

    #[inline]
    fn abstains(answer: &Self::Answer) -> bool {
        *answer
    }

    #[inline]
    fn action(arguments: &Self::Arguments, answer: &Self::Answer) -> Option<Action> {
        let animal = arguments;
        Some(Action::new("had it skip a round of courting"))
    }

    #[inline]
    fn combine(
        arguments: &Self::Arguments,
        answers: &mut Vec<Self::Answer>,
        game: Asker<'_, Self>,
    ) -> Option<Self::Answer> {
        answers.pop()
    }
}

impl Question for op::aggravate::Allow {
    const HOOK: kennel_manifest::Hook = kennel_manifest::Hook::Aggravate;
    const ENDS_AT_FIRST_ANSWER: bool = false;

    #[inline]
    fn subject(arguments: &Self::Arguments) -> Option<Subject> {
        let hit = arguments;
        Some(Subject::character(
            hit.victim.id,
            hit.victim.prefab,
            hit.victim.role,
        ))
    }

    #[inline]
    fn is_idle(arguments: &Self::Arguments) -> bool {
        let hit = arguments;
        false
    }

    #[inline]
    fn check(arguments: &Self::Arguments, answer: &Self::Answer) -> wasmtime::Result<()> {
        let hit = arguments;
        Ok(())
    }

    #[inline]
    fn abstains(answer: &Self::Answer) -> bool {
        *answer
    }

    #[inline]
    fn action(arguments: &Self::Arguments, answer: &Self::Answer) -> Option<Action> {
        let hit = arguments;
        Some(Action::new("kept a hit from angering it"))
    }

    #[inline]
    fn combine(
        arguments: &Self::Arguments,
        answers: &mut Vec<Self::Answer>,
        game: Asker<'_, Self>,
    ) -> Option<Self::Answer> {
        answers.pop()
    }
}

impl Question for op::spring::Allow {
    const HOOK: kennel_manifest::Hook = kennel_manifest::Hook::Spring;
    const ENDS_AT_FIRST_ANSWER: bool = false;

    #[inline]
    fn subject(arguments: &Self::Arguments) -> Option<Subject> {
        let (trap, victim) = arguments;
        Some(Subject::object(trap.id, trap.prefab))
    }

    #[inline]
    fn is_idle(arguments: &Self::Arguments) -> bool {
        let (trap, victim) = arguments;
        false
    }

    #[inline]
    fn check(arguments: &Self::Arguments, answer: &Self::Answer) -> wasmtime::Result<()> {
        let (trap, victim) = arguments;
        Ok(())
    }

    #[inline]
    fn abstains(answer: &Self::Answer) -> bool {
        *answer
    }

    #[inline]
    fn action(arguments: &Self::Arguments, answer: &Self::Answer) -> Option<Action> {
        let (trap, victim) = arguments;
        Some(Action::new("kept it from springing"))
    }

    #[inline]
    fn combine(
        arguments: &Self::Arguments,
        answers: &mut Vec<Self::Answer>,
        game: Asker<'_, Self>,
    ) -> Option<Self::Answer> {
        answers.pop()
    }
}

impl Question for op::loot::Rewrite {
    const HOOK: kennel_manifest::Hook = kennel_manifest::Hook::Loot;
    const ENDS_AT_FIRST_ANSWER: bool = false;

    #[inline]
    fn subject(arguments: &Self::Arguments) -> Option<Subject> {
        let (source, killer, blow, drops) = arguments;
        Some(Subject::object(source.id, source.prefab))
    }

    #[inline]
    fn is_idle(arguments: &Self::Arguments) -> bool {
        let (source, killer, blow, drops) = arguments;
        false
    }

    #[inline]
    fn check(arguments: &Self::Arguments, answer: &Self::Answer) -> wasmtime::Result<()> {
        let (source, killer, blow, drops) = arguments;
        super::loot::is_short_enough(answer)?;
        Ok(())
    }

    #[inline]
    fn abstains(answer: &Self::Answer) -> bool {
        matches!(answer, wit::loot::Spoils::Abstain)
    }

    #[inline]
    fn action(arguments: &Self::Arguments, answer: &Self::Answer) -> Option<Action> {
        let (source, killer, blow, drops) = arguments;
        Some(Action::new("changed what it dropped"))
    }

    #[inline]
    fn combine(
        arguments: &Self::Arguments,
        answers: &mut Vec<Self::Answer>,
        game: Asker<'_, Self>,
    ) -> Option<Self::Answer> {
        super::loot::combine(arguments, answers, game)
    }
}

impl Question for op::grave::Sort {
    const HOOK: kennel_manifest::Hook = kennel_manifest::Hook::Grave;
    const ENDS_AT_FIRST_ANSWER: bool = true;

    #[inline]
    fn subject(arguments: &Self::Arguments) -> Option<Subject> {
        let items = arguments;
        Some(Subject::object(None, 0))
    }

    #[inline]
    fn is_idle(arguments: &Self::Arguments) -> bool {
        let items = arguments;
        false
    }

    #[inline]
    fn check(arguments: &Self::Arguments, answer: &Self::Answer) -> wasmtime::Result<()> {
        let items = arguments;
        super::grave::is_complete(items, answer)?;
        Ok(())
    }

    #[inline]
    fn abstains(answer: &Self::Answer) -> bool {
        matches!(answer, wit::grave::Bequest::Abstain)
    }

    #[inline]
    fn action(arguments: &Self::Arguments, answer: &Self::Answer) -> Option<Action> {
        let items = arguments;
        None
    }

    #[inline]
    fn combine(
        arguments: &Self::Arguments,
        answers: &mut Vec<Self::Answer>,
        game: Asker<'_, Self>,
    ) -> Option<Self::Answer> {
        answers.pop()
    }
}

impl Question for op::hover::Describe {
    const HOOK: kennel_manifest::Hook = kennel_manifest::Hook::Hover;
    const ENDS_AT_FIRST_ANSWER: bool = false;

    #[inline]
    fn subject(arguments: &Self::Arguments) -> Option<Subject> {
        let target = arguments;
        Some(Subject::object(target.id, target.prefab))
    }

    #[inline]
    fn is_idle(arguments: &Self::Arguments) -> bool {
        let target = arguments;
        false
    }

    #[inline]
    fn check(arguments: &Self::Arguments, answer: &Self::Answer) -> wasmtime::Result<()> {
        let target = arguments;
        Ok(())
    }

    #[inline]
    fn abstains(answer: &Self::Answer) -> bool {
        matches!(answer, wit::hover::Remark::Abstain)
    }

    #[inline]
    fn action(arguments: &Self::Arguments, answer: &Self::Answer) -> Option<Action> {
        let target = arguments;
        Some(Action::new("added a line to its hover text"))
    }

    #[inline]
    fn combine(
        arguments: &Self::Arguments,
        answers: &mut Vec<Self::Answer>,
        game: Asker<'_, Self>,
    ) -> Option<Self::Answer> {
        super::hover::combine(arguments, answers, game)
    }
}

/// Whom an order is about, and whether it also holds for a creature that another game runs.
pub(crate) fn selection_of(order: &Order) -> (wit::orders::Selection, bool) {
    match order {
        Order::ThinkIntervals((scope, value)) => (super::orders::in_scope(scope.clone()), false),

        Order::Avoidances((scope, avoid)) => (super::orders::in_scope(scope.clone()), false),

        Order::StopDistances((scope, value)) => (super::orders::in_scope(scope.clone()), false),

        Order::Flights(wit::orders::Flight { creature, threat }) => {
            (super::orders::only(creature.to_owned()), false)
        }

        Order::Truces(wit::orders::Truce {
            scope,
            except,
            spares,
        }) => (super::orders::in_scope(scope.clone()), false),

        Order::Nameplates((selection, value)) => (selection.clone(), true),

        Order::Labels((selection, label)) => (selection.clone(), true),

        Order::Passages((selection, passers)) => (selection.clone(), true),

        Order::Standstills(scope) => (super::orders::in_scope(scope.clone()), false),

        Order::Reprieves(scope) => (super::orders::in_scope(scope.clone()), false),

        Order::Overrides(order) => (super::fields::selection_of(order), true),
    }
}

/// What an order has a creature do, if anything. `title` names a character.
pub(crate) fn words_of(
    order: &Order,
    subject: wit::types::Id,
    mut title: impl FnMut(wit::types::Id) -> String,
) -> Option<String> {
    match order {
        Order::ThinkIntervals((scope, value)) => Some(format!("think on one tick in {value}")),

        Order::Avoidances((scope, avoid)) => Some(format!(
            "avoid {avoid}",
            avoid = super::orders::listed(&[
                (avoid.contains(wit::orders::Avoid::FIRE), "fire"),
                (avoid.contains(wit::orders::Avoid::LAVA), "lava"),
                (avoid.contains(wit::orders::Avoid::WATER), "water")
            ])?
        )),

        Order::StopDistances((scope, value)) => Some(format!("stop {value:.1} m from its leader")),

        Order::Flights(wit::orders::Flight { creature, threat }) => {
            Some(format!("flee from {threat}", threat = title(*threat)))
        }

        Order::Truces(order) => super::orders::set_truces_words(order, subject),

        Order::Nameplates((selection, value)) => {
            Some(format!("show its nameplate within {value} m"))
        }

        Order::Labels(order) => super::orders::set_labels_words(order, subject),

        Order::Passages(order) => super::orders::set_passages_words(order, subject),

        Order::Standstills(scope) => Some("stand still when idle".into()),

        Order::Reprieves(scope) => Some("last however far away its leader is".into()),

        Order::Overrides(order) => super::fields::set_overrides_words(order, subject),
    }
}
