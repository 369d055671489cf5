#include "engine/formats/sjaak/sjaak_file.hpp"

#include <algorithm>
#include <map>

#include "engine/core/text.hpp"
#include "engine/formats/sjaak/game_settings.hpp"

namespace legwork::sjaak {
namespace {

std::vector<Line> lines_in(std::string_view text, const std::string& file) {
    std::vector<Line> lines;
    int number = 0;
    for (const std::string& whole : split(with_plain_spaces(text), '\n')) {
        ++number;
        const std::string_view line = trimmed(std::string_view(whole).substr(0, whole.find('#')));
        if (line.empty()) continue;
        const std::size_t colon = std::min(line.find(':'), line.size());
        lines.push_back({std::string(trimmed(line.substr(0, colon))),
                         std::string(trimmed(line.substr(std::min(colon + 1, line.size())))),
                         {file, number, 1}});
    }
    return lines;
}

/// It ends before the first sign other than a hyphen.
std::string short_name(std::string_view title) {
    const auto* const end = std::ranges::find_if(title, [](char c) {
        return !is_letter(c) && !is_digit(c) && c != ' ' && c != '\t' && c != '-';
    });
    return joined(words(lower_case({title.begin(), end})), "_");
}

Definition read_variant(const Line& heading, std::span<const Line> lines) {
    Definition definition{.name = short_name(heading.value),
                          .settings = Setting::map(heading.where)};
    if (definition.name.empty()) {
        // Under the name that it looks to have, or a built-in variant would be used in its place.
        const auto first =
            std::ranges::find_if(heading.value, [](char c) { return is_letter(c) || is_digit(c); });
        definition.name = short_name({first, heading.value.end()});
        if (definition.name.empty()) definition.name = "line-" + std::to_string(heading.where.line);
        definition.refusals = {
            {heading.where, "'Variant:' needs a name that begins with a letter or digit"}};
        return definition;
    }
    try {
        if (heading.key != "Variant")
            throw InputError(heading.where, "SjaakII sees no variant here; write 'Variant:'");
        Game game = parse_game(lines, heading.where);
        definition.settings = game_settings(game);
        definition.warnings = std::move(game.warnings);
    } catch (const InputError& error) {
        definition.refusals = error.faults();
    }
    return definition;
}

}  // namespace
}  // namespace legwork::sjaak

namespace legwork {

bool looks_like_sjaak_file(std::string_view text) {
    // A suite may have the key `Variant` too, but not with these.
    const auto has_line = [&](const std::string& key) {
        for (std::size_t at = text.find(key); at != std::string_view::npos;
             at = text.find(key, at + 1)) {
            const std::size_t before = at == 0 ? at : text.find_last_not_of(" \t", at - 1);
            if (at == 0 || before == std::string_view::npos || text[before] == '\n') return true;
        }
        return false;
    };
    return has_line("Variant:") && (has_line("Piece:") || has_line("Symbol:"));
}

std::vector<Definition> read_sjaak_file(std::string_view text, const std::string& file) {
    const std::vector<sjaak::Line> lines = sjaak::lines_in(text, file);
    const auto is_heading = [](const sjaak::Line& line) {
        return lower_case(line.key) == "variant";
    };
    std::vector<Definition> games;
    std::map<std::string, std::size_t> index_of;
    for (auto heading = std::ranges::find_if(lines, is_heading); heading != lines.end();) {
        const auto next = std::find_if(heading + 1, lines.end(), is_heading);
        Definition game = sjaak::read_variant(*heading, {heading + 1, next});
        if (const auto [first, is_new] = index_of.try_emplace(game.name, games.size()); is_new) {
            games.push_back(std::move(game));
        } else {
            games[first->second].warnings.push_back(
                {heading->where, "a second variant of this name is ignored"});
        }
        heading = next;
    }
    return games;
}

}  // namespace legwork
