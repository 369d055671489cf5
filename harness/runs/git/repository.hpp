#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace legwork::harness {

/// What git or a build command is given besides its arguments.
struct ToolInput {
    std::string text;                              // its standard input
    std::map<std::string, std::string> variables;  // unset afterwards, whatever they were before
};

/// The result of running git or a build command. Of very long output, only the end is kept.
struct ToolRun {
    std::string output;
    std::string errors;
    std::string failure;  // such as "exited with status 2"; empty if the command succeeded
};

/// Runs a command in `folder`. Throws Interrupted after a stop request.
[[nodiscard]] ToolRun run_tool(std::vector<std::string> command, const std::string& folder,
                               double timeout_seconds, const ToolInput& input = {});

enum class CommitVerdict : std::uint8_t { good, bad, untestable };

/// The git repository around a folder. Functions throw InputError if git fails.
class Repository {
public:
    /// Finds the repository around the current folder.
    Repository();
    explicit Repository(std::string folder) : folder_(std::move(folder)) {}

    /// Runs git, and returns its output without the last line end.
    std::string git(const std::vector<std::string>& arguments, const ToolInput& input = {}) const;
    /// Runs git, and does not throw if git fails.
    ToolRun try_git(std::vector<std::string> arguments, const ToolInput& input = {}) const;
    [[nodiscard]] bool succeeds(std::vector<std::string> arguments) const {
        return try_git(std::move(arguments)).failure.empty();
    }
    /// Runs a git command that has `-z`, and returns the entries that it prints.
    [[nodiscard]] std::vector<std::string> entries(const std::vector<std::string>& arguments) const;

    /// Returns the folder in which git runs.
    [[nodiscard]] std::filesystem::path folder() const;
    /// Returns where the repository keeps a part of itself, such as "objects".
    [[nodiscard]] std::filesystem::path git_path(const std::string& part) const;
    /// Returns the commits whose parents a shallow clone lacks.
    [[nodiscard]] std::vector<std::string> shallow_commits() const;

    /// Returns the full hash of a revision's commit.
    [[nodiscard]] std::string commit(const std::string& revision) const;
    /// Returns the commit's hash, cut to `digits`, and its subject.
    [[nodiscard]] std::string title(const std::string& commit, int digits = 8) const;

    /// Runs `git bisect` without touching the worktree. Returns the first commit that is known to
    /// be bad, followed by the untestable commits that could be the first bad one instead.
    [[nodiscard]] std::vector<std::string> bisect(
        const std::string& good, const std::string& bad,
        const std::function<CommitVerdict(const std::string& commit)>& test) const;

private:
    std::string folder_;
};

}  // namespace legwork::harness
