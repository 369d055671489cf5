#include "analysis/mutants/slips.hpp"

#include <algorithm>

#include "engine/mechanisms/castling.hpp"
#include "engine/referee/referee.hpp"

namespace legwork::inline analysis {
namespace {

using Strikes = std::function<bool(const Position&, const Move&)>;

void unmark_all(Position& position, Colour colour, Marks mark) {
    for (const Square square : position.marked(mark) & position.squares(colour))
        position.unmark(square, mark);
}

void add_castling_slips(const Generator& generator, const Castling& castling, NamedSlips& slips) {
    const auto is_king = [&castling](Piece piece) {
        return piece.is_piece() && castling.kings(piece.colour()).contains(piece);
    };
    const auto has_right = [](const Position& position, Square square) {
        return square != no_square && position.castlers().contains(square);
    };
    const auto moves_castler = [=, &castling](bool king, bool with_right) -> Strikes {
        return [=, &castling](const Position& position, const Move& move) {
            return move.kind == MoveKind::normal && has_right(position, move.from) == with_right &&
                   (king ? is_king(move.piece)
                         : castling.partners(position.side()).contains(move.piece));
        };
    };
    const Strikes takes_partner = [=](const Position& position, const Move& move) {
        return move.captures() && has_right(position, move.to) && !is_king(move.taken);
    };
    const auto keeps = [&](const std::string& name, const Strikes& strikes, int depth,
                           bool ghosts) {
        slips.emplace_back(name, Slip{strikes, nullptr, depth, true, ghosts, true});
    };
    keeps("castles with a partner that has been taken", takes_partner, 2, true);
    const auto keeps_if_taken_by = [&](const std::string& taker, const Strikes& is_it) {
        keeps(
            "castles with a partner that " + taker + " has taken",
            [=](const Position& position, const Move& move) {
                return takes_partner(position, move) && is_it(position, move);
            },
            2, true);
    };
    keeps_if_taken_by("a promotion",
                      [](const Position&, const Move& move) { return move.promotes; });
    keeps_if_taken_by("the king",
                      [=](const Position&, const Move& move) { return is_king(move.piece); });
    keeps("castles with a partner that has moved away", moves_castler(false, true), 3, true);
    keeps("castles with a piece that has replaced a taken partner", takes_partner, 4, false);
    keeps("castles with a partner that has moved and come back", moves_castler(false, true), 5,
          false);
    keeps("castles with a king that has moved and come back", moves_castler(true, true), 5, false);
    if (has_effect(*generator.rules(), &Effects::changes_other_squares)) {
        keeps(
            "castles with a partner that a side effect has removed",
            [=](const Position& position, const Move& move) {
                return move.captures() && !has_right(position, move.to) &&
                       !has_right(position, move.from);
            },
            2, true);
    }

    const auto loses = [&](const std::string& name, const Strikes& strikes, bool are_own,
                           int depth) {
        const auto spoil = [=](Position& position, const Move&) {
            unmark_all(position, are_own ? opponent(position.side()) : position.side(),
                       castling_mark);
        };
        slips.emplace_back(
            name, Slip{.strikes = strikes, .spoil = spoil, .depth = depth, .needs_rights = true});
    };
    loses("ends both castling rights when one partner moves", moves_castler(false, true), true, 3);
    loses("ends both castling rights when one partner is taken", takes_partner, false, 2);
    loses("ends castling when a partner without the right moves", moves_castler(false, false), true,
          3);
    loses("ends castling when a second king moves", moves_castler(true, false), true, 3);
    loses("ends the opponent's castling when the king moves", moves_castler(true, true), false, 2);
    loses("ends the opponent's castling when a partner moves", moves_castler(false, true), false,
          2);
    loses(
        "ends castling for good after a check",
        [generator](const Position& position, const Move&) {
            return generator.referee().in_check(position, position.side());
        },
        true, 3);
    const Strikes drops_partner = [&castling](const Position& position, const Move& move) {
        return move.kind == MoveKind::drop &&
               castling.partners(position.side()).contains(move.arrives);
    };
    loses("ends castling when a partner is dropped", drops_partner, true, 3);
    const auto grant = [&castling](Position& position, const Move& move) {
        const Colour side = move.arrives.colour();
        const Castling::Home& home = castling.home(side);
        if (home.kings.intersects(position.castlers()) &&
            std::ranges::count(home.partners, move.to) != 0)
            position.mark(move.to, castling_mark);
    };
    slips.emplace_back("castles with a dropped partner",
                       Slip{.strikes = drops_partner, .spoil = grant, .needs_rights = true});
    slips.emplace_back(
        "leaves the partner behind in castling",
        Slip{.strikes = [](const Position&,
                           const Move& move) { return move.kind == MoveKind::castling; },
             .spoil =
                 [](Position& position, const Move& move) {
                     if (!position.at(move.partner).is_none()) return;
                     position.put(move.partner, position.at(move.partner_to()));
                     position.remove(move.partner_to());
                 },
             .needs_rights = true});
}

void add_en_passant_slips(const Generator& generator, NamedSlips& slips) {
    const Strikes takes = [](const Position&, const Move& move) {
        return move.kind == MoveKind::en_passant;
    };
    slips.emplace_back("leaves the victim of en passant on the board",
                       Slip{takes,
                            [](Position& position, const Move& move) {
                                const Square victim = move.victims().back();
                                position.put(victim, position.previously_at(victim));
                            },
                            2});
    slips.emplace_back(
        "does not open en passant with a double step",
        Slip{[](const Position&, const Move& move) { return move.opens_en_passant; },
             [](Position& position, const Move&) { position.clear_en_passant(); }, 2});
    slips.emplace_back("ignores the en passant square of a FEN",
                       Slip{.strikes = takes, .depth = 1, .misreads_en_passant = true});
    const auto reopen = [generator](Position& position, const Move& move) {
        position.undo();
        const Square victim = position.turn().en_passant_victim;
        const SquareSet passed = position.en_passant_squares();
        generator.play(position, move);
        if (position.at(victim) == position.previously_at(victim))
            position.set_en_passant(victim, passed & position.vacant());
    };
    const auto stays_open = [&](const std::string& name, MoveKind kind) {
        const Strikes strikes = [=](const Position& position, const Move& move) {
            return move.kind == kind && !move.opens_en_passant &&
                   position.turn().en_passant_victim != no_square;
        };
        slips.emplace_back("leaves en passant open after " + name,
                           Slip{strikes, reopen, kind == MoveKind::castling ? 2 : 3});
    };
    stays_open("an ordinary move", MoveKind::normal);
    stays_open("castling", MoveKind::castling);
    stays_open("a drop", MoveKind::drop);
    stays_open("a pass", MoveKind::pass);
    if (!generator.rules()->uses("drops")) return;
    slips.emplace_back("puts no victim of en passant in the hand",
                       Slip{takes, [](Position& position, const Move& move) {
                                const Piece victim = position.previously_at(move.victims().back());
                                const Piece held(move.piece.colour(),
                                                 position.rules().types[victim.type()].original);
                                if (position.in_hand(held) != 0) position.add_to_hand(held, -1);
                            }});
}

/// For pieces that go to the hand as what they were before a promotion.
void add_promoted_slips(NamedSlips& slips) {
    const auto is_promoted = [](const Position& position, Piece piece) {
        return piece.is_piece() && position.rules().symbol(piece).ends_with('~');
    };
    const auto forget = [](Position& position, const Move& move) {
        if (position.at(move.to) == move.arrives)
            position.put(move.to,
                         {move.arrives.colour(), position.rules().types[move.arrives.type()].kind});
    };
    for (const bool at_once : {true, false}) {
        const Strikes strikes = [=](const Position& position, const Move& move) {
            return move.promotes == at_once && is_promoted(position, move.arrives);
        };
        slips.emplace_back(at_once ? "does not mark a piece as promoted"
                                   : "forgets that a piece is promoted when it moves",
                           Slip{strikes, forget, 4});
    }
    slips.emplace_back("puts a promoted piece in the hand as it is",
                       Slip{[=](const Position& position, const Move& move) {
                                return is_promoted(position, move.taken);
                            },
                            [](Position& position, const Move& move) {
                                const TypeRules& type = position.rules().types[move.taken.type()];
                                const Colour side = move.piece.colour();
                                if (position.in_hand({side, type.original}) == 0) return;
                                position.add_to_hand({side, type.original}, -1);
                                position.add_to_hand({side, type.kind}, 1);
                            }});
}

void add_hand_slips(const Rules& rules, NamedSlips& slips) {
    for (const PieceType type : rules.all_types() - rules.royals[white]) {
        if (rules.types[type].declared != type) continue;
        const Strikes takes_it = [type](const Position& position, const Move& move) {
            return move.taken.is_piece() &&
                   position.rules().types[move.taken.type()].declared == type;
        };
        const auto lose = [](Position& position, const Move& move) {
            const Piece held(move.piece.colour(),
                             position.rules().types[move.taken.type()].original);
            if (position.in_hand(held) != 0) position.add_to_hand(held, -1);
        };
        const TypeRules& own = rules.types[type];
        slips.emplace_back("puts no taken " + own.sides[white].name +
                               (own.kind == type ? "" : " (" + own.symbol + ")") + " in the hand",
                           Slip{takes_it, lose});
    }
}

void add_side_effect_slips(NamedSlips& slips) {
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
    slips.emplace_back(
        "gives en passant no side effect on other squares",
        Slip{[](const Position&, const Move& move) { return move.kind == MoveKind::en_passant; },
             restore, 2});
    slips.emplace_back(
        "gives a promotion no side effect on other squares",
        Slip{[](const Position&, const Move& move) { return move.promotes; }, restore, 2});
}

void add_gate_slips(NamedSlips& slips) {
    slips.emplace_back("lets a piece keep its gate or leap when it moves",
                       Slip{[](const Position& position, const Move& move) {
                                return move.kind == MoveKind::normal &&
                                       position.gates().contains(move.from);
                            },
                            [](Position& position, const Move& move) {
                                if (position.at(move.to).is_piece())
                                    position.mark(move.to, gate_mark);
                            }});
    slips.emplace_back("ends all gates and leaps when one is used",
                       Slip{[](const Position& position, const Move& move) {
                                return move.from != no_square &&
                                       position.gates().contains(move.from);
                            },
                            [](Position& position, const Move&) {
                                unmark_all(position, opponent(position.side()), gate_mark);
                            }});
}

}  // namespace

NamedSlips slips_of(const Generator& generator) {
    const Rules& rules = *generator.rules();
    NamedSlips slips;
    if (const auto* castling = rules.mechanism<Castling>())
        add_castling_slips(generator, *castling, slips);
    if (rules.uses("en_passant")) add_en_passant_slips(generator, slips);
    if (rules.promotions_revert) {
        add_promoted_slips(slips);
        add_hand_slips(rules, slips);
    }
    if (has_effect(rules, &Effects::changes_other_squares)) add_side_effect_slips(slips);
    if (rules.uses("gating") || rules.uses("opening_leaps")) add_gate_slips(slips);
    return slips;
}

}  // namespace legwork::inline analysis
