#include "analysis/positions/shrink.hpp"

#include "analysis/suite/node.hpp"

namespace legwork {

bool king_can_be_taken(const Generator& generator, Position position) {
    position.clear_en_passant();
    position.turn().side = opponent(position.side());
    return generator.in_check(position);
}

Position shrink_position(const Generator& generator, Position position,
                         const StillShows& still_shows) {
    // An engine need not take a position in which the game is over.
    const bool may_be_over = generator.ending(position).has_value();
    // Keeps the change if the position that it makes is sound and still shows the same.
    const auto try_change = [&](const auto& change) {
        Position changed = position;
        change(changed);
        std::optional<Position> sound = through_fen(changed);
        if (!sound || king_can_be_taken(generator, *sound) ||
            (!may_be_over && generator.ending(*sound)) || !still_shows(*sound))
            return false;
        position = std::move(*sound);
        return true;
    };
    try_change([](Position& changed) {
        changed.turn().halfmove_clock = Turn{}.halfmove_clock;
        changed.turn().move_number = Turn{}.move_number;
    });
    // A side's last castling rook cannot go before the side's right has.
    for (const Colour colour : colours) {
        const SquareSet castlers = position.castlers() & position.squares(colour);
        if (castlers.empty()) continue;
        try_change([&](Position& changed) {
            for (const Square square : castlers)
                changed.set_marks(square, changed.marks(square) & ~castling_mark);
        });
    }
    // Taking one piece away can make another needless, such as its blocker.
    for (bool has_shrunk = true; has_shrunk;) {
        has_shrunk = false;
        for (const Colour colour : colours) {
            for (const PieceType type :
                 position.types_in_hand(colour) - position.rules().royals[colour]) {
                has_shrunk |= try_change([&](Position& changed) {
                    changed.add_to_hand({colour, type}, -1);
                });
            }
        }
        for (const Square square : position.squares(white) | position.squares(black)) {
            const Piece piece = position.at(square);
            if (position.rules().royals[piece.colour()].contains(piece)) continue;
            has_shrunk |= try_change([&](Position& changed) {
                changed.remove(square);
                if (changed.turn().en_passant_victim == square) changed.clear_en_passant();
            });
        }
    }
    return position;
}

std::size_t least_that(std::size_t most, const std::function<bool(std::size_t)>& holds) {
    constexpr std::size_t tried_in_turn = 8;
    for (std::size_t least = 0; least < most;) {
        const std::size_t number = least < tried_in_turn ? least : (least + most) / 2;
        if (holds(number)) {
            most = number;
        } else {
            least = number + 1;
        }
    }
    return most;
}

Node shrink_node(const Generator& generator, Node node,
                 const std::function<bool(const Node&)>& still_shows) {
    using Line = std::vector<std::string>;
    Line line = node.spelt_line(generator);
    const auto adopt = [&](const Position& root, const Line& moves) {
        std::optional<Position> sound = through_fen(root);
        if (!sound || king_can_be_taken(generator, *sound)) return false;
        Node smaller{std::move(*sound)};
        if (!smaller.extend(generator, moves) || !still_shows(smaller)) return false;
        node = std::move(smaller);
        line = moves;
        return true;
    };

    const Node whole = node;
    const Line whole_line = line;
    std::ignore = least_that(whole.line.size() + 1, [&](std::size_t kept) {
        const std::size_t dropped = whole.line.size() - kept;
        return adopt(whole.first_moves(dropped).position(generator),
                     {whole_line.begin() + static_cast<std::ptrdiff_t>(dropped), whole_line.end()});
    });

    // Moves go in pairs, so that the rest are still made by the same side.
    int tries_left = 200;
    for (std::ptrdiff_t pairs = std::ssize(line) / 4 + 1; pairs > 0; pairs /= 2) {
        for (std::ptrdiff_t first = 0; first + 2 * pairs < std::ssize(line) && tries_left-- > 0;) {
            Line shorter = line;
            shorter.erase(shorter.begin() + first, shorter.begin() + first + 2 * pairs);
            if (!adopt(node.root, shorter)) first += pairs;
        }
    }

    std::ignore = shrink_position(generator, node.root,
                                  [&](const Position& smaller) { return adopt(smaller, line); });
    return node;
}

}  // namespace legwork
