#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/shared_options.hpp"
#include "harness/io/console.hpp"
#include "reports/text/escape.hpp"
#include "reports/text/table.hpp"

namespace legwork::harness {
namespace {

std::vector<std::string> variant_row(const Catalogue& catalogue, const std::string& name) {
    const std::string& file = catalogue.definition(name).settings.where.file;
    try {
        const auto rules = catalogue.find(name)->rules();
        return {name, fmt::format("{}x{}", rules->board.files, rules->board.ranks), file,
                joined(rules->mechanism_keys(), ", ")};
    } catch (const InputError& error) {
        return {name, "", file, "refused: " + error.faults().front().message};
    }
}

class VariantsCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {
            "variants",
            "List the variants, or show the definition of one",
            "",
            {{"List the built-in variants", "legwork variants"},
             {"See which sections of a file can be used", "legwork variants --load variants.ini"}}};
    }

    void declare(Options& options) override {
        declare_load(options, definition_files_);
        options.flag("--names", names_only_, "Print only the names, one on each line.");
    }

    ExitStatus run() override {
        const Catalogue catalogue = Catalogue().with_files(definition_files_);
        reports::Table table{{"variant", "board", "defined in", "rules"}, {}, 4};
        for (const std::string& name : catalogue.names()) {
            if (names_only_) {
                print(reports::printable(name) + "\n");
            } else {
                table.rows.push_back(variant_row(catalogue, name));
            }
        }
        if (!names_only_) print(reports::plain_table(table));
        return ExitStatus::ok;
    }

private:
    std::vector<std::string> definition_files_;
    bool names_only_ = false;
};

}  // namespace

std::unique_ptr<Command> make_variants_command() {
    return std::make_unique<VariantsCommand>();
}

}  // namespace legwork::harness
