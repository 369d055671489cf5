#include "engine/notation/fmax/descriptor.hpp"

#include <cstdlib>

#include "legwork/input_error.hpp"

namespace legwork::fmax {
namespace {

// With low digit 4, two bits of the toggle digit have meanings of their own.
constexpr unsigned no_en_passant = 4;
constexpr unsigned passes_pieces = 8;

constexpr int second_push_rank = 3;

void add_jump(const Ray& ray) {
    const Descriptor& descriptor = ray.descriptor;
    if (descriptor.delay != 0 || descriptor.cylinder) {
        throw InputError("a first-move jump (mode E4 or F4) takes no delay and does not wrap");
    }
    Leg first = ray.leg(descriptor.step, 1, 1, may::ignore);
    first.first_move_only = true;
    ray.builder.finish_with(
        {first, ray.leg(descriptor.second_step, 1, 1, ray.rights(descriptor.toggle))});
}

/// Adds a push of `passed` steps over empty squares and one to land, under the conditions set in
/// `start`.
void add_push(const Ray& ray, int passed, bool records_all, const Leg& start) {
    const Descriptor& descriptor = ray.descriptor;
    const bool opens = (descriptor.toggle & no_en_passant) == 0;
    Leg first = ray.leg(descriptor.step, passed, passed, may::move);
    first.first_move_only = start.first_move_only;
    first.later_move_rank = start.later_move_rank;
    first.opens_en_passant = opens;
    const Leg last = ray.leg(descriptor.second_step, 1, 1, ray.rights(descriptor.toggle));
    if (opens && passed > 1 && !records_all) {
        ray.warn(
            "only the last square passed is open to en passant; Fairy-Max opens both only on "
            "10 ranks, with the triple step as the pawn's first descriptor");
        Leg recorded = ray.leg(descriptor.step, 1, 1, may::move);
        recorded.opens_en_passant = true;
        first.opens_en_passant = false;
        first.min_steps = first.max_steps = 1;
        return ray.builder.finish_with({first, recorded, last});
    }
    if (last.step != first.step) return ray.builder.finish_with({first, last});
    first.min_steps = first.max_steps = static_cast<std::uint8_t>(passed + 1);
    first.rights = last.rights;
    ray.builder.finish_with({first});
}

void add_pawn_push(const Ray& ray, bool long_en_passant) {
    const Descriptor& descriptor = ray.descriptor;
    if ((descriptor.toggle & no_en_passant) != 0 &&
        (descriptor.delay != 0 || descriptor.cylinder)) {
        throw InputError("a push without en passant (mode 64) takes no delay and does not wrap");
    }
    add_push(ray, descriptor.delay == 0 ? 1 : 2, long_en_passant, {.first_move_only = true});
    if (descriptor.delay > 1) add_push(ray, 1, true, {.later_move_rank = second_push_rank});
}

void add_castling_step(const Ray& ray) {
    const Descriptor& descriptor = ray.descriptor;
    const bool sideways = std::abs(descriptor.step) == 1;
    // The partner lands one second step from the king's origin, and the king next to it.
    const Offset partner = decode_step(descriptor.second_step);
    if (!sideways || partner.ranks != 0 || partner.files * descriptor.step < 0) {
        return ray.warn(crooked_castling_warning);
    }
    ray.builder.list().castling.push_back({descriptor.step + partner.files});
    ray.builder.term().castles_or_drops = true;
}

}  // namespace

bool enables_long_en_passant(const Descriptor& first, const Board& board) {
    return board.ranks == 10 && std::abs(first.step) == 16 && first.delay != 0;
}

bool is_for_pawns_only(const Descriptor& descriptor) {
    const unsigned rights = descriptor.toggle & (digit::move | digit::capture);
    if (!descriptor.first_move_only() || rights == 0 || (descriptor.toggle & passes_pieces) != 0) {
        return false;
    }
    const bool castles = descriptor.toggle == (digit::move | digit::capture) ||
                         (descriptor.toggle == digit::move && std::abs(descriptor.step) == 1);
    return !castles || descriptor.delay != 0;
}

void add_first_move(const Ray& ray, bool long_en_passant) {
    const unsigned toggle = ray.descriptor.toggle;
    if (ray.descriptor.multi_path) throw InputError("a first-move step cannot be multi-path");
    if (ray.rights(toggle) == 0) return;
    check_width(ray);
    if ((toggle & passes_pieces) == 0) {
        return ray.options.pawn ? add_pawn_push(ray, long_en_passant) : add_castling_step(ray);
    }
    if ((toggle & no_en_passant) != 0) return add_jump(ray);
    ray.warn("Fairy-Max makes no move from bit 80 without bit 40; use mode E4 or F4");
}

}  // namespace legwork::fmax
