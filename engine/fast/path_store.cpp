#include "engine/fast/path_store.hpp"

#include <algorithm>
#include <utility>

#include "engine/referee/mechanism.hpp"
#include "engine/referee/open_paths.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork::fast {
namespace {

/// Returns about the bytes that all tables take for these paths, if so many pieces have them.
std::size_t table_bytes(const std::vector<Path>& paths, std::size_t pieces) {
    constexpr std::size_t bytes_of_a_path = 130;
    constexpr std::size_t bytes_of_a_stop = 20;
    std::size_t bytes = 0;
    for (const Path& path : paths) bytes += bytes_of_a_path + bytes_of_a_stop * path.stops.size();
    return bytes * pieces;
}

/// Few variants need over 100 MB. The rest is for the largest published games on 16x16, which the
/// reference generator counts over a thousand times more slowly.
constexpr std::size_t most_table_bytes = 160'000'000;

/// Returns the path as a plain one, if it is. Where no royal piece is ever taken, a path that can
/// take nothing else only gives check.
std::optional<PlainPath> as_plain(const Path& path, Square from, bool royals_survive) {
    const bool takes_any = (path.lands & may::capture) != 0;
    const bool takes_royals = (path.lands & may::capture_royal) != 0;
    if (path.to == from || path.unload != no_square || path.spares_royals ||
        (path.lands & may::capture_friend) != 0 ||
        (takes_royals && !takes_any && !royals_survive)) {
        return std::nullopt;
    }
    PlainPath plain{.to = path.to, .opens_en_passant = !path.passed.empty()};
    plain.blocker_count = static_cast<std::uint8_t>(path.stops.size());
    if (!path.stops.empty()) plain.first_blocker = path.stops.front().square;
    for (const Stop& stop : path.stops) {
        if (stop.needs != may::move && stop.needs != may::hop) return std::nullopt;
        plain.blockers.insert(stop.square);
        if (stop.needs == may::hop) plain.screens.insert(stop.square);
    }
    if ((path.lands & may::move) != 0) plain.uses |= moves_quietly;
    if (takes_any) plain.uses |= captures;
    if (takes_any || takes_royals) plain.uses |= checks;
    return plain;
}

/// Whether two paths to one square differ in opening en passant, which tables could not tell apart.
bool opens_ambiguously(const std::vector<PlainPath>& paths) {
    std::array<SquareSet, 2> reached;
    for (const PlainPath& path : paths) reached.at(path.opens_en_passant ? 1 : 0).insert(path.to);
    return reached[0].intersects(reached[1]);
}

}  // namespace

PathStore::PathStore(const Rules& rules)
    : rules_(&rules), royals_survive_(royals_are_never_taken(rules)) {
    for (AlikePieces& alike : alike_pieces(rules)) {
        for (const Piece piece : alike) group_of_.at(piece.index()) = groups_.size();
        groups_.push_back({std::move(alike)});
    }
}

bool PathStore::is_far_too_large() const {
    constexpr int stride = 29;  // a prime that is larger than a side, so that no file is favoured
    std::size_t bytes = 0;
    for (const PiecePaths& group : groups_) {
        const Piece piece = group.pieces.front();
        for (int from = piece.index() % stride; from < rules_->board.squares(); from += stride) {
            if (const auto paths = piece_paths(*rules_, piece, static_cast<Square>(from)))
                bytes += stride * table_bytes(*paths, group.pieces.size());
        }
    }
    return bytes > most_table_bytes + most_table_bytes / 4;
}

const char* PathStore::expand(PiecePaths& group) {
    for (const Square from : SquareSet::all(rules_->board)) {
        std::optional<std::vector<Path>> paths = piece_paths(*rules_, group.pieces.front(), from);
        if (!paths || (bytes_ += table_bytes(*paths, group.pieces.size())) > most_table_bytes)
            return "has too many paths";
        group.kept.push_back(std::move(*paths));
    }
    return nullptr;
}

void PathStore::separate_plain_paths(PiecePaths& group) const {
    group.plain.resize(group.kept.size());
    for (std::size_t from = 0; from < group.kept.size() && !group.irregular; ++from) {
        group.plain[from].reserve(group.kept[from].size());
        for (const Path& path : group.kept[from]) {
            const auto plain = as_plain(path, static_cast<Square>(from), royals_survive_);
            group.irregular |= !plain;
            if (plain && plain->uses != 0) group.plain[from].push_back(*plain);
        }
        group.irregular |= opens_ambiguously(group.plain[from]);
    }
    if (group.irregular) group.plain = std::vector<std::vector<PlainPath>>(group.kept.size());
    if (group.irregular || rules_->of(group.pieces.front()).may_duplicate) return;
    for (std::vector<Path>& paths : group.kept) {
        std::erase_if(paths, [](const Path& path) {
            return path.passed.empty() && (path.lands & may::en_passant) == 0;
        });
        paths.shrink_to_fit();
    }
}

void PathStore::add_moves(const Position& position, Square from, Listing listing,
                          bool en_passant_only, MoveList& moves) const {
    const Piece piece = position.at(from);
    const std::size_t first = moves.size();
    // Paths that share a route stand together.
    int route = -1;
    std::size_t first_of_route = first;
    for_each_open(position, from, of(piece).kept[from], [&](const Path& path, const Move& move) {
        if (en_passant_only && move.kind != MoveKind::en_passant) return;
        if (std::exchange(route, path.route) != path.route) first_of_route = moves.size();
        const auto earlier = moves.begin() + static_cast<std::ptrdiff_t>(first_of_route);
        if (std::find(earlier, moves.end(), move) == moves.end()) moves.push_back(move);
    });
    const PieceRules& own = position.rules().of(piece);
    if (own.may_duplicate && merges(own, listing)) merge_duplicates(moves, first);
}

SquareSet PathStore::passed_squares(const Position& position, const Move& move) const {
    SquareSet passed;
    for_each_open(position, move.from, of(move.piece).kept[move.from],
                  [&](const Path& path, const Move& made) {
                      if (!same_result(made, move)) return;
                      for (const Square square : path.passed) passed.insert(square);
                  });
    return passed;
}

bool PathStore::attacks(const Position& position, Square from, Square target) const {
    return std::ranges::any_of(of(position.at(from)).kept[from], [&](const Path& path) {
        return attacks_along(position, from, path, target);
    });
}

SquareSet PathStore::squares_involved(Piece piece, Square from, Square target) const {
    return squares_toward(of(piece).kept[from], target) | SquareSet::of(from);
}

}  // namespace legwork::fast
