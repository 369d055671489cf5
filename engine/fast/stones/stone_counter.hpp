#pragma once

#include "engine/fast/stones/army.hpp"

namespace legwork::fast {

/// Counts the last plies of a game of stones on copies of three bitboards, with no `Position`.
///
/// The positions of one ply are gathered in a buffer, which is emptied by counting the next ply
/// from each. So the last ply is one long loop, with few branches to guess.
template <class Quad, int N>
class StoneCounter final : public SubtreeCounter {
public:
    StoneCounter(const StoneTables& tables, const Referee& referee)
        : stones_(tables.stones), referee_(referee), buffers_(deepest) {
        for (int index = Piece(white, 0).index(); index < std::ssize(tables.moves); ++index)
            armies_.emplace_back(tables, Piece::with_index(index));
    }

    /// A call should be long enough to pay for reading the position, and short enough for a hash
    /// table above it to gain much.
    [[nodiscard]] int most_plies(const Position& position) const override {
        constexpr std::uint64_t wanted_nodes = 200'000;
        constexpr std::uint64_t most_moves_for_three_plies = 200;
        const std::optional<Start> start = read(position);
        if (!start) return 0;
        const auto& [at, own, enemy] = *start;
        const Stones<N> passed = after(at, at.own, at.vacant, {}, at.own_hand);
        const std::uint64_t moves =
            1 + std::max(count_moves(at, *own), count_moves(passed, *enemy));
        int plies = 0;
        for (std::uint64_t nodes = moves; nodes <= wanted_nodes && plies < deepest; nodes *= moves)
            ++plies;
        return std::max(plies, moves <= most_moves_for_three_plies ? 3 : 2);
    }

    [[nodiscard]] std::optional<std::uint64_t> count(Position& position, int plies) override {
        const Start start = read(position).value();
        if (referee_.ending(position) != nullptr) return 0;
        can_end_ = start.own->can_end_the_game() || start.enemy->can_end_the_game();
        buffers_left_ = most_buffers;
        const std::uint64_t total = count_all({&start.at, 1}, *start.own, *start.enemy, plies);
        return buffers_left_ > 0 ? std::optional(total) : std::nullopt;
    }

private:
    using Set = Bits<N>;
    using Side = Army<Quad, N>;
    using Positions = std::span<const Stones<N>>;

    static constexpr int deepest = 8;
    /// A buffer is emptied when it holds this many, and has room for one more set of moves.
    static constexpr std::size_t full_buffer = 256;
    /// A count is given up after so many, since the moves of the first ply may mislead.
    static constexpr int most_buffers = 20'000;

    struct Start {
        Stones<N> at;
        const Side* own;
        const Side* enemy;
    };

    /// Returns nothing if a side has several types of piece.
    [[nodiscard]] std::optional<Start> read(const Position& position) const {
        const Colour side = position.side();
        ByColour<Piece> pieces;
        for (const Colour colour : colours) {
            const TypeSet types = position.types_on_board(colour) | position.types_in_hand(colour);
            if (types.size() > 1) return std::nullopt;
            pieces[colour] = {colour, types.empty() ? PieceType{} : *types};
        }
        const auto army = [&](Colour colour) {
            return &armies_[pieces[colour].index() - Piece(white, 0).index()];
        };
        const auto hand = [&](Colour colour) {
            return static_cast<std::uint16_t>(position.in_hand(pieces[colour]));
        };
        return Start{
            {Set::from(position.squares(side)), Set::from(position.squares(opponent(side))),
             Set::from(position.vacant()), hand(side), hand(opponent(side)),
             stones_.passes && position.turn().get(*stones_.passes) != 0},
            army(side),
            army(opponent(side))};
    }

    /// Returns the position after a move that is no pass, as the other side sees it.
    [[nodiscard]] LEGWORK_INLINE static Stones<N> after(const Stones<N>& at, const Set& own,
                                                        const Set& vacant, const Set& flipped,
                                                        int hand) {
        return {at.enemy - flipped,
                own | flipped,
                vacant,
                at.enemy_hand,
                static_cast<std::uint16_t>(hand),
                false};
    }

    [[nodiscard]] LEGWORK_INLINE bool has_ended(const Stones<N>& at, const Side& own,
                                                const Side& enemy) const {
        return can_end_ && (own.has_too_few(at.own, at.own_hand) ||
                            enemy.has_too_few(at.enemy, at.enemy_hand) || enemy.has_won(at.enemy));
    }

    [[nodiscard]] std::uint64_t count_all(Positions positions, const Side& own, const Side& enemy,
                                          int plies) {
        if (--buffers_left_ <= 0) return 0;
        return plies == 1 ? count_last_ply(positions, own, enemy)
                          : play_all(positions, own, enemy, plies);
    }

    [[nodiscard]] LEGWORK_NEVER_INLINE std::uint64_t count_last_ply(Positions positions,
                                                                    const Side& own,
                                                                    const Side& enemy) const {
        std::uint64_t total = 0;
        for (const Stones<N>& at : positions) {
            if (has_ended(at, own, enemy)) continue;
            const std::uint64_t moves = count_moves(at, own);
            total += own.passes(at, moves != 0) ? moves + 1 : moves;
        }
        return total;
    }

    /// Leaves out the pass.
    [[nodiscard]] LEGWORK_INLINE std::uint64_t count_moves(const Stones<N>& at,
                                                           const Side& own) const {
        std::uint64_t total = stones_.has_drops ? own.drop_squares(at).count() : 0;
        if (!own.moves()) return total;
        if (stones_.walls && stones_.walls != WallRule::origin)
            return count_with_free_walls(at, own);
        const Set movers = stones_.walls ? at.own & own.wall_zone() : at.own;
        if (own.slides()) {
            for (const Square from : movers) total += own.destinations(from, at.vacant).count();
        } else {
            for (const Square from : movers) total += own.leaps(from, at.vacant).count();
        }
        return total;
    }

    [[nodiscard]] LEGWORK_NEVER_INLINE std::uint64_t count_with_free_walls(const Stones<N>& at,
                                                                           const Side& own) const {
        std::uint64_t total = 0;
        for (const Square from : at.own) {
            const Set destinations = own.destinations(from, at.vacant);
            const Set vacant = at.vacant | Set::of(from);
            total += stones_.walls == WallRule::shot
                         ? own.count_shots(destinations, vacant)
                         : destinations.count() * (vacant & own.wall_zone()).count() -
                               (destinations & own.wall_zone()).count();
        }
        return total;
    }

    /// Plays every move of every position, and counts the remaining plies.
    [[nodiscard]] LEGWORK_NEVER_INLINE std::uint64_t play_all(Positions positions, const Side& own,
                                                              const Side& enemy, int plies) {
        Stones<N>* const first = buffers_[plies - 1].data();
        Stones<N>* end = first;
        std::uint64_t total = 0;
        const auto make_room = [&]() LEGWORK_INLINE_LAMBDA {
            if (end < first + full_buffer) return;
            total += count_all({first, end}, enemy, own, plies - 1);
            end = first;
        };
        for (const Stones<N>& listed : positions) {
            const Stones<N> at = listed;  // a copy, which the stores below cannot change
            if (has_ended(at, own, enemy)) continue;
            bool has_moves = false;
            const auto add = [&](const Set& stones, const Set& vacant, const Set& flipped, int hand)
                                 LEGWORK_INLINE_LAMBDA {
                                     *end++ = after(at, stones, vacant, flipped, hand);
                                     has_moves = true;
                                 };
            if (own.moves()) play_steps(at, own, make_room, add);
            make_room();
            if (stones_.has_drops) play_drops(at, own, add);
            // A second pass ends the game.
            if (!own.passes(at, has_moves) || at.follows_a_pass) continue;
            add(at.own, at.vacant, {}, at.own_hand);
            end[-1].follows_a_pass = true;
        }
        return total + count_all({first, end}, enemy, own, plies - 1);
    }

    template <class MakeRoom, class Add>
    LEGWORK_INLINE void play_steps(const Stones<N>& at, const Side& own, const MakeRoom& make_room,
                                   const Add& add) const {
        for (const Square from : at.own) {
            make_room();
            for (const Square to : own.destinations(from, at.vacant)) {
                const Set moved = Set::of(from) | Set::of(to);
                const Set stones = at.own ^ moved;
                const Set vacant = at.vacant ^ moved;
                if (stones_.walls) {
                    make_room();
                    for (const Square site : own.wall_sites(from, to, vacant))
                        add(stones, vacant - Set::of(site), {}, at.own_hand);
                } else if (stones_.flipping == FlipRule::enclosed) {
                    add(stones, vacant, own.enclosed(Set::of(to), own.runs(stones, at.enemy)),
                        at.own_hand);
                } else {
                    add(stones, vacant,
                        stones_.flipping ? own.around(Set::of(to)) & at.enemy : Set{}, at.own_hand);
                }
            }
        }
    }

    template <class Add>
    LEGWORK_INLINE void play_drops(const Stones<N>& at, const Side& own, const Add& add) const {
        const int hand = own.hand_after_drop(at.own_hand);
        const auto drop_all = [&](const auto& flipped_by) LEGWORK_INLINE_LAMBDA {
            for (const Square to : own.drop_squares(at)) {
                const Set arrival = Set::of(to);
                add(at.own | arrival, at.vacant - arrival, flipped_by(arrival), hand);
            }
        };
        if (stones_.flipping == FlipRule::enclosed) {
            const auto runs = own.runs(at.own, at.enemy);
            return drop_all([&](const Set& arrival)
                                LEGWORK_INLINE_LAMBDA { return own.enclosed(arrival, runs); });
        }
        const Set flippable = stones_.flipping ? at.enemy : Set{};
        const Set supported =
            stones_.flipping == FlipRule::adjacent_supported ? own.around(at.own) : Set::all();
        drop_all([&](const Set& arrival)
                     LEGWORK_INLINE_LAMBDA { return own.around(arrival & supported) & flippable; });
    }

    const StoneRules& stones_;
    const Referee& referee_;
    std::vector<Side> armies_;  // by piece
    std::vector<std::array<Stones<N>, full_buffer + 64 * N + 1>>
        buffers_;           // by the plies that follow
    bool can_end_ = false;  // other than by passes or a full board
    int buffers_left_ = 0;
};

/// Chooses the width of the bitboards.
template <class Quad>
std::unique_ptr<SubtreeCounter> stone_counter(const StoneTables& tables, const Referee& referee) {
    const int squares = tables.rules.board.squares();
    if (squares <= 64) return std::make_unique<StoneCounter<Quad, 1>>(tables, referee);
    if (squares <= 128) return std::make_unique<StoneCounter<Quad, 2>>(tables, referee);
    return std::make_unique<StoneCounter<Quad, 4>>(tables, referee);
}

}  // namespace legwork::fast
