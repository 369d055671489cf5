#include "harness/engines/learning/command_search.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include "analysis/notation/line_fields.hpp"
#include "analysis/positions/features.hpp"
#include "engine/core/text.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

constexpr int rounds_of_positions = 3;
constexpr std::size_t convincing_samples = 3;
/// A command is given up if its output holds the right count in none of so many positions.
constexpr std::size_t most_fruitless_samples = 7;
/// A count of this size shows how the engine groups digits.
constexpr Count large_count = 1200;
/// The engine may crash on one kind of piece, by a bug or because it has another letter. But many
/// engines crash on every command that they do not know.
constexpr std::size_t most_failures_of_a_likely_command = 4;
constexpr std::size_t most_failures_of_another_command = 2;
constexpr int deepest_sample = 5;

bool has_number(const Lines& lines, Count number) {
    return std::ranges::any_of(lines,
                               [&](const std::string& line) { return holds_number(line, number); });
}

bool shows_its_total(const Sample& sample) {
    return has_number(sample.lines, sample.total);
}

bool may_list_moves(const Sample& sample) {
    const auto has_move = [](const std::string& line) {
        return std::ranges::any_of(words(line), looks_like_move);
    };
    return std::ranges::count_if(sample.lines, has_move) > 2;
}

/// Returns the total of a divide in Stockfish's form or perftree's, if the sample is one.
std::optional<Count> usual_total(const Sample& sample) {
    try {
        return parse_uci_perft(sample.lines).total;
    } catch (const UnreadableAnswer&) {
        return std::nullopt;
    }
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

/// Returns the lines as they are for any unknown command, whatever time or source line they name.
Lines as_for_any_command(Lines lines, const std::string& command) {
    const std::string word = name_of_command(command);
    for (std::string& line : lines) {
        if (!word.empty()) replace_all(line, word, made_up_word);
        std::erase_if(line, is_digit);
    }
    return lines;
}

/// Returns whether the command has a word of its own, such as `div` or `dperft`, and so is more
/// than another way to write the depth.
bool may_be_divide(const std::string& command, const std::string& perft) {
    const std::vector<std::string> common = words(perft + " go depth fen -d --depth");
    const auto is_own = [&](const std::string& word) {
        return std::ranges::count(common, word) == 0;
    };
    return command != perft && has_field(command, "fen") == has_field(perft, "fen") &&
           (perft.ends_with(command) || std::ranges::any_of(words(command), is_own));
}

/// Returns whether `other` only adds words to the command or puts words before its depth, which
/// would not keep the engine from the same search or count.
bool is_taken_for(const std::string& command, const std::string& other) {
    return words(other).front() == words(command).front() && !has_field(other, "fen") &&
           other.find("depth {depth}") == std::string::npos;
}

}  // namespace

CommandSearch::CommandSearch(std::vector<std::string> commands, std::vector<std::string> divides,
                             Waiting waiting, AttemptLog& log)
    : commands_(std::move(commands)),
      divides_(std::move(divides)),
      likely_commands_(commands_),
      waiting_(waiting),
      log_(log) {
    likely_commands_.resize(std::min(commands_.size(), likeliest_commands));
}

bool CommandSearch::settle(Quiz& quiz, std::size_t most_commands) {
    plain_ = plain_positions(quiz.generator(), rounds_of_positions, 2);
    if (plain_.size() < convincing_samples) return false;
    // The first samples must have both depths, to tell the depth from other small numbers.
    const auto deep = std::ranges::find(plain_, 2, &PlainPosition::depth);
    if (deep != plain_.end()) std::rotate(plain_.begin(), deep, deep + 1);
    plain_[1].depth = 1;

    std::optional<Found> found = find_perft(quiz, most_commands);
    if (!found) return false;
    if (!found->perft.lists_moves() && found->divide.send.empty())
        found->divide = find_divide(quiz, found->perft.send);
    quiz.engine().spec().dialogue.perft = found->perft;
    quiz.engine().spec().dialogue.divide = found->divide;
    if (trials_ > 1) quiz.engine().stop();  // a command that it does not know may have upset it
    return true;
}

std::optional<CommandSearch::Found> CommandSearch::find_perft(Quiz& quiz,
                                                              std::size_t most_commands) {
    position_was_refused_ = false;
    const auto first = std::ranges::find_if(
        plain_, [&](const PlainPosition& plain) { return quiz.prepare(plain.position); });
    if (first == plain_.end()) return std::nullopt;
    for (const std::string& command : std::vector(commands_)) {
        if (counts_on_standard_error_) break;
        if (position_was_refused_ && !has_field(command, "fen")) continue;
        if (std::ranges::count(commands_, command) == 0) continue;
        if (most_commands-- == 0) break;
        const Lines question = quiz.engine().question_text(command, {first->position}, 1);
        if (!tried_.emplace(quiz.variant().name(), question).second) continue;
        if (std::optional<Found> found = examine_command(quiz, command, false)) return found;
    }
    return std::nullopt;
}

CountCommand CommandSearch::find_divide(Quiz& quiz, const std::string& perft) {
    for (const std::string& command : std::vector(divides_)) {
        if (std::ranges::count(divides_, command) == 0 || !may_be_divide(command, perft)) continue;
        const std::optional<Found> other = examine_command(quiz, command, true);
        if (other && other->perft.lists_moves()) return other->perft;
        if (other && !other->divide.send.empty()) return other->divide;
    }
    return {};
}

Lines CommandSearch::numbers_for_nonsense(Quiz& quiz, const std::string& command,
                                          const Position& position, int depth) {
    LearningEngine& engine = quiz.engine();
    // Any program may die of arguments that were not meant for it, and `go` would start a search.
    if (engine.spec().protocol == one_run_protocol || command.starts_with("go ")) return {};
    ++trials_;
    CommandTrial nonsense(quiz, with_made_up_word(command), waiting_);
    try {
        std::ignore = nonsense.sample(position, depth);
        if (!nonsense.output().is_busy) return nonsense.lines_with_digits();
    } catch (const EngineFailure&) {
        // So the engine does know the real command.
    }
    engine.stop();
    return {};
}

std::optional<Trouble> CommandSearch::first_trouble(Quiz& quiz, CommandTrial& trial,
                                                    const Sample& sample,
                                                    const Position& position) {
    const RawOutput& output = trial.output();
    if (std::ranges::any_of(output.lines, is_search_report)) return Trouble::searches;
    if (shows_its_total(sample)) return std::nullopt;
    const std::optional<Count> total = usual_total(sample);
    if (!total && std::ranges::any_of(output.lines, is_best_move) && !may_list_moves(sample))
        return Trouble::searches;
    if (output.is_busy) return Trouble::hangs;
    if (has_number(output.errors, sample.total)) {
        counts_on_standard_error_ = true;
        return Trouble::wrong_numbers;
    }
    if (!may_list_moves(sample) && seems_to_reject(trial.command(), sample.lines))
        return Trouble::rejects;
    const Lines numbers = trial.lines_with_digits();
    if (numbers.empty()) {
        note_silence(trial.command());
        return Trouble::silent;
    }
    const Lines control = numbers_for_nonsense(quiz, trial.command(), position, sample.depth);
    if (as_for_any_command(numbers, trial.command()) ==
        as_for_any_command(control, trial.command()))
        return Trouble::rejects;
    // A wrong count that is the same at depth 1 is that of the command's default depth.
    if (total > Count{0} && sample.depth > 1 && usual_total(trial.sample(position, 1)) == total)
        return Trouble::ignores_depth;
    return std::nullopt;
}

std::vector<Sample> CommandSearch::samples_of(Quiz& quiz, CommandTrial& trial, bool needs_moves) {
    const std::string& command = trial.command();
    const std::string title = in_quotes(command);
    const std::size_t most_failures = failures_allowed(quiz.variant().name(), command);
    const auto counts_the_start = [&](const Sample& sample) {
        const Position start = start_position(quiz.generator().rules());
        return !shows_its_total(sample) &&
               has_number(sample.lines, perft(quiz.generator(), start, sample.depth));
    };
    std::vector<Sample> samples;
    std::size_t failures = 0;
    for (const PlainPosition& plain : plain_) {
        const bool is_first = samples.size() == failures;
        try {
            Sample sample = trial.sample(plain.position, plain.depth);
            const std::optional<Trouble> trouble =
                is_first ? first_trouble(quiz, trial, sample, plain.position) : std::nullopt;
            if (is_first)
                log_.add({title, trouble.value_or(Trouble::wrong_numbers), trial.transcript()});
            if (trouble) {
                give_up(command, *trouble);
                if (trial.output().is_busy || command.starts_with("go ")) quiz.engine().stop();
                return {};
            }
            // Whether the ping flushes a count of another thread may be a race.
            if (trial.lines_with_digits().empty()) note_silence(command);
            samples.push_back(std::move(sample));
        } catch (const CannotAsk&) {
            ++failures;
            samples.push_back({.total = ~Count{0}});  // a total that no line holds
            continue;
        } catch (const EngineFailure& failure) {
            const Trouble trouble = failure.is_hang() ? Trouble::hangs : Trouble::ends;
            log_.add(title, trouble, failure);
            const bool was_set_up = quiz.engine().is_set_up();
            quiz.engine().stop();
            if (!failure.is_hang() &&
                (++failures < most_failures || std::ranges::any_of(samples, shows_its_total))) {
                samples.push_back({.total = ~Count{0}});
                continue;
            }
            position_was_refused_ =
                position_was_refused_ || (!was_set_up && failures >= samples.size());
            // Such a crash is about the command, and would come in another variant too.
            const bool is_unknown = !is_likely(command) && !has_field(command, "fen");
            if (was_set_up && (failure.is_hang() || is_unknown)) give_up(command, trouble);
            if (!was_set_up && failure.is_hang()) count_hang();
            return {};
        }
        const Sample& last = samples.back();
        if (is_first) {
            if (needs_moves && !may_list_moves(last)) break;
        } else if (const Sample& before = samples[samples.size() - 2];
                   last.depth != before.depth &&
                   numbers_in(last.lines) == numbers_in(before.lines)) {
            // The output follows neither the position nor the depth.
            if (has_field(command, "fen") && !last.lines.empty())
                give_up(command, Trouble::wrong_numbers);
            break;
        }
        if (trial.output().is_busy && !shows_its_total(last)) {
            count_hang();
            break;
        }
        if (samples.size() == convincing_samples && std::ranges::all_of(samples, counts_the_start))
            break;
        if (samples.size() <= convincing_samples) continue;
        const std::size_t right =
            std::max(find_total_pattern(samples).right, find_move_pattern(samples, {}).right);
        const bool is_fruitless = samples.size() >= failures + most_fruitless_samples && right == 0;
        const bool is_enough = right > convincing_samples;
        if (is_fruitless || is_enough || trial.output().is_busy) break;
    }
    return samples;
}

std::optional<CommandSearch::Found> CommandSearch::examine_command(Quiz& quiz,
                                                                   const std::string& command,
                                                                   bool needs_moves) {
    ++trials_;
    log_.begin(in_quotes(command) + " in " + quiz.variant().name());
    CommandTrial trial(quiz, command, waiting_);
    std::vector<Sample> samples = samples_of(quiz, trial, needs_moves);
    if (samples.empty()) return std::nullopt;
    const auto with_command = [&](const FoundPatterns& found) {
        return found.right >= convincing_samples ? trial.command_with(found.patterns)
                                                 : CountCommand{};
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
        if (has_usual_form(samples, plain_, is_near)) return Found{trial.command_with({})};
        const CountCommand summed = with_command(find_move_pattern(samples, {}));
        if (!summed.send.empty()) return Found{summed};
        if (command.starts_with("go ") || trial.output().is_busy) quiz.engine().stop();
        return std::nullopt;
    }

    int depth = 2;
    const auto answered =
        std::ranges::find_if(samples, [](const Sample& one) { return !one.lines.empty(); });
    const Position& position = plain_[answered - samples.begin()].position;
    while (depth < deepest_sample && perft(quiz.generator(), position, depth) < large_count)
        ++depth;
    try {
        samples.push_back(trial.sample(position, depth));
    } catch (const NoCount&) {
        quiz.engine().stop();  // that position is not plain at this depth
    }
    FoundPatterns total = find_total_pattern(samples);
    total.patterns.total_at_depth_1 = wording_at_depth_1(quiz, trial, samples, total.patterns);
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
    if (has_usual_form(samples, plain_, names_squares)) return Found{trial.command_with({})};
    return Found{with_command(total), with_command(find_move_pattern(samples, {}))};
}

std::string CommandSearch::wording_at_depth_1(Quiz& quiz, CommandTrial& trial,
                                              const std::vector<Sample>& samples,
                                              const CountCommand& known) {
    std::vector<Sample> shallow;
    std::ranges::copy_if(samples, std::back_inserter(shallow),
                         [](const Sample& sample) { return sample.depth == 1; });
    if (find_pattern_for_depth_1(shallow, known).empty()) return "";
    // One sample may hold its count by chance.
    try {
        for (std::size_t i = 0; i < convincing_samples; ++i)
            shallow.push_back(trial.sample(plain_[i].position, 1));
    } catch (const NoCount&) {
        quiz.engine().stop();
        return "";
    }
    return find_pattern_for_depth_1(shallow, known);
}

std::size_t CommandSearch::failures_allowed(const std::string& variant,
                                            const std::string& command) {
    // An unlikely command has its second chance only once, and a likely one once in each variant.
    const bool is_new = examined_.emplace(is_likely(command) ? variant : "", command).second;
    if (!is_new) return 1;
    return is_likely(command) ? most_failures_of_a_likely_command
                              : most_failures_of_another_command;
}

bool CommandSearch::is_likely(const std::string& command) const {
    return std::ranges::count(likely_commands_, command) != 0;
}

void CommandSearch::note_silence(const std::string& command) {
    if (std::ranges::count(silent_, command) == 0)
        silent_.insert(is_likely(command) ? silent_.begin() : silent_.end(), command);
}

void CommandSearch::give_up(const std::string& command, Trouble trouble) {
    // Such a command may have refused the FEN of another game, and has no start position to count.
    const bool is_quick = trouble == Trouble::silent || trouble == Trouble::wrong_numbers;
    if (is_quick && is_likely(command) && has_field(command, "fen")) return;
    // An engine that starts a search for one unknown `go` command does so for all of them.
    const bool has_begun_work = trouble == Trouble::searches || trouble == Trouble::hangs ||
                                trouble == Trouble::ignores_depth;
    const auto is_dropped = [&](const std::string& other) {
        return other == command || (has_begun_work && is_taken_for(command, other));
    };
    std::erase_if(commands_, is_dropped);
    std::erase_if(divides_, is_dropped);
    if (trouble == Trouble::searches || trouble == Trouble::rejects ||
        trouble == Trouble::ignores_depth)
        lacking_.push_back(command);
    if (trouble == Trouble::hangs) count_hang();
}

void CommandSearch::count_hang() {
    if (++hangs_ < waiting_.most_hangs) return;
    commands_.clear();
    divides_.clear();
}

}  // namespace legwork::harness
