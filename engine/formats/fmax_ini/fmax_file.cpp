#include "engine/formats/fmax_ini/fmax_file.hpp"

#include <algorithm>
#include <map>

#include "engine/core/text.hpp"
#include "engine/formats/fmax_ini/game_checks.hpp"
#include "engine/formats/fmax_ini/game_settings.hpp"
#include "engine/formats/fmax_ini/named_rules.hpp"

namespace legwork::fmax {
namespace {

constexpr std::string_view version_tag = "version 4.8(w)";
constexpr std::string_view game_label = "\nGame:";

/// The pieces that a game of this name holds for gating.
std::vector<PieceNumber> gated_pieces(const std::string& name) {
    std::vector<PieceNumber> pieces;
    for (const std::string& line : split(named_rules, '\n')) {
        const std::vector<std::string> fields = words(line);
        if (fields.size() < 2 || fields[0] != name || fields[1] != "gating") continue;
        for (std::size_t i = 2; i < fields.size(); ++i) pieces.push_back(std::stoi(fields[i]));
    }
    return pieces;
}

Definition read_game(const std::string& name, std::string_view text, const SourceLocation& start) {
    Definition definition{.name = name, .settings = Setting::map(start)};
    Game game;
    try {
        game = parse_game(text, start);
        drop_idle_castling(game);
        check_game(game);
        const std::vector<PieceNumber> gated = gated_pieces(name);
        if (!gated.empty()) {
            game.warnings.push_back(
                {game.where, "Fairy-Max turns gating on for a game of this name; so does legwork"});
        }
        definition.settings = game_settings(game, gated);
    } catch (const InputError& error) {
        definition.refusals = error.faults();
    }
    definition.warnings = std::move(game.warnings);
    definition.open_points = std::move(game.open_points);
    return definition;
}

/// The text up to the next line that starts a game, which it removes from `rest`.
std::string_view take_section(std::string_view& rest) {
    const std::string_view section = rest.substr(0, rest.find(game_label));
    rest.remove_prefix(std::min(rest.size(), section.size() + game_label.size()));
    return section;
}

/// What the name looks like. A game with a mistyped name is refused under this one, or else a
/// built-in variant of that name would be used in its place.
std::string apparent_name(const std::string& name, int line) {
    std::string plain = with_plain_spaces(name);
    if (plain.starts_with('"')) std::erase(plain, '"');
    const std::vector<std::string> parts = words(plain);
    return parts.empty() ? "line-" + std::to_string(line) : parts.front();
}

bool starts_with_digit(std::string_view text) {
    return !trimmed(text).empty() && is_digit(trimmed(text).front());
}

/// Refuses each game whose `Game:` is indented or in another case, unless another has its name.
void add_unseen_games(std::string_view text, const std::string& file,
                      std::vector<Definition>& games) {
    const std::string label = lower_case(game_label.substr(1));
    const std::vector<std::string> lines = split(text, '\n');
    for (int line = 1; line < std::ssize(lines); ++line) {
        const std::string_view heading = trimmed(lines[line - 1]);
        if (!lower_case(heading).starts_with(label) || !starts_with_digit(lines[line])) continue;
        const std::string name = apparent_name(std::string(heading.substr(label.size())), line);
        if (std::ranges::count(games, name, &Definition::name) != 0) continue;
        const SourceLocation where{file, line, 1};
        games.push_back(
            {name,
             Setting::map(where),
             {{where, "Fairy-Max sees no game here; write 'Game:' at the start of the line"}}});
    }
}

}  // namespace
}  // namespace legwork::fmax

namespace legwork {

bool looks_like_fmax_file(std::string_view text) {
    const std::string_view version = "version ";
    text = trimmed(text);
    if (text.starts_with(version)) return fmax::starts_with_digit(text.substr(version.size()));
    const std::size_t game = text.starts_with("Game:") ? 0 : text.find(fmax::game_label);
    const std::size_t line_end = game == std::string_view::npos ? game : text.find('\n', game + 1);
    return line_end != std::string_view::npos && fmax::starts_with_digit(text.substr(line_end));
}

std::vector<Definition> read_fmax_file(std::string_view text, const std::string& file) {
    if (!text.starts_with(fmax::version_tag)) {
        throw InputError({file, 1, 1}, "an fmax.ini must open with " +
                                           in_quotes(fmax::version_tag) + ", even for Fairy-Max 5");
    }
    const auto column_after = [](std::size_t length) { return static_cast<int>(length) + 1; };
    const auto lines_in = [](std::string_view section) {
        return static_cast<int>(std::ranges::count(section, '\n')) + 1;
    };
    const std::string_view whole = text;
    std::vector<Definition> games;
    text.remove_prefix(fmax::version_tag.size());
    const std::string_view preamble = fmax::take_section(text);
    if (fmax::starts_with_digit(preamble)) {
        games.push_back(fmax::read_game("unnamed", preamble,
                                        {file, 1, column_after(fmax::version_tag.size())}));
    }
    std::map<std::string, std::size_t> index_of;
    for (int line = 1 + lines_in(preamble); !text.empty();) {
        const std::string_view section = fmax::take_section(text);
        const std::size_t name_end = std::min(
            section.size(), section.find_first_of(" \t\r\n", section.find_first_not_of(" \t")));
        const std::string written(trimmed(section.substr(0, name_end)));
        const std::string name = fmax::apparent_name(written, line);
        if (const auto [first, is_new] = index_of.try_emplace(name, games.size()); is_new) {
            const SourceLocation start{file, line,
                                       column_after(fmax::game_label.size() - 1 + name_end)};
            games.push_back(fmax::read_game(name, section.substr(name_end), start));
            if (name != written) {
                games.back().refusals = {
                    {{file, line, 1},
                     "'Game:' needs a name on its line, without quotes or no-break spaces"}};
            }
        } else {
            games[first->second].warnings.push_back(
                {{file, line, 1}, "a second game of this name is ignored, as in Fairy-Max"});
        }
        line += lines_in(section);
    }
    fmax::add_unseen_games(whole, file, games);
    return games;
}

}  // namespace legwork
