#include <cstdio>
#include <optional>

#include "engine/core/text.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/shared_options.hpp"
#include "harness/commands/uci/uci_server.hpp"
#include "harness/system/console.hpp"
#include "harness/system/limits.hpp"
#include "variants/built_in.hpp"

namespace legwork::harness {
namespace {

std::optional<std::string> next_input_line() {
    std::string line;
    for (int c = std::getchar(); c != '\n'; c = std::getchar()) {
        if (c == EOF) return line.empty() ? std::nullopt : std::optional(line);
        if (line.size() == max_uci_command_bytes) {
            throw InputError("a command is limited to " +
                             std::to_string(max_uci_command_bytes >> 20) + " MiB");
        }
        line += static_cast<char>(c);
    }
    return line;
}

class UciCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {
            "uci",
            "Be a UCI engine that answers 'go perft'",
            "It has the options UCI_Variant, UCI_Chess960, VariantPath, Threads and Hash. A bad "
            "command gets 'info string error', and exit status 2 at the end.",
            {{"Serve the variants of a file as well", "legwork uci --load variants.ini"},
             {"Compare two builds of legwork",
              "legwork compare --engine 'old/legwork uci' --engine 'new/legwork uci' suites"}}};
    }

    void declare(Options& options) override {
        options.text("--variant", "NAME", variant_, "The variant until UCI_Variant is set.");
        declare_load(options, definition_files_);
        declare_generator(options, generator_);
    }

    ExitStatus run() override {
        UciServer server(Catalogue().with_files(definition_files_),
                         variant_.empty() ? default_variant() : variant_, generator_, print);
        while (const std::optional<std::string> line = next_input_line()) {
            if (trimmed(*line) == "quit") break;
            server.hear(*line);
        }
        server.finish();
        return server.has_refused() ? ExitStatus::bad_input : ExitStatus::ok;
    }

private:
    std::string variant_;
    std::vector<std::string> definition_files_;
    GeneratorKind generator_ = GeneratorKind::fast;
};

}  // namespace

std::unique_ptr<Command> make_uci_command() {
    return std::make_unique<UciCommand>();
}

}  // namespace legwork::harness
