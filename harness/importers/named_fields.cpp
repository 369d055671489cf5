#include "harness/importers/named_fields.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "harness/importers/line_text.hpp"

namespace legwork::harness {
namespace {

using RoleKind = FieldRole::Kind;

constexpr std::array<std::pair<std::string_view, RoleKind>, 24> role_names{{
    {"fen", RoleKind::fen},           {"epd", RoleKind::fen},
    {"position", RoleKind::fen},      {"sfen", RoleKind::sfen},
    {"name", RoleKind::name},         {"id", RoleKind::name},
    {"description", RoleKind::name},  {"title", RoleKind::name},
    {"label", RoleKind::name},        {"variant", RoleKind::variant},
    {"chess960", RoleKind::chess960}, {"source", RoleKind::source},
    {"depth", RoleKind::depth},       {"ply", RoleKind::depth},
    {"plies", RoleKind::depth},       {"nodes", RoleKind::nodes},
    {"nodecount", RoleKind::nodes},   {"count", RoleKind::nodes},
    {"counts", RoleKind::nodes},      {"perft", RoleKind::nodes},
    {"expected", RoleKind::nodes},    {"expectednodes", RoleKind::nodes},
    {"result", RoleKind::nodes},      {"total", RoleKind::nodes},
}};

/// The one field of a kind, or null.
const NamedField* only_field(std::span<const NamedField> fields, RoleKind kind) {
    const NamedField* found = nullptr;
    for (const NamedField& field : fields) {
        if (field.role.kind != kind) continue;
        if (found != nullptr) {
            throw InputError(in_quotes(found->role.label) + " and " + in_quotes(field.role.label) +
                             " mean the same; rename or remove one");
        }
        found = &field;
    }
    return found;
}

/// A column called "position" may hold a name, and the FEN's column may be called anything.
const NamedField& position_field(std::span<const NamedField> fields) {
    const NamedField* best = nullptr;
    int best_score = 0;
    for (const NamedField& field : fields) {
        const bool named = field.role.kind == RoleKind::fen || field.role.kind == RoleKind::sfen;
        const bool has_board = find_board(field.value) == 0;
        const int score = (named ? 1 : 0) + (has_board ? 2 : 0);
        if (score > best_score) std::tie(best, best_score) = std::pair(&field, score);
    }
    if (best == nullptr) throw InputError("there is no 'fen'");
    return *best;
}

bool is_blank_cell(std::string_view value) {
    return value.empty() || value == "-";
}

void read_field(const NamedField& field, Case& test, CaseCollector& collector) {
    if (is_blank_cell(field.value)) return;
    switch (field.role.kind) {
        case RoleKind::name:
            test.name += (test.name.empty() ? "" : " ") + field.value;
            break;
        case RoleKind::variant:
            test.variant = field.value;
            break;
        case RoleKind::source:
            test.source = field.value;
            break;
        case RoleKind::chess960:
            test.chess960 =
                field.value == "1" || (field.value != "0" && Setting::of(field.value).as_flag());
            break;
        case RoleKind::count_at_depth:
            collector.add_count(field.role.depth, field.value);
            break;
        case RoleKind::depth:
        case RoleKind::nodes:
            break;
        default:
            collector.pass_over("the field " + in_quotes(field.role.label) + " is not used");
    }
}

}  // namespace

FieldRole role_of(std::string_view label) {
    FieldRole role{.label = std::string(label)};
    std::string key = plain_key(with_plain_spaces(label));
    if (const auto depth = parse_int(key) ? key : depth_of_label(key)) {
        return {RoleKind::count_at_depth, *depth, role.label};
    }
    std::erase_if(key, [](char c) { return !is_letter(c) && !is_digit(c); });
    for (const auto& [name, kind] : role_names) {
        if (name == key) role.kind = kind;
    }
    return role;
}

void read_named_fields(std::span<const NamedField> fields, CaseCollector& collector) {
    const NamedField& position = position_field(fields);
    Case& test = collector.open(position.value);
    test.is_sfen = position.role.kind == RoleKind::sfen;
    for (const NamedField& field : fields) {
        if (&field != &position) read_field(field, test, collector);
    }
    const NamedField* const depth = only_field(fields, RoleKind::depth);
    const NamedField* const nodes = only_field(fields, RoleKind::nodes);
    if (depth != nullptr && nodes != nullptr) {
        collector.add_count(depth->value, nodes->value);
    } else if (test.perft.empty() && (depth != nullptr || nodes != nullptr)) {
        throw InputError(depth == nullptr ? "there is no 'depth'" : "there is no 'nodes'");
    } else if (const NamedField* const lone = depth != nullptr ? depth : nodes) {
        collector.pass_over("the field " + in_quotes(lone->role.label) + " is not used");
    }
}

}  // namespace legwork::harness
