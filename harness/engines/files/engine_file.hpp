#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/engines/dialogue/dialogue.hpp"
#include "harness/engines/observations.hpp"
#include "harness/engines/spelling.hpp"
#include "harness/system/child_process.hpp"
#include "legwork/setting.hpp"

namespace legwork::harness {

/// The newest `format` of engine file that this version reads.
inline constexpr int engine_file_format = 1;

/// One variant as an engine knows it.
struct Dialect {
    std::optional<std::string> name;  // nothing if the engine is not to play it
    Spelling spelling;
    std::string chess960_name;  // where its Chess960 positions are a variant of their own
    std::string advice;         // a note for the findings in this variant, from learning
};

/// What an engine file says. Texts are empty where it is silent.
struct EngineSpec {
    std::string name;
    std::vector<std::string> command;
    std::string folder;  // where it runs, as an absolute path; empty for legwork's own
    std::string protocol;
    std::map<std::string, std::string> options;
    std::optional<double> timeout_seconds;
    Streams streams = Streams::pipes;
    Dialogue dialogue;
    /// The variants of an engine that offers no choice of them. Nothing means any.
    std::optional<std::vector<std::string>> plays;
    /// Whether it takes Chess960 positions. Nothing leaves that to what it announces.
    std::optional<bool> chess960;
    /// It reads a FEN's field in braces, and any file of `--load` as its VariantPath.
    bool speaks_legwork = false;
    Spelling spelling;
    std::map<std::string, Dialect> variants;  // by legwork's name, in lower case
    std::vector<std::string> conventions;     // adopted in place of the rule book
    Observations observed;

    [[nodiscard]] Dialect dialect(const std::string& variant) const;
};

/// Reads the tree of an engine file. Throws InputError with all its faults.
[[nodiscard]] EngineSpec read_engine_spec(const Setting& tree);

/// Sets the keys in which the spelling differs from `usual`, or all of them if that is null.
void write_spelling(Setting& tree, const Spelling& spelling, const Spelling* usual);

/// The text of an engine file in `folder` from which `read_engine_spec` gives the spec back.
[[nodiscard]] std::string engine_file_text(const EngineSpec& spec, const std::string& folder);

}  // namespace legwork::harness
