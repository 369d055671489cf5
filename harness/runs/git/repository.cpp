#include "harness/runs/git/repository.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "harness/system/system.hpp"
#include "legwork/input_error.hpp"
#include "variants/file_path.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {

Repository::Repository() {
    folder_ = git({"rev-parse", "--show-toplevel"}) + '/' + git({"rev-parse", "--show-prefix"});
    // A hook has these set, and through them a checkout in a scratch clone would change the user's.
    for (const std::string& name : words(git({"rev-parse", "--local-env-vars"}))) {
        if (!name.starts_with("GIT_CONFIG")) remove_from_environment(name);
    }
}

ToolRun Repository::try_git(std::vector<std::string> arguments, const ToolInput& input) const {
    constexpr Seconds patience{600};
    arguments.insert(arguments.begin(), "git");
    return run_tool(std::move(arguments), folder_, patience, input);
}

std::string Repository::git(const std::vector<std::string>& arguments,
                            const ToolInput& input) const {
    ToolRun run = try_git(arguments, input);
    if (!run.trouble.empty()) {
        const auto subcommand = std::ranges::find_if(arguments, [](const std::string& word) {
            return !word.starts_with('-') && word.find('=') == std::string::npos;
        });
        throw InputError("git " + *subcommand + " " + run.trouble +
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
    if (!run.trouble.empty()) {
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

}  // namespace legwork::harness
