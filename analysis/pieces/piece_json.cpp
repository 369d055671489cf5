#include "analysis/pieces/piece_json.hpp"

#include "analysis/pieces/piece_text.hpp"
#include "reports/formats/json_document.hpp"

namespace legwork::inline analysis {
namespace {

using reports::Json;

Json json_squares(const Board& board, const std::vector<Square>& squares) {
    Json names = Json::array();
    for (const Square square : squares) names.push_back(board.name(square));
    return names;
}

Json json_move(const Board& board, const ArrangementMove& move) {
    Json json{{"to", board.name(move.to)},
              {"removes", json_squares(board, move.victims)},
              {"paths", move.paths.size()}};
    if (move.en_passant) json["en_passant"] = true;
    if (move.unload != no_square) json["unloads_on"] = board.name(move.unload);
    if (!move.passed.empty()) json["allows_en_passant"] = json_squares(board, move.passed);
    return json;
}

Json json_leg(const LegList& list, const Leg& leg) {
    return {{"term", list.terms[leg.term].text},
            {"step", {leg.step.files, leg.step.ranks}},
            {"min_steps", leg.min_steps},
            {"max_steps", leg.max_steps == unlimited_steps ? Json() : Json(leg.max_steps)},
            {"rights", rights_words(leg.rights)},
            {"remaining", leg.remaining},
            {"flags", flag_words(leg)}};
}

}  // namespace

std::string piece_json(const Arrangement& arrangement, const LegList& list, bool with_legs) {
    Json head = Json::object();
    if (with_legs) {
        Json& legs = head["legs"] = Json::array();
        for (const Leg& leg : list.legs) legs.push_back(json_leg(list, leg));
    }
    reports::JsonDocument document(std::move(head), "moves");
    for (const ArrangementMove& move : moves_in(arrangement, list.legs)) {
        document.add(json_move(arrangement.board, move));
    }
    return document.finish();
}

std::string comparison_json(const Comparison& comparison) {
    Json json{{"same", comparison.same()},
              {"same_castling", comparison.same_castling},
              {"same_drops", comparison.same_drops}};
    if (comparison.moves) {
        const Arrangement& arrangement = comparison.moves->arrangement;
        const auto squares = [&](Content content) {
            return json_squares(arrangement.board, arrangement.squares_with(content));
        };
        json["difference"] = {{"from", arrangement.board.name(arrangement.mover.square)},
                              {"to", arrangement.board.name(comparison.moves->to)},
                              {"made_by", comparison.moves->in_first ? "first" : "second"},
                              {"unmoved", arrangement.mover.has_first_move},
                              {"friends", squares(Content::friendly)},
                              {"enemies", squares(Content::enemy)},
                              {"royals", squares(Content::royal_enemy)},
                              {"en_passant", squares(Content::passed)}};
    }
    return json.dump() + "\n";
}

}  // namespace legwork::inline analysis
