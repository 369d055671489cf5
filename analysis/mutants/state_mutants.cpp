// The bugs in making a move that each rule leaves room for.

#include <algorithm>

#include "analysis/mutants/mutant.hpp"
#include "engine/mechanisms/castling.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {
namespace {

using MoveTest = decltype(MoveBug::affects);
using MoveBugs = std::vector<MoveBug>;

MoveBug& add_bug(MoveBugs& bugs, MutantNames names, MoveTest affects,
                 decltype(MoveBug::corrupt) corrupt, int depth = 3) {
    return bugs.emplace_back(
        MoveBug{std::move(names), std::move(affects), std::move(corrupt), depth});
}

MoveTest is_of_kind(MoveKind kind) {
    return [kind](const Position&, const Move& move) { return move.kind == kind; };
}

MoveTest both_hold(const MoveTest& first, const MoveTest& second) {
    return [=](const Position& position, const Move& move) {
        return first(position, move) && second(position, move);
    };
}

bool is_promotion(const Position& /*position*/, const Move& move) {
    return move.promotes;
}

void unmark_all(Position& position, Colour colour, Marks mark) {
    for (const Square square : position.marked(mark) & position.squares(colour))
        position.unmark(square, mark);
}

/// Takes the victim of a move out of the mover's hand again. Returns whether it was there.
bool take_from_hand(Position& position, const Move& move) {
    const Piece victim =
        move.taken.is_piece() ? move.taken : position.previously_at(move.victims().back());
    const Piece held(move.piece.colour(), position.rules().types[victim.type()].original);
    if (position.in_hand(held) == 0) return false;
    position.add_to_hand(held, -1);
    return true;
}

void add_castling_bugs(const Generator& generator, const Castling& castling, MoveBugs& bugs) {
    const std::string rook = partner_name(*generator.rules());
    const auto is_king = [&castling](Piece piece) {
        return piece.is_piece() && castling.kings(piece.colour()).contains(piece);
    };
    const auto has_right = [](const Position& position, Square square) {
        return square != no_square && position.castlers().contains(square);
    };
    const auto moves_castler = [=, &castling](bool king, bool with_right) -> MoveTest {
        return [=, &castling](const Position& position, const Move& move) {
            return move.kind == MoveKind::normal && has_right(position, move.from) == with_right &&
                   (king ? is_king(move.piece)
                         : castling.partners(position.side()).contains(move.piece));
        };
    };
    const MoveTest moves_king = moves_castler(true, true);
    const MoveTest moves_partner = moves_castler(false, true);
    const MoveTest is_by_king = [=](const Position&, const Move& move) {
        return is_king(move.piece);
    };
    const MoveTest takes_partner = [=](const Position& position, const Move& move) {
        return move.captures() && has_right(position, move.to) && !is_king(move.taken);
    };
    const MoveTest takes_elsewhere = [=](const Position& position, const Move& move) {
        return move.captures() && !has_right(position, move.to) && !has_right(position, move.from);
    };
    const MoveTest drops_partner = [&castling](const Position& position, const Move& move) {
        return move.kind == MoveKind::drop &&
               castling.partners(position.side()).contains(move.arrives);
    };
    const MoveTest evades_check = [generator](const Position& position, const Move&) {
        return generator.referee().in_check(position, position.side());
    };

    // Within three plies, no other piece can take the place of a partner that is gone.
    const auto castles_with = [&](const std::string& what, const std::string& case_name,
                                  const MoveTest& affects, int depth) {
        MoveBug& bug =
            add_bug(bugs, {"castles with a " + what, case_name}, affects, nullptr, depth);
        bug.keeps_rights = true;
        bug.ignores_missing_partner = depth <= 3;
    };
    castles_with(rook + " that has been taken", "capture of a castling " + rook, takes_partner, 2);
    castles_with(rook + " that a promotion has taken", "promotion takes a castling " + rook,
                 both_hold(takes_partner, is_promotion), 2);
    castles_with(rook + " that the king has taken", "king takes a castling " + rook,
                 both_hold(takes_partner, is_by_king), 2);
    castles_with(rook + " that has moved away", "castling " + rook + " moves away", moves_partner,
                 3);
    castles_with("piece that has replaced a taken " + rook,
                 "taken castling " + rook + " is replaced", takes_partner, 4);
    castles_with(rook + " that has moved and come back", rook + " moves and returns", moves_partner,
                 5);
    castles_with("king that has moved and come back", "king moves and returns", moves_king, 5);
    if (has_effect(*generator.rules(), &Effects::changes_other_squares))
        castles_with(rook + " that a side effect has removed",
                     "side effect removes a castling " + rook, takes_elsewhere, 2);

    // The opponent castles at ply 2, and the mover at ply 3.
    const auto ends = [&](const std::string& what, const std::string& case_name,
                          const MoveTest& affects, int depth) {
        const auto lose_rights = [=](Position& position, const Move&) {
            unmark_all(position, depth == 2 ? position.side() : opponent(position.side()),
                       castling_mark);
        };
        add_bug(bugs, {"ends " + what, case_name}, affects, lose_rights, depth);
    };
    ends("both castling rights when one " + rook + " moves",
         "castling after one " + rook + " moves", moves_partner, 3);
    ends("both castling rights when one " + rook + " is taken",
         "castling after one " + rook + " is taken", takes_partner, 2);
    ends("castling when a " + rook + " without the right moves",
         "castling after a spare " + rook + " moves", moves_castler(false, false), 3);
    ends("castling when a second king moves", "castling after a second king moves",
         moves_castler(true, false), 3);
    ends("the opponent's castling when the king moves", "castling after the enemy king moves",
         moves_king, 2);
    ends("the opponent's castling when a " + rook + " moves",
         "castling after an enemy " + rook + " moves", moves_partner, 2);
    ends("castling for good after a check", "castling after a check is over", evades_check, 3);
    ends("castling when a " + rook + " is dropped", "castling after a " + rook + " drop",
         drops_partner, 3);

    const auto grant_right = [&castling](Position& position, const Move& move) {
        const Castling::Home& home = castling.home(move.arrives.colour());
        if (home.kings.intersects(position.castlers()) &&
            std::ranges::count(home.partners, move.to) != 0)
            position.mark(move.to, castling_mark);
    };
    add_bug(bugs, {"castles with a dropped " + rook, "dropped " + rook + " may not castle"},
            drops_partner, grant_right);
    const auto put_partner_back = [](Position& position, const Move& move) {
        if (!position.at(move.partner).is_none()) return;
        position.put(move.partner, position.at(move.partner_to()));
        position.remove(move.partner_to());
    };
    add_bug(bugs, {"leaves the " + rook + " behind in castling", rook + " moves after castling"},
            is_of_kind(MoveKind::castling), put_partner_back);
}

void add_en_passant_bugs(const Generator& generator, MoveBugs& bugs) {
    const MoveTest takes = is_of_kind(MoveKind::en_passant);
    const auto put_victim_back = [](Position& position, const Move& move) {
        position.put(move.victims().back(), position.previously_at(move.victims().back()));
    };
    add_bug(bugs, {"leaves the victim of en passant on the board", "en passant removes its victim"},
            takes, put_victim_back, 2);
    add_bug(
        bugs, {"creates no en passant square with a double step", "double step allows en passant"},
        [](const Position&, const Move& move) { return move.opens_en_passant; },
        [](Position& position, const Move&) { position.clear_en_passant(); }, 2);
    add_bug(bugs, {"ignores the en passant square of a FEN", "en passant square in the FEN"}, takes,
            nullptr, 1)
        .ignores_fen_en_passant = true;
    const MoveTest declines = [](const Position& position, const Move& move) {
        return !move.opens_en_passant && position.turn().en_passant_victim != no_square;
    };
    const auto keep_square = [generator](Position& position, const Move& move) {
        position.undo();
        const Square victim = position.turn().en_passant_victim;
        const SquareSet passed = position.en_passant_squares();
        generator.play(position, move);
        if (position.at(victim) == position.previously_at(victim))
            position.set_en_passant(victim, passed & position.vacant());
    };
    for (const auto& [kind, move] :
         {std::pair<MoveKind, std::string>{MoveKind::normal, "an ordinary move"},
          {MoveKind::castling, "castling"},
          {MoveKind::drop, "a drop"},
          {MoveKind::pass, "a pass"}}) {
        add_bug(
            bugs, {"keeps the en passant square after " + move, "en passant ends after " + move},
            both_hold(is_of_kind(kind), declines), keep_square, kind == MoveKind::castling ? 2 : 3);
    }
    if (generator.rules()->uses("drops"))
        add_bug(bugs,
                {"puts no victim of en passant in the hand", "en passant victim goes to the hand"},
                takes, take_from_hand);
}

/// These are for variants in which a captured piece goes to the hand in its unpromoted form.
void add_hand_bugs(const Rules& rules, MoveBugs& bugs) {
    const auto is_promoted = [](const Position& position, Piece piece) {
        return piece.is_piece() && position.rules().symbol(piece).ends_with('~');
    };
    const auto arrives_promoted = [=](bool promotes) -> MoveTest {
        return [=](const Position& position, const Move& move) {
            return move.promotes == promotes && is_promoted(position, move.arrives);
        };
    };
    const auto forget = [](Position& position, const Move& move) {
        if (position.at(move.to) == move.arrives)
            position.put(move.to,
                         {move.arrives.colour(), position.rules().types[move.arrives.type()].kind});
    };
    add_bug(bugs, {"does not mark a piece as promoted", "piece promotes and is taken"},
            arrives_promoted(true), forget, 4);
    add_bug(bugs,
            {"forgets that a piece is promoted when it moves", "promoted piece moves and is taken"},
            arrives_promoted(false), forget, 4);
    const auto keep_promotion = [](Position& position, const Move& move) {
        if (take_from_hand(position, move))
            position.add_to_hand(
                {move.piece.colour(), position.rules().types[move.taken.type()].kind}, 1);
    };
    add_bug(
        bugs, {"puts a promoted piece in the hand as it is", "capture of a promoted piece"},
        [=](const Position& position, const Move& move) {
            return is_promoted(position, move.taken);
        },
        keep_promotion);
    for (const PieceType type : rules.all_types() - rules.royals[white]) {
        const TypeRules& own = rules.types[type];
        if (own.declared != type) continue;
        const MoveTest takes_it = [type](const Position& position, const Move& move) {
            return move.taken.is_piece() &&
                   position.rules().types[move.taken.type()].declared == type;
        };
        const std::string piece =
            own.sides[white].name + (own.kind == type ? "" : " (" + own.symbol + ")");
        add_bug(bugs,
                {"puts no taken " + piece + " in the hand", piece + " is taken into the hand"},
                takes_it, take_from_hand);
    }
}

void add_side_effect_bugs(MoveBugs& bugs) {
    const auto restore = [](Position& position, const Move& move) {
        const std::vector<Position::Change> changes(position.latest_changes().begin(),
                                                    position.latest_changes().end());
        for (const Position::Change& change : changes) {
            const Square square = change.square;
            if (square != no_square && square != move.from && !move.arrives_on(square) &&
                std::ranges::count(move.victims(), square) == 0)
                position.put(square, position.previously_at(square), position.marks(square));
        }
    };
    add_bug(
        bugs,
        {"gives en passant no side effect on other squares", "en passant changes other squares"},
        is_of_kind(MoveKind::en_passant), restore, 2);
    add_bug(
        bugs,
        {"gives a promotion no side effect on other squares", "promotion changes other squares"},
        is_promotion, restore, 2);
}

void add_gate_bugs(MoveBugs& bugs) {
    const MoveTest leaves_gate = [](const Position& position, const Move& move) {
        return move.from != no_square && position.gates().contains(move.from);
    };
    const auto keep_gate = [](Position& position, const Move& move) {
        if (position.at(move.to).is_piece()) position.mark(move.to, gate_mark);
    };
    const auto lose_gates = [](Position& position, const Move&) {
        unmark_all(position, opponent(position.side()), gate_mark);
    };
    add_bug(
        bugs,
        {"lets a piece keep its gate or leap when it moves", "moved piece loses its gate or leap"},
        both_hold(is_of_kind(MoveKind::normal), leaves_gate), keep_gate);
    add_bug(bugs, {"ends all gates and leaps when one is used", "second gate or leap"}, leaves_gate,
            lose_gates);
}

}  // namespace

std::vector<MoveBug> state_bugs(const Generator& generator) {
    const Rules& rules = *generator.rules();
    MoveBugs bugs;
    if (const auto* castling = rules.mechanism<Castling>())
        add_castling_bugs(generator, *castling, bugs);
    for (MoveBug& bug : bugs) bug.needs_rights = true;
    if (rules.uses("en_passant")) add_en_passant_bugs(generator, bugs);
    if (rules.promotions_revert) add_hand_bugs(rules, bugs);
    if (has_effect(rules, &Effects::changes_other_squares)) add_side_effect_bugs(bugs);
    if (rules.uses("gating") || rules.uses("opening_leaps")) add_gate_bugs(bugs);
    return bugs;
}

Mutants state_mutants(const Generator& generator) {
    Mutants mutants;
    for (MoveBug& bug : state_bugs(generator))
        mutants.push_back(mutant_with(generator, std::move(bug)));
    return mutants;
}

}  // namespace legwork
