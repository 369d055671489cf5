#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "harness/runs/git/repository.hpp"
#include "harness/runs/git/scratch_folder.hpp"
#include "harness/runs/git/worktree.hpp"
#include "legwork/setting.hpp"

namespace legwork::harness {

struct BuildRecipe {
    std::vector<std::string> commands;  // no shell reads them
    double seconds = 1800;              // for each
};

struct BuildFailure {
    std::string cause;  // such as "'make' exited with status 2"
    std::string last_lines;
};

/// A temporary worktree in which any version of the user's repository can be built.
class ScratchBuild {
public:
    ScratchBuild(const Repository& source, BuildRecipe recipe);

    /// From clean, so that no program is left over from another commit.
    [[nodiscard]] std::optional<BuildFailure> build(const std::string& commit);
    /// Builds the user's checkout as it is now, with the changes that are not committed. An
    /// untracked file is left out if the build of `other` made one of its name.
    [[nodiscard]] std::optional<BuildFailure> build_checkout(const ScratchBuild& other);

    [[nodiscard]] const Repository& source() const { return source_; }
    /// It exists once a build has begun.
    [[nodiscard]] const Repository& clone() const { return clone_; }

    /// What stands here for a path of the user's checkout. One outside that stays as it is.
    [[nodiscard]] std::string counterpart(const std::string& path) const;
    /// The tree of an engine file, with a `command` and `options` that name this worktree wherever
    /// they named the user's checkout.
    [[nodiscard]] Setting relocated(Setting engine) const;
    /// With this worktree's path wherever the text has that of the user's checkout.
    [[nodiscard]] std::string relocated_text(std::string text) const;
    /// Whether the path, with its links followed, is in the worktree.
    [[nodiscard]] bool holds(const std::filesystem::path& path) const;
    /// Whether the file has been written since this object was made.
    [[nodiscard]] bool may_have_built(const std::filesystem::path& file) const;

private:
    [[nodiscard]] std::string relocated_word(const std::string& word) const;
    [[nodiscard]] std::optional<BuildFailure> run_recipe();

    BuildRecipe recipe_;
    Repository source_;
    ScratchFolder folder_;
    Repository clone_;
    PathSet files_before_build_;
    std::filesystem::file_time_type created_ = std::filesystem::file_time_type::clock::now();
};

}  // namespace legwork::harness
