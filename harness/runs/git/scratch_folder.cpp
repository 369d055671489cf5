#include "harness/runs/git/scratch_build.hpp"

#include <fstream>
#include <future>
#include <random>
#include <stdexcept>
#include <string>

namespace legwork::harness {
namespace {

constexpr const char* scratch_prefix = "legwork-build-";
/// A folder gets this file once its lock is held. No folder without the file is ever removed.
constexpr const char* scratch_mark = "locked-while-in-use";

bool is_scratch_locked(const std::filesystem::path& folder) {
    // On another thread, since Windows lets a thread take a lock that it already holds.
    std::future<bool> answer = std::async(std::launch::async, [&] {
        try {
            const FileLock lock(folder.string(), [] { throw std::runtime_error("in use"); });
            return false;
        } catch (const std::runtime_error&) {
            return true;
        }
    });
    return answer.get();
}

/// Removes the mark last, so that a later run finishes a removal that was cut short.
void remove_scratch(const std::filesystem::path& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;) {
        if (entry->path().filename() != scratch_mark) remove_all(entry->path(), error);
        if (!error) entry.increment(error);
    }
    if (!error) remove_all(folder, error);
}

void remove_abandoned_scratch(const std::filesystem::path& parent) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(parent, ignored)) {
        if (entry.path().filename().string().starts_with(scratch_prefix) &&
            !entry.is_symlink(ignored) && exists(entry.path() / scratch_mark, ignored) &&
            !is_scratch_locked(entry.path())) {
            remove_scratch(entry.path());
        }
    }
}

}  // namespace

ScratchFolder::ScratchFolder() {
    const std::filesystem::path parent = canonical(std::filesystem::temp_directory_path());
    remove_abandoned_scratch(parent);
    std::random_device random;
    do {
        path_ = parent / (scratch_prefix + std::to_string(random()));
    } while (!create_directory(path_));
    permissions(path_, std::filesystem::perms::owner_all);
    lock_.emplace(path_.string(), [] {});
    // Where the file system has no locks, nobody could tell that the folder is still in use.
    if (is_scratch_locked(path_)) std::ofstream(path_ / scratch_mark).flush();
    // The system's folder for temporary files may be inside the checkout that will be copied.
    std::ofstream(path_ / ".gitignore") << "*\n";
}

ScratchFolder::~ScratchFolder() {
    remove_scratch(path_);
}

}  // namespace legwork::harness
