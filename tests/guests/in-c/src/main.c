// A guest in C, with nothing of Kennel's but wit/: a hook, a query, a setting and the log.
#include "guest.h"

static float share(void) {
    guest_string_t section, key;
    guest_string_set(&section, "Defense");
    guest_string_set(&key, "Share");
    kennel_game_settings_value_t value;
    return kennel_game_settings_get(&section, &key, &value) ? value.val.number : 1;
}

float exports_kennel_game_on_damage_scale(exports_kennel_game_on_damage_hit_t *hit) {
    kennel_game_characters_character_details_t details;
    kennel_game_characters_error_t error;
    if (!kennel_game_characters_details(&hit->victim.id, &details, &error)) {
        kennel_game_characters_error_free(&error);
        return 1;
    }
    if (details.health >= details.max_health / 2) {
        return 1;
    }
    guest_string_t line;
    guest_string_set(&line, "Shielded from C");
    kennel_game_host_log(KENNEL_GAME_HOST_LEVEL_INFO, &line);
    return share();
}
