#include "harness/runs/git/repository.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "analysis/counting/stopwatch.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/process/command_words.hpp"
#include "harness/system/child_process.hpp"
#include "harness/system/stop.hpp"
#include "harness/system/system.hpp"
#include "legwork/input_error.hpp"
#include "legwork/perft.hpp"
#include "reports/text/numbers.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

void keep_end(std::string& text, const std::string& more) {
    constexpr std::size_t most_kept = 32 << 20;
    text += more;
    if (text.size() > 2 * most_kept) text.erase(0, text.size() - most_kept);
}

}  // namespace

ToolRun run_tool(std::vector<std::string> command, const std::string& folder,
                 double timeout_seconds, const ToolInput& input) {
    ToolRun run;
    std::optional<ChildProcess> process;
    for (const auto& [name, value] : input.variables) set_in_environment(name, value);
    try {
        command.front() = find_program(command.front(), folder);
        process.emplace(command, Streams::pipes, folder);
    } catch (const InputError& error) {
        run.failure = std::string("did not start: ") + error.what();
    }
    for (const auto& [name, value] : input.variables) set_in_environment(name, std::nullopt);

    std::string_view unsent = input.text;
    // Wait for the process and not for its pipes, which a compiler cache's server may keep open.
    for (const Stopwatch clock; process && run.failure.empty();) {
        if (stop_flag()) throw Interrupted();
        const std::optional<ProcessEnd> end = process->end();
        if (unsent.empty()) process->close_input();
        const auto traffic = process->transfer(unsent, std::chrono::milliseconds(end ? 0 : 5));
        if (traffic) {
            unsent.remove_prefix(traffic->written);
            keep_end(run.output, traffic->output);
            keep_end(run.errors, traffic->errors);
        } else if (end) {
            if (!end->is_clean()) run.failure = how_it_ended(*end);
            break;
        }
        if (clock.seconds() > timeout_seconds)
            run.failure = "took over " + reports::duration_text(timeout_seconds);
    }
    return run;
}

Repository::Repository() {
    folder_ = git({"rev-parse", "--show-toplevel"}) + '/' + git({"rev-parse", "--show-prefix"});
    // Inside a git hook these variables are set. With them, a checkout in a scratch clone would
    // change the user's own files.
    for (const std::string& name : words(git({"rev-parse", "--local-env-vars"}))) {
        if (!name.starts_with("GIT_CONFIG")) set_in_environment(name, std::nullopt);
    }
}

ToolRun Repository::try_git(std::vector<std::string> arguments, const ToolInput& input) const {
    constexpr double timeout_seconds = 600;
    arguments.insert(arguments.begin(), "git");
    return run_tool(std::move(arguments), folder_, timeout_seconds, input);
}

std::string Repository::git(const std::vector<std::string>& arguments,
                            const ToolInput& input) const {
    ToolRun run = try_git(arguments, input);
    if (!run.failure.empty()) {
        const auto subcommand = std::ranges::find_if(arguments, [](const std::string& word) {
            return !word.starts_with('-') && word.find('=') == std::string::npos;
        });
        throw InputError("git " + *subcommand + " " + run.failure +
                         (run.errors.empty() ? "" : ": " + std::string(trimmed(run.errors))));
    }
    if (run.output.ends_with('\n')) run.output.pop_back();
    return run.output;
}

std::vector<std::string> Repository::entries(const std::vector<std::string>& arguments) const {
    std::vector<std::string> all = split(git(arguments), '\0');
    std::erase(all, "");
    return all;
}

std::filesystem::path Repository::folder() const {
    return file_path(folder_);
}

std::filesystem::path Repository::git_path(const std::string& part) const {
    return folder() / file_path(git({"rev-parse", "--git-path", part}));
}

std::vector<std::string> Repository::shallow_commits() const {
    const std::filesystem::path list = git_path("shallow");
    return exists(list) ? words(read_text_file(list.string())) : std::vector<std::string>();
}

std::string Repository::commit(const std::string& revision) const {
    const ToolRun run =
        try_git({"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"});
    if (!run.failure.empty()) {
        throw InputError(
            "the repository has no commit " + in_quotes(revision) +
            (shallow_commits().empty()
                 ? ""
                 : "; it is a shallow clone, so fetch that commit first, as with 'git "
                   "fetch --depth=1 origin BRANCH:BRANCH' or 'git fetch --unshallow'"));
    }
    return std::string(trimmed(run.output));
}

std::string Repository::title(const std::string& commit, int digits) const {
    return commit.substr(0, digits) + " " +
           git({"log", "-1", "--no-show-signature", "--format=%s", commit, "--"});
}

std::vector<std::string> Repository::bisect(
    const std::string& good, const std::string& bad,
    const std::function<CommitVerdict(const std::string& commit)>& test) const {
    // Git states its result as prose in the user's language, so the suspects are listed separately.
    std::vector<std::string> listing{"rev-list", bad, "--topo-order", '^' + good};
    std::set<std::string> tested{bad};
    while (true) {
        std::vector<std::string> suspects = words(git(listing));
        if (std::ranges::all_of(suspects, [&](const auto& one) { return tested.contains(one); }))
            return suspects;
        if (tested.size() == 1) git({"bisect", "start", "--no-checkout", bad, good, "--"});
        const std::string next = commit("BISECT_HEAD");
        if (!tested.insert(next).second) throw InputError("git bisect offers " + next + " again");
        const CommitVerdict verdict = test(next);
        if (verdict == CommitVerdict::good) listing.push_back('^' + next);
        if (verdict == CommitVerdict::bad) listing[1] = next;
        // This command fails once only untestable commits are left.
        constexpr std::array terms{"good", "bad", "skip"};
        try_git({"bisect", terms.at(static_cast<std::size_t>(verdict)), next});
    }
}

}  // namespace legwork::harness
