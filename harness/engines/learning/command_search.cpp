#include "harness/engines/learning/command_search.hpp"

#include <algorithm>
#include <utility>

#include "analysis/positions/features.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/learning/pattern_finder.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

constexpr int rounds_of_positions = 3;
constexpr std::size_t convincing_samples = 3;
/// A command is given up if its output holds the right count in none of so many positions.
constexpr std::size_t most_fruitless_samples = 7;
/// A count of this size shows how the engine groups digits.
constexpr Count large_count = 1200;
constexpr std::size_t most_failures = 4;
constexpr int deepest_sample = 5;

bool has_a_digit(const std::string& line) {
    return std::ranges::any_of(line, is_digit);
}

bool shows_its_total(const Sample& sample) {
    return std::ranges::any_of(
        sample.lines, [&](const std::string& line) { return holds_number(line, sample.total); });
}

bool may_list_moves(const Sample& sample) {
    const auto has_move = [](const std::string& line) {
        return std::ranges::any_of(words(line), looks_like_move);
    };
    return std::ranges::count_if(sample.lines, has_move) > 2;
}

/// Returns the best grade of the moves, with ranks numbered from 1 or from 0.
Grade grade_of_moves(const Generator& generator, Position position, Spelling spelling,
                     const Divide& answer, const Divide& known, int depth) {
    Grade best = Grade::wrong;
    for (const FirstRank rank : {FirstRank::one, FirstRank::zero}) {
        Divide read = answer;
        spelling.first_rank = rank;
        spelling.read_moves(generator, position, read.moves);
        if (!read.moves.empty()) best = std::max(best, grade_of(read, known, depth));
    }
    return best;
}

/// Returns whether enough samples are a divide in Stockfish's form or perftree's that `fits`.
template <class Fits>
bool has_usual_form(const std::vector<Sample>& samples, const std::vector<PlainPosition>& plain,
                    const Fits& fits) {
    std::size_t fitting = 0;
    for (std::size_t i = 0; i < std::min(samples.size(), plain.size()); ++i) {
        try {
            fitting +=
                fits(parse_uci_perft(samples[i].lines), plain[i].position, samples[i]) ? 1 : 0;
        } catch (const UnreadableAnswer&) {
            // The sample is in another form.
        }
    }
    return fitting >= convincing_samples;
}

Lines transcript_of(const Lines& sent, const RawOutput& output, Count total) {
    constexpr std::size_t lines_at_each_end = 4;
    constexpr std::size_t longest_line = 200;
    Lines transcript;
    for (const std::string& line : sent) transcript.push_back("> " + line);
    for (std::size_t i = 0; i < output.lines.size(); ++i) {
        const bool is_shown = i < lines_at_each_end || i + lines_at_each_end >= output.lines.size();
        if (is_shown) transcript.push_back("< " + output.lines[i].substr(0, longest_line));
        if (!is_shown && i == lines_at_each_end) transcript.emplace_back("...");
    }
    transcript.push_back("(the right count is " + to_string(total) + ")");
    return transcript;
}

bool may_be_divide(const std::string& command, const std::string& perft) {
    const bool has_the_word =
        command.find("div") != std::string::npos || command.find("split") != std::string::npos;
    return has_field(command, "fen") == has_field(perft, "fen") &&
           (has_the_word || perft.ends_with(command));
}

}  // namespace

bool CommandSearch::settle(Quiz& quiz, std::size_t most_commands) {
    plain_ = plain_positions(quiz.generator(), rounds_of_positions, 2);
    if (plain_.size() < convincing_samples) return false;
    // The first samples must have both depths, to tell the depth from other small numbers.
    const auto deep = std::ranges::find(plain_, 2, &PlainPosition::depth);
    if (deep != plain_.end()) std::rotate(plain_.begin(), deep, deep + 1);
    plain_[1].depth = 1;

    std::optional<Found> found;
    position_was_refused_ = false;
    for (const std::string& command : std::vector(commands_)) {
        if (found && (found->perft.lists_moves() || !found->divide.send.empty())) break;
        if (position_was_refused_ && !has_field(command, "fen")) continue;
        if (std::ranges::find(commands_, command) == commands_.end()) continue;
        if (!found) {
            if (most_commands-- == 0) break;
            if (!tried_.emplace(quiz.variant().name(), command).second) continue;
            found = examine_command(quiz, command, false);
        } else if (may_be_divide(command, found->perft.send)) {
            if (const std::optional<Found> other = examine_command(quiz, command, true)) {
                found->divide = other->perft.lists_moves() ? other->perft : other->divide;
            }
        }
    }
    if (!found) return false;
    quiz.engine().spec().dialogue.perft = found->perft;
    quiz.engine().spec().dialogue.divide = found->divide;
    quiz.engine().stop();
    return true;
}

Sample CommandSearch::sample(Quiz& quiz, const std::string& command, const Position& position,
                             int depth) {
    const Divide known = quiz.known_answer({position}, depth);
    const auto is_awaited = [&](std::string_view line) { return holds_number(line, known.total); };
    if (!quiz.prepare(position)) throw CannotAsk("the position cannot be sent");
    RawOutput output = quiz.engine().try_command(command, {position}, depth, is_awaited,
                                                 waiting_.timeout, waiting_.grace_for(command));
    is_busy_ = output.is_busy;
    latest_transcript_ =
        transcript_of(quiz.engine().question_text(command, {position}, depth), output, known.total);
    return {std::move(output.lines), depth, known.total,
            [generator = quiz.generator(), spelling = quiz.dialect().spelling, position, known,
             depth](const std::vector<MoveNodes>& moves) {
                return grade_of_moves(generator, position, spelling, {known.total, moves}, known,
                                      depth) == Grade::right;
            }};
}

std::vector<Sample> CommandSearch::samples_of(Quiz& quiz, const std::string& command,
                                              bool needs_moves) {
    std::vector<Sample> samples;
    std::size_t failures = 0;
    for (const PlainPosition& plain : plain_) {
        try {
            samples.push_back(sample(quiz, command, plain.position, plain.depth));
        } catch (const NoCount& error) {
            const auto* failure = dynamic_cast<const EngineFailure*>(&error);
            Lines transcript =
                failure != nullptr ? failure->transcript : quiz.engine().transcript();
            transcript.push_back(std::string("(") + error.what() + ")");
            log_.add(in_quotes(command), transcript);
            const bool was_set_up = quiz.engine().is_set_up();
            quiz.engine().stop();
            // The engine may crash on one kind of piece, by a bug or because it has another letter.
            const bool has_hung = failure != nullptr && failure->is_hang();
            if (has_hung ||
                (++failures == most_failures && std::ranges::none_of(samples, shows_its_total))) {
                position_was_refused_ =
                    position_was_refused_ || (!was_set_up && failures >= samples.size());
                return {};
            }
            samples.push_back({.total = ~Count{0}});  // a total that no line holds
            continue;
        }
        const Sample& last = samples.back();
        if (samples.size() == failures + 1) {
            const bool is_declined = seems_to_reject(command, last.lines) ||
                                     std::ranges::any_of(last.lines, is_best_move);
            const bool is_unknown =
                std::ranges::any_of(last.lines, is_search_report) ||
                (is_declined && !shows_its_total(last) && !may_list_moves(last));
            const bool is_silent =
                !is_unknown && !is_busy_ && std::ranges::none_of(last.lines, has_a_digit);
            first_transcript_ = latest_transcript_;
            if (is_unknown || is_silent || (is_busy_ && !shows_its_total(last))) {
                give_up(command, is_silent);
                break;
            }
            if (needs_moves && !may_list_moves(last)) break;
        } else if (const Sample& before = samples[samples.size() - 2];
                   last.lines == before.lines && last.depth != before.depth) {
            break;  // the output follows neither the position nor the depth
        }
        if (samples.size() <= convincing_samples) continue;
        const std::size_t right =
            std::max(find_total_pattern(samples).right, find_move_pattern(samples, {}).right);
        const bool is_fruitless = samples.size() >= failures + most_fruitless_samples && right == 0;
        const bool is_enough = right > convincing_samples;
        if (is_fruitless || is_enough || is_busy_) break;
    }
    return samples;
}

std::optional<CommandSearch::Found> CommandSearch::examine_command(Quiz& quiz,
                                                                   const std::string& command,
                                                                   bool needs_moves) {
    std::vector<Sample> samples = samples_of(quiz, command, needs_moves);
    if (samples.empty()) return std::nullopt;
    const auto with_command = [&](const FoundPatterns& found) {
        CountCommand whole = found.patterns;
        whole.send = command;
        return found.right >= convincing_samples ? whole : CountCommand{};
    };
    if (find_total_pattern(samples).right < convincing_samples) {
        // Summing the move lines would hide a total that is printed but wrong, so the usual form is
        // tried first. Most moves being right shows that the engine was understood.
        const auto is_near = [&](const Divide& answer, const Position& position,
                                 const Sample& asked) {
            return grade_of_moves(quiz.generator(), position, quiz.dialect().spelling, answer,
                                  quiz.known_answer({position}, asked.depth),
                                  asked.depth) >= Grade::near;
        };
        if (has_usual_form(samples, plain_, is_near)) return Found{{command}};
        const CountCommand summed = with_command(find_move_pattern(samples, {}));
        if (!summed.send.empty()) return Found{summed};
        log_.add(in_quotes(command), first_transcript_);
        if (command.starts_with("go ") || is_busy_) quiz.engine().stop();
        return std::nullopt;
    }

    int depth = 2;
    const auto answered =
        std::ranges::find_if(samples, [](const Sample& one) { return !one.lines.empty(); });
    const Position& position = plain_[answered - samples.begin()].position;
    while (depth < deepest_sample && perft(quiz.generator(), position, depth) < large_count)
        ++depth;
    try {
        samples.push_back(sample(quiz, command, position, depth));
    } catch (const NoCount&) {
        quiz.engine().stop();  // that position is not plain at this depth
    }
    const FoundPatterns total = find_total_pattern(samples);
    const CountCommand both = with_command(find_move_pattern(samples, total.patterns));
    if (!both.send.empty()) return Found{both};
    // Wrong move lines must be read and judged, and not passed over.
    const auto names_squares = [&](Divide answer, Position board, const Sample& asked) {
        quiz.dialect().spelling.read_moves(quiz.generator(), board, answer.moves);
        return answer.total == asked.total &&
               std::ranges::any_of(answer.moves, [&](const MoveNodes& line) {
                   return squares_named(board, line.move).size() > 1;
               });
    };
    if (has_usual_form(samples, plain_, names_squares)) return Found{{command}};
    return Found{with_command(total), with_command(find_move_pattern(samples, {}))};
}

void CommandSearch::give_up(const std::string& command, bool is_silent) {
    std::erase(commands_, command);
    if (is_silent) silent_.push_back(command);
    // An engine that starts a search for one unknown `go` command does so for all of them.
    if (!is_silent && is_busy_ && command.starts_with("go ")) {
        std::erase_if(commands_, [](const std::string& other) { return other.starts_with("go "); });
    }
}

std::set<Count> CommandSearch::numbers_at_own_start(Quiz& quiz, const std::string& start_command,
                                                    int depth) {
    constexpr std::size_t most_commands = 2;
    LearningEngine& engine = quiz.engine();
    const std::string position = std::exchange(engine.spec().dialogue.position, start_command);
    const Position start = start_position(quiz.generator().rules());
    std::set<Count> numbers;
    for (std::size_t i = 0; i < std::min(most_commands, commands_.size()); ++i) {
        try {
            for (const std::string& line : sample(quiz, commands_[i], start, depth).lines) {
                numbers.merge(numbers_in(line));
            }
        } catch (const NoCount&) {
            // The next command may still give the numbers.
        }
        engine.stop();
    }
    engine.spec().dialogue.position = position;
    return numbers;
}

}  // namespace legwork::harness
