#include "engine/mechanisms/registry.hpp"

#include "engine/core/text.hpp"

namespace legwork {
namespace {

enum class Trigger : std::uint8_t {
    key,          // its key in the definition
    key_or_legs,  // the pieces may call for it without the key
    pieces,       // it has no key of its own
};

struct RegistryEntry {
    const char* key;
    MechanismReader* read;
    Trigger trigger = Trigger::key;
};

/// The order in which mechanisms act within each stage. Legality is settled by `royal`; rules that
/// choose among legal moves follow it.
constexpr std::array registry{
    RegistryEntry{"en_passant", read_en_passant, Trigger::key_or_legs},
    RegistryEntry{"placing", read_placing},
    RegistryEntry{"drops", read_drops, Trigger::key_or_legs},
    RegistryEntry{"opening_leaps", read_opening_leaps},
    RegistryEntry{"promotion_limits", read_promotion_limits},
    RegistryEntry{"promotion", read_promotion},
    RegistryEntry{"promotion_in_place", read_promotion_in_place},
    RegistryEntry{"must_stay_mobile", read_must_stay_mobile},
    RegistryEntry{"explosion", read_explosion},
    RegistryEntry{"petrify", read_petrify},
    RegistryEntry{"flipping", read_flipping},
    RegistryEntry{"castling", read_castling, Trigger::key_or_legs},
    RegistryEntry{"facing", read_facing},
    RegistryEntry{"royal", read_royal_safety, Trigger::pieces},
    RegistryEntry{"royal_stands_in_check", read_royal_stands_in_check},
    RegistryEntry{"gating", read_gating},
    RegistryEntry{"walls", read_walls},
    RegistryEntry{"giving_check", read_giving_check},
    RegistryEntry{"no_drop_mate", read_drop_mate},
    RegistryEntry{"protected_pieces", read_protected_pieces},
    RegistryEntry{"forced_capture", read_forced_capture},
    RegistryEntry{"forced_drop", read_forced_drop},
    RegistryEntry{"passing", read_passing},
    RegistryEntry{"check_count", read_check_count},
    RegistryEntry{"extinction", read_extinction},
    RegistryEntry{"goal", read_goal},
    RegistryEntry{"connection", read_connection},
    RegistryEntry{"full_board_ends", read_full_board},
};

struct Pairing {
    const char* first;
    const char* second;
    const char* reason;
};

constexpr std::array conflicts{
    Pairing{"gating", "walls", "both put something behind the move"},
    Pairing{"gating", "opening_leaps", "both use the file letters of the castling field"},
    Pairing{"flipping", "royal", "a royal piece cannot change sides"},
    Pairing{"flipping", "explosion", "both act on the neighbours of the destination"},
    Pairing{"walls", "passing", "a pass places no wall"},
};

constexpr std::array requirements{
    Pairing{"placing", "drops", "it restricts drops"},
    Pairing{"no_drop_mate", "drops", "it restricts drops"},
    Pairing{"forced_drop", "drops", "it restricts moves to drops"},
    Pairing{"no_drop_mate", "royal", "only a royal piece can be mated"},
    Pairing{"facing", "royal", "it is royal pieces that face each other"},
    Pairing{"giving_check", "royal", "only a royal piece can be checked"},
    Pairing{"check_count", "royal", "only a royal piece can be checked"},
    Pairing{"royal_stands_in_check", "royal", "only a royal piece can be checked"},
};

/// The setting as a reader wants it; nothing if the mechanism is switched off.
std::optional<Setting> setting_for(const RegistryEntry& entry, const Setting& definition) {
    const Setting* given = entry.trigger == Trigger::pieces ? nullptr : definition.find(entry.key);
    if (given == nullptr && entry.trigger == Trigger::key) return std::nullopt;
    const std::string word = given != nullptr ? lower_case(given->text) : "true";
    if (word == "false") return std::nullopt;
    if (word != "true") return *given;
    Setting defaults = Setting::map(given != nullptr ? given->where : definition.where);
    defaults.key = entry.key;
    return defaults;
}

void check_combination(const Rules& rules, const Setting& definition) {
    const auto named = [](const std::string& key) {
        return key == "royal" ? "royal pieces" : in_quotes(key);
    };
    FaultList faults;
    for (const auto& [first, second, reason] : conflicts) {
        if (!rules.uses(first) || !rules.uses(second)) continue;
        faults.add(definition.at(first).where,
                   named(first) + " cannot be combined with " + named(second) + ": " + reason);
    }
    for (const auto& [first, second, reason] : requirements) {
        if (!rules.uses(first) || rules.uses(second)) continue;
        faults.add(definition.at(first).where,
                   named(first) + " needs " + named(second) + ": " + reason);
    }
    faults.throw_if_any();
}

}  // namespace

std::vector<std::string> known_mechanism_keys() {
    std::vector<std::string> keys;
    for (const RegistryEntry& entry : registry) {
        if (entry.trigger != Trigger::pieces) keys.emplace_back(entry.key);
    }
    return keys;
}

void add_mechanisms(Rules& rules, const Setting& definition) {
    FaultList faults;
    for (const RegistryEntry& entry : registry) {
        const std::optional<Setting> setting = setting_for(entry, definition);
        if (!setting) continue;
        faults.attempt(setting->where, [&] {
            if (MechanismPointer mechanism = entry.read(rules, *setting)) {
                rules.mechanisms.push_back(std::move(mechanism));
            }
        });
    }
    faults.throw_if_any();
    check_combination(rules, definition);
}

}  // namespace legwork
