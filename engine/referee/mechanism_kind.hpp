#pragma once

// All that the source file of a mechanism needs in order to join the registry.

#include <functional>
#include <type_traits>

#include "engine/referee/referee.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {

/// Another mechanism, and why it is needed or ruled out.
struct Pairing {
    const char* key;
    const char* reason;
};

/// The boards on which a mechanism has a meaning. Any of them may have holes.
enum class Boards : std::uint8_t {
    rectangle,    // flat
    square_grid,  // also a ring or a pair
    any,
};

/// Unless `has_effect`, reports the key at that path, below the mechanism's own, as having none.
using NoteUnless =
    std::function<void(bool has_effect, std::vector<std::string> path, const std::string& reason)>;

/// What the registry knows of a mechanism. Only these functions and the mechanism's constructor
/// read its key, and they get the value `true` as an empty map.
struct MechanismKind {
    enum class Trigger : std::uint8_t {
        key,          // its key in the definition
        key_or_legs,  // the pieces may call for it without the key
        pieces,       // it has no key of its own
    };

    const char* key;
    Trigger trigger = Trigger::key;
    Boards boards = Boards::rectangle;
    /// What `Mechanism::objection` returns, if the reason is the same for every move.
    const char* objection = nullptr;
    std::vector<Pairing> needs;
    std::vector<Pairing> conflicts;
    /// Adds piece types, before any has moves. It is called until no mechanism adds another.
    void (*declare_types)(Rules& rules, const Setting& setting) = nullptr;
    /// Changes the moves of a piece as it is compiled.
    void (*shape_piece)(PieceRules& piece, const Board& board, const Setting& setting) = nullptr;
    void (*find_idle_keys)(const Rules& rules, const Setting& setting,
                           const NoteUnless& note_unless) = nullptr;

    // `kind_of` fills these in.
    Hooks hooks = 0;
    std::shared_ptr<Mechanism> (*build)(Setup& setup) = nullptr;
};

/// What a mechanism is built from, and where it declares its state.
class Setup {
public:
    Setup(const MechanismKind& own_kind, const Rules& variant, const Setting& value)
        : kind(own_kind), rules(variant), setting(value), slots_(variant.slots) {}

    /// Returns the slot with its cell. Throws InputError if the variant has none left.
    Slot declare(Slot slot);
    /// Leaves out a mechanism that turns out to have nothing to do in this variant.
    void leave_out() { is_left_out_ = true; }

    [[nodiscard]] bool is_left_out() const { return is_left_out_; }
    /// Returns the variant's slots, including those declared here.
    [[nodiscard]] const std::vector<Slot>& slots() const { return slots_; }

    const MechanismKind& kind;
    const Rules& rules;  // with its pieces, but as yet no mechanisms: see `Mechanism::link`
    const Setting& setting;

private:
    std::vector<Slot> slots_;
    bool is_left_out_ = false;
};

/// Completes the kind of the class `M`. Its hooks are the functions that it overrides, so none can
/// be forgotten.
template <class M>
[[nodiscard]] MechanismKind kind_of(MechanismKind kind) {
#define LEGWORK_HOOK(name) \
    (std::is_same_v<decltype(&M::name), decltype(&Mechanism::name)> ? 0 : hook::name)
    kind.hooks = LEGWORK_HOOK(ends_game) | LEGWORK_HOOK(add_moves) | LEGWORK_HOOK(expand_moves) |
                 LEGWORK_HOOK(filter_moves) | LEGWORK_HOOK(after_move) |
                 LEGWORK_HOOK(needs_listing) | LEGWORK_HOOK(close_list) |
                 LEGWORK_HOOK(decisive_squares) | LEGWORK_HOOK(drop_squares) |
                 LEGWORK_HOOK(harmless_attackers);
#undef LEGWORK_HOOK
    kind.build = [](Setup& setup) -> std::shared_ptr<Mechanism> {
        return std::make_shared<M>(setup);
    };
    return kind;
}

}  // namespace legwork
