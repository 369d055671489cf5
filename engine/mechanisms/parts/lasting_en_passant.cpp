#include "engine/mechanisms/parts/lasting_en_passant.hpp"

#include "engine/referee/en_passant.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork {

LastingEnPassant::LastingEnPassant(Setup& setup, bool in_a_row)
    : mark_(static_cast<Marks>(setup.declare({.name = "stepped", .kind = Slot::Kind::mark}).cell)),
      in_a_row_(in_a_row) {
    const Rules& rules = setup.rules;
    const Board& board = rules.board;
    for (const Piece piece : every_piece(rules)) {
        if (rules.of(piece).takes_en_passant) takers_[piece.colour()].insert(piece.type());
        if (!rules.of(piece).opens_en_passant) continue;
        std::vector<SquareSet>& passed = passed_[rules.after_move(piece).index()];
        passed.resize(board.squares());
        for (const Square from : SquareSet::all(board)) {
            for (const Path& path : piece_paths(rules, piece, from).value_or(std::vector<Path>{})) {
                if (path.passed.empty()) continue;
                SquareSet squares;
                for (const Square square : path.passed) squares.insert(board.across(square));
                SquareSet& known = passed[board.across(path.to)];
                if (!known.empty() && known != squares) {
                    setup.setting.refuse("the " + rules.of(piece).name +
                                         " can reach one square past different ones, so 'turns' "
                                         "needs 'en_passant: last_move'");
                }
                known = squares;
            }
        }
    }
}

void LastingEnPassant::validate(const Position& position) const {
    for (const Square square : position.marked(mark_)) {
        const std::vector<SquareSet>& passed = passed_[position.at(square).index()];
        if (passed.empty() || passed[square].empty())
            throw InputError("the piece on " + position.board().name(square) +
                             " cannot have 'stepped' past a square");
    }
}

void LastingEnPassant::add_captures(const Context& context, MoveList& moves) const {
    if (!has_victims(context)) return;
    for (const Square victim :
         context.position.marked(mark_) & context.position.squares(opponent(context.side)))
        add_captures_of(context, victim, moves);
}

void LastingEnPassant::add_captures_of(const Context& context, Square victim,
                                       MoveList& moves) const {
    Position& position = context.position;
    const auto* rule = position.rules().mechanism<EnPassant>();
    if (rule == nullptr || victim == position.turn().en_passant_victim) return;
    const Experiment experiment(position);
    position.set_en_passant(
        victim, passed_[position.at(victim).index()][victim] & rule->zone(context.side));
    const Geometry& geometry = context.referee.geometry();
    if (!geometry.could_take_en_passant(position)) return;
    MoveList all;
    geometry.add_moves(position, context.side,
                       position.squares(context.side, takers_[context.side]), Listing::by_policy,
                       all);
    std::ranges::copy_if(all, std::back_inserter(moves),
                         [](const Move& move) { return move.kind == MoveKind::en_passant; });
}

void LastingEnPassant::after_move(const Context& context, const Move& move) const {
    Position& position = context.position;
    const Colour enemy = opponent(context.side);
    const bool goes_on = position.side() == context.side;
    const auto mark = [&](Square square, Colour colour) {
        if (square == no_square || !position.at(square).belongs_to(colour)) return;
        const std::vector<SquareSet>& passed = passed_[position.at(square).index()];
        if (!passed.empty() && !passed[square].empty()) position.mark(square, mark_);
    };
    if (goes_on && in_a_row_ && move.kind == MoveKind::en_passant) {
        mark(position.previous_turn().en_passant_victim, enemy);
    } else if (has_victims(context)) {
        for (const Square square : position.marked(mark_) & position.squares(enemy))
            position.unmark(square, mark_);
    }
    if (goes_on) return mark(position.turn().en_passant_victim, context.side);
    // A chance that nothing can use would only set equal positions apart.
    for (const Square square : SquareSet(position.marked(mark_))) {
        MoveList captures;
        add_captures_of({context.referee, position, enemy}, square, captures);
        if (captures.empty()) position.unmark(square, mark_);
    }
}

}  // namespace legwork
