#include "analysis/positions/situation.hpp"

#include <array>

namespace legwork::inline analysis {
namespace {

std::string name_of_type(const Rules& rules, int type) {
    return rules.of({white, static_cast<PieceType>(type)}).name;
}

std::string sort_words(const Situation& situation, const Rules& rules) {
    const std::string piece = name_of_type(rules, situation.piece);
    switch (situation.sort) {
        using enum Situation::Sort;
        case ordinary:
            return "a move";
        case of_piece:
        case royal_step:
            return "a move of the " + piece;
        case royal_capture:
            return "a capture by the " + piece;
        case castling:
            return "castling";
        case en_passant:
            return "en passant";
        case double_step:
            return "a double step";
        case promotion:
            return "a promotion";
        case drop:
            return "a drop";
        case drop_of_piece:
            return "a drop of the " + piece;
        case placement:
            return "a move that places a piece";
        case leap:
            return "an opening leap of the " + piece;
        case pass:
            return "a pass";
    }
    return "";
}

std::string file_words(int file) {
    return std::string("the ") + static_cast<char>('a' + file) + "-file";
}

std::string placing_words(int files) {
    return "with the king on " + file_words(files / max_board_side) + " and its partner on " +
           file_words(files % max_board_side);
}

std::string circumstance_words(const Situation& situation, const Rules& rules) {
    constexpr std::array lines{"a file", "a rank", "a diagonal", "a bent line"};
    constexpr std::array answers{"taking with the king", "a flight",
                                 "a flight behind the piece that checks",
                                 "taking with another piece", "taking with a pinned piece"};
    constexpr std::array obstacles{"in the king's way", "on the king's destination",
                                   "in its partner's way alone", "on its partner's destination"};
    const int detail = situation.detail;
    switch (situation.circumstance) {
        using enum Situation::Circumstance;
        case any:
            return "";
        case as_colour:
            return std::string("by ") + colour_name(static_cast<Colour>(detail));
        case leftward:
            return "towards the a-file";
        case rightward:
            return "away from the a-file";
        case to_file:
            return "on " + file_words(detail);
        case capturing:
            return "that captures";
        case along_pin:
            return "along a pin";
        case taking_checker:
            return "that takes the checking piece";
        case blocking_check:
            return "that blocks a check";
        case in_check:
            return "out of check";
        case in_double_check:
            return "out of double check";
        case giving_check:
            return "that gives check";
        case discovering_check:
            return "that discovers a check";
        case giving_mate:
            return "that mates";
        case partner_attacked:
            return "while the partner is attacked";
        case out_of_harmless_attack:
            return "out of an attack that does not count";
        case partner_crossing_attack:
            return "when only the partner crosses an attacked square";
        case with_placing:
            return placing_words(detail);
        case replacing_shield:
            return "where the taker shields the king in its victim's place";
        case beside_another_taker:
            return "when two pieces can take";
        case with_origin_filled:
            return "when something stands where the victim came from";
        case on_a_shielded_rank:
            return "on the king's rank, where a third piece shields it";
        case beside_enemy_royal:
            return "next to the enemy's king";
        case answered_only_by:
            return std::string("whose check is answered only by ") + answers.at(detail);
        case off_pin:
            return "off a pin";
        case off_pin_along:
            return std::string("off a pin along ") + lines.at(detail);
        case off_pin_in_check:
            return "off a pin to answer a check";
        case uncovering_along:
            return std::string("whose victim's removal uncovers the king along ") +
                   lines.at(detail);
        case making_a_screen:
            return "that gives an enemy a screen to the king";
        case ignoring_check:
            return "that leaves the king in check";
        case answering_half_a_double_check:
            return "that answers half of a double check";
        case along_the_check:
            return "away along the line of a check";
        case into_attack:
            return "into check";
        case into_attack_by:
            return "into check by the " + name_of_type(rules, detail);
        case into_attack_by_pinned_piece:
            return "into check by a pinned piece";
        case out_of_check:
            return "out of check";
        case through_check:
            return "through check";
        case through_check_by:
            return "through check by the " + name_of_type(rules, detail);
        case through_check_with_placing:
            return "through check " + placing_words(detail);
        case through_check_along_rank:
            return "through check along its own rank";
        case uncovered_by_partner:
            return "into a check that its partner uncovers";
        case past_piece:
            return std::string(detail >= Situation::enemy ? "with an enemy " : "with a friend ") +
                   obstacles.at(detail % Situation::enemy);
        case past_piece_with_placing:
            return "past a piece " + placing_words(detail);
        case taking:
            return "that captures";
        case destroying_royal:
            return "that destroys its own king";
        case destroying_both_royals:
            return "that destroys both kings";
        case mating:
            return "that mates";
        case mating_a_pinned_defender:
            return "that mates because a defender is pinned";
        case against_a_rule:
            return "that another rule than check forbids";
    }
    return "";
}

}  // namespace

std::string mistake_in(const Situation& situation, const Rules& rules) {
    const std::string circumstance = circumstance_words(situation, rules);
    const bool castles = !situation.is_legal() && situation.sort == Situation::Sort::castling;
    return (castles
                ? "castles"
                : (situation.is_legal() ? "omits " : "allows ") + sort_words(situation, rules)) +
           (circumstance.empty() ? "" : " " + circumstance);
}

}  // namespace legwork::inline analysis
