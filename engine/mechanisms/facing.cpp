#include "engine/mechanisms/facing.hpp"
#include "engine/mechanisms/registry.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {

FacingChallenge::FacingChallenge(const Rules& rules)
    : Mechanism("facing",
                hook::ends_game | hook::sift_moves | hook::needs_listing | hook::decisive_squares,
                Shortcuts::replies),
      royals_(rules.royals),
      neighbours_(rules.board) {}

bool FacingChallenge::royals_face(const Position& position) const {
    ByColour<Square> royal{};
    for (const Colour colour : colours) {
        const TypeSet present = royals_[colour] & position.types_on_board(colour);
        if (present.empty()) return false;
        royal[colour] = position.squares(Piece(colour, *present)).first();
    }
    const auto [low, high] = std::minmax(royal[white], royal[black]);
    const Offset apart = position.board().offset(low, high);
    if (apart.files != 0 && apart.ranks != 0) return false;
    const int step = apart.files == 0 ? position.board().files : 1;
    for (int square = low + step; square != high; square += step) {
        if (!position.at(static_cast<Square>(square)).is_none()) return false;
    }
    return true;
}

bool FacingChallenge::ends_game(const Ply& ply) const {
    return ply.position.turn().passes > 0 && royals_face(ply.position);
}

bool FacingChallenge::needs_listing(const Ply& ply) const {
    return royals_face(ply.position);
}

/// The pieces come to face each other only if one steps into the other's view, or a piece that
/// ends that view leaves.
SquareSet FacingChallenge::decisive_squares(const Ply& ply) const {
    const Colour enemy = opponent(ply.side);
    SquareSet view;
    for (const Square royal : ply.position.squares(enemy, royals_[enemy])) {
        for (std::size_t direction = 0; direction < orthogonal_step_count; ++direction) {
            Square square = neighbours_.next(royal, direction);
            while (square != no_square) {
                view.insert(square);
                if (!ply.position.at(square).is_none()) break;
                square = neighbours_.next(square, direction);
            }
        }
    }
    return view;
}

void FacingChallenge::sift_moves(const Ply& ply, MoveList& moves) const {
    if (!royals_face(ply.position)) return;
    std::erase_if(moves, [&](const Move& move) {
        return ply.referee.after(ply.position, move, [&] { return royals_face(ply.position); });
    });
}

std::string FacingChallenge::objection(const Ply& /*ply*/, const Move& /*move*/) const {
    return "leaves the royal pieces facing each other";
}

MechanismPointer read_facing(const Rules& rules, const Setting& setting) {
    // `illegal` is an attack like any other, and so is compiled into the royal pieces' legs.
    const bool challenge = setting.as_choice({"illegal", "challenge"}) == 1;
    if (challenge) return std::make_shared<FacingChallenge>(rules);
    return std::make_shared<Mechanism>("facing", 0, Shortcuts::replies);
}

}  // namespace legwork
