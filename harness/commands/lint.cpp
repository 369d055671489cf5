#include <algorithm>
#include <iterator>
#include <map>

#include <fmt/format.h>

#include "analysis/pieces/lint.hpp"
#include "analysis/positions/coverage.hpp"
#include "analysis/suite/suite_reader.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/shared_options.hpp"
#include "harness/system/console.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/text/numbers.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

class LintCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {
            "lint",
            "Check suites and variant files without counting",
            "Finds moves that a piece generates twice, terms that add nothing or never move, leaps "
            "that lack their mirror image, rules that do not fit together, and pieces and rules "
            "that no case exercises. A duplicate that its variant has not accepted gives exit "
            "status 1; warnings do not.",
            {{"Check the shipped suites", "legwork lint suites"},
             {"Check Fairy-Max's variants", "legwork lint /usr/share/games/fairymax/fmax.ini"}}};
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
        using enum LintFinding::Kind;
        std::map<LintFinding::Kind, std::size_t> counts;
        for (const std::string& path : files) {
            std::vector<LintFinding> findings;
            add_errors_of([&] { lint_file(path, catalogue, findings); }, path, findings);
            for (const auto& [kind, finding, variant, witness] : findings) {
                ++counts[kind];
                if (kind == error) {
                    print_error(finding);
                    continue;
                }
                const char* label = kind == duplicate  ? "duplicate: "
                                    : kind == accepted ? "accepted: "
                                                       : "warning: ";
                print(reports::terminal_line(
                    to_string(Diagnostic{finding.where, label + finding.message})));
            }
        }
        print(fmt::format("Checked {} in {}: {}, {}, {}.\n", reports::counted(variants_, "variant"),
                          reports::counted(files.size(), "file"),
                          reports::counted(counts[error], "error"),
                          reports::counted(counts[duplicate], "duplicate"),
                          reports::counted(counts[warning], "warning")));
        if (counts[error] > 0) return ExitStatus::bad_input;
        return counts[duplicate] > 0 ? ExitStatus::finding : ExitStatus::ok;
    }

private:
    void lint_file(const std::string& path, const Catalogue& catalogue,
                   std::vector<LintFinding>& findings) {
        const std::string text = read_text_file(path);
        DefinitionFile file{{DefinitionFormat::suite, path}};
        if (definition_format(text) == DefinitionFormat::suite) {
            FaultList faults;
            const Suite suite = parse_suite(text, path, faults);
            // A file of variants alone is fine for --load.
            if (!suite.cases.empty() || suite.variants.empty()) {
                const auto cases =
                    plan_cases(suite, catalogue, variant_, faults, OwnWarnings::left_out);
                for (const Diagnostic& gap : coverage_gaps(cases))
                    findings.push_back({.diagnostic = gap});
            }
            faults.throw_if_any();
            file.definitions = suite.variants;
        } else {
            file = parse_definition_file(text, path);
        }
        variants_ += file.definitions.size();
        std::ranges::move(lint_definitions(file, catalogue), std::back_inserter(findings));
    }

    std::vector<std::string> paths_;
    std::vector<std::string> definition_files_;
    std::string variant_;
    std::size_t variants_ = 0;  // checked so far
};

}  // namespace

std::unique_ptr<Command> make_lint_command() {
    return std::make_unique<LintCommand>();
}

}  // namespace legwork::harness
