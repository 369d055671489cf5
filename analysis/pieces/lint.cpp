#include "analysis/pieces/lint.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "analysis/pieces/piece_text.hpp"
#include "engine/core/text.hpp"
#include "engine/piece_checks/piece_checks.hpp"
#include "reports/text/numbers.hpp"
#include "variants/built_in.hpp"

namespace legwork {
namespace {

constexpr std::size_t max_overlaps_shown = 12;  // for one piece
constexpr std::size_t max_other_moves_shown = 7;

/// Returns whether Black's piece comes from the very same descriptions as White's.
bool is_described_once(const TypeRules& type) {
    const auto same_source = [](const Movement& first, const Movement& second) {
        return std::ranges::equal(first.terms, second.terms, {}, &Term::text, &Term::text) &&
               first.from.size() == second.from.size() && first.to.size() == second.to.size();
    };
    return type.sides[white].duplicates == type.sides[black].duplicates &&
           std::ranges::equal(type.sides[white].movements, type.sides[black].movements,
                              same_source);
}

/// Returns White's pieces, and Black's where they differ, each with its name in a finding.
std::vector<std::pair<Piece, std::string>> pieces_to_check(const Rules& rules) {
    std::vector<std::pair<Piece, std::string>> pieces;
    const auto add = [&](Piece piece, const std::string& owner) {
        pieces.emplace_back(piece,
                            fmt::format("{}: {}{}", rules.name, owner, rules.of(piece).name));
    };
    for (const PieceType type : rules.all_types()) {
        const TypeRules& type_rules = rules.types[type];
        if (type_rules.moved != type || type_rules.kind != type) continue;
        if (is_described_once(type_rules)) {
            add({white, type}, "");
            continue;
        }
        for (const Colour colour : colours)
            add({colour, type}, colour_name(colour) + std::string("'s "));
    }
    return pieces;
}

std::string overlap_text(const Overlap& overlap, const std::optional<std::string>& fen) {
    const Board& board = overlap.witness.board;
    const std::string from = board.name(overlap.witness.mover.square);
    std::vector<std::string> others;
    others.reserve(overlap.others_to.size());
    for (const Square to : overlap.others_to) others.push_back(from + board.name(to));
    if (others.size() > max_other_moves_shown) {
        others.resize(max_other_moves_shown);
        others.emplace_back("...");
    }
    const std::string terms =
        overlap.second_term.empty()
            ? "two paths of " + in_quotes(overlap.first_term)
            : in_quotes(overlap.first_term) + " and " + in_quotes(overlap.second_term);
    return fmt::format("{} generates {}{} twice{}, by {}; witness: {}",
                       overlap.always ? "always" : "sometimes", from, board.name(overlap.to),
                       others.empty() ? "" : " (also " + joined(others, ", ") + ")", terms,
                       fen.value_or(arrangement_words(overlap.witness)));
}

class DefinitionLinter {
public:
    explicit DefinitionLinter(std::string path) : path_(std::move(path)) {}

    void lint(const Definition& definition, const Catalogue& catalogue) {
        // A variant inherits its parent's warnings, and each is given only once.
        const auto warn_once = [&](const std::vector<Diagnostic>& warnings) {
            for (const auto& [where, message] : warnings) {
                if (given_.insert(to_string({where, message})).second)
                    findings.push_back({Kind::warning, {where, definition.name + ": " + message}});
            }
        };
        warn_once(definition.warnings);
        const auto variant = catalogue.find(definition.name);
        warn_once(variant->take_warnings());
        const std::size_t first = findings.size();
        const RuleWarnings warnings = rule_warnings(*variant);
        for (const auto* list :
             {&warnings.of_start, &warnings.of_rules, &warnings.of_unused_parts}) {
            for (const auto& [where, message] : *list) add(Kind::warning, where, message);
        }
        for (const auto& [piece, subject] : pieces_to_check(*variant->rules()))
            lint_piece(variant->generator(GeneratorKind::reference), piece, subject);
        std::ranges::stable_sort(std::span(findings).subspan(first), {}, &LintFinding::kind);
    }

    std::vector<LintFinding> findings;

private:
    using Kind = LintFinding::Kind;

    /// A piece from another file is reported only for a duplicate, which would fail a case here.
    void add(LintFinding finding) {
        if (finding.kind == Kind::duplicate || finding.diagnostic.where.file == path_)
            findings.push_back(std::move(finding));
    }
    void add(Kind kind, const SourceLocation& where, const std::string& message) {
        add({kind, {where, message}});
    }

    void lint_piece(const Generator& generator, Piece piece, const std::string& subject) {
        const PieceRules& own = generator.rules()->of(piece);
        const SourceLocation& where = own.movements.front().where;
        PieceFindings found;
        try {
            found = check_piece(*generator.rules(), piece);
        } catch (const InputError& error) {
            throw InputError(where, subject + " cannot be checked: " + error.what());
        }
        for (const Diagnostic& warning : found.warnings)
            add(Kind::warning, warning.where, subject + ": " + warning.message);
        const bool is_flagged = own.duplicates == DuplicatePolicy::flag;
        const std::size_t shown =
            std::min<std::size_t>(found.overlaps.size(), is_flagged ? max_overlaps_shown : 1);
        for (const Overlap& overlap : std::span(found.overlaps).first(shown)) {
            const std::optional<std::string> fen = witness_position(generator, piece, overlap);
            add({is_flagged ? Kind::duplicate : Kind::accepted,
                 {overlap.where, subject + " " + overlap_text(overlap, fen)},
                 generator.rules()->name,
                 fen.value_or("")});
        }
        if (!is_flagged) return;
        if (const std::size_t more = found.overlaps.size() - shown; more > 0)
            add(Kind::duplicate, where,
                subject + " has " + reports::counted(more, "more pair") + " of terms that overlap");
        for (const CastlingStep& step : found.repeated_castling)
            add(Kind::duplicate, where,
                subject + " always generates its castling of " + castling_words(step) + " twice");
    }

    std::string path_;
    std::set<std::string> given_;
};

}  // namespace

void add_errors_of(const std::function<void()>& step, const std::string& path,
                   std::vector<LintFinding>& findings) {
    FaultList faults;
    faults.attempt({path}, step);
    try {
        faults.throw_if_any();
    } catch (const InputError& error) {
        for (const Diagnostic& fault : error.faults())
            findings.push_back({LintFinding::Kind::error, fault});
    }
}

std::vector<LintFinding> lint_definitions(const DefinitionFile& file, const Catalogue& catalogue) {
    const Catalogue own = catalogue.with(file);
    DefinitionLinter linter(file.origin.path);
    for (const Definition& definition : file.definitions)
        add_errors_of([&] { linter.lint(definition, own); }, file.origin.path, linter.findings);
    return std::move(linter.findings);
}

std::vector<Diagnostic> warnings_on_use(const Variant& variant) {
    const std::shared_ptr<const Rules>& rules = variant.rules();
    const RuleWarnings found = rule_warnings(variant);
    std::vector<Diagnostic> warnings = found.of_rules;
    if (variant.origin().format == DefinitionFormat::suite)
        warnings.insert(warnings.end(), found.of_unused_parts.begin(), found.of_unused_parts.end());
    const auto is_built_in = [&](const Movement& movement) {
        const std::string& file = movement.where.file;
        return file != variant.origin().path &&
               std::ranges::count(embedded_suites(), file, &SuiteExcerpt::file) != 0;
    };
    for (const auto& [piece, subject] : pieces_to_check(*rules)) {
        if (std::ranges::all_of(rules->of(piece).movements, is_built_in)) continue;
        for (const Diagnostic& warning : piece_warnings(*rules, piece)) {
            warnings.push_back({warning.where, subject + ": " + warning.message});
        }
    }
    return warnings;
}

}  // namespace legwork
