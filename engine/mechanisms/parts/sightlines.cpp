#include "engine/mechanisms/parts/sightlines.hpp"

#include <numeric>

#include "engine/referee/mechanism.hpp"
#include "engine/rules/piece_paths.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

constexpr std::size_t most_sightline_entries = 2'000'000;

}  // namespace

std::optional<Sightlines> Sightlines::of(const Rules& rules, const ByColour<TypeSet>& pieces,
                                         const PathSource& paths, PathTest counts) {
    Sightlines table;
    table.squares_ = rules.board.squares();
    table.first_line_.resize(Piece::index_limit);
    std::size_t entries = 0;
    for (const Piece piece : pieces_in(pieces)) {
        entries += table.squares_ * table.squares_;
        if (entries + table.stops_.size() > most_sightline_entries ||
            !table.add(rules, piece, paths, counts))
            return std::nullopt;
    }
    return table;
}

std::optional<Sightlines> Sightlines::of_attacks_on(const Rules& rules,
                                                    const ByColour<TypeSet>& victims) {
    const auto spares_a_victim = [&](Piece piece) {
        return !(rules.of(piece).cannot_capture & victims[opponent(piece.colour())]).empty();
    };
    const auto is_royal = [&](Piece piece) { return is_among(rules.royals, piece); };
    const bool are_royal = std::ranges::all_of(pieces_in(victims), is_royal);
    if ((!are_royal && std::ranges::any_of(pieces_in(victims), is_royal)) ||
        std::ranges::any_of(every_piece(rules), spares_a_victim) ||
        !mechanisms_with(rules, hook::lets_take_in_lanes).empty())
        return std::nullopt;
    const PathTest checks = [](const Path& path) {
        return (path.lands & (may::capture | may::capture_royal)) != 0 && !path.spares_royals;
    };
    const PathTest captures = [](const Path& path) { return (path.lands & may::capture) != 0; };
    return of(
        rules, all_pieces(rules),
        [&](Piece piece, Square from) { return piece_paths(rules, piece, from); },
        are_royal ? checks : captures);
}

bool Sightlines::add(const Rules& rules, Piece piece, const PathSource& paths, PathTest counts) {
    const auto is_plain = [&](const Stop& stop) {
        return stop.needs == may::move ||
               (stop.needs == may::hop && rules.of(piece).cannot_hop.empty());
    };
    std::vector<std::pair<std::size_t, Line>> found;  // with their places in the index
    for (const Square from : SquareSet::all(rules.board)) {
        const std::optional<std::vector<Path>> from_here = paths(piece, from);
        if (!from_here) return false;
        for (const Path& path : *from_here) {
            if (std::ranges::any_of(path.stops, is_victim)) return false;
            if (!counts(path) || path.to == from) continue;
            if (!std::ranges::all_of(path.stops, is_plain)) return false;
            has_screens_ |= std::ranges::count(path.stops, may::hop, &Stop::needs) != 0;
            const auto first = static_cast<std::uint32_t>(stops_.size());
            stops_.insert(stops_.end(), path.stops.begin(), path.stops.end());
            found.emplace_back(path.to * squares_ + from,
                               Line{first, static_cast<std::uint32_t>(stops_.size())});
        }
    }
    // Each place first gets its end, and counts down to its start as the lines are filed.
    std::vector<std::uint32_t>& first_line = first_line_[piece.index()];
    first_line.resize(squares_ * squares_ + 1);
    first_line.front() = static_cast<std::uint32_t>(lines_.size());
    for (const auto& [place, line] : found) ++first_line[place];
    std::partial_sum(first_line.begin(), first_line.end(), first_line.begin());
    lines_.resize(first_line.back());
    for (const auto& [place, line] : found) lines_[--first_line[place]] = line;
    return true;
}

}  // namespace legwork
