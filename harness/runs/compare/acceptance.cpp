#include "harness/runs/compare/acceptance.hpp"

#include <algorithm>

#include "analysis/suite/numbers.hpp"
#include "engine/core/text.hpp"
#include "harness/runs/compare/results.hpp"
#include "legwork/perft.hpp"
#include "variants/text_file.hpp"
#include "variants/yaml.hpp"

namespace legwork::harness {
namespace {

reports::CountsByDepth accepted_counts(const Setting& perft) {
    if (perft.kind != Setting::Kind::map) perft.refuse("expected counts by depth, such as {1: 11}");
    reports::CountsByDepth counts;
    for (const Setting& entry : perft.children) {
        const std::optional<Count> nodes = parse_grouped_count(entry.as_text());
        if (!nodes) entry.refuse(in_quotes(entry.as_text()) + " is not a count");
        counts[Setting::of(entry.key, entry.key_where).as_number(0, max_perft_depth)] = *nodes;
    }
    return counts;
}

Acceptance read_acceptance(const Setting& entry) {
    entry.expect_keys({"suite", "case", "variant", "change", "perft", "reason"});
    const auto text = [&](std::string_view key) {
        const Setting* value = entry.find(key);
        return std::string(value != nullptr ? trimmed(value->as_text()) : "");
    };
    Acceptance acceptance{.suite = text("suite"),
                          .name = text("case"),
                          .variant = text("variant"),
                          .reason = text("reason"),
                          .where = entry.where};
    if (acceptance.reason.empty()) entry.refuse("an accepted difference needs a 'reason'");
    if ((acceptance.suite + acceptance.name + acceptance.variant).empty()) {
        entry.refuse("say which cases are meant, by 'case', 'variant' or 'suite'");
    }
    if (const Setting* change = entry.find("change")) {
        std::vector<std::string> names;
        names.reserve(reports::change_kinds.size());
        for (const reports::ChangeKind kind : reports::change_kinds)
            names.emplace_back(to_string(kind));
        acceptance.change = reports::change_kinds.at(change->as_choice(names));
    }
    if (const Setting* perft = entry.find("perft")) acceptance.counts = accepted_counts(*perft);
    return acceptance;
}

bool covers(const Acceptance& acceptance, const reports::CaseChange& change) {
    if (change.after && is_engine_failure(*change.after)) return false;
    if (acceptance.change && acceptance.change != change.kind) return false;
    // An entry that states counts is about those, and not about a check that is no longer made.
    if (change.kind == reports::ChangeKind::lost && !acceptance.counts.empty() &&
        !acceptance.change)
        return false;
    const reports::CaseResult& result = change.latest();
    const auto agrees = [](const std::string& stated, const std::string& actual) {
        return stated.empty() || lower_case(stated) == lower_case(actual);
    };
    // A case that was renamed answers to both its names.
    const bool is_named = agrees(acceptance.name, result.name) ||
                          (change.before && agrees(acceptance.name, change.before->name));
    return agrees(acceptance.suite, result.suite) && is_named &&
           agrees(acceptance.variant, result.variant) &&
           std::includes(result.actual.begin(), result.actual.end(), acceptance.counts.begin(),
                         acceptance.counts.end());
}

}  // namespace

std::vector<Acceptance> read_acceptances(const std::string& path) {
    const Setting tree = parse_yaml(read_text_file(path), path);
    if (tree.kind != Setting::Kind::map) {
        throw InputError({path}, "expected 'accepted:' and a list of cases, each with a reason");
    }
    check_format_number(tree, "acceptance file", acceptance_format);
    tree.expect_keys({"format", "accepted"});
    const Setting* entries = tree.find("accepted");
    if (entries == nullptr) return {};
    if (entries->kind != Setting::Kind::list)
        entries->refuse("expected a list, each item after '- '");

    std::vector<Acceptance> acceptances;
    FaultList faults;
    for (const Setting& entry : entries->children) {
        faults.attempt(entry.where, [&] { acceptances.push_back(read_acceptance(entry)); });
    }
    faults.throw_if_any();
    return acceptances;
}

void apply_acceptances(const std::vector<Acceptance>& acceptances,
                       reports::Comparison& comparison) {
    for (const Acceptance& acceptance : acceptances) {
        bool is_used = false;
        for (reports::CaseChange& change : comparison.changes) {
            if (!covers(acceptance, change)) continue;
            if (change.accepted_because.empty()) change.accepted_because = acceptance.reason;
            is_used = true;
        }
        if (!is_used) {
            comparison.warnings.push_back(
                to_string(Diagnostic{acceptance.where, "this entry accepts no difference"}));
        }
    }
}

}  // namespace legwork::harness
