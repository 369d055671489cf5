#include "harness/runs/git/scratch_build.hpp"

#include <algorithm>
#include <fstream>
#include <future>
#include <random>
#include <stdexcept>
#include <tuple>

#include "engine/core/text.hpp"
#include "harness/engines/process/command_words.hpp"
#include "legwork/input_error.hpp"
#include "variants/text_file.hpp"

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

std::string last_lines_of(const ToolRun& run) {
    constexpr std::ptrdiff_t most_lines = 20;
    const std::vector<std::string> lines =
        split(trimmed(trimmed(run.errors).empty() ? run.output : run.errors), '\n');
    return joined({lines.end() - std::min(most_lines, std::ssize(lines)), lines.end()}, "\n");
}

std::optional<std::filesystem::path> path_below(const std::filesystem::path& folder,
                                                const std::filesystem::path& path) {
    std::filesystem::path inside = path.lexically_relative(folder);
    if (inside.empty() || *inside.begin() == "..") return std::nullopt;
    return inside;
}

PathSet files_below(const std::filesystem::path& folder) {
    return {std::filesystem::recursive_directory_iterator(folder), {}};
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

ScratchBuild::ScratchBuild(const Repository& source, BuildRecipe recipe)
    : recipe_(std::move(recipe)),
      source_(canonical(file_path(source.git({"rev-parse", "--show-toplevel"}))).string()),
      clone_((folder_.path() / "worktree").string()) {
    for (const std::string& command : recipe_.commands) std::ignore = command_words(command);
}

std::optional<BuildFailure> ScratchBuild::build(const std::string& commit) {
    try {
        write_commit(source_, commit, clone_.folder());
    } catch (const InputError& error) {
        return BuildFailure{"its files could not be checked out", error.what()};
    }
    return run_recipe();
}

std::optional<BuildFailure> ScratchBuild::build_checkout(const ScratchBuild& other) {
    PathSet products;
    for (const std::filesystem::path& file : files_below(other.clone_.folder())) {
        if (!other.files_before_build_.contains(file))
            products.insert(clone_.folder() / file.lexically_relative(other.clone_.folder()));
    }
    write_checkout(source_, clone_.folder(), products);
    return run_recipe();
}

std::optional<BuildFailure> ScratchBuild::run_recipe() {
    files_before_build_ = files_below(clone_.folder());
    const std::string folder = counterpart(".");
    std::filesystem::create_directories(file_path(folder));
    for (const std::string& command : recipe_.commands) {
        std::vector<std::string> parts = command_words(command);
        for (std::string& word : parts) word = relocated_word(word);
        // A makefile's $(PWD) comes from the environment, and would be the user's checkout.
        const ToolRun run =
            run_tool(parts, folder, recipe_.seconds, {.variables = {{"PWD", folder}}});
        if (!run.failure.empty())
            return BuildFailure{in_quotes(command) + " " + run.failure, last_lines_of(run)};
    }
    return std::nullopt;
}

std::string ScratchBuild::counterpart(const std::string& path) const {
    // Links inside the checkout are not followed, since they may differ between versions.
    const std::filesystem::path whole = absolute(file_path(path));
    std::filesystem::path reached;
    for (const std::filesystem::path& part : whole) {
        reached /= part;
        std::error_code ignored;
        if (!path_below(source_.folder(), reached.lexically_normal()) || part == "..")
            reached = weakly_canonical(reached, ignored);
    }
    const auto inside = path_below(source_.folder(), reached.lexically_normal());
    if (!inside) return whole.string();
    return (*inside == "." ? clone_.folder() : clone_.folder() / *inside).string();
}

std::string ScratchBuild::relocated_word(const std::string& word) const {
    // The whole word may be a path, or its part after "NAME=".
    for (const std::size_t start : {std::size_t{0}, word.find('=') + 1}) {
        const std::string path = word.substr(start);
        if (!file_path(path).is_absolute()) continue;
        if (const std::string moved = counterpart(path); holds(file_path(moved)))
            return word.substr(0, start) + moved;
    }
    return relocated_text(word);  // such as "-I/path", or a script for a shell
}

std::string ScratchBuild::relocated_text(std::string text) const {
    const std::string from = source_.folder().string();
    const std::string to = clone_.folder().string();
    const auto is_in_name = [](char c) {
        return is_letter(c) || is_digit(c) || c == '.' || c == '-' || c == '_';
    };
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos;) {
        if (text.compare(at, to.size(), to) == 0) {
            at += to.size();  // the worktree may itself be inside the checkout
            continue;
        }
        // A flag such as "-I" may come before the path, but another folder may not.
        const std::size_t word = text.find_last_of(" \t\n\"'=:", at) + 1;
        const bool starts_path = word == at || (text[word] == '-' && at == word + 2);
        const bool is_whole = starts_path && !is_in_name(text[at + from.size()]);
        if (is_whole) text.replace(at, from.size(), to);
        at += is_whole ? to.size() : 1;
    }
    return text;
}

Setting ScratchBuild::relocated(Setting engine) const {
    const auto relocate_children = [&](Setting& parent) {
        for (Setting& child : parent.children) child.text = relocated_word(child.text);
    };
    if (engine.find("options") != nullptr) relocate_children(engine["options"]);
    if (engine.find("command") == nullptr) return engine;
    Setting& command = engine["command"];
    relocate_children(command);
    if (command.kind != Setting::Kind::text) return engine;
    // A path with spaces needs no quotes if it is the whole command.
    std::error_code ignored;
    const std::string whole = counterpart(command.text);
    std::vector<std::string> parts = is_regular_file(file_path(whole), ignored)
                                         ? std::vector{command.text}
                                         : command_words(command.text);
    const std::vector<std::string> given = parts;
    for (std::string& word : parts) word = relocated_word(word);
    if (parts != given) command.text = command_text(parts);
    return engine;
}

bool ScratchBuild::holds(const std::filesystem::path& path) const {
    std::error_code ignored;
    return path_below(clone_.folder(), weakly_canonical(path, ignored)).has_value();
}

bool ScratchBuild::may_have_built(const std::filesystem::path& file) const {
    const std::filesystem::file_time_type written = last_write_time(file);
    return written >= created_ && written <= std::filesystem::file_time_type::clock::now();
}

}  // namespace legwork::harness
