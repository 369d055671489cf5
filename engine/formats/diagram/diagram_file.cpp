#include "engine/formats/diagram/diagram_file.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/formats/diagram/game_settings.hpp"
#include "engine/formats/diagram/scripts.hpp"

namespace legwork::diagram {
namespace {

/// Stricter than the applet, so that counts and source code with many colons do not pass for one.
bool places_a_piece(const Item& item) {
    const std::vector<std::string> fields = split(item.text, ':');
    if (!item.is_piece() || item.text.find_first_of("\"{;#") != std::string::npos) return false;
    const std::string_view squares = trimmed(fields.at(4));
    const auto is_in_list = [](char c) {
        return is_lower(c) || is_digit(c) || c == ',' || c == '-' || c == ' ';
    };
    return squares.size() >= 2 && is_lower(squares[0]) && is_digit(squares[1]) &&
           is_digit(squares.back()) && std::ranges::all_of(squares, is_in_list);
}

std::string stem_of(const std::string& path) {
    const std::string file = path.substr(path.find_last_of("/\\") + 1);
    const std::string stem = joined(words(file.substr(0, file.rfind('.'))), "-");
    return stem.empty() ? "diagram" : stem;
}

}  // namespace
}  // namespace legwork::diagram

namespace legwork {

bool looks_like_diagram_file(std::string_view text) {
    if (diagram::has_diagram_element(text)) return true;
    return std::ranges::any_of(diagram::definitions_in(text, ""), [](const auto& items) {
        return std::ranges::any_of(items, diagram::places_a_piece);
    });
}

std::vector<Definition> read_diagram_file(std::string_view text, const std::string& file) {
    const std::vector<Diagnostic> of_scripts = diagram::script_refusals(text, file);
    std::vector<Definition> games;
    for (const std::vector<diagram::Item>& items : diagram::definitions_in(text, file)) {
        const std::string suffix = games.empty() ? "" : "-" + std::to_string(games.size() + 1);
        Definition& definition = games.emplace_back();
        definition.name = diagram::stem_of(file) + suffix;
        definition.settings = Setting::map(items.front().where);
        try {
            diagram::Game game = diagram::parse_game(items);
            definition.settings = diagram::game_settings(game);
            definition.warnings = std::move(game.warnings);
            definition.open_points = std::move(game.open_points);
        } catch (const InputError& error) {
            definition.refusals = error.faults();
        }
        definition.refusals.insert(definition.refusals.end(), of_scripts.begin(), of_scripts.end());
    }
    return games;
}

}  // namespace legwork
