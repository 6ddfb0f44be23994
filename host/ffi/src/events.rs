//! From an event's bytes to the runtime's method for it.
#![deny(unsafe_code)]

use bytemuck::{pod_collect_to_vec, pod_read_unaligned};
use kennel_abi::{Operation, event};
use kennel_runtime::Runtime;

use crate::memory::Writer;

pub(crate) fn deliver(
    runtime: &mut Runtime,
    code: u32,
    request: &[u8],
    tail: &[u8],
    reply: &mut Writer<'_>,
) {
    /// Each arm gets its row's request, and a function that takes its row's items.
    macro_rules! serve {
        ($($event:ident($request:pat $(, $answer:ident)?) => $body:expr,)*) => {
            match code {
                $(event::$event::CODE => {
                    let $request: <event::$event as Operation>::Request = pod_read_unaligned(request);
                    $(let $answer = |item: <event::$event as Operation>::Item| reply.add(item);)?
                    $body
                })*
                _ => unreachable!("the handshake shows that both sides have the same table"),
            }
        };
    }
    let text = || String::from_utf8_lossy(tail);
    serve! {
        Frame(seconds) => runtime.frame(seconds),
        WorldEntered(world) => runtime.world_entered(world),
        WorldLeft(_) => runtime.world_left(),
        FindEnemy(search, refuse) => runtime.hooks().find_enemy(&search, &pod_collect_to_vec(tail), refuse),
        UpdateTarget(review, answer) => runtime.hooks().update_target(&review).into_iter().for_each(answer),
        Follow(following, answer) => runtime.hooks().follow(&following).into_iter().for_each(answer),
        OnDamage(hit, answer) => runtime.hooks().on_damage(&hit).into_iter().for_each(answer),
        OnAttack(hit) => runtime.hooks().on_attack(&hit),
        Wander(stroll, veto) => (!runtime.hooks().wander(&stroll)).then_some(1).into_iter().for_each(veto),
        Breed(animal, veto) => (!runtime.hooks().breed(&animal)).then_some(1).into_iter().for_each(veto),
        Aggravate(hit, veto) => (!runtime.hooks().aggravate(&hit)).then_some(1).into_iter().for_each(veto),
        Command(_) => runtime.command(&text()),
        SettingEdited(_) => if let [guest, section, key, value] = text().splitn(4, '\n').collect::<Vec<_>>()[..] {
            runtime.setting_edited(guest, section, key, value);
        },
        SwitchedOff(_) => runtime.note_switched_off(&text()),
        Connected(connection) => runtime.connected(connection),
        Received(link) => runtime.received(link, tail),
        Answered(yes) => runtime.answered(yes != 0),
    }
}
