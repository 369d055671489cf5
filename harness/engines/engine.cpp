#include "harness/engines/engine.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <tuple>

#include "analysis/counting/stopwatch.hpp"
#include "analysis/notation/notations.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/files/known.hpp"
#include "harness/engines/process/command_words.hpp"
#include "harness/system/stop.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

/// Without a stated time-out, an engine gets this long beyond what its measured speed needs.
constexpr Seconds least_timeout{10};
/// Once the engine has hung, the run has failed, and each further hang need not cost as much.
constexpr Seconds least_timeout_after_a_hang{2};
/// A start may take this many times as long as the first one did.
constexpr double start_time_factor = 5;

/// An engine that hangs at every start must not cost a time-out for each of a thousand cases.
constexpr int most_failed_starts = 3;

/// Some engines list a pseudo-legal move with a count of 0, which is harmless.
void drop_pseudo_legal_moves(const Generator& generator, Position& position, Divide& answer) {
    if (std::ranges::count(answer.moves, 0, &MoveNodes::nodes) == 0) return;
    std::set<std::string> pseudo_legal;
    for (const RefusedMove& refused : generator.refused_moves(position))
        pseudo_legal.insert(spell(position, refused.move));
    std::erase_if(answer.moves, [&](const MoveNodes& entry) {
        return entry.nodes == 0 && pseudo_legal.contains(entry.move) &&
               !generator.find_move(position, entry.move);
    });
}

}  // namespace

CounterFactory engine_factory(const EngineSpec& spec) {
    return [spec] { return std::make_unique<Engine>(spec); };
}

EngineStart start_of(const EngineSpec& spec) {
    return {.protocol = spec.protocol,
            .command = spec.command,
            .folder = spec.folder,
            .options = spec.options,
            .streams = spec.streams,
            .is_line_by_line = spec.is_line_by_line,
            .listing = spec.dialogue.listing,
            // A short time-out is meant for counts: loading a network may take longer.
            .timeout = std::max(Seconds(spec.timeout_seconds.value_or(0)),
                                least_timeout + start_time_factor * spec.observed.start_time),
            .usual_start_time = spec.observed.start_time,
            .stop = &stop_flag()};
}

reports::EngineInfo Engine::identity() {
    std::string name = spec_.name;
    try {
        const std::string& announced = running().abilities().name;
        if (name.empty()) name = announced;
    } catch (const EngineFailure&) {
        // The first case meets the failure again, and reports it.
    } catch (const Interrupted&) {
        // The first case is then marked unfinished.
    }
    if (name.empty()) {
        // The first word may be only an interpreter.
        std::vector<std::string> short_words = spec_.command;
        for (std::string& word : short_words) word = file_path(word).filename().string();
        name = joined(short_words, " ");
    }
    return {.name = name,
            .command = command_text(spec_.command),
            .protocol = spec_.protocol,
            .departures = departures_of(spec_),
            .not_checked = untested_parts()};
}

std::vector<std::string> Engine::untested_parts() const {
    const Dialogue& dialogue = spec_.dialogue;
    std::vector<std::string> parts = spec_.observed.not_checked;
    if (only_searches()) {
        parts.emplace_back(
            "every move but the one that the engine plays, since it has no perft command. A pass "
            "proves far less than perft: a missing or an illegal move shows only if the search "
            "depends on it");
    } else if (!dialogue.lists_moves()) {
        parts.emplace_back("individual moves, since legwork reads only the engine's totals");
    }
    const auto leave_out = [&](reports::Part part, const char* reason) {
        parts.push_back(to_string(part) + std::string(", since ") + reason);
    };
    if (!takes_moves()) {
        leave_out(reports::Part::reading_moves, dialogue.takes_moves
                                                    ? "the engine's perft command takes none"
                                                    : "the engine has 'takes_moves: false'");
    }
    if (std::ranges::any_of(spec_.observed.not_checked, leaves_out_positions)) {
        for (const auto part : {reports::Part::rare_meetings, reports::Part::reading_positions,
                                reports::Part::capacity})
            leave_out(part, "they need set-up positions");
    }
    if (max_depth() == 1) leave_out(reports::Part::hashing, "the engine has no perft command");
    if (!shows_state()) {
        leave_out(reports::Part::own_state, takes_moves() ? "no command that prints them is known"
                                                          : "the engine takes no moves");
    }
    return parts;
}

Seconds Engine::timeout_for(Count nodes) const {
    if (fixed_timeout_) return *fixed_timeout_;
    if (spec_.timeout_seconds) return Seconds(*spec_.timeout_seconds);
    return (has_hung_ ? least_timeout_after_a_hang : least_timeout) +
           start_time_factor * spec_.observed.start_time +
           spec_.observed.pace.ample_time_for(nodes);
}

double Engine::question_seconds() const {
    return spec_.question_seconds.value_or(spec_.observed.search_time.count());
}

Seconds Engine::time_of(const std::function<void()>& question) {
    const Seconds computed_before = running().processor_time();
    const Stopwatch clock;
    question();
    const Seconds elapsed(clock.seconds());
    return protocol_
               ? time_on_an_idle_machine(elapsed, protocol_->processor_time() - computed_before)
               : elapsed;
}

int Engine::max_depth() const {
    return spec_.dialogue.listing == MoveListing::none ? max_perft_depth : 1;
}

bool Engine::takes_moves() const {
    const Dialogue& dialogue = spec_.dialogue;
    const auto has_room = [&](const std::string& command) {
        if (has_field(command, "fen")) return has_field(command, "moves");
        return has_field(dialogue.position, "moves") || has_lines_for_moves(spec_.protocol);
    };
    return dialogue.takes_moves && has_room(dialogue.perft.send) &&
           (dialogue.divide.send.empty() || has_room(dialogue.divide.send));
}

PerftRequest Engine::request_for(const Node& node, const std::string& command, int depth,
                                 Seconds timeout) const {
    const Generator& generator = generator_.value();
    const Spelling& spelling = dialect_.spelling;
    const bool sends_moves = takes_moves();
    Position root = node.root;
    Position position = node.root;
    std::vector<std::string> moves;
    for (const Move& move : node.line) {
        // Some moves have no spelling that engines agree on, and engines silently drop a move that
        // they do not understand. So the engine is sent the position after such a move.
        const bool is_unclear =
            !spec_.speaks_legwork && !spelling.is_unambiguous(generator, position, move);
        moves.push_back(spelling.move(position, move));
        if (takes_san_) moves.back() = to_san(generator, position, move, moves.back());
        generator.play(position, move);
        if (!sends_moves || (is_unclear && can_hold(position))) {
            root = position;
            moves.clear();
        }
    }
    const bool has_new_root = moves.size() != node.line.size();
    if (const auto loss = has_new_root ? what_is_lost(root) : std::nullopt) throw CannotAsk(*loss);
    const bool is_start = !has_new_root && node.verbatim_fen == "startpos";
    const bool is_verbatim = !has_new_root && !is_start && !node.verbatim_fen.empty();
    return {.variant = dialect_.name.value(),
            .chess960 = root.chess960(),
            .position_command =
                has_field(command, "fen") ? "" : position_command(is_start && !root.chess960()),
            .edit = takes_fen_ ? Lines{} : edit_lines(generator, root, spelling),
            .fields = {is_verbatim ? node.verbatim_fen : fen_of(root), std::move(moves), depth},
            .timeout = timeout};
}

std::string Engine::position_command(bool by_startpos) const {
    const std::string& usual = spec_.dialogue.position;
    if (!by_startpos) return usual;
    const std::string start = candidates_for(spec_.protocol).start_with_moves();
    return start.empty() || usual != usual_spec(spec_).dialogue.position ? usual : start;
}

std::string Engine::text_of(const Position& position) const {
    return takes_fen_ ? fen_of(position) : "";
}

std::string Engine::fen_of(const Position& position) const {
    return spec_.speaks_legwork ? write_fen(position) : dialect_.spelling.fen(position);
}

bool Engine::is_slow_to_ask() const {
    return spec_.dialogue.listing != MoveListing::none || spec_.protocol == one_run_protocol;
}

std::size_t Engine::most_plies() const {
    return candidates_for(spec_.protocol).most_plies.value_or(Counter::most_plies());
}

bool Engine::has_divide_command() const {
    return !spec_.dialogue.divide.send.empty();
}

const CountCommand& Engine::command_for(Question::Kind kind) const {
    const Dialogue& dialogue = spec_.dialogue;
    return kind != Question::Kind::total && has_divide_command() ? dialogue.divide : dialogue.perft;
}

Answer Engine::divide(const Node& node, int depth, Count likely_nodes) {
    return ask(command_for(Question::Kind::divide), node, depth, likely_nodes);
}

Answer Engine::total(const Node& node, int depth, Count likely_nodes) {
    return ask(command_for(Question::Kind::total), node, depth, likely_nodes);
}

bool Engine::send_ahead(const Question& question) {
    const Node& node = question.node;
    if (is_slow_to_ask() || spec_.is_line_by_line ||
        latest_game_ != std::pair(dialect_.name.value(), node.root.chess960()))
        return false;
    try {
        const CountCommand& command = command_for(question.kind);
        PerftRequest request = request_for(node, command.send, question.depth, {});
        if (!protocol_->send_ahead(command, request)) return false;
        request.was_sent_ahead = true;
        sent_ahead_.push_back(std::move(request));
        return true;
    } catch (const CannotAsk&) {
        return false;  // the question gives the reason when it is asked by itself
    }
}

void Engine::quit(Seconds patience) {
    if (protocol_) protocol_->conversation().quit(patience);
    stop();
}

void Engine::stop() {
    protocol_.reset();
    sent_ahead_.clear();
    latest_game_.reset();
    offers_made_ = 0;
    has_searched_ = false;
}

Answer Engine::ask(const CountCommand& command, const Node& node, int depth, Count likely_nodes) {
    // An engine that does not take questions ahead may lose them, which is no hang.
    const bool can_hang = !fixed_timeout_ && sent_ahead_.empty();
    try {
        return count(command, node, depth, likely_nodes);
    } catch (const CannotAsk& reason) {
        return reason;
    } catch (const EngineFailure& failure) {
        has_hung_ = has_hung_ || (failure.is_hang() && can_hang);
        stop();
        return failure;
    } catch (...) {
        stop();  // the program may still be counting
        throw;
    }
}

Divide Engine::count(const CountCommand& command, const Node& node, int depth, Count likely_nodes) {
    if (only_searches()) {
        throw CannotAsk(
            "the engine has no perft command and lists no moves; 'legwork run' and 'legwork hunt' "
            "check its best moves");
    }
    if (depth > max_depth()) throw CannotAsk("the engine has no perft command");
    // The time-out follows the engine's speed, which a shallower count may have to measure first.
    if (!fixed_timeout_ && !spec_.timeout_seconds && depth > 1 && sent_ahead_.empty() &&
        !spec_.observed.pace.can_predict(likely_nodes)) {
        constexpr Count least_branching = 10;
        std::ignore = count(command, node, depth - 1, likely_nodes / least_branching);
    }
    const Generator& generator = generator_.value();
    PerftRequest request = sent_ahead_.empty() ? request_for(node, command.send, depth, {})
                                               : std::move(sent_ahead_.front());
    request.timeout = timeout_for(likely_nodes);
    Position position = node.position(generator);
    Divide answer;
    if (request.was_sent_ahead) {
        sent_ahead_.pop_front();
        answer = running().count(command, request);
    } else if (spec_.dialogue.listing != MoveListing::none) {
        const Stopwatch clock;
        for (const std::string& move : accepted_moves(request, position))
            answer.moves.push_back({move, 1});
        answer.total = answer.moves.size();
        answer.seconds = clock.seconds();
    } else {
        Lines said = running().set_up(request);
        const Stopwatch clock;
        answer = running().count(command, request);
        spec_.observed.pace.record(answer.total, Seconds(clock.seconds()));
        answer.set_up_lines = std::move(said);
        latest_game_ = {request.variant, request.chess960};
    }
    answer.may_omit_empty_moves = true;
    if (!answer.moves.empty()) dialect_.spelling.read_moves(generator, position, answer.moves);
    if (depth > 1 || answer.moves.size() > answer.total)
        drop_pseudo_legal_moves(generator, position, answer);
    return answer;
}

bool Engine::shows_state() const {
    return !spec_.dialogue.show.send.empty() && takes_moves();
}

ShownState Engine::state(const Node& node) {
    return state_in(lines_for(spec_.dialogue.show.send, node, timeout_for(0)));
}

ShownState Engine::state_after_count(const Node& node) {
    if (is_slow_to_ask()) return {};
    std::ignore = total(node, 1).value();
    const std::string& command = spec_.dialogue.show.send;
    try {
        return state_in(running().answer_to(command, spec_.dialogue.perft,
                                            request_for(node, command, 1, timeout_for(0))));
    } catch (...) {
        stop();
        throw;
    }
}

ShownState Engine::state_in(const Lines& lines) const {
    ShownState state = read_shown_state(spec_.dialogue.show, lines);
    state.fen = dialect_.spelling.usual_fen(generator_.value().rules(), state.fen);
    return state;
}

Lines Engine::lines_for(const std::string& command, const Node& node, Seconds timeout) {
    const PerftRequest request = request_for(node, command, 1, timeout);
    try {
        running().set_up(request);
        return running().answer_to(command, spec_.dialogue.perft, request);
    } catch (...) {
        stop();
        throw;
    }
}

EngineNotes Engine::notes() const {
    EngineNotes notes{spec_.conventions, dialect_.advice, spec_.observed.move_advice};
    for (const LearningFailure& failed : spec_.observed.failures) {
        // A hang may have been only a wait that was too short for a busy machine.
        if (!failed.failure.is_crash()) continue;
        notes.crashes.push_back(
            {failed.variant->name(), write_fen(failed.node.root), failed.depth, failed.failure});
    }
    return notes;
}

Lines Engine::transcript() const {
    return protocol_ ? protocol_->conversation().transcript() : Lines{};
}

Protocol& Engine::running() {
    if (protocol_) return *protocol_;
    if (failed_starts_ >= most_failed_starts) throw EngineFailure(start_failure_.value());
    try {
        EngineStart start = start_of(spec_);
        start.variant_file = variant_file_.empty() || spec_.folder.empty()
                                 ? variant_file_
                                 : std::filesystem::absolute(file_path(variant_file_)).string();
        protocol_ = start_protocol(start);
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
