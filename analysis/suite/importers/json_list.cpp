#include <algorithm>
#include <iterator>
#include <tuple>

#include "analysis/suite/importers/line_text.hpp"
#include "analysis/suite/importers/readers.hpp"
#include "engine/core/text.hpp"
#include "variants/yaml.hpp"

namespace legwork {
namespace {

/// Returns the text without comment lines, and as a YAML list if it has one object on each line.
std::string json_text(std::span<const std::string_view> lines) {
    const auto is_remark = [](std::string_view line) {
        return is_blank_or_comment(line) && trimmed(line) != ",";
    };
    const auto is_object = [](std::string_view line) {
        return trimmed(line).starts_with('{') && trimmed(line).ends_with('}');
    };
    const bool object_lines =
        std::ranges::count_if(lines, is_object) > 1 &&
        std::ranges::all_of(lines, [&](auto line) { return is_remark(line) || is_object(line); });
    std::string text;
    for (const std::string_view line : lines) {
        if (!is_remark(line))
            text += object_lines ? "- " + std::string(trimmed(line)) : std::string(line);
        text += '\n';
    }
    return text;
}

bool is_list_of_objects(const Setting& value) {
    return value.kind == Setting::Kind::list && !value.children.empty() &&
           value.children.front().kind == Setting::Kind::map;
}

bool is_scalar(const Setting& value) {
    return value.kind == Setting::Kind::text || value.kind == Setting::Kind::null;
}

bool is_board_text(std::string_view text) {
    return find_board(trimmed(text)) == 0;
}

NamedField field_of(const Setting& member) {
    NamedField field{role_of(member.key), std::string(trimmed(member.text))};
    if (is_scalar(member)) return field;
    if (member.kind == Setting::Kind::map || !std::ranges::all_of(member.children, is_scalar))
        return {FieldRole{.label = member.key}, "..."};
    for (const Setting& item : member.children) field.items.push_back(item.text);
    return field;
}

/// The parts of an entry: its own fields, and those of each object in a list such as
/// `"results": [{"depth": 1, "nodes": 20}]`.
struct EntryFields {
    std::vector<NamedField> own;
    std::vector<std::vector<NamedField>> rows;
};

bool has_member(const Setting& object, FieldRole::Kind kind) {
    return std::ranges::any_of(
        object.children, [&](const Setting& member) { return role_of(member.key).kind == kind; });
}

void add_fields(const Setting& object, EntryFields& fields) {
    using enum FieldRole::Kind;
    for (const Setting& member : object.children) {
        const FieldRole role = role_of(member.key);
        const bool is_list = member.kind == Setting::Kind::list;
        if (member.kind == Setting::Kind::map &&
            (role.kind == nodes || role.kind == depth || plain_key(member.key) == "start")) {
            add_fields(member, fields);
        } else if (member.kind == Setting::Kind::map && role.kind == count_at_depth) {
            std::vector<NamedField>& row = fields.rows.emplace_back();
            row.push_back({role_of("depth"), role.depth});
            std::ranges::transform(member.children, std::back_inserter(row), field_of);
        } else if (is_list_of_objects(member) && has_member(member.children.front(), depth)) {
            for (const Setting& item : member.children)
                std::ranges::transform(item.children,
                                       std::back_inserter(fields.rows.emplace_back()), field_of);
        } else if (is_list && plain_key(member.key) == "expected" &&
                   (member.children.empty() || is_list_of_objects(member))) {
            // Rampart lists the legal moves in SAN. Their number is the count at depth 1.
            for (const Setting& move : member.children) std::ignore = move.at("move");
            fields.own.push_back({role_of("d1"), std::to_string(member.children.size())});
        } else {
            NamedField& field = fields.own.emplace_back(field_of(member));
            // Without counts beside it, "depths": [20, 400] can only be the counts by depth.
            if (is_list && field.role.kind == depth && !has_member(object, nodes))
                field.role.kind = nodes;
        }
    }
}

/// `key` is that of the entry in an object of entries: its name, or its FEN.
void read_json_entry(const Setting& entry, const std::string& key, CaseCollector& collector) {
    collector.at_line(entry.where.line, [&] {
        EntryFields fields;
        if (is_board_text(key) && !has_member(entry, FieldRole::Kind::fen))
            fields.own.push_back({role_of("fen"), key});
        if (entry.kind == Setting::Kind::map) {
            add_fields(entry, fields);
        } else if (fields.own.empty()) {
            entry.refuse(R"(expected an object such as {"fen": "...", "depth": 1, "nodes": 20})");
        } else {
            fields.own.push_back({role_of("nodes"), entry.text, field_of(entry).items});
        }
        // A depth beside the rows only says how far they go.
        if (!fields.rows.empty() &&
            !std::ranges::any_of(fields.own, &FieldRole::is_count, &NamedField::role))
            std::erase_if(fields.own, [](const NamedField& field) {
                return field.role.kind == FieldRole::Kind::depth;
            });
        read_named_fields(fields.own, collector);
        for (const std::vector<NamedField>& row : fields.rows) read_named_counts(row, collector);
        if (Case& test = *collector.current(); test.name.empty() && !is_board_text(key))
            test.name = key;
    });
}

bool has_own_position(const Setting& object) {
    return std::ranges::any_of(object.children, [](const Setting& member) {
        if (plain_key(member.key) == "start" && has_own_position(member)) return true;
        return member.kind == Setting::Kind::text && !member.key.empty() &&
               (role_of(member.key).is_position() || starts_with_board(trimmed(member.text)));
    });
}

bool holds_entries(const Setting& value) {
    return is_board_text(value.key) || has_own_position(value) ||
           std::ranges::any_of(value.children, holds_entries);
}

/// Entries may be grouped in lists and objects to any depth. A group's variant is that of its
/// entries.
void read_json_group(const Setting& group, CaseCollector& collector) {
    const bool is_list = group.kind == Setting::Kind::list;
    if (!is_list &&
        (has_own_position(group) || std::ranges::none_of(group.children, holds_entries)))
        return read_json_entry(group, group.key, collector);
    const Case outer = collector.defaults();
    for (const Setting& member : group.children) {
        if (is_list || holds_entries(member) || is_list_of_objects(member)) continue;
        collector.at_line(member.key_where.line, [&] {
            if (!is_scalar(member) || !read_shared_field(field_of(member), collector.defaults()))
                collector.pass_over_field(member.key);
        });
    }
    for (const Setting& member : group.children) {
        if (is_board_text(member.key) && !is_list_of_objects(member)) {
            read_json_entry(member, member.key, collector);
        } else if (is_list || holds_entries(member) || is_list_of_objects(member)) {
            read_json_group(member, collector);
        }
    }
    collector.defaults() = outer;
}

}  // namespace

void read_json_list(std::span<const std::string_view> lines, CaseCollector& collector) {
    // JSON is YAML, and that reader keeps places, repeated keys and numbers of any size.
    collector.at_line(0, [&] {
        read_json_group(parse_yaml(json_text(lines), collector.here().file), collector);
    });
}

}  // namespace legwork
