#pragma once

// The readers of other programs' files. Each returns every game of a file. A faulty game is
// returned with its refusals, and does not spoil the others.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "legwork/setting.hpp"

namespace legwork {

using DefinitionReader = std::vector<Definition> (*)(std::string_view text,
                                                     const std::string& file);

/// Returns whether the text is meant as an fmax.ini, even if its version tag is wrong or missing.
[[nodiscard]] bool looks_like_fmax_file(std::string_view text);
/// The game before the first `Game:` line is called "unnamed". Throws InputError for a wrong
/// version tag.
[[nodiscard]] std::vector<Definition> read_fmax_file(std::string_view text,
                                                     const std::string& file);

[[nodiscard]] bool looks_like_sjaak_file(std::string_view text);
/// Each game has the name that SjaakII's `variant` command takes.
[[nodiscard]] std::vector<Definition> read_sjaak_file(std::string_view text,
                                                      const std::string& file);

/// Returns whether the text has the HTML element or the piece lines of an Interactive Diagram.
[[nodiscard]] bool looks_like_diagram_file(std::string_view text);
/// Diagrams have no names, so they are named after the file: "name", "name-2" and so on.
[[nodiscard]] std::vector<Definition> read_diagram_file(std::string_view text,
                                                        const std::string& file);

/// Returns the whole definition of a built-in variant, or nothing if none has that name.
using ParentLookup = std::function<std::optional<Setting>(const std::string& name)>;

/// Reads the sections of a Fairy-Stockfish variants.ini as that engine plays them. A section that
/// cannot be played comes with refusals, and spoils only those that inherit from it. Throws
/// InputError only if there is text, but no section.
[[nodiscard]] std::vector<Definition> read_variants_ini(std::string_view text,
                                                        const std::string& file,
                                                        const ParentLookup& find_parent);

}  // namespace legwork
