#pragma once

#include "engine/referee/mechanism.hpp"

namespace legwork {

/// The side of the king on which a partner stands; the queenside is toward the a-file.
enum Wing : std::uint8_t { kingside, queenside };
inline constexpr std::array<Wing, 2> wings{kingside, queenside};

/// A king and a partner on its rank, both with the right, castle if the way is free and safe.
/// In `parts/`, `castling_keys.cpp` reads the key, and `castling_rights.cpp` keeps the rights.
class Castling final : public Mechanism {
public:
    /// The squares on which the pieces with a right must stand, outside Chess960. If `kings` is
    /// empty, any square will do.
    struct Home {
        SquareSet kings;
        std::array<Square, 2> partners{no_square, no_square};  // by wing
    };

    explicit Castling(Setup& setup);

    [[nodiscard]] TypeSet kings(Colour colour) const { return kings_[colour]; }
    [[nodiscard]] TypeSet partners(Colour colour) const { return partners_[colour]; }
    [[nodiscard]] int rank(Colour colour) const { return rank_[colour]; }
    [[nodiscard]] const Home& home(Colour colour) const { return home_[colour]; }

    /// Appends the ways in which `king` on `from` castles with a partner, on an empty board.
    void add_routes(const Rules& rules, Piece king, Square from, Square partner,
                    MoveList& moves) const;
    /// Returns the squares that must be empty.
    [[nodiscard]] static SquareSet crossed_squares(const Move& castling);
    /// Returns the side's outermost partner with the right on that wing, or `no_square`.
    [[nodiscard]] Square partner_with_right(const Position& position, Colour colour,
                                            Wing wing) const;

    /// Gives the right to the piece on the square, if a piece like it starts there with one.
    void renew_right(Position& position, Square square) const;

    void link(const Rules& rules) override;
    void find_idle_keys(const Rules& rules, const NoteUnless& note_unless) const override;
    [[nodiscard]] bool needs_listing(const Context& context) const override;
    [[nodiscard]] bool ends_game(const Context& context) const override;
    void add_moves(const Context& context, MoveList& moves) const override;
    void filter_moves(const Context& context, MoveList& moves) const override;
    [[nodiscard]] std::string objection(const Context& context, const Move& move) const override;
    void after_move(const Context& context, const Move& move) const override;
    void validate(const Position& position) const override;
    /// Returns no square. Merely having this hook makes the kernel play each castling, which
    /// `opposite` needs.
    [[nodiscard]] SquareSet decisive_squares(const Context& /*context*/) const override {
        return {};
    }
    void describe(const Rules& rules, KernelRules& kernel) const override;

private:
    enum class Safety : std::uint8_t { before, after, all_ways };

    [[nodiscard]] bool fails_another_way(const Context& context, const Move& move) const;
    void read_side(const Rules& rules, Colour colour);
    void find_home(const Rules& rules, Colour colour);
    [[nodiscard]] Square attacked_square(const Context& context, const Move& move) const;
    void grant_after_drop(Position& position, Colour colour, Square dropped_on) const;
    void drop_lone_marks(Position& position, Colour colour) const;

    ByColour<TypeSet> kings_;
    ByColour<TypeSet> partners_;
    ByColour<int> rank_{};
    ByColour<Home> home_;
    ByColour<bool> by_legs_{};
    ByColour<std::array<std::vector<int>, 2>> king_files_;  // by wing; negative if off the board
    const bool after_drop_ = setting().flag("after_drop");
    ByColour<std::array<bool, 2>> wins_{};
    const Safety safety_ =
        static_cast<Safety>(setting().choice("safety", {"before", "after", "all_ways"}));
    bool keeps_lone_marks_ = false;
    const bool opposite_ = setting().flag("opposite");
};

}  // namespace legwork
