#include <algorithm>
#include <map>

#include "engine/mechanisms/parts/path_table.hpp"
#include "engine/referee/mechanism_kind.hpp"
#include "engine/referee/royal_safety.hpp"

namespace legwork {
namespace {

/// A path, with the squares on which the piece may not be attacked if it goes that way.
struct Passage {
    Path path;
    SquareSet crossed;
};

bool same_way(const Path& first, const Path& second) {
    return first.to == second.to && first.lands == second.lands && first.stops == second.stops;
}

/// Whether the first is open and safe wherever the second is.
bool is_as_good(const Passage& first, const Passage& second) {
    const auto is_shared = [&](const Stop& stop) {
        return std::ranges::count(second.path.stops, stop) != 0;
    };
    return (first.crossed - second.crossed).empty() &&
           (second.path.lands & ~first.path.lands) == 0 &&
           std::ranges::all_of(first.path.stops, is_shared);
}

/// A royal piece may not cross a square on which it would be attacked, nor make a first move out
/// of check.
class SafePassage final : public Mechanism {
public:
    explicit SafePassage(Setup& setup)
        : Mechanism(setup, {.changes_moves = true}), crossed_(Piece::index_limit) {
        pieces_ = read_types(setup.rules, setting(), "pieces", setup.rules.royals);
        if (leaps_cross_ && !setup.rules.board.is_square_grid())
            setting().refuse("'leaps' has a meaning only on a flat board of squares");
        for (const Colour colour : colours)
            pieces_[colour] = pieces_[colour] & setup.rules.royals[colour];
    }

    void link(const Rules& rules) override {
        set_bit_sliced(lifted_ && !has_effect(rules, &Effects::changes_other_squares));
        const KernelRules kernel = kernel_rules(rules);
        for (const Piece piece : pieces_in(pieces_)) {
            for (const Square from : SquareSet::all(rules.board))
                tabulate(rules, piece, from, kernel.pieces[piece.index()].opening_leaps);
        }
    }

    void filter_moves(const Context& context, MoveList& moves) const override {
        std::erase_if(moves, [&](const Move& move) {
            return pieces_[context.side].contains(move.piece) &&
                   attacked_square(context, move) != no_square;
        });
    }

    [[nodiscard]] std::string objection(const Context& context, const Move& move) const override {
        const Square square = attacked_square(context, move);
        if (square == move.from) return "is a first move out of check";
        return "passes through check on " + context.position.board().name(square);
    }

    void describe(const Rules& /*rules*/, KernelRules& kernel) const override {
        for (std::size_t index = 0; index < crossed_.size(); ++index)
            kernel.pieces[index].crossed = crossed_[index];
    }

private:
    [[nodiscard]] Square attacked_square(const Context& context, const Move& move) const {
        Position& position = context.position;
        const auto& table = crossed_[move.piece.index()];
        const auto crossed = table.find({move.from, move.to});
        if (crossed == table.end() || move.kind == MoveKind::castling ||
            move.kind == MoveKind::pass || !is_guarded(position, move.piece))
            return no_square;
        for (const Square square : crossed->second) {
            const Experiment experiment(position);
            if (lifted_) position.remove(move.from);
            position.put(square, move.piece);
            if (context.referee.royal_safety()->threatened(context.referee.geometry(), position,
                                                           square))
                return square;
        }
        return no_square;
    }

    [[nodiscard]] std::vector<Path> paths_of(const Rules& rules, const std::vector<Leg>& legs,
                                             const Mover& mover) const {
        const auto wraps = [&](const Leg& leg) {
            return leg.wraps_files || (leg.wraps_ranks && rules.board.shape != Shape::ring);
        };
        if (leaps_cross_ && std::ranges::any_of(legs, wraps))
            setting().refuse("'leaps' is undefined for a move across the edge of the board");
        return paths_along(rules.board, legs, mover, setting());
    }

    /// Returns the squares that a leap crosses: those on its line or, for a knight, both middle
    /// ones.
    [[nodiscard]] SquareSet squares_leapt(const Board& board, Square from, Square to) const {
        const Offset leap = board.offset(from, to);
        const int length = std::max(std::abs(leap.files), std::abs(leap.ranks));
        const bool is_straight =
            leap.files * leap.ranks == 0 || std::abs(leap.files) == std::abs(leap.ranks);
        if (!is_straight && length != 2)
            setting().refuse(
                "'leaps' is undefined for an oblique leap that is longer than a knight's");
        if (board.shape == Shape::ring && 2 * std::abs(leap.ranks) == board.ranks)
            setting().refuse(
                "'leaps' is undefined for a leap half-way round a ring, which could go either way");
        SquareSet squares;
        for (int steps = 1; steps < length; ++steps) {
            const Offset along{leap.files / length * steps, leap.ranks / length * steps};
            for (const Offset step : {along, is_straight ? along : leap + -1 * along}) {
                if (const Square square = board.step(from, step); square != no_square)
                    squares.insert(square);
            }
        }
        return squares;
    }

    [[nodiscard]] Passage passage_of(const Board& board, Square from, const Path& path,
                                     bool is_first_move) const {
        Passage passage{path};
        if (only_first_moves_ && !is_first_move) return passage;
        if (leaps_cross_ && path.stops.empty())
            passage.crossed = squares_leapt(board, from, path.to);
        if (is_first_move) passage.crossed.insert(from);
        for (const Stop& stop : path.stops) {
            if (stop.needs == may::move) passage.crossed.insert(stop.square);
        }
        return passage;
    }

    void tabulate(const Rules& rules, Piece piece, Square from, const std::vector<Leg>& leaps) {
        const PieceRules& own = rules.of(piece);
        std::map<Square, std::vector<Passage>> by_destination;
        for (const Movement& movement : own.movements) {
            if (!movement.from.contains(from)) continue;
            const Mover mover = rules.mover(piece, from);
            const std::vector<Path> later = paths_of(rules, movement.legs, {from, piece.colour()});
            for (const Path& path : paths_of(rules, movement.legs, mover)) {
                const auto is_it = [&](const Path& other) { return same_way(path, other); };
                // A path that only gives check is never played.
                if (!movement.to.contains(path.to) || path.lands == may::capture_royal) continue;
                by_destination[path.to].push_back(
                    passage_of(rules.board, from, path,
                               mover.has_first_move && std::ranges::none_of(later, is_it)));
            }
        }
        for (Path& path : paths_of(rules, leaps, {from, piece.colour(), true})) {
            path.lands = may::move;
            by_destination[path.to].push_back(passage_of(rules.board, from, path, true));
        }
        for (const auto& [to, passages] : by_destination) {
            std::vector<Square> squares;
            for (const Square square : deciding(passages, own).crossed) squares.push_back(square);
            if (!squares.empty()) crossed_[piece.index()][{from, to}] = std::move(squares);
        }
    }

    /// Returns the passage by which to judge a move that can take any of these.
    [[nodiscard]] const Passage& deciding(const std::vector<Passage>& passages,
                                          const PieceRules& piece) const {
        for (const Passage& one : passages) {
            const auto is_covered = [&](const Passage& other) {
                return one.crossed == other.crossed || is_as_good(one, other);
            };
            if (std::ranges::all_of(passages, is_covered)) return one;
        }
        setting().refuse("'safe_passage' cannot judge the " + piece.name +
                         ", which reaches one square by ways that cross different squares");
    }

    ByColour<TypeSet> pieces_;
    std::vector<decltype(KernelRules::OfPiece::crossed)> crossed_;  // by piece
    const bool only_first_moves_ = setting().choice("moves", {"all", "first"}) == 1;
    const bool leaps_cross_ = setting().flag("leaps");
    const bool lifted_ = setting().flag("lifted", true);
};

}  // namespace

MechanismKind safe_passage_kind() {
    return kind_of<SafePassage>(
        {.boards = Boards::any,
         .options = "pieces moves leaps lifted",
         .needs = {{"royal", "it forbids a royal piece to cross an attacked square"}}});
}

}  // namespace legwork
