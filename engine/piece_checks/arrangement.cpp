#include "engine/piece_checks/arrangement.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <functional>
#include <map>
#include <tuple>

#include "engine/legs/walker.hpp"
#include "legwork/input_error.hpp"
#include "legwork/square_set.hpp"

namespace legwork {
namespace {

constexpr int max_squares_visited = 5'000'000;
constexpr std::size_t max_studied_paths = 20'000;
constexpr int max_search_nodes = 200'000;

void sort_as_set(std::vector<Square>& squares) {
    std::ranges::sort(squares);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
}

/// A bit for each Content. The lowest is the plainest, and so the one that a witness shows.
using ContentSet = std::uint8_t;

constexpr std::array all_contents{Content::empty, Content::enemy, Content::friendly,
                                  Content::royal_enemy, Content::passed};

constexpr ContentSet only(Content content) {
    return static_cast<ContentSet>(1U << static_cast<unsigned>(content));
}

ContentSet contents_meeting(Rights needs) {
    static const std::array<ContentSet, 256> by_needs = [] {
        std::array<ContentSet, 256> sets{};
        for (std::size_t rights = 0; rights < sets.size(); ++rights) {
            for (const Content content : all_contents) {
                if ((offered_by(content) & rights) != 0) sets[rights] |= only(content);
            }
        }
        return sets;
    }();
    return by_needs[needs];
}

std::vector<Square> victims_of(const Path& path) {
    std::vector<Square> victims;
    for (const Stop& stop : path.stops) {
        if (is_victim(stop)) victims.push_back(stop.square);
    }
    std::ranges::sort(victims);
    return victims;
}

/// What each square may still hold.
class Possibilities {
public:
    explicit Possibilities(const Board& board) : sets_(board.squares(), contents_meeting(0xFF)) {}

    bool restrict(Square square, ContentSet allowed) { return (sets_[square] &= allowed) != 0; }
    void open(const Path& path) {
        for (const Stop& stop : path.stops) restrict(stop.square, contents_meeting(stop.needs));
    }
    [[nodiscard]] bool may_meet(const Stop& stop) const {
        return (sets_[stop.square] & contents_meeting(stop.needs)) != 0;
    }
    [[nodiscard]] bool may_fail(const Stop& stop) const {
        return (sets_[stop.square] & ~contents_meeting(stop.needs)) != 0;
    }

    [[nodiscard]] Arrangement plainest(const Board& board, const Mover& mover) const {
        Arrangement arrangement(board, mover);
        std::ranges::transform(sets_, arrangement.contents.begin(), [](ContentSet set) {
            return static_cast<Content>(std::countr_zero(set));
        });
        return arrangement;
    }

private:
    std::vector<ContentSet> sets_;
};

/// Narrows the possibilities until every rival path is blocked, trying each of its squares in turn.
/// Returns nothing if that cannot be done.
std::optional<Possibilities> block_all(Possibilities open, std::vector<const Path*> rivals,
                                       int& nodes) {
    if (++nodes > max_search_nodes)
        throw InputError("the piece has too many overlapping paths to compare them");
    std::erase_if(rivals, [&](const Path* rival) {
        return !std::ranges::all_of(rival->stops, [&](Stop stop) { return open.may_meet(stop); });
    });
    if (rivals.empty()) return open;
    const auto ways_to_block = [&](const Path* rival) {
        return std::ranges::count_if(rival->stops, [&](Stop stop) { return open.may_fail(stop); });
    };
    for (const Stop& stop : std::ranges::min(rivals, {}, ways_to_block)->stops) {
        const ContentSet meeting = contents_meeting(stop.needs);
        if (Possibilities blocked = open; blocked.restrict(stop.square, ~meeting)) {
            if (auto found = block_all(std::move(blocked), rivals, nodes)) return found;
        }
        open.restrict(stop.square, meeting);
    }
    return std::nullopt;
}

/// Returns possibilities in which `content` is on the destination, and the path does something that
/// no rival does. The rivals have the path's destination and victims.
std::optional<Possibilities> alone_on(const Board& board, const Path& path, Content content,
                                      std::vector<const Path*> rivals) {
    // On a passed square the question is the e.p. capture; the quiet move is the empty square's.
    const Rights by = content == Content::passed ? may::en_passant : offered_by(content);
    const auto lands = [&](const Path* one) {
        const bool is_spared = one->spares_royals && content == Content::royal_enemy;
        return !is_spared && (one->lands & by & offered_by(content)) != 0;
    };
    if (!lands(&path)) return std::nullopt;
    std::erase_if(rivals, std::not_fn(lands));
    Possibilities open(board);
    open.open(path);
    open.restrict(path.to, only(content));
    int nodes = 0;
    if (auto found = block_all(open, rivals, nodes)) return found;
    for (const Square passed : path.passed) {
        std::vector<const Path*> openers = rivals;
        std::erase_if(openers, [&](const Path* rival) {
            return std::ranges::count(rival->passed, passed) == 0;
        });
        if (auto found = block_all(open, openers, nodes)) return found;
    }
    return std::nullopt;
}

}  // namespace

Rights offered_by(Content content) {
    switch (content) {
        case Content::enemy:
            return may::capture | may::hop_enemy;
        case Content::royal_enemy:
            return may::capture | may::capture_royal | may::hop_enemy;
        case Content::friendly:
            return may::capture_friend | may::hop_friend;
        case Content::passed:
            return may::move | may::en_passant;
        default:
            return may::move;
    }
}

std::vector<Square> Arrangement::squares_with(Content content) const {
    std::vector<Square> squares;
    for (const Square square : SquareSet::all(board)) {
        if (contents[square] == content) squares.push_back(square);
    }
    return squares;
}

std::vector<ArrangementMove> moves_in(const Arrangement& arrangement, std::span<const Leg> legs) {
    int visited = 0;
    const SquareView offered = [&](Square square) {
        if (++visited > max_squares_visited) {
            throw InputError("the piece's paths exceed the limit of " +
                             std::to_string(max_squares_visited) + " steps from one square");
        }
        return offered_by(arrangement.contents[square]);
    };
    std::map<std::tuple<Square, std::vector<Square>, bool, Square>, ArrangementMove> by_result;
    walk_legs(arrangement.board, legs, arrangement.mover, offered, [&](const Walk& walk) {
        ArrangementMove made{
            walk.to, {walk.victims.begin(), walk.victims.end()}, walk.en_passant, walk.unload};
        sort_as_set(made.victims);
        ArrangementMove& move =
            by_result.try_emplace({made.to, made.victims, made.en_passant, made.unload}, made)
                .first->second;
        move.paths.emplace_back(walk.via.begin(), walk.via.end());
        move.passed.insert(move.passed.end(), walk.passed.begin(), walk.passed.end());
        sort_as_set(move.passed);
    });
    std::vector<ArrangementMove> moves;
    moves.reserve(by_result.size());
    for (auto& entry : by_result) moves.push_back(std::move(entry.second));
    return moves;
}

std::vector<Mover> movers_for(const Board& board, Colour colour, std::span<const Leg> legs) {
    const bool has_first_moves = std::ranges::any_of(legs, &Leg::first_move_only);
    std::vector<Mover> movers;
    for (const Square square : SquareSet::all(board)) {
        movers.push_back({square, colour, false});
        if (has_first_moves) movers.push_back({square, colour, true});
    }
    std::ranges::stable_sort(movers, {}, [&](const Mover& mover) {
        return std::abs(2 * board.file_of(mover.square) + 1 - board.files) +
               std::abs(2 * board.rank_of(mover.square) + 1 - board.ranks);
    });
    return movers;
}

std::vector<Path> paths_to_study(const Board& board, std::span<const Leg> legs,
                                 const Mover& mover) {
    std::optional<std::vector<Path>> paths = expand_paths(board, legs, mover, max_studied_paths);
    if (!paths) {
        throw InputError("the piece has more than " + std::to_string(max_studied_paths) +
                         " paths from one square, which is the limit for analysis");
    }
    return std::move(*paths);
}

Arrangement arrangement_for_both(const Board& board, const Mover& mover, const Path& first,
                                 const Path& second) {
    Possibilities open(board);
    open.open(first);
    open.open(second);
    open.restrict(first.to, contents_meeting(common_landing(first, second)));
    return open.plainest(board, mover);
}

std::optional<Arrangement> arrangement_for_only(const Board& board, const Mover& mover,
                                                const Path& path, std::span<const Path> rivals) {
    const std::vector<Square> victims = victims_of(path);
    std::vector<const Path*> alike;
    for (const Path& rival : rivals) {
        if (rival.to == path.to && rival.unload == path.unload && victims_of(rival) == victims) {
            alike.push_back(&rival);
        }
    }
    for (const Content content : all_contents) {
        if (const auto found = alone_on(board, path, content, alike)) {
            return found->plainest(board, mover);
        }
    }
    return std::nullopt;
}

}  // namespace legwork
