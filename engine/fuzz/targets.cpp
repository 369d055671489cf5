#include "engine/fuzz/targets.hpp"

#include <tuple>

#include "engine/core/text.hpp"
#include "engine/formats/common/readers.hpp"
#include "engine/fuzz/checks.hpp"
#include "legwork/notation.hpp"

namespace legwork::fuzz {
namespace {

bool try_file(std::string_view input, bool (*looks_like)(std::string_view), DefinitionReader read) {
    std::ignore = looks_like(input);
    std::vector<Definition> games;
    accepts([&] { games = read(input, "game.txt"); });
    return !games.empty() && check_definition(games.back());
}

}  // namespace

bool try_fmax_ini(std::string_view input) {
    return try_file(input, looks_like_fmax_file, read_fmax_file);
}

bool try_diagram(std::string_view input) {
    return try_file(input, looks_like_diagram_file, read_diagram_file);
}

bool try_sjaak(std::string_view input) {
    return try_file(input, looks_like_sjaak_file, read_sjaak_file);
}

bool try_xbetza(std::string_view input) {
    const std::vector<std::string> lines = split(trimmed(input), '\n');
    // The largest board gives the longest unrolled rides.
    accepts([&] { std::ignore = compile_xbetza(lines.front(), parse_board("26x26")); });

    // A small board keeps the tables cheap, and the pieces near enough to meet.
    // Black moves first, so that the position stands even if the piece gives check.
    Setting game = Setting::map();
    game.set("board", "6x5");
    game.set("start", "r1k2r/1p2p1/3P2/1P2X1/RXK2R b KQkq - 0 1");
    Setting& pieces = game["pieces"];
    pieces["x"].set("betza", lines.front());
    pieces["k"].set("betza", lines.size() > 1 ? lines[1] : "K");
    pieces["k"].set("royal", "always");
    pieces["r"].set("betza", "R");
    pieces["p"].set("betza", "fmWfceFifmnD");
    return check_definition({"fuzzed", game});
}

}  // namespace legwork::fuzz
