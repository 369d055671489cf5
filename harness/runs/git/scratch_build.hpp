#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/runs/git/repository.hpp"
#include "harness/system/files.hpp"
#include "legwork/setting.hpp"

namespace legwork::harness {

/// A new folder among the system's temporary files, which is removed with this object. If the
/// process is killed first, the next process that makes a scratch folder removes it.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    /// The path is absolute, and has no symbolic links.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    std::optional<FileLock> lock_;  // tells other processes that the folder is in use
};

using PathSet = std::set<std::filesystem::path>;

/// Replaces the contents of `folder` with the files of a commit, submodules included. The folder
/// becomes a repository that borrows the objects of `source`, so a build may run git there.
/// `source` must be the top of its checkout; its files, index, refs and settings stay as they are.
void write_commit(const Repository& source, const std::string& commit,
                  const std::filesystem::path& folder);

/// The same for the checkout as it is now: with uncommitted changes, and with the untracked files
/// that git does not ignore, except those that would land on a path in `left_out`.
void write_checkout(const Repository& source, const std::filesystem::path& folder,
                    const PathSet& left_out);

struct BuildRecipe {
    std::vector<std::string> commands;  // split into words, without a shell
    double seconds = 1800;              // the time limit of each command
};

struct BuildFailure {
    std::string cause;  // such as "'make' exited with status 2"
    std::string last_lines;
};

/// A temporary worktree in which any version of the user's repository can be built.
class ScratchBuild {
public:
    ScratchBuild(const Repository& source, BuildRecipe recipe);

    /// Builds a commit from clean, so that no program is left over from another commit.
    [[nodiscard]] std::optional<BuildFailure> build(const std::string& commit);
    /// Builds the user's checkout as it is now, with uncommitted changes. An untracked file is left
    /// out if the build in `other` produced a file of that name.
    [[nodiscard]] std::optional<BuildFailure> build_checkout(const ScratchBuild& other);

    [[nodiscard]] const Repository& source() const { return source_; }
    /// The clone exists once a build has begun.
    [[nodiscard]] const Repository& clone() const { return clone_; }

    /// Maps a path in the user's checkout to this worktree. A path outside is only made absolute.
    [[nodiscard]] std::string counterpart(const std::string& path) const;
    /// Returns an engine file's settings, with the paths in `command` and `options` mapped so.
    [[nodiscard]] Setting relocated(Setting engine) const;
    /// Returns the text with the checkout's path replaced by this worktree's.
    [[nodiscard]] std::string relocated_text(std::string text) const;
    /// Returns whether the path, with its links followed, is in the worktree.
    [[nodiscard]] bool holds(const std::filesystem::path& path) const;
    /// Returns whether the file has been written since this object was made.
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
