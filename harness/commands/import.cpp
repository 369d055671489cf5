#include "analysis/counting/case_counts.hpp"
#include "analysis/suite/suite_reader.hpp"
#include "analysis/suite/suite_writer.hpp"
#include "engine/core/text.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/output_files.hpp"
#include "harness/commands/shared_options.hpp"
#include "harness/runs/editing/confirm_counts.hpp"
#include "harness/system/console.hpp"
#include "reports/text/numbers.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

/// This is enough to show that a variant's definition works. `add` counts deeper.
constexpr Budget start_position_budget{.max_nodes = 100'000, .max_depth = 4};

class ImportCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {
            "import",
            "Turn a file of another program into a YAML suite",
            "An EPD, CSV, .perft or JSON file gives its positions and counts. An fmax.ini, a "
            "variants.ini, SjaakII's variants.txt or an Interactive Diagram gives its variants, "
            "each with the counts of its start position.",
            {{"Convert an EPD file",
              "legwork import perftsuite.epd --variant NAME --output perftsuite.yaml"},
             {"Print one variant of Fairy-Max's", "legwork import fmax.ini --variant NAME"}}};
    }

    void declare(Options& options) override {
        options
            .text("FILE", "", path_, "The file to read; its format is recognised by its content.")
            .required();
        options.text(
            "--variant", "NAME", variant_,
            "The variant of the positions, or the one variant to take from a file of variants.");
        declare_load(options, definition_files_);
        files_.declare(options, {{"--output", "Write the suite there, not to standard output."}});
    }

    ExitStatus run() override {
        std::vector<std::string> inputs = definition_files_;
        inputs.push_back(path_);
        files_.check(inputs);
        const std::string text = read_text_file(path_);
        const Catalogue catalogue = Catalogue().with_files(definition_files_);
        std::optional<Suite> suite = definition_format(text) == DefinitionFormat::suite
                                         ? import_positions(text, catalogue)
                                         : import_variants(catalogue);
        if (!suite) return ExitStatus::finding;
        suite->warnings = printed_warnings();
        if (const std::string& output = files_.path("--output"); output.empty()) {
            print(suite_yaml(*suite));
        } else {
            files_.write("--output", suite_yaml(*suite));
            print_note({{output}, "wrote " + reports::counted(suite->cases.size(), "case")});
        }
        return ExitStatus::ok;
    }

private:
    [[nodiscard]] Suite import_positions(const std::string& text,
                                         const Catalogue& catalogue) const {
        FaultList faults;
        std::optional<Suite> read = import_suite(text, path_, faults);
        if (!read) {
            refuse_unless_meant_as_yaml(text, path_);
            throw InputError({path_},
                             "found no position, and no variant of an .ini file, to import; a YAML "
                             "suite needs no import");
        }
        const std::vector<PlannedCase> cases =
            plan_cases(std::move(*read), catalogue, variant_, faults);
        faults.throw_if_any();
        Suite suite;
        std::vector<std::string> variants;
        for (const PlannedCase& planned : cases) {
            suite.cases.emplace_back(*planned.test).variant = planned.variant->name();
            variants.push_back(planned.variant->name());
        }
        suite.variants = own_definitions(catalogue, variants);
        return suite;
    }

    /// Returns nothing if the two generators disagree on a variant.
    [[nodiscard]] std::optional<Suite> import_variants(const Catalogue& loaded) const {
        const DefinitionFile file = read_definition_file(path_);
        const Catalogue catalogue = loaded.with(file);
        GeneratorCounter counter(GeneratorKind::fast, stop_token());
        std::vector<Draft> drafts;
        std::vector<std::string> names;
        for (const std::string& name : variants_to_import(file)) {
            try {
                // Without the name `Case`, GCC 12 destroys the case twice if `find` throws.
                Draft draft{Case{.name = name + " start", .variant = name, .where = {path_}},
                            catalogue.find(name)};
                print_warnings_about(*draft.variant);
                draft.test.perft =
                    counts_within(counter, draft.planned(), start_position_budget, 1);
                drafts.push_back(std::move(draft));
                names.push_back(name);
            } catch (const InputError& error) {
                if (!variant_.empty()) throw;
                const Diagnostic& fault = error.faults().front();
                print_warning({fault.where, name + " is left out: " + fault.message});
            }
        }
        if (drafts.empty()) throw InputError({path_}, "none of the file's variants can be used");
        if (!confirm_counts(drafts, path_, nullptr, 1)) return std::nullopt;
        Suite suite{.variants = own_definitions(catalogue, names)};
        for (Draft& draft : drafts) suite.cases.push_back(std::move(draft.test));
        return suite;
    }

    [[nodiscard]] std::vector<std::string> variants_to_import(const DefinitionFile& file) const {
        std::vector<std::string> all;
        std::vector<std::string> named;
        for (const Definition& definition : file.definitions) {
            if (definition.name == variant_) return {variant_};
            if (lower_case(definition.name) == lower_case(variant_))
                named.push_back(definition.name);
            all.push_back(definition.name);
        }
        if (variant_.empty()) return all;
        if (!named.empty()) return named;
        throw InputError({path_}, "the file has no variant " + in_quotes(variant_) +
                                      did_you_mean(variant_, all));
    }

    std::string path_;
    std::string variant_;
    std::vector<std::string> definition_files_;
    OutputFiles files_;
};

}  // namespace

std::unique_ptr<Command> make_import_command() {
    return std::make_unique<ImportCommand>();
}

}  // namespace legwork::harness
