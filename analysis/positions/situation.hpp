#pragma once

#include <compare>
#include <string>

#include "legwork/rules.hpp"

namespace legwork::inline analysis {

/// A sort of move in some circumstance. A generator may be wrong about just those moves.
struct Situation {
    enum class Sort : std::uint8_t {
        ordinary,  // of a piece that is not royal
        of_piece,
        royal_step,
        royal_capture,
        castling,
        en_passant,
        double_step,
        promotion,
        drop,
        drop_of_piece,
        placement,
        leap,
        pass,
    };
    enum class Circumstance : std::uint8_t {
        // Of a legal move.
        any,
        as_colour,  // `detail`
        leftward,
        rightward,
        to_file,  // `detail`, an edge
        capturing,
        along_pin,
        taking_checker,
        blocking_check,
        in_check,
        in_double_check,
        giving_check,
        discovering_check,
        giving_mate,
        partner_attacked,
        out_of_harmless_attack,
        partner_crossing_attack,
        with_placing,  // of king and partner, in `detail`
        replacing_shield,
        beside_another_taker,
        with_origin_filled,
        on_a_shielded_rank,
        beside_enemy_royal,
        answered_only_by,  // `detail`, an Answer
        // Of an illegal move.
        off_pin,
        off_pin_along,  // `detail`, a Line
        off_pin_in_check,
        uncovering_along,  // `detail`, a Line
        making_a_screen,
        ignoring_check,
        answering_half_a_double_check,
        along_the_check,
        into_attack,
        into_attack_by,  // `detail`, a piece
        into_attack_by_pinned_piece,
        out_of_check,
        through_check,
        through_check_by,  // `detail`, a piece
        through_check_with_placing,
        through_check_along_rank,
        uncovered_by_partner,
        past_piece,  // `detail`, an Obstacle
        past_piece_with_placing,
        taking,
        destroying_royal,
        destroying_both_royals,
        mating,
        mating_a_pinned_defender,
        against_a_rule,
    };
    enum Line : std::uint8_t { file, rank, diagonal, other_line };
    enum Answer : std::uint8_t {
        royal_takes,
        royal_flees,
        royal_flees_behind_it,
        other_takes,
        pinned_takes
    };
    enum Obstacle : std::uint8_t {
        on_kings_way,
        on_kings_goal,
        on_partners_way,
        on_partners_goal,
        enemy = 4
    };

    Sort sort = Sort::ordinary;
    PieceType piece = 0;  // for the sorts that name one
    Circumstance circumstance = Circumstance::any;
    std::uint16_t detail = 0;

    [[nodiscard]] bool is_legal() const { return circumstance < Circumstance::off_pin; }
    /// So that the more general of two comes first, as far as that can be said.
    friend auto operator<=>(const Situation&, const Situation&) = default;
};

/// Of a generator that omits these moves, or allows them: "castles through check".
[[nodiscard]] std::string mistake_in(const Situation& situation, const Rules& rules);

}  // namespace legwork::inline analysis
