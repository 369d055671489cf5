#include "analysis/suite/suite_writer.hpp"
#include "engine/compile/idle_keys.hpp"
#include "engine/core/text.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/shared_options.hpp"
#include "harness/runs/plan.hpp"
#include "harness/system/console.hpp"
#include "reports/text/escape.hpp"
#include "reports/text/layout.hpp"
#include "variants/diagram_text.hpp"

namespace legwork::harness {
namespace {

std::vector<std::string> variant_row(const Catalogue& catalogue, const std::string& name) {
    const std::string& file = catalogue.definition(name).settings.where.file;
    try {
        const auto rules = catalogue.find(name)->rules();
        return {name, rules->board.text(), file, joined(rules->keys, ", ")};
    } catch (const InputError& error) {
        return {name, "", file, "refused: " + error.faults().front().message};
    }
}

std::string definition_text(const Variant& variant) {
    Definition whole{.name = variant.name(),
                     .settings = without_idle_keys(variant.rules()->definition, *variant.rules())};
    for (const Diagnostic& point : variant.open_points()) {
        Setting& points = whole.settings["open_points"];
        points.kind = Setting::Kind::list;
        points.children.push_back(Setting::of(point.message));
    }
    return suite_yaml({.variants = {whole}});
}

class VariantsCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {
            "variants",
            "List the variants, or show the definition of one",
            "",
            {{"List the built-in variants", "legwork variants"},
             {"Start a variant of your own from another", "legwork variants NAME > mine.yaml"},
             {"See which sections of a file can be used", "legwork variants --load variants.ini"}}};
    }

    void declare(Options& options) override {
        options.text("NAME", "", name_, "Print this variant's definition, with all it inherits.");
        declare_load(options, definition_files_);
        options.flag("--names", names_only_, "Print only the names, one on each line.");
        options.flag("--diagram", as_diagram_, "Print NAME as an Interactive Diagram.");
    }

    ExitStatus run() override {
        const Catalogue catalogue = Catalogue().with_files(definition_files_);
        if (as_diagram_ && name_.empty()) throw InputError("--diagram needs the NAME of a variant");
        if (name_.empty()) {
            print(listing(catalogue));
        } else {
            const auto variant = catalogue.find(name_);
            print_warnings_about(*variant);
            print(as_diagram_ ? diagram_text(variant->rules()) : definition_text(*variant));
        }
        return ExitStatus::ok;
    }

private:
    [[nodiscard]] std::string listing(const Catalogue& catalogue) const {
        std::string names;
        reports::Table table{{"variant", "board", "defined in", "rules"}, {}, 4};
        for (const std::string& name : catalogue.names()) {
            if (names_only_) {
                names += reports::printable(name) + "\n";
            } else {
                table.rows.push_back(variant_row(catalogue, name));
            }
        }
        return names_only_ ? names : reports::plain_table(table);
    }

    std::string name_;
    std::vector<std::string> definition_files_;
    bool names_only_ = false;
    bool as_diagram_ = false;
};

}  // namespace

std::unique_ptr<Command> make_variants_command() {
    return std::make_unique<VariantsCommand>();
}

}  // namespace legwork::harness
