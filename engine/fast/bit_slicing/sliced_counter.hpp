#pragma once

#include "engine/fast/bit_slicing/move_finder.hpp"

namespace legwork::fast {

/// Counts two or three plies from one position, the root, while playing hardly any move.
///
/// First the root moves are the columns of a batch, whose moves are then the replies. For two plies
/// those are counted. For three they are listed, and become the columns of a second batch, through
/// whose rows the root moves pass, a few at a time. Its moves are the third ply.
template <class Word>
class SlicedCounter final : public SubtreeCounter {
public:
    SlicedCounter(const SliceTables& tables, const MoveCounter& fallback)
        : tables_(tables),
          fallback_(fallback),
          referee_(fallback.referee()),
          root_moves_(tables, fallback),
          batch_(tables) {}

    [[nodiscard]] int most_plies(const Position& /*position*/) const override { return 3; }

    [[nodiscard]] std::optional<std::uint64_t> count(Position& position, int plies) override {
        assert(plies == 2 || plies == 3);
        if (!root_moves_.list(position, plies)) return std::nullopt;
        lane_rules_.start(position);
        return plies == 2 ? count_two_plies(position) : count_three_plies(position);
    }

private:
    /// A bit for each of up to 64 root moves.
    using RootSet = std::uint64_t;

    struct CountingSink {
        typename Word::Sum sum{};

        template <class Describe>
        LEGWORK_INLINE void add(const Word& lanes, const Describe& /*describe*/) {
            sum.add(lanes);
        }
    };
    struct ListingSink {
        std::vector<Reply>* replies;

        template <class Describe>
        LEGWORK_INLINE void add(const Word& lanes, const Describe& describe) {
            if (lanes.quarter(0) != 0)
                new (&replies->emplace_back()) Reply{describe(), lanes.quarter(0)};
        }
    };

    struct GatheringSink {
        std::vector<LaneMove>* moves;

        template <class Describe>
        LEGWORK_INLINE void add(const Word& lanes, const Describe& describe) {
            if (lanes.any()) new (&moves->emplace_back()) LaneMove{as_lanes(lanes), describe()};
        }
    };

    /// Takes as many items off the front as a batch has columns.
    template <class Item>
    [[nodiscard]] static std::span<Item> take_columns(std::span<Item>& rest) {
        const std::span<Item> taken = rest.first(std::min<std::size_t>(max_columns, rest.size()));
        rest = rest.subspan(taken.size());
        return taken;
    }

    [[nodiscard]] std::uint64_t count_two_plies(Position& position) {
        std::uint64_t total = 0;
        for (const Move& move : root_moves_.to_play())
            total += fallback_.replies_to(position, move);
        for (std::span<const MoveDelta> rest = root_moves_.deltas(); !rest.empty();) {
            const std::span<const MoveDelta> roots = take_columns(rest);
            put_roots_in_columns(position, roots);
            Word for_referee;
            total += count_batch(for_referee);
            for (const BitIndex root : SetBits{for_referee.quarter(0)})
                total += fallback_.replies_to(position, *roots[root].move);
        }
        return total;
    }

    [[nodiscard]] std::uint64_t count_three_plies(Position& position) {
        std::uint64_t total = 0;
        to_play_ = root_moves_.to_play();
        for (std::span<const MoveDelta> rest = root_moves_.deltas(); !rest.empty();) {
            const std::span<const MoveDelta> roots = take_columns(rest);
            const RootSet listed = list_replies(position, roots);
            for (std::span<const Reply> replies = replies_; !replies.empty();)
                total += count_third_ply(position, roots, listed, take_columns(replies));
            total += count_after_captures(position, roots);
        }
        for (const Move& move : to_play_) {
            referee_.play(position, move);
            const std::optional<std::uint64_t> nodes = count(position, 2);
            total += nodes ? *nodes : fallback_.two_plies(position);
            position.undo();
        }
        return total;
    }

    /// Fills the batch with one root move in each column, and one row that makes no move.
    void put_roots_in_columns(const Position& position, std::span<const MoveDelta> roots) {
        batch_.set_columns(position, opponent(position.side()), roots, {});
        threats_.clear();
        no_move_.hand = position.types_in_hand(batch_.side());
        batch_.add_row(no_move_, low_bits(roots.size()));
    }

    /// Fills `replies_`, and returns the root moves for which that list is complete. The other root
    /// moves go to `to_play_`.
    RootSet list_replies(const Position& position, std::span<const MoveDelta> roots) {
        put_roots_in_columns(position, roots);
        replies_.clear();
        finder_.prepare();
        if (lane_rules_.filters()) {
            for (const LaneMove& move : filtered_moves()) {
                if (move.lanes.bits[0] != 0) replies_.push_back({move.found, move.lanes.bits[0]});
            }
        } else {
            ListingSink sink{&replies_};
            finder_.find(sink);
        }
        const RootSet for_referee = batch_.take_lanes_for_referee().quarter(0);
        for (const BitIndex root : SetBits{for_referee}) to_play_.push_back(*roots[root].move);
        const RootSet listed = low_bits(roots.size()) & ~for_referee;
        if (tables_.plays_capturing_replies) set_captures_apart(listed);
        // Most replies follow nearly every root move. The rest go last, where few rows need them.
        if (replies_.size() > max_columns) {
            std::partition(replies_.begin(), replies_.end(),
                           [](const Reply& reply) { return std::popcount(reply.legal_after) > 2; });
        }
        return listed;
    }

    /// Moves each reply to `captures_` for the root moves after which it captures.
    void set_captures_apart(RootSet listed) {
        captures_.clear();
        for (Reply& reply : replies_) {
            const Move& move = reply.played();
            RootSet captures_after = reply.legal_after & listed;
            if (move.victim_count == 0) {
                captures_after &=
                    move.kind == MoveKind::normal ? batch_.at(plane::enemy, move.to).quarter(0) : 0;
            }
            if (captures_after != 0) captures_.push_back({reply.found, captures_after});
            reply.legal_after &= ~captures_after;
        }
        std::erase_if(replies_, [](const Reply& reply) { return reply.legal_after == 0; });
    }

    /// Plays each root move with the `captures_` that follow it, and counts the moves after those.
    [[nodiscard]] std::uint64_t count_after_captures(Position& position,
                                                     std::span<const MoveDelta> roots) {
        std::uint64_t total = 0;
        for (std::span<const Reply> rest = captures_; !rest.empty();) {
            const std::span<const Reply> captures = take_columns(rest);
            const std::array<Columns, 64> by_root = transposed(captures, roots.size());
            for (std::size_t root = 0; root < roots.size(); ++root)
                total += count_by_playing(position, roots[root], captures, by_root[root]);
        }
        return total;
    }

    /// Returns the batch's moves once the mechanisms have filtered them.
    [[nodiscard]] LEGWORK_NEVER_INLINE std::span<const LaneMove> filtered_moves() {
        gathered_.clear();
        GatheringSink sink{&gathered_};
        finder_.find(sink);
        lane_rules_.filter(gathered_);
        return gathered_;
    }

    /// Counts the moves after each legal pair of a `listed` root move and one of these replies.
    [[nodiscard]] std::uint64_t count_third_ply(Position& position,
                                                std::span<const MoveDelta> roots, RootSet listed,
                                                std::span<const Reply> replies) {
        const std::array<Columns, 64> replies_by_root = transposed(replies, roots.size());
        batch_.set_columns(position, position.side(), replies, roots);
        threats_.clear();
        std::uint64_t total = 0;
        const auto& rows = batch_.rows();
        const auto count_rows = [&] {
            Word for_referee;
            total += count_batch(for_referee);
            for (std::size_t row = 0; for_referee.any() && row < rows.size(); ++row)
                total += count_by_playing(position, *rows[row], replies,
                                          batch_.in_row(for_referee, row));
            batch_.clear_rows();
        };
        const Columns always_played = tables_.has_decisive_squares ? always_decisive(replies) : 0;
        for (const BitIndex index : SetBits{listed}) {
            const MoveDelta& root = roots[index];
            Columns legal = replies_by_root[index];
            if (tables_.has_decisive_squares) {
                Columns decisive = always_played;
                for (const Square square : root.decisive)
                    decisive |= ~batch_.before_rows(plane::untouched, square);
                total += count_by_playing(position, root, replies, legal & decisive);
                legal &= ~decisive;
            }
            if (legal == 0) continue;
            batch_.add_row(root, legal);
            if (batch_.is_full()) count_rows();
        }
        if (rows.size() != 0) count_rows();
        return total;
    }

    /// Turns each reply's set of root moves into each root move's set of replies. Most replies are
    /// legal after nearly all root moves or after few, so only the exceptions are visited.
    [[nodiscard]] static std::array<Columns, 64> transposed(std::span<const Reply> replies,
                                                            std::size_t roots) {
        std::array<Columns, 64> by_root;
        std::fill_n(by_root.begin(), roots, 0);
        const RootSet all = low_bits(roots);
        Columns mostly_legal = 0;
        Columns column = 1;
        for (const Reply& reply : replies) {
            const bool is_mostly_legal =
                2 * std::popcount(reply.legal_after) > static_cast<int>(roots);
            mostly_legal |= is_mostly_legal ? column : 0;
            const RootSet exceptions =
                is_mostly_legal ? all ^ reply.legal_after : reply.legal_after;
            for (const BitIndex root : SetBits{exceptions}) by_root[root] |= column;
            column <<= 1;
        }
        for (std::size_t root = 0; root < roots; ++root) by_root[root] ^= mostly_legal;
        return by_root;
    }

    /// Returns the replies about which `Mechanism::decisive_squares` promises nothing.
    [[nodiscard]] static Columns always_decisive(std::span<const Reply> replies) {
        Columns columns = 0;
        for (std::size_t column = 0; column < replies.size(); ++column) {
            const Move& move = replies[column].played();
            const bool decisive = move.kind == MoveKind::castling || move.placed_on != no_square ||
                                  (move.kind == MoveKind::drop && move.arrives != move.piece);
            columns |= Columns{decisive} << column;
        }
        return columns;
    }

    /// Counts the moves in the batch, except in the lanes that it returns in `for_referee`.
    [[nodiscard]] LEGWORK_NEVER_INLINE std::uint64_t count_batch(Word& for_referee) {
        finder_.prepare();
        for_referee = batch_.take_lanes_for_referee();
        if (lane_rules_.filters()) {
            const std::span<const LaneMove> moves = filtered_moves();
            for_referee |= batch_.take_lanes_for_referee();
            typename Word::Sum sum{};
            for (const LaneMove& move : moves)
                sum.add(Word::load(move.lanes.bits.data()) - for_referee);
            return sum.total();
        }
        for (;;) {
            CountingSink sink;
            finder_.find(sink);
            const Word more = batch_.take_lanes_for_referee();
            if (!more.any()) return sink.sum.total();
            for_referee |= more;  // the sum includes them, so count again without them
        }
    }

    /// Plays the root move and each reply in `columns`, and counts the moves that follow.
    [[nodiscard]] std::uint64_t count_by_playing(Position& position, const MoveDelta& root,
                                                 std::span<const Reply> replies, Columns columns) {
        if (columns == 0) return 0;
        std::uint64_t total = 0;
        referee_.play(position, *root.move);
        for (const BitIndex column : SetBits{columns}) {
            Move move = replies[column].played();
            if (move.kind == MoveKind::pass)
                move = pass_on(position, position.squares(position.side()).first());
            if (move.kind == MoveKind::normal && move.to != move.from)
                move.taken = position.at(move.to);
            total += fallback_.replies_to(position, move);
        }
        position.undo();
        return total;
    }

    const SliceTables& tables_;
    const MoveCounter& fallback_;
    const Referee& referee_;
    RootMoves root_moves_;
    MoveDelta no_move_;
    MoveList to_play_;  // the root moves of three plies that are played, each followed by two plies
    std::vector<Reply> replies_;
    std::vector<Reply> captures_;  // the replies that must be played, since they have side effects
    std::vector<LaneMove> gathered_;
    Batch<Word> batch_;
    LaneRules<Word> lane_rules_{batch_};
    Threats<Word> threats_{batch_};
    MoveFinder<Word> finder_{batch_, threats_, lane_rules_};
};

}  // namespace legwork::fast
