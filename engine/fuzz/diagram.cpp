#include <tuple>

#include "engine/formats/diagram/diagram_file.hpp"
#include "engine/fuzz/checks.hpp"
#include "engine/fuzz/targets.hpp"

namespace legwork::fuzz {

bool try_diagram(std::string_view input) {
    std::ignore = looks_like_diagram_file(input);
    std::vector<Definition> games;
    accepts([&] { games = read_diagram_file(input, "game.txt"); });
    return !games.empty() && check_definition(games.back());
}

}  // namespace legwork::fuzz
