#pragma once

// Loads the text of another program's file as --load does, under the name game.txt.

#include <string>

#include "engine/tests/game.hpp"
#include "legwork/variants.hpp"

namespace legwork {

inline Catalogue catalogue_of_foreign(const std::string& text) {
    static const Catalogue built_in;
    return built_in.with(parse_definition_file(text, "game.txt"));
}

inline Game foreign_game(const std::string& text, const std::string& name = "game") {
    return Game(catalogue_of_foreign(text).find(name)->rules());
}

/// Returns the reasons why the variant is refused, one on each line, or "NAME was accepted".
inline std::string foreign_refusal(const std::string& text, const std::string& name = "game") {
    const Catalogue catalogue = catalogue_of_foreign(text);
    try {
        return catalogue.find(name)->name() + " was accepted";
    } catch (const InputError& error) {
        return error.what();
    }
}

inline std::string first_refusal(const std::string& text) {
    const std::string all = foreign_refusal(text);
    return all.substr(0, all.find('\n'));
}

}  // namespace legwork
