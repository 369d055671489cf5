#include "engine/rules/vocabulary.hpp"

#include <algorithm>

#include "engine/board/square_names.hpp"
#include "engine/core/text.hpp"
#include "legwork/notation.hpp"

namespace legwork {
namespace {

/// A square, a whole rank or a whole file. What it leaves open may be anything.
struct Area {
    std::optional<int> file;
    std::optional<int> rank;  // from 0 or, if negative, from the end of each file
    std::optional<int> level;
};

std::optional<Area> parse_area(const Board& board, std::string_view word) {
    if (const std::optional<int> number = parse_int(word)) {
        const int rank = *number < 0 ? *number : *number - board.first_rank;
        if (rank < (*number < 0 ? -board.ranks : 0) || rank >= board.ranks) return std::nullopt;
        return Area{.rank = rank};
    }
    if (word.size() == 1 && file_with_letter(board, word[0]) >= 0)
        return Area{.file = file_with_letter(board, word[0])};
    // Without its level, a square stands for those of all levels.
    const Board level{board.files, board.ranks, 1,
                      board.shape == Shape::hexagon ? Shape::hexagon : Shape::rectangle,
                      board.first_rank};
    if (const std::optional<Square> square = level.parse_square(word))
        return Area{level.file_of(*square), level.rank_of(*square)};
    const std::optional<Square> square = board.parse_square(word);
    if (!square) return std::nullopt;
    return Area{board.file_of(*square), board.rank_of(*square), board.level_of(*square)};
}

bool lies_between(const Board& board, Square square, const Area& a, const Area& b) {
    const auto within = [](int place, std::optional<int> one, std::optional<int> other) {
        return !one || !other ||
               (place >= std::min(*one, *other) && place <= std::max(*one, *other));
    };
    const int file = board.file_of(square);
    const auto on_this_file = [&](std::optional<int> rank) {
        return rank && *rank < 0 ? board.length_of_file(file) + *rank : rank;
    };
    return within(file, a.file, b.file) && within(board.level_of(square), a.level, b.level) &&
           within(board.rank_of(square), on_this_file(a.rank), on_this_file(b.rank));
}

SquareSet squares_named(const Board& board, const Setting& zone, Colour viewer) {
    SquareSet squares;
    for (const std::string& written : zone.as_words()) {
        const std::string word = lower_case(written);
        if (word == "none") continue;
        if (word == "all") return SquareSet::all(board);
        const std::size_t dots = word.find("..");
        const auto a = parse_area(board, word.substr(0, dots));
        const auto b = dots == std::string::npos ? a : parse_area(board, word.substr(dots + 2));
        if (!a || !b) {
            zone.refuse(in_quotes(written) + " is no part of a " + board.text() +
                        " board; expected a square (d4), a rank (2, or -1 for the last), a file "
                        "(a), a range (d1..f3, 6..8), all or none");
        }
        for (const Square square : SquareSet::all(board)) {
            if (lies_between(board, square, *a, *b))
                squares.insert(viewer == white ? square : board.mirrored(square));
        }
    }
    return squares;
}

}  // namespace

const Setting* for_side(const Setting* setting, Colour colour) {
    if (setting == nullptr || setting->kind != Setting::Kind::map) return setting;
    setting->expect_keys({"white", "black"});
    return setting->find(colour == white ? "white" : "black");
}

std::vector<std::string> pieces_named(const Setting* setting, Colour colour) {
    const Setting* own = for_side(setting, colour);
    std::vector<std::string> named = own != nullptr ? own->as_words() : std::vector<std::string>{};
    std::erase(named, "none");
    return named;
}

ByColour<SquareSet> read_zone(const Board& board, const Setting& zone) {
    ByColour<SquareSet> zones;
    for (const Colour colour : colours) {
        if (const Setting* own = for_side(&zone, colour)) {
            zones[colour] = squares_named(board, *own, own == &zone ? colour : white);
        }
    }
    return zones;
}

ByColour<SquareSet> read_zone(const Board& board, const Setting& parent, std::string_view key) {
    const Setting* zone = parent.find(key);
    if (zone == nullptr) return {SquareSet::all(board), SquareSet::all(board)};
    return read_zone(board, *zone);
}

PieceType read_type(const Rules& rules, const Setting& where, std::string_view symbol) {
    if (const std::optional<PieceType> type = rules.find_type(symbol)) return *type;
    const bool run_together = symbol.size() > 1 && symbol[0] != '+';
    where.refuse(in_quotes(where.key) + " names " + in_quotes(symbol) +
                 ", which is no piece of this variant" +
                 (run_together ? "; put spaces between the letters" : ""));
}

std::vector<Piece> pieces_in(const ByColour<TypeSet>& sets) {
    std::vector<Piece> pieces;
    for (const Colour colour : colours) {
        for (const PieceType type : sets[colour]) pieces.emplace_back(colour, type);
    }
    return pieces;
}

TypeSet family_of(const Rules& rules, PieceType type) {
    TypeSet family;
    for (const PieceType other : rules.all_types()) {
        const TypeRules& form = rules.types[other];
        if (form.kind == type || form.declared == type || form.moved == type) family.insert(other);
    }
    return family;
}

ByColour<TypeSet> read_types(const Rules& rules, const Setting& pieces) {
    ByColour<TypeSet> types;
    for (const Colour colour : colours) {
        for (const std::string& word : pieces_named(&pieces, colour)) {
            types[colour] |= word == "all" ? rules.all_types()
                                           : family_of(rules, read_type(rules, pieces, word));
        }
    }
    return types;
}

ByColour<TypeSet> read_types(const Rules& rules, const Setting& parent, std::string_view key,
                             const ByColour<TypeSet>& otherwise) {
    const Setting* pieces = parent.find(key);
    return pieces == nullptr ? otherwise : read_types(rules, *pieces);
}

PieceType add_type(Rules& rules, TypeRules type, const Setting& blame) {
    if (rules.types.size() == max_piece_types) {
        blame.refuse("more than " + std::to_string(max_piece_types) +
                     " piece types, counting promoted and unmoved forms");
    }
    const auto self = static_cast<PieceType>(rules.types.size());
    type.moved = type.unmoved = self;
    rules.types.push_back(std::move(type));
    return self;
}

LegList read_legs(const Board& board, const Setting& description, Colour colour) {
    const Setting* betza = description.find("betza");
    const Setting* fmax = description.find("fmax");
    if ((betza == nullptr) == (fmax == nullptr)) {
        description.refuse(
            "give the moves under either 'betza' or 'fmax'; a piece that cannot move has betza: "
            "\"\"");
    }
    const Setting& source = betza != nullptr ? *betza : *fmax;
    const FmaxOptions options{description.flag("fmax_pawn"),
                              description.choice("fmax_rule", {"once", "alternate"}) == 1};
    LegList list;
    FaultList faults;
    faults.attempt(source.where, [&] {
        if (trimmed(source.as_text()).empty()) return;
        list = betza != nullptr ? compile_xbetza(source.text, board)
                                : compile_fmax(source.text, board, options);
    });
    faults.throw_if_any();
    return colour == white || description.flag("as_written") ? list : turned_round(std::move(list));
}

std::vector<const Setting*> one_or_many(const Setting& setting) {
    if (setting.kind != Setting::Kind::list) return {&setting};
    std::vector<const Setting*> items;
    items.reserve(setting.children.size());
    for (const Setting& item : setting.children) items.push_back(&item);
    return items;
}

std::vector<const Setting*> entries_of(const Setting& parent, std::string_view key) {
    const Setting* map = parent.find(key);
    if (map == nullptr) return {};
    if (map->kind != Setting::Kind::map) {
        map->refuse(in_quotes(key) + " must be a map whose keys are piece letters");
    }
    std::vector<const Setting*> entries;
    for (const Setting& entry : map->children) {
        if (entry.kind != Setting::Kind::null) entries.push_back(&entry);
    }
    return entries;
}

}  // namespace legwork
