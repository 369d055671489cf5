#include "engine/formats/variants_ini/ini_syntax.hpp"

#include <algorithm>
#include <map>

#include "engine/core/text.hpp"

namespace legwork {
namespace {

constexpr int custom_piece_slots = 25;

// In these lists a final '%' stands for both White and Black.

constexpr auto ini_keys_by_kind = std::to_array<std::pair<IniKeyKind, const char*>>({
    // These keys settle who has won, or help a GUI or the search. None of them changes a perft.
    {IniKeyKind::ignored,
     "variantTemplate pieceToCharTable pocketSize pieceValueMg pieceValueEg nnueAlias twoBoards "
     "nMoveRule nMoveRuleTypes nMoveRuleTypes% nFoldRule nFoldValue nFoldValueAbsolute "
     "perpetualCheckIllegal moveRepetitionIllegal chasingRule stalemateValue stalematePieceCount "
     "checkmateValue shogiPawnDropMateIllegal shatarMateRule materialCounting countingRule "
     "connectValue"},
    {IniKeyKind::piece_set,
     "promotionPawnTypes% promotionPieceTypes% enPassantTypes% blastImmuneTypes "
     "mutuallyImmuneTypes petrifyOnCaptureTypes castlingKingPiece% castlingRookPieces% "
     "mustDropType dropNoDoubled extinctionPieceTypes flagPiece% connectPieceTypes"},
    {IniKeyKind::piece_map, "promotionLimit promotedPieceType"},
    {IniKeyKind::flag,
     "sittuyinPromotion piecePromotionOnCapture mandatoryPawnPromotion mandatoryPiecePromotion "
     "pieceDemotion blastOnCapture doubleStep castling checking dropChecks mustDrop pieceDrops "
     "freeDrops firstRankPawnDrops promotionZonePawnDrops sittuyinRookDrop "
     "dropOppositeColoredBishop gating seirawanGating cambodianMoves pass% passOnStalemate% "
     "flyingGeneral bikjangRule extinctionPseudoRoyal dupleCheck connectVertical "
     "connectHorizontal connectDiagonal dropOnTop"},
    {IniKeyKind::number,
     "dropNoDoubledCount extinctionPieceCount extinctionOpponentPieceCount flagPieceCount connectN "
     "connectNxN collinearN"},
    {IniKeyKind::rank,
     "maxRank castlingRank soldierPromotionRank promotionRank doubleStepRank doubleStepRankMin"},
    {IniKeyKind::file,
     "maxFile castlingKingsideFile castlingQueensideFile castlingKingFile castlingRookKingsideFile "
     "castlingRookQueensideFile"},
    {IniKeyKind::region,
     "promotionRegion% doubleStepRegion% tripleStepRegion% enPassantRegion% enclosingDropStart "
     "dropRegion% wallingRegion% diagonalLines flagRegion% connectRegion1% connectRegion2%"},
    {IniKeyKind::word, "enclosingDrop flipEnclosedPieces wallingRule extinctionValue"},
    {IniKeyKind::rights, "castlingWins"},
    {IniKeyKind::text, "startFen"},
});

/// Fairy-Stockfish reads these first, wherever they stand, so that any newer key overrides them.
constexpr const char* older_ini_keys =
    "promotionRank doubleStepRank doubleStepRankMin whiteFlag blackFlag castlingRookPiece "
    "whiteDropRegion blackDropRegion dropOnTop";

const std::map<std::string, std::string> ini_shorthands{
    {"pawnTypes", "promotionPawnTypes% enPassantTypes%"},
    {"promotionPawnTypes", "promotionPawnTypes%"},
    {"promotionPieceTypes", "promotionPieceTypes%"},
    {"enPassantTypes", "enPassantTypes%"},
    {"enPassantRegion", "enPassantRegion%"},
    {"castlingKingPiece", "castlingKingPiece%"},
    {"castlingRookPiece", "castlingRookPieces%"},
    {"castlingRookPieces", "castlingRookPieces%"},
    {"wallingRegion", "wallingRegion%"},
    {"pass", "pass%"},
    {"passOnStalemate", "passOnStalemate%"},
    {"flagPiece", "flagPiece%"},
    {"flagRegion", "flagRegion%"},
    {"whiteFlag", "flagRegionWhite"},
    {"blackFlag", "flagRegionBlack"},
    {"whiteDropRegion", "dropRegionWhite"},
    {"blackDropRegion", "dropRegionBlack"},
};

std::vector<std::string> expanded_keys(const std::string& list) {
    std::vector<std::string> keys;
    for (std::string& key : words(list)) {
        if (key.ends_with('%')) {
            key.pop_back();
            keys.push_back(key + "White");
            key += "Black";
        }
        keys.push_back(std::move(key));
    }
    return keys;
}

const std::map<std::string, IniKeyKind>& ini_key_table() {
    static const auto table = [] {
        std::map<std::string, IniKeyKind> kinds;
        for (const auto& [kind, list] : ini_keys_by_kind) {
            for (const std::string& key : expanded_keys(list)) kinds[key] = kind;
        }
        for (const SharedFlag& flag : shared_flags) kinds[flag.ini_key] = IniKeyKind::flag;
        for (const auto& [key, meaning] : ini_shorthands) kinds[key] = IniKeyKind::shorthand;
        for (const std::string& slot : ini_piece_keys()) {
            kinds[slot] = IniKeyKind::piece;
            for (const Colour colour : colours)
                kinds[mobility_key(colour, slot)] = IniKeyKind::region;
        }
        return kinds;
    }();
    return table;
}

/// Each child of a section repeats its warnings, so their number is bounded.
constexpr std::size_t most_line_warnings = 20;

void warn_of_line(std::vector<Diagnostic>& warnings, const SourceLocation& where,
                  std::string message) {
    if (warnings.size() < most_line_warnings) warnings.push_back({where, std::move(message)});
}

IniSection read_heading(std::string_view line, const SourceLocation& where) {
    const std::size_t end = line.find(']');
    const std::string_view inside = line.substr(1, end - 1);
    const std::vector<std::string> names = split(inside, ':');
    IniSection section{std::string(trimmed(names.front())),
                       names.size() > 1 ? std::string(trimmed(names[1])) : "", Setting::map(where)};
    if (end == std::string_view::npos || names.size() > 2 || section.name.empty()) {
        section.faults.push_back({where, "a section begins with [name] or [name:parent]"});
    } else if (inside.find_first_of(" \t") != std::string_view::npos) {
        section.warnings.push_back(
            {where,
             "Fairy-Stockfish takes the blanks in a heading for part of the names, and so "
             "cannot play this section"});
    }
    return section;
}

void read_key(IniSection& section, std::string_view line, const SourceLocation& where) {
    const std::size_t equals = line.find('=');
    const std::string key(trimmed(line.substr(0, equals)));
    const bool matters = ini_key_kind(key) != IniKeyKind::ignored;
    const auto skip = [&](const std::string& because) {
        if (matters)
            warn_of_line(section.warnings, where, "Fairy-Stockfish skips this line: " + because);
    };
    if (equals == std::string_view::npos) return skip("it is not key = value");
    if (!line.starts_with(key)) return skip("it is indented");
    if (line.substr(0, equals).find('\t') != std::string_view::npos)
        return skip("a tab follows the key");
    const std::size_t start = line.find_first_not_of(" \t", equals + 1);
    if (start == std::string_view::npos) return skip("it has no value; write - for none");
    const Setting* earlier = section.keys.find(key);
    if (earlier != nullptr && matters && trimmed(earlier->text) != trimmed(line.substr(start))) {
        warn_of_line(section.warnings, earlier->where,
                     "Fairy-Stockfish skips this line: line " + std::to_string(where.line) +
                         " sets " + in_quotes(key) + " again");
    }
    // A section with more keys has an unknown one, and is refused. Keeping all would take quadratic
    // time.
    if (section.keys.children.size() <= ini_key_table().size())
        section.keys.set(key, Setting::of(std::string(line.substr(start)), where));
}

int scan_ordinal(const Setting& value, std::string_view text, int highest,
                 const std::string& expected) {
    const std::optional<int> number = take_ini_number(text);
    if (!number || *number < 1 || *number > highest)
        value.refuse(in_quotes(value.key) + " " + expected + ", not " + in_quotes(value.text));
    return *number;
}

std::string scan_file(const Setting& value) {
    const char first = value.text.front();
    if (is_lower(first) && largest_ini_board.contains(first - 'a', 0)) return {first};
    return std::to_string(
        scan_ordinal(value, value.text, largest_ini_board.files,
                     "must be a whole number from 1 to 12, or a file from a to l"));
}

/// Returns one square, rank or file of a region, or nothing if Fairy-Stockfish stops reading here.
std::optional<std::string> scan_area(const Setting& value, const std::string& word) {
    const std::string file = lower_case(word.substr(0, 1));
    const bool names_file = is_letter(word[0]) && word.size() > 1;
    const bool file_exists = names_file && largest_ini_board.contains(file[0] - 'a', 0);
    if (word.back() == '*')
        return word.size() == 2 && file_exists ? std::optional(file + "*") : std::nullopt;
    if (!names_file && word[0] != '*') return std::nullopt;
    const int rank = scan_ordinal(value, std::string_view(word).substr(1), max_squares,
                                  "takes squares such as d4, *1 or a*");
    if (rank > largest_ini_board.ranks || (names_file && !file_exists)) return std::nullopt;
    return file + std::to_string(rank);
}

std::string scan_region(const Setting& value) {
    std::vector<std::string> areas;
    for (const std::string& word : words(value.text)) {
        const std::optional<std::string> area = scan_area(value, word);
        if (!area) break;
        areas.push_back(*area);
    }
    return areas.empty() ? "-" : joined(areas, " ");
}

std::string scan_word(const std::string& key, const Setting& value) {
    std::vector<std::string> known{"reversi", "ataxx", "quadwrangle", "snort", "anyside", "top"};
    if (key == "extinctionValue") known = {"win", "loss", "draw"};
    if (key == "wallingRule") {
        known.clear();
        for (const auto& [word, meaning] : wall_words) known.push_back(word);
    }
    return std::ranges::find(known, value.text) != known.end() ? value.text : "none";
}

std::string scan_rights(std::string_view text) {
    std::string rights;
    for (const char letter : text.substr(0, text.find('-'))) {
        if (std::string_view("KQkq").find(letter) != std::string_view::npos) rights += letter;
    }
    return rights.empty() ? "-" : rights;
}

}  // namespace

IniKeyKind ini_key_kind(const std::string& key) {
    const auto found = ini_key_table().find(key);
    return found == ini_key_table().end() ? IniKeyKind::unknown : found->second;
}

int ini_key_turn(const std::string& key) {
    static const std::vector<std::string> older = words(older_ini_keys);
    if (key == "maxRank") return 0;  // the older keys count ranks from each side
    if (std::ranges::find(older, key) != older.end()) return 1;
    if (key == "pawnTypes") return 2;
    if (key == "wallingRegion") return 5;  // the only key for both sides that beats those for one
    return ini_key_kind(key) == IniKeyKind::shorthand ? 3 : 4;
}

std::vector<std::string> ini_shorthand_for(const std::string& key) {
    return expanded_keys(ini_shorthands.at(key));
}

const std::vector<std::string>& ini_piece_keys() {
    static const auto keys = [] {
        std::vector<std::string> all;
        all.reserve(predefined_slots.size() + custom_piece_slots + 1);
        for (const PieceSlot& slot : predefined_slots) all.emplace_back(slot.key);
        for (int number = 1; number <= custom_piece_slots; ++number) {
            all.push_back("customPiece" + std::to_string(number));
        }
        all.emplace_back("king");
        return all;
    }();
    return keys;
}

std::vector<std::string> known_ini_keys() {
    std::vector<std::string> keys;
    for (const auto& [key, kind] : ini_key_table()) keys.push_back(key);
    return keys;
}

std::string mobility_key(Colour colour, const std::string& slot) {
    return std::string("mobilityRegion") + colour_name(colour) + upper_case(slot.substr(0, 1)) +
           slot.substr(1);
}

std::vector<IniSection> read_ini_sections(std::string_view text, const std::string& file) {
    std::vector<IniSection> sections;
    std::vector<IniSection> indented;
    std::vector<Diagnostic> above;
    int number = 0;
    for (std::string& line : split(text, '\n')) {
        const SourceLocation where{file, ++number, 1};
        if (line.ends_with('\r')) line.pop_back();
        const std::string_view bare = trimmed(line);
        if (bare.empty() || bare.starts_with('#') || bare.starts_with(';')) continue;
        if (line.starts_with('[')) {
            sections.push_back(read_heading(line, where));
        } else if (bare.starts_with('[')) {
            const std::string cause =
                "Fairy-Stockfish sees no heading here, since the line is indented, and gives the "
                "keys below to the section above";
            indented.push_back(read_heading(bare, where));
            indented.back().faults.push_back({where, cause});
            if (!sections.empty()) warn_of_line(sections.back().warnings, where, cause);
        } else if (sections.empty()) {
            warn_of_line(above, where,
                         "Fairy-Stockfish skips this line: it is above the first section");
        } else {
            read_key(sections.back(), line, where);
        }
        if (!sections.empty() &&
            std::ranges::any_of(line, [](unsigned char c) { return c > '~'; })) {
            warn_of_line(
                sections.back().hints, where,
                "this line has a character that is not ASCII, such as a no-break space; retype it");
        }
    }
    if (!sections.empty()) {
        std::vector<Diagnostic>& warnings = sections.front().warnings;
        warnings.insert(warnings.begin(), above.begin(), above.end());
    } else if (indented.empty() && !above.empty()) {
        throw InputError(above.front().where,
                         "expected a section, such as [name:parent], before this line");
    }
    std::ranges::move(indented, std::back_inserter(sections));
    return sections;
}

std::string apparent_ini_value(std::string_view written) {
    return std::string(
        trimmed(written.substr(0, std::min(written.find_first_of("#;"), written.find("//")))));
}

std::optional<int> take_ini_number(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    if (text.starts_with('+')) text.remove_prefix(1);
    const std::string_view digits =
        text.substr(0, text.find_first_not_of("0123456789", text.starts_with('-') ? 1 : 0));
    text.remove_prefix(digits.size());
    return parse_int(digits);
}

std::string scan_ini_value(const std::string& key, const Setting& value) {
    std::string_view rest = value.text;
    switch (ini_key_kind(key)) {
        case IniKeyKind::flag:
            return value.text == "true" ? "true" : "false";
        case IniKeyKind::number:
            return std::to_string(take_ini_number(rest).value_or(0));
        case IniKeyKind::rank:
            return std::to_string(scan_ordinal(value, rest, largest_ini_board.ranks,
                                               "must be a whole number from 1 to 10"));
        case IniKeyKind::file:
            return scan_file(value);
        case IniKeyKind::region:
            return scan_region(value);
        case IniKeyKind::word:
            return scan_word(key, value);
        case IniKeyKind::rights:
            return scan_rights(value.text);
        default:
            return apparent_ini_value(value.text);
    }
}

}  // namespace legwork
