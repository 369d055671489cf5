#include "engine/compile/piece_types.hpp"
#include "engine/core/text.hpp"
#include "engine/fen/placement.hpp"
#include "engine/mechanisms/registry.hpp"
#include "legwork/fen.hpp"
#include "legwork/rules.hpp"

namespace legwork {
namespace {

void check_variant_keys(const Setting& definition) {
    std::vector<std::string> keys{"board",   "holes",        "slides_over_holes", "first_rank",
                                  "start",   "pieces",       "duplicates",        "chess960",
                                  "aliases", "side_aliases", "wall_alias"};
    for (const std::string& key : known_mechanism_keys()) keys.push_back(key);
    definition.expect_keys(keys);
}

Board read_board(const Setting& definition) {
    const Setting* size = definition.find("board");
    Board board = size != nullptr ? parse_board(size->as_text()) : Board{};
    board.first_rank = definition.number("first_rank", 0, 1, 1);
    board.slides_over_holes = definition.flag("slides_over_holes");
    if (const Setting* holes = definition.find("holes")) {
        if (holes->kind == Setting::Kind::map) holes->refuse("'holes' cannot differ by side");
        const ByColour<SquareSet> named = read_zone(board, *holes);
        for (const Square square : named[white]) board.add_hole(square);
    }
    return board;
}

void read_start_array(Rules& rules, const Setting& start) {
    rules.start_fen = start.as_text();
    const std::vector<std::string> fields = words(rules.start_fen);
    rules.start_array = read_placement(rules, fields.empty() ? "" : fields.front()).squares;
}

void read_other_letters(Rules& rules, const Setting& definition) {
    if (const Setting* wall = definition.find("wall_alias")) {
        rules.wall_alias = lower_case(wall->as_text());
        if (rules.wall_alias.size() != 1 || !is_lower(rules.wall_alias[0]))
            wall->refuse("'wall_alias' is one letter");
    }
    const Setting* aliases = definition.find("side_aliases");
    if (aliases == nullptr) return;
    aliases->expect_keys({"white", "black"});
    for (const Setting& side : aliases->children) {
        const Colour colour = side.key == "white" ? white : black;
        const std::string letter = lower_case(side.as_text());
        if (letter.size() != 1 || !is_lower(letter[0]) || letter == "w" || letter == "b" ||
            letter == rules.side_aliases[opponent(colour)]) {
            side.refuse("a side's alias is one letter of its own, and neither w nor b");
        }
        rules.side_aliases[colour] = letter;
    }
}

}  // namespace

Setting without_aliases(Setting definition) {
    definition.erase("aliases");
    definition.erase("side_aliases");
    definition.erase("wall_alias");
    if (definition.find("pieces") == nullptr) return definition;
    for (Setting& piece : definition["pieces"].children) {
        piece.erase("aliases");
        piece.erase("sfen");
    }
    return definition;
}

std::shared_ptr<const Rules> compile_rules(std::string name, const Setting& definition,
                                           const CompileOptions& options) {
    const auto rules = std::make_shared<Rules>();
    rules->name = std::move(name);
    rules->definition = definition;
    const auto place_of = [&](const char* key) {
        const Setting* setting = definition.find(key);
        return setting != nullptr ? setting->where : definition.where;
    };

    // Each stage runs if those that it builds on have succeeded, so that one pass finds the most.
    FaultList faults;
    faults.attempt(definition.where, [&] { check_variant_keys(definition); });
    faults.attempt(definition.where, [&] { rules->chess960 = definition.flag("chess960"); });
    faults.attempt(definition.where, [&] { read_other_letters(*rules, definition); });
    const bool has_board =
        faults.attempt(place_of("board"), [&] { rules->board = read_board(definition); });
    const std::vector<MechanismUse> uses = mechanisms_in(definition);
    if (faults.attempt(definition.where, [&] { declare_piece_types(*rules, uses); }) && has_board) {
        rules->start_array.resize(rules->board.squares());
        const bool has_start = faults.attempt(
            place_of("start"), [&] { read_start_array(*rules, definition.at("start")); });
        faults.attempt(definition.where, [&] { define_piece_types(*rules, uses, options); });
        if (has_start) faults.attempt(definition.where, [&] { add_mechanisms(*rules, uses); });
    }
    if (faults.empty()) faults.attempt(place_of("start"), [&] { (void)start_position(rules); });
    faults.throw_if_any();
    return rules;
}

}  // namespace legwork
