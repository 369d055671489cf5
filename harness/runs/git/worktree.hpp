#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "harness/runs/git/repository.hpp"

/// Writes the files of a repository, with its submodules, into a scratch folder. The folder becomes
/// a repository of its own that borrows the source's objects, so a build may run git in it. The
/// source's files, index, refs and settings stay as they are. Functions throw InputError.
namespace legwork::harness {

using PathSet = std::set<std::filesystem::path>;

/// Replaces whatever the folder held. `source` is at the top of its checkout.
void write_commit(const Repository& source, const std::string& commit,
                  const std::filesystem::path& folder);

/// The same for the checkout as it is now: with changes that are not committed, and the untracked
/// files that git does not ignore, except those that would land on a path in `left_out`.
void write_checkout(const Repository& source, const std::filesystem::path& folder,
                    const PathSet& left_out);

}  // namespace legwork::harness
