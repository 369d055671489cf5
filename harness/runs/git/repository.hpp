#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/runs/git/tool_run.hpp"

namespace legwork::harness {

/// The git repository around a folder. Functions throw InputError if git fails.
class Repository {
public:
    /// The one around the current folder.
    Repository();
    explicit Repository(std::string folder) : folder_(std::move(folder)) {}

    /// Its output, without the last line end.
    std::string git(const std::vector<std::string>& arguments, const ToolInput& input = {}) const;
    [[nodiscard]] ToolRun try_git(std::vector<std::string> arguments,
                                  const ToolInput& input = {}) const;
    /// The entries that a command with `-z` prints.
    [[nodiscard]] std::vector<std::string> entries(const std::vector<std::string>& arguments) const;

    /// Where git runs.
    [[nodiscard]] std::filesystem::path folder() const;
    /// Where the repository keeps a part of itself, such as "objects".
    [[nodiscard]] std::filesystem::path git_path(const std::string& part) const;
    /// The commits whose parents a shallow clone lacks.
    [[nodiscard]] std::vector<std::string> shallow_commits() const;

    /// The full name of the commit.
    [[nodiscard]] std::string commit(const std::string& revision) const;
    /// The commit's name, cut to so many digits, and its subject.
    [[nodiscard]] std::string title(const std::string& commit, int digits = 8) const;

private:
    std::string folder_;
};

}  // namespace legwork::harness
