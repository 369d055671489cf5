#include "harness/runs/git/scratch_build.hpp"

#include <map>

#include "engine/core/text.hpp"
#include "harness/system/console.hpp"
#include "harness/system/files.hpp"
#include "legwork/input_error.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

namespace fs = std::filesystem;

bool is_git_checkout(const fs::path& folder) {
    return is_directory(symlink_status(folder)) && exists(folder / ".git");
}

/// Returns the URL to which the relative URLs of submodules refer.
std::string upstream_url(const Repository& source) {
    const ToolRun remote = source.try_git({"ls-remote", "--get-url"});
    if (!remote.failure.empty()) return source.folder().string();
    const std::string url(trimmed(remote.output));
    return url.starts_with('.') ? (source.folder() / file_path(url)).lexically_normal().string()
                                : url;
}

/// Does the work of `git clone --shared --no-checkout`, which fails for a shallow or partial clone.
void borrow_repository(const Repository& source, const Repository& copy) {
    copy.git({"init", "--quiet", "--template=",
              "--object-format=" + source.git({"rev-parse", "--show-object-format"})});
    const fs::path own = copy.folder() / ".git";
    write_atomically((own / "objects/info/alternates").string(),
                     canonical(source.git_path("objects")).generic_string() + '\n');
    if (const fs::path shallow = source.git_path("shallow"); exists(shallow))
        copy_file(shallow, own / "shallow");
    copy.git({"config", "remote.origin.url", upstream_url(source)});
    copy.git({"config", "core.hooksPath", (own / "hooks").string()});
    // Builds take their version from tags, and a replaced commit changes the history.
    const std::string refs = source.git(
        {"for-each-ref", "--format=update %(refname) %(objectname)", "refs/tags", "refs/replace"});
    if (!refs.empty()) copy.git({"update-ref", "--stdin"}, {.text = refs + '\n'});
}

/// Writes the commit's files, without its submodules.
Repository write_own_files(const Repository& source, const std::string& commit,
                           const fs::path& folder) {
    Repository copy(folder.string());
    const fs::path own = folder / ".git";
    create_directories(folder);
    for (const fs::path& entry : PathSet(fs::directory_iterator(folder), {})) {
        if (entry != own) remove_all(entry);
    }
    if (!exists(own)) borrow_repository(source, copy);
    fs::remove(own / "index");
    // The source's git writes the files, with the copy's index. Only the source has the remotes
    // and credentials that a partial clone needs, and the filters and stored files of LFS.
    source.git({"-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "-c",
                "core.fsmonitor=", "-c", "core.hooksPath=" + (own / "hooks").string(),
                "--work-tree=" + folder.string(), "read-tree", "--reset", "-u",
                "--no-recurse-submodules", commit},
               {.variables = {{"GIT_INDEX_FILE", (own / "index").string()}}});
    copy.git({"update-ref", "--no-deref", "HEAD", commit});
    return copy;
}

/// Returns each submodule's commit, by the submodule's path.
std::map<std::string, std::string> submodules_of(const Repository& repository) {
    std::map<std::string, std::string> commits;
    for (const std::string& entry : repository.entries({"ls-files", "-z", "--stage"})) {
        if (entry.starts_with("160000 "))
            commits[entry.substr(entry.find('\t') + 1)] = words(entry).at(1);
    }
    return commits;
}

/// Returns whether the repository has the commit, after fetching it if need be. No ref is moved.
bool has_or_fetches(const Repository& repository, const std::string& commit) {
    return repository.succeeds({"cat-file", "-e", commit}) ||
           repository.succeeds({"fetch", "--quiet", "--no-tags", "--no-write-fetch-head",
                                "--no-auto-gc", "--no-recurse-submodules", "origin", commit});
}

void write_submodule(const Repository& source, const Repository& copy, const std::string& path,
                     const std::string& commit) {
    const Repository local((source.folder() / file_path(path)).string());
    const bool is_in_use = is_git_checkout(local.folder());
    if (is_in_use && has_or_fetches(local, commit))
        return write_commit(local, commit, copy.folder() / file_path(path));
    try {
        copy.git({"--literal-pathspecs", "submodule", "--quiet", "update", "--init", "--recursive",
                  "--force", "--", path});
    } catch (const InputError& error) {
        if (is_in_use) throw;
        print_note(
            {{},
             "the submodule " + path +
                 " is not checked out and cannot be fetched, so the build goes on without it: " +
                 error.what()});
    }
}

void copy_from_checkout(const fs::path& from, const fs::path& to, const PathSet& left_out) {
    const fs::file_status status = symlink_status(from);
    create_directories(to.parent_path());
    if (is_symlink(status)) {
        copy_symlink(from, to);
    } else if (is_regular_file(status)) {
        copy_file(from, to);
    } else if (const Repository inner(from.string());
               is_git_checkout(from) && inner.succeeds({"rev-parse", "--verify", "HEAD"})) {
        write_checkout(inner, to, left_out);
    }
}

}  // namespace

void write_commit(const Repository& source, const std::string& commit, const fs::path& folder) {
    const Repository copy = write_own_files(source, commit, folder);
    for (const auto& [path, pinned] : submodules_of(copy))
        write_submodule(source, copy, path, pinned);
}

void write_checkout(const Repository& source, const fs::path& folder, const PathSet& left_out) {
    const std::string head = source.commit("HEAD");
    const Repository copy = write_own_files(source, head, folder);
    const auto original = [&](const std::string& path) {
        return source.folder() / file_path(path);
    };
    // Unlike `git diff` and `git status`, this does not write to the source's index.
    const auto changed = [&](const std::string& kinds) {
        const std::vector<std::string> paths =
            source.entries({"diff-index", "-z", "--name-only", "--ignore-submodules=dirty",
                            "--diff-filter=" + kinds, head, "--"});
        return std::set(paths.begin(), paths.end());
    };
    const std::set<std::string> deleted = changed("D");
    std::set<std::string> to_copy = changed("d");
    for (const std::string& entry : source.entries({"ls-files", "-z", "-v"})) {
        // A tag other than H is assume-unchanged or skip-worktree: git hides changes to that file.
        const std::string path = entry.substr(2);
        if (entry.front() != 'H' && exists(original(path))) to_copy.insert(path);
    }
    for (const auto& [path, pinned] : submodules_of(copy)) {
        if (is_git_checkout(original(path))) {
            to_copy.insert(path);
        } else if (!deleted.contains(path)) {
            write_submodule(source, copy, path, pinned);
        }
    }

    // All removals come first, and parents before their children, so none follows a symbolic link.
    std::set<std::string> outdated = deleted;
    outdated.insert(to_copy.begin(), to_copy.end());
    for (const std::string& path : outdated) remove_all(folder / file_path(path));
    for (const std::string& path : to_copy)
        copy_from_checkout(original(path), folder / file_path(path), left_out);

    for (std::string path : source.entries({"ls-files", "-z", "--others", "--exclude-standard"})) {
        if (path.ends_with('/')) path.pop_back();
        const fs::path target = folder / file_path(path);
        if (left_out.contains(target)) continue;
        remove_all(target);
        copy_from_checkout(original(path), target, left_out);
        // An old build product must look older than the sources that were just written.
        if (is_regular_file(symlink_status(target)))
            last_write_time(target, last_write_time(original(path)));
    }
}

}  // namespace legwork::harness
