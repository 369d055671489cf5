#include <set>

#include <fmt/format.h>

#include "analysis/pieces/variant_lint.hpp"
#include "analysis/positions/coverage.hpp"
#include "analysis/suite/importers/suite_file.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/shared_options.hpp"
#include "harness/system/console.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/text/numbers.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

/// Prints findings as they come, and counts them.
class LintReport {
public:
    void duplicate(const Diagnostic& finding) { add(finding, "duplicate", duplicates_); }
    void accepted(const Diagnostic& finding) { add(finding, "accepted", accepted_); }
    void warning(const Diagnostic& finding) { add(finding, "warning", warnings_); }
    /// A variant inherits its parent's warnings.
    void warning_once(const std::string& variant, const Diagnostic& finding) {
        if (told_.insert(to_string(finding)).second)
            warning({finding.where, variant + ": " + finding.message});
    }
    void count_variant() { ++variants_; }

    /// Runs `step`; what it refuses is reported, and does not end the checking.
    template <class Step>
    void attempt(const std::string& path, Step&& step) {
        FaultList faults;
        faults.attempt({path}, step);
        try {
            faults.throw_if_any();
        } catch (const InputError& error) {
            for (const Diagnostic& fault : error.faults()) print_error(fault);
            errors_ += error.faults().size();
        }
    }

    [[nodiscard]] ExitStatus finish(std::size_t files) const {
        print(fmt::format("Checked {} in {}: {}, {}, {}.\n", reports::counted(variants_, "variant"),
                          reports::counted(files, "file"), reports::counted(errors_, "error"),
                          reports::counted(duplicates_, "duplicate"),
                          reports::counted(warnings_, "warning")));
        if (errors_ > 0) return ExitStatus::bad_input;
        return duplicates_ > 0 ? ExitStatus::finding : ExitStatus::ok;
    }

private:
    static void add(const Diagnostic& finding, const std::string& label, std::size_t& count) {
        print(reports::terminal_line(
            to_string(Diagnostic{finding.where, label + ": " + finding.message})));
        ++count;
    }

    std::set<std::string> told_;
    std::size_t variants_ = 0;
    std::size_t errors_ = 0;
    std::size_t duplicates_ = 0;
    std::size_t accepted_ = 0;
    std::size_t warnings_ = 0;
};

void lint_definition(const Definition& definition, const Catalogue& catalogue,
                     const std::string& path, LintReport& report) {
    report.count_variant();
    for (const Diagnostic& warning : definition.warnings) {
        report.warning_once(definition.name, warning);
    }
    const auto variant = catalogue.find(definition.name);
    for (const Diagnostic& warning : variant->take_warnings())
        report.warning_once(definition.name, warning);
    const VariantLint lint = lint_variant(variant->rules());
    for (const Diagnostic& duplicate : lint.duplicates) report.duplicate(duplicate);
    // An inherited piece is another file's business, unless it would fail a case here.
    for (const Diagnostic& duplicate : lint.accepted_duplicates) {
        if (duplicate.where.file == path) report.accepted(duplicate);
    }
    for (const Diagnostic& warning : lint.warnings) {
        if (warning.where.file == path) report.warning(warning);
    }
}

class LintCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"lint",
                "Check suites and variant files without counting",
                "Finds moves that a piece generates twice, terms that add nothing or never move, "
                "leaps that lack their mirror image, and signs of a game that is not the one "
                "meant. A duplicate that its variant has not "
                "accepted gives exit status 1; warnings do not.",
                {{"Check the shipped suites", "legwork lint suites"},
                 {"Check Fairy-Max's games", "legwork lint /usr/share/games/fairymax/fmax.ini"}}};
    }

    void declare(Options& options) override {
        options.texts("FILE", "", paths_, "Suites, folders of them, or any file that --load reads.")
            .required();
        declare_load(options, definition_files_);
        options.text("--variant", "NAME", variant_, "The variant of cases that name none.");
    }

    ExitStatus run() override {
        const Catalogue catalogue = Catalogue().with_files(definition_files_);
        std::vector<Diagnostic> notes;
        const std::vector<std::string> files = suite_files(paths_, notes);
        for (const Diagnostic& note : notes) print_note(note);
        for (const std::string& path : files) {
            report_.attempt(path, [&] { lint_file(path, catalogue); });
        }
        return report_.finish(files.size());
    }

private:
    void lint_file(const std::string& path, const Catalogue& catalogue) {
        const std::string text = read_text_file(path);
        if (definition_format(text) != DefinitionFormat::suite) {
            return lint_definitions(parse_definition_file(text, path), catalogue);
        }
        FaultList faults;
        const Suite suite = parse_suite(text, path, faults);
        // A file of variants alone is fine for --load.
        if (!suite.cases.empty() || suite.variants.empty()) {
            lint_cases(plan_cases(suite, catalogue, variant_, faults, OwnWarnings::left_out));
        }
        faults.throw_if_any();
        lint_definitions({{DefinitionFormat::suite, path}, suite.variants}, catalogue);
    }

    void lint_definitions(const DefinitionFile& file, const Catalogue& catalogue) {
        const Catalogue own = catalogue.with(file);
        const std::string& path = file.origin.path;
        for (const Definition& definition : file.definitions) {
            report_.attempt(path, [&] { lint_definition(definition, own, path, report_); });
        }
    }

    void lint_cases(const std::vector<PlannedCase>& cases) {
        for (const Diagnostic& gap : coverage_gaps(cases)) report_.warning(gap);
    }

    std::vector<std::string> paths_;
    std::vector<std::string> definition_files_;
    std::string variant_;
    LintReport report_;
};

}  // namespace

std::unique_ptr<Command> make_lint_command() {
    return std::make_unique<LintCommand>();
}

}  // namespace legwork::harness
