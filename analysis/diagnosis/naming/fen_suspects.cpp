// The mistakes in reading a FEN.

#include <algorithm>
#include <set>

#include "analysis/diagnosis/naming/move_classes.hpp"
#include "analysis/diagnosis/naming/suspects.hpp"
#include "analysis/positions/position_editor.hpp"
#include "engine/mechanisms/castling.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

using Misreading = std::function<void(Position&)>;
using Misreadings = std::vector<std::pair<std::string, Misreading>>;

/// A right of the FEN's castling field.
using CastlingRight = std::pair<Colour, Wing>;

/// Gives each side and wing the right if `is_given`, which sees the rights that the FEN has.
Misreading rights_read_as(
    const Castling& castling,
    std::function<bool(const std::set<CastlingRight>&, CastlingRight)> is_given) {
    return [&castling, is_given = std::move(is_given)](Position& position) {
        std::set<CastlingRight> written;
        for (const Colour colour : colours) {
            for (const Wing wing : wings) {
                if (castling.partner_with_right(position, colour, wing) != no_square)
                    written.emplace(colour, wing);
            }
        }
        for (const Colour colour : colours) {
            const Square king =
                (position.squares(colour, castling.kings(colour)) & castling.home(colour).kings)
                    .first();
            for (const Wing wing : wings) {
                const Square had = castling.partner_with_right(position, colour, wing);
                const Square home = castling.home(colour).partners.at(wing);
                if (!is_given(written, {colour, wing})) {
                    if (had != no_square) position.unmark(had, castling_mark);
                } else if (had == no_square && king != no_square && home != no_square &&
                           castling.partners(colour).contains(position.at(home), colour)) {
                    position.mark(king, castling_mark);
                    position.mark(home, castling_mark);
                }
            }
        }
    };
}

void add_castling_misreadings(const Castling& castling, Misreadings& misreadings) {
    using Written = const std::set<CastlingRight>&;
    const auto add = [&](const std::string& name, const auto& is_given) {
        misreadings.emplace_back(name, rights_read_as(castling, is_given));
    };
    add("ignores the castling rights of a FEN", [](Written, CastlingRight) { return false; });
    add("grants castling rights that the FEN does not give",
        [](Written, CastlingRight) { return true; });
    add("swaps the castling rights of White and Black in a FEN",
        [](Written written, CastlingRight right) {
            return written.contains({opponent(right.first), right.second});
        });
    add("reads only the first letter of a FEN's castling field",
        [](Written written, CastlingRight right) {
            const auto place = [](CastlingRight one) {
                return std::pair(one.first != white, one.second != kingside);
            };
            return !written.empty() && right == std::ranges::min(written, {}, place);
        });
    const auto swapped_for = [](std::optional<Colour> only) {
        return [only](Written written, CastlingRight right) {
            if (only != opponent(right.first))
                right.second = right.second == kingside ? queenside : kingside;
            return written.contains(right);
        };
    };
    add("swaps the kingside and queenside rights of a FEN", swapped_for({}));
    const auto name_of = [](Wing wing) {
        return std::string(wing == kingside ? "kingside" : "queenside");
    };
    for (const Wing wing : wings) {
        add("ignores the " + name_of(wing) + " rights of a FEN",
            [wing](Written written, CastlingRight right) {
                return right.second != wing && written.contains(right);
            });
    }
    for (const Colour colour : colours) {
        const std::string sides = std::string(colour_name(colour)) + "'s ";
        add("swaps " + sides + "kingside and queenside rights in a FEN", swapped_for(colour));
        add("ignores " + sides + "castling rights in a FEN",
            [colour](Written written, CastlingRight right) {
                return right.first != colour && written.contains(right);
            });
        for (const Wing wing : wings) {
            add("ignores " + sides + name_of(wing) + " right in a FEN",
                [lost = CastlingRight(colour, wing)](Written written, CastlingRight right) {
                    return right != lost && written.contains(right);
                });
        }
    }
    misreadings.emplace_back(
        "takes the castling rights of a FEN to be those of the corner squares",
        [&castling](Position& position) {
            for (const Colour colour : colours) {
                const auto& homes = castling.home(colour).partners;
                for (const Square square :
                     position.castlers() & position.squares(colour, castling.partners(colour))) {
                    if (std::ranges::count(homes, square) == 0)
                        position.unmark(square, castling_mark);
                }
            }
        });
}

Misreading hands_read_as(const std::function<int(Piece, int held)>& read) {
    return [read](Position& position) {
        for (const Piece piece : every_piece(position.rules())) {
            const int held = position.in_hand(piece);
            if (read(piece, held) != held) position.add_to_hand(piece, read(piece, held) - held);
        }
    };
}

Misreading pieces_read_as(const std::function<PieceType(const Rules&, Piece)>& read) {
    return [read](Position& position) {
        for (const Square square : all_pieces(position)) {
            const Piece piece = position.at(square);
            const Piece other(piece.colour(), read(position.rules(), piece));
            if (other != piece) position.put(square, other);
        }
    };
}

void add_letter_misreadings(const Position& root, Misreadings& misreadings) {
    const Rules& rules = root.rules();
    const TypeSet letters = rules.all_types() - rules.royals[white] - rules.royals[black];
    for (const PieceType first :
         letters&(root.types_on_board(white) | root.types_on_board(black))) {
        for (const PieceType second : letters - TypeSet::of(first)) {
            if (rules.types[first].kind != first || rules.types[second].kind != second) continue;
            const std::string as =
                one_piece(rules, {white, first}) + " as " + one_piece(rules, {white, second});
            for (const bool is_swap : {false, true}) {
                misreadings.emplace_back(
                    "reads " + as + " in a FEN" + (is_swap ? ", and the other way round" : ""),
                    pieces_read_as([=](const Rules&, Piece piece) {
                        return piece.type() == first               ? second
                               : is_swap && piece.type() == second ? first
                                                                   : piece.type();
                    }));
            }
        }
    }
}

Misreadings misreadings_of(const Position& root) {
    const auto to_move = [](Colour (*read)(Colour)) {
        return [read](Position& position) {
            if (read(position.side()) != position.side()) position.clear_en_passant();
            position.turn().side = read(position.side());
        };
    };
    Misreadings misreadings{
        {"ignores or misreads the en passant square of a FEN",
         [](Position& position) { position.clear_en_passant(); }},
        {"ignores the side to move of a FEN, and has White move",
         to_move([](Colour) { return white; })},
        {"ignores the side to move of a FEN, and has Black move",
         to_move([](Colour) { return black; })},
        {"has the wrong side move after it has read a FEN",
         to_move([](Colour side) { return opponent(side); })},
        {"ignores the pieces in hand of a FEN", hands_read_as([](Piece, int) { return 0; })},
        {"reads only the last digit of a number of pieces in hand",
         hands_read_as([](Piece, int held) { return held % 10; })},
        {"ignores the '~' of a promoted piece in a FEN",
         pieces_read_as([](const Rules& rules, Piece piece) {
             return rules.symbol(piece).ends_with('~') ? kind_of(rules, piece) : piece.type();
         })},
        {"ignores the gates of a FEN", [](Position& position) {
             for (const Square square : SquareSet(position.gates()))
                 position.unmark(square, gate_mark);
         }}};
    for (const Colour colour : colours) {
        misreadings.emplace_back(
            std::string("ignores ") + colour_name(colour) + "'s pieces in hand in a FEN",
            hands_read_as(
                [colour](Piece piece, int held) { return piece.colour() == colour ? 0 : held; }));
    }
    add_letter_misreadings(root, misreadings);
    return misreadings;
}

}  // namespace

Suspects fen_suspects(const Generator& generator, const Position& root) {
    Misreadings misreadings = misreadings_of(root);
    if (const auto* castling = generator.rules()->mechanism<Castling>())
        add_castling_misreadings(*castling, misreadings);
    Suspects suspects;
    for (auto& [name, misread] : misreadings) {
        suspects.push_back(believing_suspect(
            generator, std::move(name), reports::Routine::reading_fens,
            [generator, read = std::move(misread)](const Node& node) {
                Position position = node.root;
                read(position);
                return played_from(generator, std::move(position), node.spelt_line(generator));
            }));
    }
    return suspects;
}

}  // namespace legwork
