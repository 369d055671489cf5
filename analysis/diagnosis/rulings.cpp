#include "analysis/diagnosis/rulings.hpp"

#include <algorithm>
#include <optional>

#include "analysis/positions/features.hpp"
#include "engine/core/text.hpp"
#include "engine/legs/path.hpp"
#include "engine/mechanisms/castling.hpp"

namespace legwork {
namespace {

constexpr std::size_t most_paths_examined = 10'000;

std::string legal_move_words(const Position& position, const Move& move) {
    if (!move.piece.is_piece() || move.kind == MoveKind::pass) return "a legal pass";
    std::vector<std::string> features;
    for (const Feature feature : apparent_features(position, move)) {
        features.emplace_back(feature_name(feature));
    }
    return "a legal move of the " + position.rules().of(move.piece).name +
           (features.empty() ? "" : " (" + joined(features, ", ") + ")");
}

/// Names the first square that closes the path. Only occupancy is looked at, since most faults come
/// down to that.
std::optional<std::string> obstacle_on(const Position& position, const Path& path) {
    for (const Stop& stop : path.stops) {
        const bool is_empty = position.at(stop.square).is_none();
        const std::string square = position.board().name(stop.square);
        if (!is_empty && stop.needs == may::move) return "blocked on " + square;
        if (is_empty && (stop.needs & may::move) == 0) return "it needs a piece on " + square;
    }
    return std::nullopt;
}

std::vector<Path> paths_between(const Position& position, Square from, Square to, bool first_move) {
    std::vector<Path> between;
    const Mover mover{from, position.side(), first_move};
    for (const Movement& movement : position.rules().of(position.at(from)).movements) {
        if (!movement.from.contains(from) || !movement.to.contains(to)) continue;
        const auto paths =
            expand_paths(position.board(), movement.legs, mover, most_paths_examined);
        for (const Path& path : paths.value_or(std::vector<Path>{})) {
            if (path.to == to) between.push_back(path);
        }
    }
    return between;
}

/// Says why none of the paths, which all end on one square, is open. Returns "" if a path is open.
std::string why_paths_are_closed(const Position& position, const std::vector<Path>& paths) {
    const Piece target = position.at(paths.front().to);
    const std::string square = position.board().name(paths.front().to);
    const Rights needed = target.is_none() ? may::move : may::remove;
    std::vector<std::string> obstacles;
    for (const Path& path : paths) {
        if ((path.lands & needed) == 0) continue;
        const std::optional<std::string> obstacle = obstacle_on(position, path);
        if (!obstacle) return "";
        if (std::find(obstacles.begin(), obstacles.end(), *obstacle) == obstacles.end()) {
            obstacles.push_back(*obstacle);
        }
    }
    // A hopper has a path for each place of its screen, and listing them would say nothing.
    if (obstacles.size() > 2) return "no way to " + square + " is open";
    if (!obstacles.empty()) return joined(obstacles, " and ");
    return target.is_none() ? "it goes to " + square + " only to capture"
                            : "it cannot capture on " + square;
}

bool resembles_castling(const Position& position, Square from, Square to) {
    const auto* castling = position.rules().mechanism<Castling>();
    return castling != nullptr && castling->kings(position.side()).contains(position.at(from)) &&
           position.board().rank_of(from) == position.board().rank_of(to) && from != to;
}

/// `named` is the king's destination or, as in Chess960, its partner's square.
std::string why_no_castling(const Position& position, Square king, Square named) {
    const Castling& castling = *position.rules().mechanism<Castling>();
    const Square partner =
        castling.partner_with_right(position, position.side(), named > king ? kingside : queenside);
    MoveList routes;
    if (partner != no_square && position.castlers().contains(king))
        castling.add_routes(position.rules(), position.at(king), king, partner, routes);
    if (routes.empty())
        return std::string(colour_name(position.side())) + " has no right to castle on that side";
    for (const Move& route : routes) {
        if (named != route.to && named != partner) continue;
        Square obstacle = no_square;  // the nearest to the king
        for (const Square square : Castling::crossed_squares(route) - position.vacant()) {
            if (std::abs(square - king) < std::abs(obstacle - king)) obstacle = square;
        }
        if (obstacle != no_square)
            return "castling is blocked on " + position.board().name(obstacle);
    }
    return "castling on that side is written " + spell(position, routes.front());
}

/// Returns "" unless the move is an opening leap, which a right gives the piece.
std::string why_no_leap(const Generator& generator, Position& position, Square from, Square to) {
    const bool has_right = position.gates().contains(from);
    const bool is_occupied = !position.at(to).is_none();
    {
        const Experiment experiment(position);
        position.mark(from, gate_mark);
        position.remove(to);
        const auto gives_it = [&](const auto& rule) {
            return rule->adds_plain_move(position, from, to);
        };
        if (std::ranges::none_of(position.rules().mechanisms, gives_it)) return "";
    }
    const std::string piece = "the " + position.rules().of(position.at(from)).name;
    if (!has_right) return piece + " has lost the right to its opening leap";
    if (is_occupied) return piece + " cannot capture with its opening leap";
    return generator.in_check(position) ? piece + " cannot leap out of check" : "";
}

std::string why_no_board_move(const Generator& generator, Position& position, Square from,
                              Square to) {
    const Board& board = position.board();
    if (!position.at(from).belongs_to(position.side())) {
        return std::string(colour_name(position.side())) + " has no piece on " + board.name(from);
    }
    const PieceRules& piece = position.rules().of(position.at(from));
    if (!piece.confined_to.contains(to))
        return "the " + piece.name + " may not enter " + board.name(to);
    const std::vector<Path> paths =
        paths_between(position, from, to, piece.first_move_squares.contains(from));
    // In Chess960 a king castles by taking its partner, even one that is next to it.
    const bool takes_partner = position.chess960() && position.at(to).belongs_to(position.side()) &&
                               position.castlers().contains(to);
    if ((paths.empty() || takes_partner) && resembles_castling(position, from, to)) {
        return why_no_castling(position, from, to);
    }
    if (position.at(to).is_wall()) return "a wall stands on " + board.name(to);
    if (from != to && position.at(to).belongs_to(position.side())) {
        return "a piece of its own side stands on " + board.name(to);
    }
    if (!paths.empty()) return why_paths_are_closed(position, paths);
    if (std::string reason = why_no_leap(generator, position, from, to); !reason.empty())
        return reason;
    const Experiment experiment(position);
    position.put(from, {position.side(), position.rules().types[position.at(from).type()].unmoved});
    const bool is_first_move = !paths_between(position, from, to, true).empty();
    return "the " + piece.name +
           (is_first_move ? " no longer has its first move" : " does not move that way");
}

std::string why_no_drop(const Position& position, const std::string& symbol, Square to) {
    const std::optional<PieceType> type = position.rules().find_type(symbol);
    if (!position.at(to).is_none()) return position.board().name(to) + " is occupied";
    if (!type) return "the variant has no piece " + symbol;
    const Piece piece(position.side(), position.rules().types[*type].original);
    const std::string& name = position.rules().of(piece).name;
    if (position.in_hand(piece) == 0) return "no " + name + " is in hand";
    const KernelRules kernel = kernel_rules(position.rules());
    const auto& own = kernel.pieces[piece.index()];
    if (!own.drop.zone.contains(to))
        return "a " + name + " may not be dropped on " + position.board().name(to);
    int on_file = 0;
    for (const Square square : position.squares(position.side(), own.drop.counted))
        on_file += position.board().file_of(square) == position.board().file_of(to) ? 1 : 0;
    return on_file >= own.drop.per_file ? "the file may not hold another " + name : "";
}

/// Returns "" if the rules give no reason that can be put into words.
std::string why_illegal(const Generator& generator, Position& position, const std::string& text) {
    for (const RefusedMove& refused : generator.refused_moves(position)) {
        if (spell(position, refused.move) == text) return refused.reason;
    }
    if (const auto ending = generator.ending(position))
        return "the game has ended (" + *ending + ")";
    const std::vector<Square> squares = squares_named(position, text);
    const std::size_t drop_sign = text.find('@');
    if (drop_sign != std::string::npos && !squares.empty()) {
        return why_no_drop(position, text.substr(0, drop_sign), squares.front());
    }
    if (squares.size() < 2) return "";

    constexpr std::size_t most_alternatives = 8;
    std::vector<std::string> alternatives;
    for (const Move& move : generator.legal_moves(position)) {
        if (move.from == squares[0] && move.to == squares[1]) {
            alternatives.push_back(spell(position, move));
        }
    }
    if (alternatives.size() > most_alternatives) return "";
    if (!alternatives.empty()) return "the rules allow only " + joined(alternatives, ", ");
    return why_no_board_move(generator, position, squares[0], squares[1]);
}

}  // namespace

std::string ruling_on(const Generator& generator, Position& position, const std::string& move) {
    if (const auto legal = generator.find_move(position, move)) {
        return legal_move_words(position, *legal);
    }
    const std::string reason = why_illegal(generator, position, move);
    return reason.empty() ? "illegal" : "illegal: " + reason;
}

}  // namespace legwork
