#include "analysis/positions/steered_play.hpp"

#include <algorithm>
#include <cmath>

namespace legwork {
namespace {

constexpr std::size_t shortest_game = 20;
constexpr std::size_t longest_game = 200;
/// Judging a move means playing it, and some variants offer thousands.
constexpr std::size_t most_moves_judged = 64;

}  // namespace

SteeredPlay::SteeredPlay(Generator generator, const Position& start, std::uint64_t seed)
    : generator_(std::move(generator)), position_(start), random_(seed) {}

Position& SteeredPlay::next() {
    MoveList moves;
    if (line_.size() < game_length_) moves = generator_.legal_moves(position_);
    if (moves.empty()) {
        const bool is_first = game_length_ == 0;
        begin_game();
        if (!is_first) moves = generator_.legal_moves(position_);
    }
    if (!moves.empty()) {
        line_.push_back(choose(std::move(moves)));
        generator_.play(position_, line_.back());
    }
    return position_;
}

void SteeredPlay::begin_game() {
    for (; !line_.empty(); line_.pop_back()) position_.undo();
    game_length_ = shortest_game + below(longest_game - shortest_game);
    // In purely random play, the castling rights are gone long before the way is clear.
    keeps_castling_rights_ = below(3) != 0;
}

Move SteeredPlay::choose(MoveList moves) {
    const auto forfeits = [&](const Move& move) {
        return move.kind == MoveKind::normal && position_.castlers().contains(move.from);
    };
    if (keeps_castling_rights_ && !std::all_of(moves.begin(), moves.end(), forfeits)) {
        std::erase_if(moves, forfeits);
    }

    std::map<Theme, MoveList> themes;
    for (const Move& move : moves) {
        const bool is_special = move.kind == MoveKind::castling || move.victim_count != 0;
        if (themes.empty() || is_special || below(moves.size()) < most_moves_judged) {
            themes[{move.piece.index(), move_features(generator_, position_, move)}].push_back(
                move);
        }
    }

    // This is a weighted random choice in one pass.
    auto chosen = themes.begin();
    std::uint64_t total = 0;
    for (auto theme = themes.begin(); theme != themes.end(); ++theme) {
        const std::uint64_t weight = weight_of(theme->first);
        total += weight;
        if (below(total) < weight) chosen = theme;
    }
    ++times_played_[chosen->first];
    return chosen->second[below(chosen->second.size())];
}

std::uint64_t SteeredPlay::weight_of(const Theme& theme) {
    // The square root keeps common quiet moves in play, since they lead to castling and promotion.
    constexpr double unplayed_weight = 1 << 20;
    const double weight =
        unplayed_weight / std::sqrt(static_cast<double>(times_played_[theme] + 1));
    return std::max<std::uint64_t>(1, static_cast<std::uint64_t>(weight));
}

}  // namespace legwork
