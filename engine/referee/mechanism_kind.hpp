#pragma once

// All that the source file of a mechanism needs in order to join the registry.

#include <type_traits>

#include "engine/referee/referee.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {

/// Other mechanisms, and why they are needed or ruled out.
struct Pairing {
    const char* keys;  // with spaces between them
    const char* reason;
};

/// The boards on which a mechanism has a meaning. Any of them may have holes.
enum class Boards : std::uint8_t {
    rectangle,    // flat
    square_grid,  // also a ring or a pair
    any,
};

/// The `options` of a mechanism whose key is just `true` or `false`.
inline constexpr const char* no_options = "";

/// What the registry knows of a mechanism. Only these functions and the mechanism itself read the
/// value of its key.
struct MechanismKind {
    enum class Trigger : std::uint8_t {
        key,          // its key in the definition
        key_or_legs,  // the pieces may call for it without the key
        pieces,       // it has no key of its own
    };

    const char* key = nullptr;  // the registry sets it to the name in registry.def
    Trigger trigger = Trigger::key;
    Boards boards = Boards::rectangle;
    /// The rule names no square and favours no direction, so it has every symmetry.
    bool is_isotropic = false;
    /// If the value is a map: the keys that it may have, with spaces between them.
    const char* options = nullptr;
    /// What `Mechanism::objection` returns, if the reason is the same for every move.
    const char* objection = nullptr;
    std::vector<Pairing> needs;
    std::vector<Pairing> conflicts;
    /// Why the key has no effect if the mechanism turns out not to be needed.
    const char* idle_reason = nullptr;
    /// Adds piece types, before any has moves. It is called until no mechanism adds another.
    void (*declare_types)(Rules& rules, const Setting& setting) = nullptr;
    /// Changes the moves of a piece as it is compiled.
    void (*shape_piece)(PieceRules& piece, const Board& board, const Setting& setting) = nullptr;

    // `kind_of` fills these in.
    Hooks hooks = 0;
    std::shared_ptr<Mechanism> (*build)(Setup& setup) = nullptr;
};

/// What a mechanism is built from, and where it declares its state.
struct Setup {
    const MechanismKind& kind;
    const Rules& rules;  // with its pieces, but as yet no mechanisms: see `Mechanism::link`
    const Setting& setting;
    std::vector<Slot> slots = rules.slots;  // with those declared here
    /// A mechanism that has nothing to do in this variant clears this, and is left out.
    bool is_needed = true;

    /// Returns the slot with its cell. Throws InputError if the variant has none left.
    Slot declare(Slot slot);
};

/// Completes the kind of the class `M`, whose hooks are the functions that it overrides.
template <class M>
[[nodiscard]] MechanismKind kind_of(MechanismKind kind) {
#define LEGWORK_HOOK(name) \
    (std::is_same_v<decltype(&M::name), decltype(&Mechanism::name)> ? 0 : hook::name)
    kind.hooks =
        LEGWORK_HOOK(ends_game) | LEGWORK_HOOK(add_moves) | LEGWORK_HOOK(expand_moves) |
        LEGWORK_HOOK(filter_moves) | LEGWORK_HOOK(after_move) | LEGWORK_HOOK(needs_listing) |
        LEGWORK_HOOK(close_list) | LEGWORK_HOOK(decisive_squares) | LEGWORK_HOOK(drop_squares) |
        LEGWORK_HOOK(harmless_attackers) | LEGWORK_HOOK(judge_lanes) | LEGWORK_HOOK(filter_lanes) |
        LEGWORK_HOOK(lets_take_in_lanes) | LEGWORK_HOOK(leftover);
#undef LEGWORK_HOOK
    kind.build = [](Setup& setup) -> std::shared_ptr<Mechanism> {
        return std::make_shared<M>(setup);
    };
    return kind;
}

}  // namespace legwork
