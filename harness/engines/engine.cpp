#include "harness/engines/engine.hpp"

#include <algorithm>
#include <filesystem>

#include "engine/core/text.hpp"
#include "engine/fen/fen.hpp"
#include "engine/perft/perft.hpp"
#include "harness/engines/process/command_words.hpp"
#include "harness/running/stop.hpp"

namespace legwork::harness {
namespace {

// Without a stated time-out, an engine has this long and the time that a slow script would need.
constexpr double least_patience_seconds = 10;
constexpr double slowest_nodes_per_second = 50'000;

/// An engine that hangs at every start must not cost a time-out for each of a thousand cases.
constexpr int most_failed_starts = 3;

Seconds patience_for(const EngineSpec& spec, Count nodes) {
    return Seconds(spec.timeout_seconds.value_or(
        least_patience_seconds + static_cast<double>(nodes) / slowest_nodes_per_second));
}

std::optional<std::string> in_any_case(const std::vector<std::string>& names,
                                       const std::string& name) {
    if (std::find(names.begin(), names.end(), name) != names.end()) return name;
    for (const std::string& candidate : names) {
        if (lower_case(candidate) == lower_case(name)) return candidate;
    }
    return std::nullopt;
}

}  // namespace

EngineStart start_of(const EngineSpec& spec) {
    return {.command = spec.command,
            .options = spec.options,
            .perft_command = spec.perft_command,
            // A short time-out is meant for counts: loading a network may take longer.
            .patience = std::max(patience_for(spec, 0), Seconds(least_patience_seconds)),
            .stop = &stop_flag()};
}

reports::EngineInfo Engine::identity() {
    std::string name = spec_.name;
    try {
        const std::string& announced = running().abilities().name;
        if (name.empty()) name = announced;
    } catch (const EngineFailure&) {
        // The first case meets it again, and reports it.
    } catch (const Interrupted&) {
        // Likewise.
    }
    if (name.empty()) name = std::filesystem::path(spec_.command.front()).filename();
    return {.name = name, .command = command_text(spec_.command), .protocol = spec_.protocol};
}

std::optional<std::string> Engine::prepare(const Variant& variant, const Position& position) {
    dialect_ = spec_.dialect(variant.name());
    if (!dialect_.name) return "the engine's " + variant.name() + " is another game";
    use_variant_file(variant.origin());
    if (auto reason = objection(*dialect_.name, position.chess960())) return reason;
    if (!can_hold(position)) return "the position has state that an ordinary FEN cannot hold";
    generator_ = variant.generator();
    return std::nullopt;
}

void Engine::use_variant_file(const Origin& origin) {
    const bool is_readable =
        spec_.speaks_legwork || origin.format == DefinitionFormat::variants_ini;
    const std::string file = is_readable ? origin.path : "";
    // An engine cannot be made to forget one file's variants, other than by a new start.
    if (file != variant_file_ && protocol_ && protocol_->abilities().takes_variant_file) {
        protocol_.reset();
    }
    variant_file_ = file;
}

std::optional<std::string> Engine::objection(const std::string& name, bool chess960) {
    const Abilities& abilities = running().abilities();
    if (const auto& offered = abilities.variants ? abilities.variants : spec_.plays) {
        const std::optional<std::string> found = in_any_case(*offered, name);
        if (!found) return "the engine does not offer " + name;
        dialect_.name = found;
    }
    if (!variant_file_.empty() && in_any_case(abilities.not_replaced, name)) {
        return "the engine keeps its own " + name + " and ignores the one in " + variant_file_ +
               "; rename that one";
    }
    if (chess960 && !abilities.chess960) return "the engine has no UCI_Chess960 option";
    return std::nullopt;
}

bool Engine::can_hold(const Position& position) const {
    return spec_.speaks_legwork || write_fen(position) == write_plain_fen(position);
}

std::string Engine::fen_of(const Position& position) const {
    return spec_.speaks_legwork ? write_fen(position) : dialect_.spelling.fen(position);
}

PerftAnswer Engine::perft(const Node& node, int depth, Count likely_nodes) {
    const Generator& generator = generator_.value();
    Position position = node.root;
    PerftRequest request{.variant = dialect_.name.value(),
                         .chess960 = position.chess960(),
                         .fen = node.verbatim_fen.empty() ? fen_of(position) : node.verbatim_fen,
                         .depth = depth,
                         .patience = patience_for(spec_, likely_nodes)};
    for (const Move& move : node.line) {
        // Engines have no agreed way to hear which of two such moves is meant, and they drop a
        // move that they do not understand in silence. So they get the position after it.
        const bool is_unclear =
            !spec_.speaks_legwork && spell(position, move) != spell_without_legs(position, move);
        request.moves.push_back(dialect_.spelling.move(position, move));
        generator.play(position, move);
        if (is_unclear && can_hold(position)) {
            request.fen = fen_of(position);
            request.moves.clear();
        }
    }
    try {
        PerftAnswer answer = running().perft(request);
        if (!answer.moves.empty()) dialect_.spelling.read_moves(generator, position, answer.moves);
        return answer;
    } catch (...) {
        protocol_.reset();
        throw;
    }
}

Protocol& Engine::running() {
    if (protocol_) return *protocol_;
    if (failed_starts_ >= most_failed_starts) throw EngineFailure(start_failure_.value());
    try {
        EngineStart start = start_of(spec_);
        start.variant_file = variant_file_;
        protocol_ = start_protocol(spec_.protocol, start);
    } catch (const EngineFailure& failure) {
        ++failed_starts_;
        start_failure_.emplace(failure.kind,
                               failure.what() + (" as it started, with protocol " + spec_.protocol),
                               failure.transcript);
        throw EngineFailure(*start_failure_);
    }
    failed_starts_ = 0;
    return *protocol_;
}

}  // namespace legwork::harness
