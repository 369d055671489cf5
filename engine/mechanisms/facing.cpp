#include <algorithm>

#include "engine/board/neighbours.hpp"
#include "engine/core/text.hpp"
#include "engine/referee/mechanism_kind.hpp"
#include "legwork/notation.hpp"

namespace legwork {
namespace {

bool see_each_other(const Position& position, Square first, Square second) {
    const auto [low, high] = std::minmax(first, second);
    const Offset apart = position.board().offset(low, high);
    if (apart.files != 0 && apart.ranks != 0) return false;
    const int step = apart.files == 0 ? position.board().files : 1;
    for (int square = low + step; square != high; square += step) {
        if (!position.at(static_cast<Square>(square)).is_none()) return false;
    }
    return true;
}

/// Gives a king a rook's attack that hits only royal pieces, and ignores its palace.
void add_facing_attack(PieceRules& piece, const Board& board, const Setting& setting) {
    if (piece.royalty != Royalty::always || lower_case(setting.text) != "illegal") return;
    const SquareSet everywhere = SquareSet::all(board);
    piece.movements.push_back({compile_xbetza("kR", board).legs, everywhere, everywhere});
}

/// Royal pieces that see each other along a file or rank. Where that is illegal, it is compiled
/// into their legs as an attack. Otherwise it is a challenge: the side to move must break the line,
/// or pass, which ends the game.
class Facing final : public Mechanism {
public:
    explicit Facing(Setup& setup)
        : Mechanism(setup, Effects::none()), neighbours_(setup.rules.board) {
        if (setting().as_choice({"illegal", "challenge"}) == 1) {
            royals_ = setup.rules.royals;
            return;
        }
        skip(hooks());
        if (!setup.rules.royals_always_guarded()) {
            setting().refuse(
                "'facing: illegal' cannot be combined with 'royal: last' or 'duple': a piece that "
                "has a spare could be taken by facing it");
        }
    }

    [[nodiscard]] bool is_challenge(const Position& position) const override {
        for (const PieceType type : royals_[white] & position.types_on_board(white)) {
            for (const PieceType other_type : royals_[black] & position.types_on_board(black)) {
                for (const Square royal : position.squares(Piece(white, type))) {
                    for (const Square other : position.squares(Piece(black, other_type))) {
                        if (see_each_other(position, royal, other)) return true;
                    }
                }
            }
        }
        return false;
    }

    void link(const Rules& rules) override {
        if (const Slot* passes = rules.find_slot("passes")) passes_ = *passes;
        for (const Colour side : colours) {
            for (const PieceType type : royals_[side])
                royal_zones_[side] |= rules.of({side, type}).confined_to;
            if (!(outcomes_of(rules, side, rules.all_types()) & royals_[side]).empty())
                royal_zones_[side] = SquareSet::all(rules.board);
        }
    }

    [[nodiscard]] bool ends_game(const Context& context) const override {
        return passes_ && context.position.turn().get(*passes_) > 0 &&
               is_challenge(context.position);
    }

    [[nodiscard]] bool needs_listing(const Context& context) const override {
        return is_challenge(context.position);
    }

    /// Royal pieces come to face each other only if one steps into the other's line of sight, or
    /// the first piece on that line leaves while a royal piece may be behind it.
    [[nodiscard]] SquareSet decisive_squares(const Context& context) const override {
        const Position& position = context.position;
        const Colour enemy = opponent(context.side);
        SquareSet decisive;
        for (const Square royal : position.squares(enemy, royals_[enemy])) {
            for (std::size_t direction = 0; direction < orthogonal_step_count; ++direction) {
                Square blocker = no_square;
                for (Square square = neighbours_.next(royal, direction); square != no_square;
                     square = neighbours_.next(square, direction)) {
                    const Piece piece = position.at(square);
                    if (blocker == no_square && !piece.is_none()) blocker = square;
                    if (royal_zones_[context.side].contains(square) ||
                        royals_[context.side].contains(piece))
                        decisive.insert(blocker != no_square ? blocker : square);
                }
            }
        }
        return decisive;
    }

    void filter_moves(const Context& context, MoveList& moves) const override {
        if (!is_challenge(context.position)) return;
        std::erase_if(moves, [&](const Move& move) {
            return context.referee.after(context.position, move,
                                         [&] { return is_challenge(context.position); });
        });
    }

    void find_idle_keys(const Rules& rules, const NoteUnless& note_unless) const override {
        note_unless(!rules.royals[white].empty() && !rules.royals[black].empty(), {},
                    "only one side has royal pieces");
    }

private:
    ByColour<TypeSet> royals_;         // none, where facing is illegal
    ByColour<SquareSet> royal_zones_;  // where a move can bring a royal piece
    Neighbours neighbours_;
    std::optional<Slot> passes_;  // in a variant with passing
};

}  // namespace

MechanismKind facing_kind() {
    return kind_of<Facing>(
        {.is_isotropic = true,
         .objection = "leaves the royal pieces facing each other",
         .needs = {{"royal", "the rule is about royal pieces that face each other"}},
         .shape_piece = add_facing_attack});
}

}  // namespace legwork
