#include "harness/runs/git/tool_run.hpp"

#include "analysis/counting/stopwatch.hpp"
#include "harness/engines/process/command_words.hpp"
#include "harness/system/environment.hpp"
#include "harness/system/stop.hpp"
#include "harness/system/system.hpp"
#include "legwork/input_error.hpp"
#include "legwork/perft.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

void keep_end(std::string& text, const std::string& more) {
    constexpr std::size_t most_kept = 32 << 20;
    text += more;
    if (text.size() > 2 * most_kept) text.erase(0, text.size() - most_kept);
}

/// Has the variables of one run in the environment for as long as it lives.
class ToolEnvironment {
public:
    explicit ToolEnvironment(const ToolInput& input) : input_(input) {
        for (const auto& [name, value] : input_.variables) set_in_environment(name, value);
    }
    ToolEnvironment(const ToolEnvironment&) = delete;
    ToolEnvironment& operator=(const ToolEnvironment&) = delete;
    ~ToolEnvironment() {
        for (const auto& [name, value] : input_.variables) remove_from_environment(name);
    }

private:
    const ToolInput& input_;
};

}  // namespace

ToolRun run_tool(std::vector<std::string> command, const std::string& folder, Seconds patience,
                 const ToolInput& input) {
    const ToolEnvironment environment(input);
    std::string_view unsent = input.text;
    ToolRun run;
    try {
        command.front() = find_program(command.front(), folder);
        ChildProcess process(command, Streams::pipes, folder);
        // Not until the pipes close: a compiler's cache may leave a server behind that holds them.
        for (const Stopwatch clock; run.trouble.empty();) {
            if (stop_flag()) throw Interrupted();
            const std::optional<ProcessEnd> end = process.end();
            if (unsent.empty()) process.close_input();
            const auto traffic = process.transfer(unsent, std::chrono::milliseconds(end ? 0 : 5));
            if (traffic) {
                unsent.remove_prefix(traffic->written);
                keep_end(run.output, traffic->output);
                keep_end(run.errors, traffic->errors);
            } else if (end) {
                if (!end->is_clean()) run.trouble = how_it_ended(*end);
                break;
            }
            if (clock.seconds() > patience.count())
                run.trouble = "took over " + reports::duration_text(patience.count());
        }
    } catch (const InputError& error) {
        run.trouble = std::string("did not start: ") + error.what();
    }
    return run;
}

}  // namespace legwork::harness
