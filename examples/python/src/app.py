"""A badly hurt tame takes less of each hit, and remembers its close calls.

An import raises Err where its WIT returns an error. An exception that nothing catches is a fault.
Import every module up here: a running guest has no files to load one from.
"""

from componentize_py_types import Err
from wit_world import exports
from wit_world.imports import characters, host, prefabs, settings, zdo
from wit_world.imports.types import Hit, Id, Role

NEARBY_METRES = 50.0


class OnDamage(exports.OnDamage):
    def scale(self, hit: Hit) -> float:
        tame = hit.victim.id
        # The game keeps no `health` key on a creature that is unhurt.
        health = zdo.read(tame, "health", zdo.Kind.FLOAT)
        if not isinstance(health, zdo.Value_Float) or health.value >= number("Defense", "Low Health"):
            return 1.0
        try:
            zdo.set_data(tame, bytes([min(close_calls(tame) + 1, 255)]))
            host.log(host.Level.INFO, "A close call")
        except Err:
            host.log(host.Level.WARNING, "A close call could not be counted")
        return 1 - number("Defense", "Reduction") / 100


class Command(exports.Command):
    def run(self, name: str, arguments: list[str]) -> str:
        if arguments:
            raise Err("it takes no arguments")
        player = characters.local_player()
        if player is None:
            raise Err("it needs a player")
        tames = characters.within(player.position, NEARBY_METRES, [Role.PARKED, Role.FOLLOWING])
        lines = [f"{prefabs.name(tame.prefab) or '?'}: {close_calls(tame.id)} close calls" for tame in tames]
        return "\n".join([f"Tames nearby: {len(tames)}", *lines])


def number(section: str, key: str) -> float:
    value = settings.get(section, key)
    assert isinstance(value, settings.Value_Number), f"guest.toml has no number {section}.{key}"
    return value.value


def close_calls(tame: Id) -> int:
    """One byte of this guest's own data on the creature, which is saved with the world."""
    data = zdo.data(tame)
    return data[0] if data else 0
