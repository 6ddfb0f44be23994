// A badly hurt tame takes less of each hit, and remembers its close calls.
//
// An import throws where its WIT returns an error. An exception that nothing catches is a fault.

import { localPlayer, within } from "kennel:game/characters@0.1.0";
import { log } from "kennel:game/host@0.1.0";
import { name as prefabName } from "kennel:game/prefabs@0.1.0";
import { get as setting } from "kennel:game/settings@0.1.0";
import { data, read, setData } from "kennel:game/zdo@0.1.0";

const NEARBY_METRES = 50;

export const onDamage = {
  scale(hit) {
    const tame = hit.victim.id;
    // The game keeps no `health` key on a creature that is unhurt.
    const health = read(tame, "health", "float");
    if (health === undefined || health.val >= setting("Defense", "Low Health").val) {
      return 1;
    }
    try {
      setData(tame, Uint8Array.of(Math.min(closeCalls(tame) + 1, 255)));
      log("info", "A close call");
    } catch {
      log("warning", "A close call could not be counted");
    }
    return 1 - setting("Defense", "Reduction").val / 100;
  },
};

export const command = {
  // A thrown string is the command's error.
  run(_name, words) {
    if (words.length > 0) {
      throw "it takes no arguments";
    }
    const player = localPlayer();
    if (player === undefined) {
      throw "it needs a player";
    }
    const tames = within(player.position, NEARBY_METRES, ["parked", "following"]);
    const lines = tames.map((tame) => `${prefabName(tame.prefab) ?? "?"}: ${closeCalls(tame.id)} close calls`);
    return [`Tames nearby: ${tames.length}`, ...lines].join("\n");
  },
};

// One byte of this guest's own data on the creature, which is saved with the world.
function closeCalls(tame) {
  return data(tame)[0] ?? 0;
}
