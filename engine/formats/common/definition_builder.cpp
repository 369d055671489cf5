#include "engine/formats/common/definition_builder.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"

namespace legwork {
namespace {

void append_item(Setting& list, Setting item) {
    list.kind = Setting::Kind::list;
    list.children.push_back(std::move(item));
}

}  // namespace

SquareSymbols symbols_in_fen(const Board& board, std::string_view fen) {
    SquareSymbols symbols(board.squares());
    int rank = board.ranks;
    for (const std::string& row : split(fen.substr(0, fen.find_first_of(" [")), '/')) {
        --rank;
        int file = 0;
        for (std::size_t at = 0; at < row.size() && board.contains(file, rank); ++at) {
            const std::size_t end = std::min(row.find_first_not_of("0123456789", at), row.size());
            if (end > at) {
                file += std::min(parse_int(row.substr(at, end - at)).value_or(0), board.files);
                at = end - 1;
            } else if (row[at] != '~') {
                if (row[at] != '*') symbols[board.at(file, rank)] += row[at];
                file += row[at] == '+' ? 0 : 1;
            }
        }
    }
    return symbols;
}

std::string symbol_for(Colour colour, const std::string& symbol) {
    return colour == white ? upper_case(symbol) : symbol;
}

std::string file_name(int file) {
    return {static_cast<char>('a' + file)};
}

std::vector<std::string> rank_and_square_names(const Board& board, const SquareSet& squares,
                                               const std::string& rank_prefix) {
    std::vector<std::string> names;
    for (int rank = 0; rank < board.ranks; ++rank) {
        std::vector<std::string> row;
        for (const Square square : squares) {
            if (board.rank_of(square) == rank) row.push_back(board.name(square));
        }
        if (std::ssize(row) == board.files) row = {rank_prefix + std::to_string(rank + 1)};
        names.insert(names.end(), row.begin(), row.end());
    }
    return names;
}

Setting for_each_side(const ByColour<std::string>& values) {
    Setting sides = Setting::map();
    sides.set("white", values[white]);
    sides.set("black", values[black]);
    return sides;
}

Setting by_side(ByColour<std::string> values) {
    std::ranges::replace(values, std::string(), "none");
    return values[white] == values[black] ? Setting::of(values[white]) : for_each_side(values);
}

bool has_word(std::string_view list, std::string_view word) {
    return std::ranges::count(words(list), word) != 0;
}

void append_term(std::string& betza, const std::string& term) {
    if (!betza.empty() && term.starts_with(betza.back())) betza += ' ';
    betza += term;
}

Setting PromotionItem::setting(const SourceLocation& where) const {
    Setting item = Setting::map(where);
    item.set("pieces", pieces);
    item.set("to", to);
    item.set("zone", zone);
    if (!when.empty()) item.set("when", when);
    if (optional) item.set("optional", "true");
    if (on_capture) item.set("on_capture", "true");
    return item;
}

DefinitionBuilder::DefinitionBuilder(const Board& board, const SourceLocation& where)
    : keys(Setting::map(where)), board_(board) {
    keys.set("board", board.text());
    keys.set("start", "");  // so that it is printed near the top
}

void DefinitionBuilder::set_start(const SquareSymbols& symbols, const std::string& hands,
                                  const std::string& rights) {
    std::vector<std::string> rows;
    for (int rank = board_.ranks - 1; rank >= 0; --rank) {
        std::string& row = rows.emplace_back();
        int gap = 0;
        for (int file = 0; file < board_.files; ++file) {
            const std::string& symbol = symbols[board_.at(file, rank)];
            gap += symbol.empty() ? 1 : 0;
            if (symbol.empty() && file + 1 < board_.files) continue;
            if (gap > 0) row += std::to_string(std::exchange(gap, 0));
            row += symbol;
        }
    }
    keys.set("start",
             joined(rows, "/") + hands + " w " + (rights.empty() ? "-" : rights) + " - 0 1");
}

void DefinitionBuilder::set_holes(const SquareSet& holes) {
    std::vector<std::string> names;
    for (const Square square : holes) names.push_back(board_.name(square));
    if (!names.empty()) keys.set("holes", joined(names, " "));
}

Setting& DefinitionBuilder::add_piece(const std::string& symbol, const SourceLocation& where) {
    return keys["pieces"].set(symbol, Setting::map(where));
}

void DefinitionBuilder::add_zone_moves(Setting& piece, const std::string& betza,
                                       const ByColour<SquareSet>& from,
                                       const std::optional<ByColour<SquareSet>>& to) const {
    Setting moves = Setting::map(piece.where);
    moves.set("betza", betza);
    moves.set("from", zone(from));
    if (to) moves.set("to", zone(*to));
    append_item(piece["also"], std::move(moves));
}

void DefinitionBuilder::add_promotion(const PromotionItem& item, const SourceLocation& where) {
    append_item(keys["promotion"], item.setting(where));
}

void DefinitionBuilder::unlist_lone_promotion() {
    const Setting* list = keys.find("promotion");
    if (list != nullptr && list->children.size() == 1)
        keys.set("promotion", list->children.front());
}

void DefinitionBuilder::limit_promotion(const std::string& symbol, const ByColour<int>& most) {
    keys["promotion_limits"].set(
        symbol, by_side({std::to_string(most[white]), std::to_string(most[black])}));
}

bool DefinitionBuilder::set_castling(const ByColour<CastlingPlan>& plans) {
    if (plans[white].king.empty() && plans[black].king.empty()) return false;
    const auto put = [&](const std::string& key, const auto& text_of) {
        keys["castling"].set(key, by_side({text_of(plans[white]), text_of(plans[black])}));
    };
    put("king", [](const CastlingPlan& plan) { return plan.king; });
    put("king_file", [](const CastlingPlan& plan) { return plan.king_file; });
    put("partners", [](const CastlingPlan& plan) {
        const auto [first, last] = std::minmax(plan.wings[0].partner, plan.wings[1].partner);
        return first.empty() || first == last ? last : first + " " + last;
    });
    for (const std::size_t wing : {0, 1}) {
        const std::string key = wing == 0 ? "kingside" : "queenside";
        put(key, [&](const CastlingPlan& plan) {
            const std::set<std::string>& files = plan.wings[wing].king_files;
            return joined({files.begin(), files.end()}, " ");
        });
        put(key + "_partner",
            [&](const CastlingPlan& plan) { return plan.wings[wing].partner_file; });
    }
    return true;
}

Setting DefinitionBuilder::zone(const ByColour<SquareSet>& squares) const {
    const auto text = [&](Colour colour) -> std::string {
        if (squares[colour] == SquareSet::all(board_)) return "all";
        std::vector<std::string> names = rank_and_square_names(board_, squares[colour], "");
        const auto is_rank = [](const std::string& name) { return is_digit(name.front()); };
        if (lists_whole_ranks_first) std::stable_partition(names.begin(), names.end(), is_rank);
        return names.empty() ? "none" : joined(names, " ");
    };
    SquareSet image;
    for (const Square square : squares[white]) image.insert(board_.mirrored(square));
    if (image == squares[black]) return Setting::of(text(white));
    return for_each_side({text(white), text(black)});
}

}  // namespace legwork
