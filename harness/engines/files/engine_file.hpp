#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/definition/setting.hpp"
#include "harness/engines/spelling.hpp"

namespace legwork::harness {

/// The newest `format` of engine file that this version reads.
inline constexpr int engine_file_format = 1;

/// One variant as an engine knows it.
struct Dialect {
    std::optional<std::string> name;  // nothing if the engine is not to play it
    Spelling spelling;
};

/// What an engine file says. Texts are empty where it is silent.
struct EngineSpec {
    std::string name;
    std::vector<std::string> command;
    std::string protocol;
    std::string perft_command;
    std::map<std::string, std::string> options;
    std::optional<double> timeout_seconds;
    /// The variants of an engine that offers no choice of them. Nothing means any.
    std::optional<std::vector<std::string>> plays;
    /// It reads a FEN's field in braces, and any file of `--load` as its VariantPath.
    bool speaks_legwork = false;
    Spelling spelling;
    std::map<std::string, Dialect> variants;  // by legwork's name, in lower case

    [[nodiscard]] Dialect dialect(const std::string& variant) const;
};

/// Reads the tree of an engine file. Throws InputError with all its faults.
[[nodiscard]] EngineSpec read_engine_spec(const Setting& tree);

/// What is known of every engine of a protocol, as the tree of an engine file.
[[nodiscard]] Setting known_of_protocol(const std::string& protocol);
/// The same for a UCI engine that gives this name.
[[nodiscard]] Setting known_of_name(const std::string& name);

}  // namespace legwork::harness
