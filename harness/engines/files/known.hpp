#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/engines/files/engine_file.hpp"

/// The contents of known_engines.yaml.
namespace legwork::harness {

/// Returns the user's settings, laid over what holds for every engine of the protocol.
[[nodiscard]] EngineSpec spec_for_protocol(const Setting& settings, const std::string& protocol);

/// Returns the spec of an engine that has the same protocol, and follows that in everything.
[[nodiscard]] EngineSpec usual_spec(const EngineSpec& spec);

/// Returns whether an engine that gives this name is legwork itself.
[[nodiscard]] bool is_own_name(const std::string& name);

/// What is worth trying on an engine of one protocol, the likeliest first.
struct Candidates {
    std::vector<std::string> games;
    std::vector<std::string> positions;  // templates
    std::vector<std::string> commands;   // templates
    std::vector<std::string> show_commands;
    std::vector<std::string> divides;  // tried if one of `commands` gives only totals
    /// Tried in place of `commands`, if the engine has answered another protocol's greeting.
    std::vector<std::string> commands_beside;
    std::string start_command;  // sets up the engine's own game; empty if none does
    std::vector<MoveListing> listings;
    /// The variants whose spelling the protocol fixes. Such a protocol also requires the engine to
    /// play the moves that it is sent.
    std::vector<std::string> defined_games;
    /// Whether the first of the games is the only one that the protocol is meant for.
    bool is_for_one_game = false;
    std::optional<std::size_t> most_plies;  // of a game, where the protocol has a limit of its own
    bool has_usual_form = false;  // answers are read in the protocol's own way, not by patterns

    /// Returns the start command as a template with moves, or "" if there is no such command.
    [[nodiscard]] std::string start_with_moves() const {
        return start_command.empty() ? "" : start_command + "[ moves {moves}]";
    }
};

[[nodiscard]] Candidates candidates_for(const std::string& protocol);

/// Returns the spelling with the notation that the variant's own programs use, if it has one.
[[nodiscard]] Spelling own_spelling_of(const std::string& variant, const Spelling& spelling);

/// Returns whether an option of this name may make an engine generate moves that it leaves out.
[[nodiscard]] bool may_ask_for_all_moves(const std::string& option);

/// Returns this variant, and then the built-in variants that any engine of it plays too.
[[nodiscard]] std::vector<std::string> names_of_same_game(const std::string& variant);

// A verdict rests on the departures that an engine is allowed, so a run's summary lists them.

/// Lists where the spec, learnt or stated, departs from the protocol's defaults or the rule book.
[[nodiscard]] std::vector<std::string> departures_of(const EngineSpec& spec);

}  // namespace legwork::harness
