#include "harness/engines/learning/spelling_search.hpp"

#include <algorithm>

#include "analysis/counting/stopwatch.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/learning/plain_positions.hpp"

namespace legwork::harness {
namespace {

/// Returns every text that comes before a word in one of the lines.
std::vector<std::string> possible_labels(const Lines& lines) {
    std::vector<std::string> labels;
    for (const std::string& whole : lines) {
        const std::string_view line = trimmed(whole);
        for (std::size_t at = 0; at < line.size(); ++at) {
            if (at == 0 || (line[at - 1] == ' ' && line[at] != ' '))
                labels.emplace_back(trimmed(line.substr(0, at)));
        }
    }
    return labels;
}

/// Finds the labels. `printed` is the output for the first position, the second, and the first.
ShowCommand labelled(const std::string& send, const std::array<Lines, 3>& printed,
                     const std::array<std::string, 2>& placements) {
    constexpr std::size_t shortest_key = 6;  // a count or a score is shorter
    ShowCommand command{send};
    for (const std::string& label : possible_labels(printed[0])) {
        const auto shown = [&](std::size_t turn) {
            return read_shown_state({send, label, label}, printed.at(turn));
        };
        if (!command.fen_label && shown(0).fen.starts_with(placements[0]) &&
            shown(1).fen.starts_with(placements[1]))
            command.fen_label = label;
        // The label must name a key, since a bitboard would change with the position too.
        const bool is_named = lower_case(label).find("key") != std::string::npos ||
                              lower_case(label).find("hash") != std::string::npos;
        if (!command.key_label && is_named && shown(0).key.size() >= shortest_key &&
            shown(0).key == shown(2).key && shown(0).key != shown(1).key && !shown(1).key.empty())
            command.key_label = label;
    }
    return command;
}

int labels_in(const ShowCommand& command) {
    return (command.fen_label ? 1 : 0) + (command.key_label ? 1 : 0);
}

/// Some engines search the position before they print it. Comparing with a count allows for a busy
/// machine, and for an engine that is slow to set up a position.
bool is_too_slow(Quiz& quiz, Seconds time_to_print) {
    constexpr Seconds time_of_a_slow_print{0.2};
    constexpr int counts_in_a_slow_print = 20;
    if (time_to_print < time_of_a_slow_print) return false;
    const Stopwatch clock;
    return quiz.answer({quiz.plain().front().position}, 1) &&
           time_to_print > counts_in_a_slow_print * Seconds(clock.seconds());
}

}  // namespace

void learn_show_command(Quiz& quiz, const std::vector<std::string>& commands, Seconds timeout) {
    LearningEngine& engine = quiz.engine();
    const std::vector<PlainPosition>& plain = quiz.plain();
    if (plain.size() < 2 || !engine.takes_moves() || !quiz.prepare(plain[0].position)) return;
    std::array<std::string, 2> placements;
    for (std::size_t index = 0; index < placements.size(); ++index) {
        const std::string fen = quiz.dialect().spelling.fen(plain[index].position);
        placements[index] = fen.substr(0, fen.find_first_of(" ["));
    }
    ShowCommand& best = engine.spec().dialogue.show;
    std::string slow_command;
    for (const std::string& send : commands) {
        try {
            Seconds quickest = Seconds::max();
            const auto print = [&](std::size_t index) {
                const Stopwatch clock;
                Lines lines = engine.lines_for(send, {plain[index].position}, timeout);
                quickest = std::min(quickest, Seconds(clock.seconds()));
                return lines;
            };
            const ShowCommand found = labelled(send, {print(0), print(1), print(0)}, placements);
            if (labels_in(found) <= labels_in(best)) continue;
            if (!is_too_slow(quiz, quickest)) {
                best = found;
            } else {
                slow_command = send;
                if (labels_in(found) == 2) break;  // the other commands may be its other names
            }
        } catch (const EngineFailure&) {
            return;  // the engine would die of the next command too
        }
        if (labels_in(best) == 2) return;
    }
    if (!slow_command.empty()) {
        engine.spec().observed.not_checked.push_back(
            "the command " + in_quotes(slow_command) +
            ", which is too slow to be sent a thousand times unless the engine file has the key "
            "'show'");
    }
}

}  // namespace legwork::harness
