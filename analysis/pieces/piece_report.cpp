#include "analysis/pieces/piece_report.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "analysis/pieces/piece_text.hpp"
#include "engine/core/text.hpp"
#include "engine/piece_checks/piece_checks.hpp"
#include "reports/formats/json_document.hpp"

namespace legwork {
namespace {

Square square_of_option(const Board& board, const std::string& option, const std::string& name) {
    if (const std::optional<Square> square = board.parse_square(lower_case(trimmed(name)))) {
        return *square;
    }
    throw InputError(fmt::format("{}: {} is no square of the {} board, which ends at {}", option,
                                 in_quotes(name), board.text(),
                                 board.name(board.mirrored(board.at(board.files - 1, 0)))));
}

LegList compiled_piece(const PieceQuery& query, const PieceQuery::Description& piece,
                       const std::string& prefix, std::vector<Diagnostic>& warnings) {
    if (piece.betza.has_value() == piece.fmax.has_value())
        throw InputError(fmt::format("give the piece by either {0}betza or {0}fmax", prefix));
    LegList list = piece.betza ? compile_xbetza(piece.text(), query.board)
                               : compile_fmax(piece.text(), query.board, query.fmax);
    if (!list.inductions.empty() || list.imitates != 0)
        throw InputError(
            "'x' and 'I' depend on the other pieces of a variant; use 'perft' with a variant");
    for (const Term& term : list.terms) {
        for (const std::string& warning : term.warnings)
            warnings.push_back({{}, in_quotes(term.text) + ": " + warning});
    }
    return query.is_black ? turned_round(std::move(list)) : list;
}

Arrangement arrangement_of(const PieceQuery& query) {
    const Board& board = query.board;
    const Square centre = board.on_level(board.at((board.files - 1) / 2, (board.ranks - 1) / 2),
                                         (board.levels - 1) / 2);
    const Square from = query.from.empty() ? centre : square_of_option(board, "--from", query.from);
    Arrangement arrangement(board, {from, query.is_black ? black : white, query.unmoved});
    for (const auto& [option, content, lists] : query.others) {
        for (const std::string& name : split(joined(lists, ","), ',')) {
            if (name.empty()) continue;
            const Square square = square_of_option(board, option, name);
            if (square == from || arrangement.contents[square] != Content::empty) {
                throw InputError(fmt::format("{}: {} is already taken{}", option,
                                             board.name(square),
                                             square == from ? " by the piece; see --from" : ""));
            }
            arrangement.contents[square] = content;
        }
    }
    return arrangement;
}

std::string piece_picture(const PieceQuery& query, const Arrangement& arrangement,
                          const LegList& list) {
    return draw_piece(arrangement, list.legs, query.in_colour) + castling_and_drop_lines(list) +
           (query.with_legs ? "\n" + leg_table(list) : "");
}

std::string comparison_text(const PieceQuery& query, const Comparison& comparison,
                            const LegList& first, const LegList& second) {
    const auto both = [&](const auto& describe) {
        return fmt::format("\nFirst, {}:\n{}\nSecond, {}:\n{}", in_quotes(query.piece.text()),
                           describe(first), in_quotes(query.rival.text()), describe(second));
    };
    if (comparison.same()) {
        return fmt::format("The two are the same piece on a board of {}.\n", query.board.text()) +
               (query.with_legs ? both(leg_table) : "");
    }
    if (!comparison.moves) {
        return fmt::format("The two move alike, but differ in {}.\n",
                           comparison.same_castling ? "their drops" : "castling") +
               both(castling_and_drop_lines);
    }
    const Arrangement& arrangement = comparison.moves->arrangement;
    return fmt::format("The two differ {}: see the {} one's move to {}.\n",
                       arrangement_words(arrangement),
                       comparison.moves->in_first ? "first" : "second",
                       query.board.name(comparison.moves->to)) +
           both([&](const LegList& list) { return piece_picture(query, arrangement, list); });
}

using reports::Json;

Json json_move(const Board& board, const ArrangementMove& move) {
    Json json{{"to", board.name(move.to)},
              {"removes", square_names(board, move.victims)},
              {"paths", move.paths.size()}};
    if (move.en_passant) json["en_passant"] = true;
    if (move.unload != no_square) json["unloads_on"] = board.name(move.unload);
    if (!move.passed.empty()) json["allows_en_passant"] = square_names(board, move.passed);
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
            return square_names(arrangement.board, arrangement.squares_with(content));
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

}  // namespace

PieceReport report_on_piece(const PieceQuery& query) {
    if ((query.fmax.pawn || query.fmax.alternate) && !query.piece.fmax && !query.rival.fmax)
        throw InputError("--pawn and --fmax-rule apply only to Fairy-Max descriptors");
    PieceReport report;
    const LegList list = compiled_piece(query, query.piece, "--", report.warnings);
    if (!query.rival.betza && !query.rival.fmax) {
        const Arrangement arrangement = arrangement_of(query);
        report.text = query.as_json ? piece_json(arrangement, list, query.with_legs)
                                    : piece_picture(query, arrangement, list);
        return report;
    }
    const LegList rival = compiled_piece(query, query.rival, "--versus-", report.warnings);
    const auto has_squares = [](const PieceQuery::OtherPieces& others) {
        return !others.lists.empty();
    };
    if (std::ranges::any_of(query.others, has_squares) || query.unmoved || !query.from.empty())
        throw InputError("a comparison tries every position, so it takes no squares or --unmoved");
    const Comparison comparison =
        compare_pieces(query.board, query.is_black ? black : white, list, rival);
    report.text = query.as_json ? comparison_json(comparison)
                                : comparison_text(query, comparison, list, rival);
    report.pieces_differ = !comparison.same();
    return report;
}

}  // namespace legwork
