#include "analysis/diagnosis/naming/move_classes.hpp"

#include <algorithm>
#include <set>

#include "engine/mechanisms/castling.hpp"

namespace legwork {
namespace {

using ClassTest = MoveClass::Test;
using MoveClasses = std::vector<MoveClass>;

/// For a class that the move alone decides.
template <class Test>
ClassTest by_move(Test test) {
    return [test](const Position&, const MoveList&, const Move& move) { return test(move); };
}

/// For a class that does not depend on the other moves.
template <class Test>
ClassTest by_position(Test test) {
    return [test](const Position& position, const MoveList&, const Move& move) {
        return test(position, move);
    };
}

ClassTest both_classes(const ClassTest& first, const ClassTest& second) {
    return [=](const Position& position, const MoveList& legal, const Move& move) {
        return first(position, legal, move) && second(position, legal, move);
    };
}

ClassTest moves_of_kind(MoveKind kind) {
    return by_move([kind](const Move& move) { return move.kind == kind; });
}

/// Tests the piece that moves, arrives or is taken.
ClassTest with_piece(Piece Move::*role, PieceType kind) {
    return by_position([=](const Position& position, const Move& move) {
        return (move.*role).is_piece() && kind_of(position.rules(), move.*role) == kind;
    });
}

ClassTest with_promoted_piece(Piece Move::*role) {
    return by_position([=](const Position& position, const Move& move) {
        const Piece piece = move.*role;
        return piece.is_piece() && (position.rules().symbol(piece).ends_with('~') ||
                                    position.rules().types[piece.type()].is_promoted_face);
    });
}

bool declines_promotion(const Position& /*position*/, const MoveList& legal, const Move& move) {
    return !move.promotes && std::ranges::any_of(legal, [&](const Move& other) {
        return other.promotes && other.from == move.from && other.to == move.to;
    });
}

bool is_written_like_castling(const Position& position, const Move& move) {
    const auto* castling = position.rules().mechanism<Castling>();
    return castling != nullptr && move.kind == MoveKind::normal &&
           (castling->home(white).kings | castling->home(black).kings).contains(move.from) &&
           std::abs(move.to - move.from) == 2;
}

bool leaves_a_corner(const Position& position, const Move& move) {
    const Board& board = position.board();
    return move.from != no_square && board.file_of(move.from) % std::max(1, board.files - 1) == 0 &&
           board.rank_of(move.from) % std::max(1, board.ranks - 1) == 0;
}

bool has_enemy_twin_on_file(const Position& position, const Move& move) {
    const Board& board = position.board();
    for (const Square square : position.squares({opponent(position.side()), move.piece.type()})) {
        if (board.file_of(square) == board.file_of(move.to)) return true;
    }
    return false;
}

void add_promotion_classes(const Rules& rules, const MoveList& legal, const Move& move,
                           MoveClasses& classes) {
    const ClassTest promotes = by_move([](const Move& one) { return one.promotes; });
    classes.push_back({"promotions", promotes});
    std::set<PieceType> choices;
    for (const Move& other : legal) {
        if (other.promotes && other.from == move.from)
            choices.insert(kind_of(rules, other.arrives));
    }
    for (const PieceType choice : choices.size() > 1 ? choices : std::set<PieceType>{}) {
        const std::string piece = one_piece(rules, {move.piece.colour(), choice});
        const ClassTest to_it = with_piece(&Move::arrives, choice);
        classes.push_back({"promotions to " + piece, both_classes(promotes, to_it), nullptr, true});
        if (choices.size() > 2)
            classes.push_back({"promotions to anything but " + piece,
                               both_classes(promotes, std::not_fn(to_it)), nullptr, true});
        // Searches often keep the queen and the knight, since a queen has the other pieces' moves.
        for (const PieceType other : choices.size() > 3 ? choices : std::set<PieceType>{}) {
            if (other <= choice) continue;
            const ClassTest to_other = with_piece(&Move::arrives, other);
            const ClassTest to_either = [=](const auto&... arguments) {
                return to_it(arguments...) || to_other(arguments...);
            };
            classes.push_back(
                {"promotions to " + piece + " or " + one_piece(rules, {move.piece.colour(), other}),
                 both_classes(promotes, to_either), nullptr, true});
        }
    }
}

MoveClasses broad_classes(const Position& position, const MoveList& legal, const Move& move) {
    const Rules& rules = position.rules();
    const ClassTest is_normal = moves_of_kind(MoveKind::normal);
    const ClassTest captures = by_move([](const Move& one) { return one.captures(); });
    const auto has_right = [](Square Move::*end) {
        return by_position([end](const Position& at, const Move& one) {
            return one.*end != no_square && at.castlers().contains(one.*end);
        });
    };
    MoveClasses classes{
        {every_move, by_move([](const Move&) { return true; })},
        {"captures", captures},
        {"castling", moves_of_kind(MoveKind::castling)},
        {"en passant captures", moves_of_kind(MoveKind::en_passant)},
        {"double steps", by_move([](const Move& one) { return one.opens_en_passant; })},
        {"drops", moves_of_kind(MoveKind::drop)},
        {"passes", moves_of_kind(MoveKind::pass)},
        {"moves that place a piece",
         by_move([](const Move& one) { return !one.placed.is_none(); })},
        {"moves that could promote but do not", declines_promotion, nullptr, true},
        {"moves of a promoted piece", with_promoted_piece(&Move::piece)},
        {"captures of a promoted piece", with_promoted_piece(&Move::taken)},
        {"captures of a piece that may still castle", both_classes(captures, has_right(&Move::to))},
        {"captures of a piece that may still castle from a corner",
         both_classes(both_classes(captures, has_right(&Move::to)), by_position(leaves_a_corner))},
        {"moves of a piece that may still castle", has_right(&Move::from)},
        {"moves that are only written like castling", by_position(is_written_like_castling)},
        {"moves to the en passant square that do not capture",
         both_classes(is_normal, by_position([](const Position& at, const Move& one) {
                          return at.en_passant_squares().contains(one.to);
                      }))},
        {"en passant captures that a second piece could make",
         both_classes(moves_of_kind(MoveKind::en_passant),
                      [](const Position&, const MoveList& moves, const Move&) {
                          return std::ranges::count(moves, MoveKind::en_passant, &Move::kind) > 1;
                      })},
        {"moves that follow a double step", by_position([](const Position& at, const Move&) {
             return at.turn().en_passant_victim != no_square;
         }),
         nullptr, true}};
    const std::size_t first_by_piece = classes.size();
    if (move.promotes) add_promotion_classes(rules, legal, move, classes);
    if (move.piece.is_piece()) {
        const std::string piece = "the " + rules.of(move.piece).name;
        const ClassTest by_it = with_piece(&Move::piece, kind_of(rules, move.piece));
        const ClassTest drops_it = both_classes(moves_of_kind(MoveKind::drop), by_it);
        classes.push_back({"moves of " + piece, both_classes(std::not_fn(drops_it), by_it)});
        classes.push_back({"moves of " + piece + " that end a castling right",
                           both_classes(by_it, has_right(&Move::from))});
        classes.push_back({"drops of " + piece, drops_it});
        classes.push_back({"drops of " + piece + " on the file of an enemy one",
                           both_classes(drops_it, by_position(has_enemy_twin_on_file))});
    }
    if (move.taken.is_piece()) {
        classes.push_back({"captures of " + one_piece(rules, move.taken),
                           with_piece(&Move::taken, kind_of(rules, move.taken))});
    }
    for (MoveClass& moves : std::span(classes).subspan(first_by_piece)) moves.is_by_piece = true;
    return classes;
}

/// The words of each narrowing follow those of a class.
MoveClasses narrowings_of(const Position& position, const Move& move) {
    const Board& board = position.board();
    MoveClasses narrowings;
    const auto add = [&](std::string words, auto property) {
        const auto value = property(position, move);
        narrowings.push_back(
            {std::move(words), by_position([=](const Position& at, const Move& one) {
                 return (one.from == no_square) == (move.from == no_square) &&
                        property(at, one) == value;
             })});
    };
    add(std::string("by ") + colour_name(position.side()),
        [](const Position& at, const Move&) { return at.side(); });
    add(move.captures() ? "that capture" : "that do not capture",
        [](const Position&, const Move& one) { return one.captures(); });
    const auto sideways = [](const Position& at, const Move& one) {
        const Square goal = one.kind == MoveKind::castling ? one.partner : one.to;
        return (one.from == no_square ? 0 : at.board().offset(one.from, goal).files) <=> 0;
    };
    const bool is_leftward = std::is_lt(sideways(position, move));
    if (move.kind == MoveKind::castling) {
        add(is_leftward ? "on the queenside" : "on the kingside", sideways);
    } else if (std::is_neq(sideways(position, move))) {
        add(is_leftward ? "towards the a-file" : "away from the a-file", sideways);
    }
    add("to " + board.name(move.to), [](const Position&, const Move& one) { return one.to; });
    add("to rank " + std::to_string(board.rank_of(move.to) + 1),
        [](const Position& at, const Move& one) { return at.board().rank_of(one.to); });
    add("to the " + board.name(move.to).substr(0, 1) + "-file",
        [](const Position& at, const Move& one) { return at.board().file_of(one.to); });
    if (move.from != no_square)
        add("from " + board.name(move.from),
            [](const Position&, const Move& one) { return one.from; });
    return narrowings;
}

}  // namespace

PieceType kind_of(const Rules& rules, Piece piece) {
    return rules.types[piece.type()].kind;
}

std::string one_piece(const Rules& rules, Piece piece) {
    const std::string& name = rules.of(piece).name;
    return (name.find_first_of("AEIOaeio") == 0 ? "an " : "a ") + name;
}

std::vector<MoveClass> classes_of(const Position& position, const MoveList& legal,
                                  const Move& move) {
    MoveClasses classes = broad_classes(position, legal, move);
    std::erase_if(classes, [&](const MoveClass& one) { return !one.has(position, legal, move); });
    if (move.to == no_square) return classes;
    const MoveClasses narrowings = narrowings_of(position, move);
    for (const MoveClass& broad : MoveClasses(classes)) {
        for (const MoveClass& narrowing : narrowings) {
            classes.push_back({broad.words + ' ' + narrowing.words,
                               both_classes(broad.has, narrowing.has), broad.has,
                               broad.needs_sending, false, broad.words});
        }
    }
    return classes;
}

std::vector<MoveClass> classes_of_all(const Position& position, const MoveList& legal,
                                      const MoveList& moves) {
    std::vector<MoveClass> classes;
    std::set<std::string> seen;
    for (const Move& move : moves) {
        for (MoveClass& one : classes_of(position, legal, move)) {
            if (seen.insert(one.words).second) classes.push_back(std::move(one));
        }
    }
    return classes;
}

}  // namespace legwork
