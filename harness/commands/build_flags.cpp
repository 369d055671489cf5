#include "harness/commands/build_flags.hpp"

#include <algorithm>
#include <fstream>

#include "engine/core/text.hpp"
#include "harness/engines/engine.hpp"
#include "harness/system/console.hpp"
#include "reports/formats/terminal.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

void refuse_failed_build(const std::string& title, const std::optional<BuildFailure>& failure) {
    if (!failure) return;
    for (const std::string& line : split(failure->last_lines, '\n'))
        print_aside(reports::terminal_line("| " + line));
    throw InputError("cannot build " + title + ": " + failure->cause);
}

/// Returns whether the program is a script that has the path of the user's checkout in its text.
bool script_names_checkout(const ScratchBuild& scratch, const std::filesystem::path& program) {
    std::string text(1 << 16, '\0');
    std::ifstream(program, std::ios::binary).read(text.data(), std::ssize(text));
    return text.starts_with("#!") && scratch.relocated_text(text) != text;
}

/// Returns whether an argument or an option is a path in the worktree, as an interpreter's script
/// is.
bool names_file_of(const ScratchBuild& scratch, const EngineSpec& engine) {
    std::vector<std::string> values(engine.command.begin() + 1, engine.command.end());
    for (const auto& [name, value] : engine.options) values.push_back(value);
    return std::ranges::any_of(values, [&](const std::string& value) {
        const std::string name = value.substr(value.find('=') + 1);
        const std::filesystem::path path = file_path(engine.folder) / file_path(name);
        std::error_code ignored;
        return !name.empty() && exists(path, ignored) && scratch.holds(path);
    });
}

/// Returns whether the engine works outside the worktree too. A command such as `cargo run` names
/// no file of the worktree, and yet fails anywhere else.
bool counts_in_empty_folder(EngineSpec engine, const std::vector<PlannedCase>& cases) {
    const ScratchFolder empty;
    engine.folder = empty.path().string();
    Engine moved(engine);
    try {
        for (const PlannedCase& planned : cases) {
            const Node node = planned.node();
            if (!moved.prepare(*planned.variant, node.root) &&
                moved.total(node, 1).value().total != 0)
                return true;
        }
    } catch (const std::runtime_error&) {
        // Any failure shows that the engine needs the worktree.
    }
    return false;
}

}  // namespace

void declare_build(Options& options, BuildRecipe& recipe) {
    options.texts(
        "--build", "CMD", recipe.commands,
        "The command that builds the engine, in a temporary worktree. It runs without a shell. "
        "Repeat the option for several steps, or leave it out if there is nothing to build.");
    options.number("--build-timeout", "SECONDS", recipe.seconds, 1, 1'000'000,
                   "How long a step of the build may take (default: 1800).");
}

void build_or_refuse(ScratchBuild& scratch, const std::string& commit) {
    const std::string title = scratch.source().title(commit);
    print_note({{}, "building " + title});
    refuse_failed_build(title, scratch.build(commit));
}

void build_checkout_or_refuse(ScratchBuild& scratch, const ScratchBuild& base) {
    print_note({{}, "building a copy of the checkout, with its uncommitted changes"});
    refuse_failed_build("the copy of the checkout", scratch.build_checkout(base));
}

void require_engine_of(const ScratchBuild& scratch, const EngineSpec& engine,
                       const std::vector<PlannedCase>& cases) {
    const std::string& name = engine.command.front();
    const std::filesystem::path program = file_path(name);
    const auto refuse = [&](const std::string& cause) {
        throw InputError(name + " " + cause +
                         ", so every version would run the same program; give --engine a path in "
                         "the repository, and have --build put the program there");
    };
    if (script_names_checkout(scratch, program))
        refuse("is a script that has the path of your checkout in it");
    if (scratch.holds(program)) return;
    const std::filesystem::path own_copy = file_path(scratch.counterpart(name));
    if (scratch.holds(own_copy) && exists(own_copy)) refuse("is the program in your checkout");
    if (scratch.may_have_built(program)) refuse("is built outside the temporary worktree");
    if (!names_file_of(scratch, engine) && counts_in_empty_folder(engine, cases))
        refuse("needs no file of the temporary worktree");
}

}  // namespace legwork::harness
