#include "analysis/positions/situation.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "engine/mechanisms/castling.hpp"

namespace legwork {
namespace {

/// In both texts, `field_text` replaces each word in braces.
template <class Key>
struct Wording {
    Key key;
    std::string_view in_mistake;
    std::string_view name{};  // if empty, the name of the sort and then `in_mistake`
};

constexpr Wording<Situation::Sort> sort_wordings[] = {
    {Situation::Sort::ordinary, "a move", "move"},
    {Situation::Sort::of_piece, "a move of the {mover}", "{mover} move"},
    {Situation::Sort::royal_step, "a move of the {mover}", "{mover} move"},
    {Situation::Sort::royal_capture, "a capture by the {mover}", "{mover} capture"},
    {Situation::Sort::castling, "castling", "castling"},
    {Situation::Sort::en_passant, "en passant", "en passant"},
    {Situation::Sort::double_step, "a double step", "double step"},
    {Situation::Sort::promotion, "a promotion", "promotion"},
    {Situation::Sort::drop, "a drop", "drop"},
    {Situation::Sort::drop_of_piece, "a drop of the {mover}", "{mover} drop"},
    {Situation::Sort::placement, "a move that places a piece", "placement"},
    {Situation::Sort::leap, "an opening leap of the {mover}", "{mover} leap"},
    {Situation::Sort::pass, "a pass", "pass"},
};

namespace by_circumstance {
using enum Situation::Circumstance;
constexpr Wording<Situation::Circumstance> wordings[] = {
    {any, "", "{move}"},
    {as_colour, "by {colour}"},
    {leftward, "towards the a-file"},
    {rightward, "away from the a-file"},
    {to_file, "on the {file}-file"},
    {capturing, "that captures"},
    {along_pin, "along a pin"},
    {taking_checker, "that takes the checking piece", "{move} takes the checker"},
    {blocking_check, "that blocks a check", "{move} blocks a check"},
    {in_check, "out of check"},
    {in_double_check, "out of double check"},
    {giving_check, "that gives check", "{move} gives check"},
    {discovering_check, "that discovers a check", "{move} discovers a check"},
    {giving_mate, "that mates", "{move} mates"},
    {partner_attacked, "while the {partner} is attacked", "{move} with the {partner} attacked"},
    {out_of_harmless_attack, "out of an attack that does not count",
     "{move} out of a harmless attack"},
    {partner_crossing_attack, "when only the {partner} crosses an attacked square",
     "castling {partner} crosses an attack"},
    {from_files, "with the king on the {king}-file and its {partner} on the {file}-file",
     "{move}, king on {king}, {partner} on {file}"},
    {replacing_shield, "where the taker shields the king in its victim's place",
     "{move} keeps the king shielded"},
    {beside_another_taker, "when two pieces can take", "{move} by either of two pieces"},
    {with_origin_filled, "when something stands where the victim came from",
     "{move}, victim's origin occupied"},
    {on_a_shielded_rank, "on the king's rank, where a third piece shields it",
     "legal {move} on the king's rank"},
    {beside_enemy_royal, "next to the enemy's king"},
    {answered_only_by, "whose check is answered only by {evasion}", "{move} check, {only evasion}"},
    {of_a_piece, "of {piece}"},
    {by_a_piece, "by {piece}"},
    {to_a_piece, "to {piece}"},
    {capture_by, "", "capture by {piece}"},
    {distant_capture_by, "", "capture off the destination by {piece}"},
    {check_by, "", "check by {piece}"},
    {taking_castler, "", "capture of a castling piece"},
    {kingside_as, "kingside by {colour}"},
    {queenside_as, "queenside by {colour}"},
    {giving_double_check, "", "double check"},
    {ending_the_game, "", "ending by {rule}"},
    {beside_a_pin, "", "pin"},
    {off_pin, "off a pin"},
    {off_pin_along, "off a pin along a {line}", "{move} off a pin on a {line}"},
    {off_pin_in_check, "off a pin to answer a check", "{move} off a pin while in check"},
    {uncovering_along, "whose victim's removal uncovers the king along a {line}",
     "{move} exposes the king on a {line}"},
    {making_a_screen, "that gives an enemy a screen to the king", "{move} gives an enemy a screen"},
    {ignoring_check, "that leaves the king in check", "{move} leaves the king in check"},
    {answering_half_a_double_check, "that answers half of a double check",
     "{move} stops one of two checks"},
    {along_the_check, "away along the line of a check", "{move} along the line of a check"},
    {into_attack, "into check"},
    {into_attack_by, "into check by the {piece}"},
    {into_attack_by_pinned_piece, "into check by a pinned piece"},
    {out_of_check, "out of check"},
    {through_check, "through check"},
    {through_check_by, "through check by the {piece}", "{move} through {piece}'s check"},
    {through_check_from_files,
     "through check with the king on the {king}-file and its {partner} on the {file}-file",
     "{move} through check, files {king} and {file}"},
    {through_check_along_rank, "through check along its own rank",
     "{move} through check on the rank"},
    {uncovered_by_partner, "into a check that its {partner} uncovers",
     "castling {partner} exposes the king"},
    {past_piece, "with {blocker} {obstacle}", "{move}, {blocker} {short obstacle}"},
    {past_piece_from_files,
     "past a piece with the king on the {king}-file and its {partner} on the {file}-file",
     "blocked {move}, files {king} and {file}"},
    {taking, "that captures", "{move} onto an enemy"},
    {destroying_royal, "that destroys its own king"},
    {destroying_both_royals, "that destroys both kings"},
    {mating, "that mates", "forbidden mate by a {move}"},
    {mating_a_pinned_defender, "that mates because a defender is pinned",
     "{move} mate with a pinned defender"},
    {against_a_rule, "that a rule other than check forbids", "{move} that a rule forbids"},
    {forbidden, "", "forbidden {move}"},
};
}  // namespace by_circumstance

template <class Key, std::size_t Size>
const Wording<Key>& wording_of(const Wording<Key> (&table)[Size], Key key) {
    return *std::ranges::find(table, key, &Wording<Key>::key);
}

std::string filled_in(std::string_view pattern, const Situation& situation, const Rules& rules);

/// Returns the words for a field of a wording. All but the first three fields read `detail`.
std::string field_text(std::string_view field, const Situation& situation, const Rules& rules) {
    constexpr std::array lines{"file", "rank", "diagonal", "bent line"};
    constexpr std::array evasions{"taking with the king", "a flight",
                                  "a flight behind the piece that checks",
                                  "taking with another piece", "taking with a pinned piece"};
    constexpr std::array only_evasions{"king must take", "king must flee",
                                       "king must flee behind it", "a defender must take",
                                       "a pinned piece must take"};
    constexpr std::array obstacles{"in the king's way", "on the king's destination",
                                   "in the {partner}'s way alone",
                                   "on the {partner}'s destination"};
    constexpr std::array short_obstacles{"in king's path", "on king's target",
                                         "in {partner}'s path", "on {partner}'s target"};
    const int detail = situation.detail;
    if (field == "move")
        return filled_in(wording_of(sort_wordings, situation.sort).name, situation, rules);
    if (field == "mover") return rules.of({white, situation.piece}).name;
    if (field == "partner") return partner_name(rules);
    if (field == "piece") return rules.of(Piece::with_index(detail)).name;
    if (field == "colour") return colour_name(colours.at(detail));
    if (field == "rule") return rules.keys.at(detail);
    if (field == "king") return {static_cast<char>('a' + detail / max_board_side)};
    if (field == "file") return {static_cast<char>('a' + detail % max_board_side)};
    if (field == "line") return lines.at(detail);
    if (field == "evasion") return evasions.at(detail);
    if (field == "only evasion") return only_evasions.at(detail);
    if (field == "blocker") return detail >= Situation::enemy ? "an enemy" : "a friend";
    const auto& places = field == "obstacle" ? obstacles : short_obstacles;
    return filled_in(places.at(detail % Situation::enemy), situation, rules);
}

std::string filled_in(std::string_view pattern, const Situation& situation, const Rules& rules) {
    const std::size_t open = pattern.find('{');
    if (open == std::string_view::npos) return std::string(pattern);
    const std::size_t close = pattern.find('}', open);
    return std::string(pattern.substr(0, open)) +
           field_text(pattern.substr(open + 1, close - open - 1), situation, rules) +
           filled_in(pattern.substr(close + 1), situation, rules);
}

}  // namespace

std::string mistake_in(const Situation& situation, const Rules& rules) {
    std::string pattern = situation.is_legal() ? "omits " : "allows ";
    pattern += wording_of(sort_wordings, situation.sort).in_mistake;
    if (pattern == "allows castling") pattern = "castles";
    pattern.append(" ").append(
        wording_of(by_circumstance::wordings, situation.circumstance).in_mistake);
    return filled_in(trimmed(pattern), situation, rules);
}

std::string situation_name(const Situation& situation, const Rules& rules) {
    const auto& words = wording_of(by_circumstance::wordings, situation.circumstance);
    return filled_in(words.name.empty() ? "{move} " + std::string(words.in_mistake) : words.name,
                     situation, rules);
}

std::string partner_name(const Rules& rules) {
    std::set<std::string> names;
    for (const Colour colour : colours) {
        for (const PieceType type : rules.mechanism<Castling>()->partners(colour))
            names.insert(rules.of({colour, type}).name);
    }
    return names.size() == 1 ? *names.begin() : "partner";
}

}  // namespace legwork
