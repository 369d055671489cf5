#include "analysis/suite/suite_editor.hpp"

#include <algorithm>
#include <iterator>

#include "analysis/suite/numbers.hpp"
#include "analysis/suite/suite_reader.hpp"
#include "analysis/suite/suite_writer.hpp"
#include "analysis/suite/yaml_layout.hpp"
#include "engine/core/text.hpp"
#include "legwork/fen.hpp"
#include "variants/text_file.hpp"
#include "variants/yaml.hpp"

namespace legwork {
namespace {

Setting map_of_one(const std::string& key, Setting value) {
    Setting map = Setting::map();
    map.set(key, std::move(value));
    return map;
}

/// Returns the old child that matches a new one. A list of counts stands for a map from depth 1.
const Setting* counterpart(const Setting& old, const Setting& value, std::size_t index) {
    const std::string& key = value.children[index].key;
    if (old.kind == Setting::Kind::list) {
        return key.empty() || key == std::to_string(index + 1) ? &old.children[index] : nullptr;
    }
    const auto found = std::ranges::find(old.children, key, &Setting::key);
    return found == old.children.end() ? nullptr : &*found;
}

bool has_same_shape(const Setting& old, const Setting& value) {
    if (old.kind == Setting::Kind::null || old.children.size() != value.children.size())
        return false;
    if (value.children.empty()) return old.kind == value.kind;
    for (std::size_t index = 0; index < value.children.size(); ++index) {
        const Setting* const child = counterpart(old, value, index);
        if (child == nullptr || !has_same_shape(*child, value.children[index])) return false;
    }
    return true;
}

bool is_same_text(const std::string& old, const std::string& text) {
    const std::optional<Count> count = parse_grouped_count(old);
    return old == text || (count && legwork::to_string(*count) == text);
}

/// Changes parts of a YAML text and leaves every other byte alone. A `Setting` that names a place
/// must come from parsing that same text. An anchor can carry a change further, so read the result
/// back.
class YamlEditor {
public:
    explicit YamlEditor(std::string text)
        : layout_(std::move(text)),
          quoting_(layout_.is_flow(layout_.content_from(0)) ? Quoting::json
                                                            : Quoting::where_needed) {}

    /// Replaces the value of a key, in any letter case, or adds the key after the others. In a
    /// collection that keeps its shape, only the texts that differ are replaced. Throws InputError
    /// if a comment would be lost.
    void set(const Setting& map, const std::string& key, const Setting& value) {
        const Setting* const member = own_member(map, key);
        if (member == nullptr) return append(start_of(map), map_of_one(key, value));
        const bool in_flow = layout_.is_flow(start_of(map));
        const bool is_alias = layout_.offset(member->where) < layout_.offset(member->key_where);
        if (!is_alias && !value.children.empty() && has_same_shape(*member, value)) {
            replace_texts(*member, value, in_flow);
        } else {
            replace_member(*member, value, in_flow);
        }
    }

    /// Adds the children of `more` to the list or map under `key`, which may be empty or absent.
    void extend(const Setting& map, const std::string& key, const Setting& more) {
        const Setting* const member = own_member(map, key);
        if (member == nullptr) return append(start_of(map), map_of_one(key, more));
        if (!member->children.empty()) return append(start_of(*member), more);
        if (layout_.is_flow(start_of(map))) return replace_member(*member, more, true);

        // An empty `[]` or `null` gives way to a block.
        const std::size_t key_start = layout_.offset(member->key_where);
        const std::size_t colon = layout_.after_key(key_start);
        const std::size_t start = layout_.content_from(colon);
        const std::size_t end = layout_.indented_end(key_start);
        if (start < end) edits_.insert({colon, {layout_.inline_end(start, false), ""}});
        const std::string lines = yaml_block(more, layout_.column(key_start) + 2);
        edits_.insert({end, {end, '\n' + lines.substr(0, lines.size() - 1)}});
    }

    [[nodiscard]] std::string result() const {
        std::string text;
        std::size_t copied = 0;
        for (const auto& [start, edit] : edits_) {
            if (start < copied) continue;  // one anchored text, reached twice
            text.append(layout_.text(), copied, start - copied);
            text += edit.text;
            copied = edit.end;
        }
        return text.append(layout_.text(), copied);
    }

private:
    struct Replacement {
        std::size_t end;
        std::string text;
    };

    [[nodiscard]] std::size_t start_of(const Setting& value) const {
        return layout_.content_from(layout_.offset(value.where));
    }

    /// Returns null if the member is absent, or if a merge key has brought it in from elsewhere.
    [[nodiscard]] const Setting* own_member(const Setting& map, const std::string& key) const {
        const auto found = std::ranges::find_if(
            map.children, [&](const Setting& member) { return lower_case(member.key) == key; });
        if (found == map.children.end()) return nullptr;
        // An anchor always stands before its alias.
        return layout_.offset(found->key_where) >= start_of(map) ? &*found : nullptr;
    }

    void replace_texts(const Setting& old, const Setting& value, bool in_flow) {
        const std::size_t start = start_of(old);
        if (value.kind == Setting::Kind::text && !is_same_text(old.text, value.text)) {
            edits_.insert(
                {start, {layout_.inline_end(start, in_flow), yaml_flow(value, quoting_)}});
        }
        for (std::size_t index = 0; index < value.children.size(); ++index) {
            replace_texts(*counterpart(old, value, index), value.children[index],
                          in_flow || layout_.is_flow(start));
        }
    }

    void replace_member(const Setting& member, const Setting& value, bool in_flow) {
        const std::size_t key = layout_.offset(member.key_where);
        const std::size_t colon = layout_.after_key(key);
        const std::size_t start = layout_.content_from(colon);
        const std::string& text = layout_.text();
        const std::string flow =
            yaml_flow(map_of_one(member.key, value).children.front(), quoting_);
        const bool is_left_out =
            member.kind == Setting::Kind::null &&
            (start == text.size() || layout_.column(start) <= layout_.column(key) ||
             text[start] == ',' || text[start] == '}');
        if (is_left_out) {
            edits_.insert({colon, {colon, ' ' + flow}});
            return;
        }
        const bool is_bare = text.find_first_of("[{\"'", start) != start;
        std::size_t end = layout_.inline_end(start, in_flow);
        if (const std::size_t last = layout_.indented_end(key); is_bare && !in_flow) {
            const std::size_t last_line = text.rfind('\n', last - 1) + 1;
            if (last_line > start) end = layout_.inline_end(layout_.content_from(last_line), false);
        }
        // A block on the lines below may stand at the key's own indent, where nothing else can.
        const bool moves_up = text.find('\n', colon) < start;
        if (layout_.has_comment(moves_up ? colon : start, end)) {
            throw InputError(member.key_where,
                             "replacing " + in_quotes(member.key) +
                                 " would lose a comment inside it; move the comment");
        }
        edits_.insert({moves_up ? colon : start, {end, (moves_up ? " " : "") + flow}});
    }

    void append(std::size_t start, const Setting& more) {
        if (!layout_.is_flow(start)) {
            const std::size_t end = layout_.block_end(start);
            const std::string lines = yaml_block(more, layout_.column(start));
            edits_.insert({end, {end, '\n' + lines.substr(0, lines.size() - 1)}});
            return;
        }
        const std::size_t end = layout_.flow_content_end(start);
        const bool is_first = end == start + 1 || layout_.text()[end - 1] == ',';
        const std::string flow = yaml_flow(more, quoting_);
        const char* const comma = is_first && !edits_.contains(end) ? "" : ", ";
        edits_.insert({end, {end, comma + flow.substr(1, flow.size() - 2)}});
    }

    YamlLayout layout_;
    Quoting quoting_;
    std::multimap<std::size_t, Replacement> edits_;  // by their start
};

/// Returns the text with the line ends and byte order mark of the original.
std::string encoded_like(const std::string& original, const std::string& text) {
    std::string bytes = original.starts_with("\uFEFF") ? "\uFEFF" : "";
    const bool has_returns = original.find('\r') != std::string::npos;
    for (const char c : text) {
        if (c == '\n' && has_returns) bytes += '\r';
        bytes += c;
    }
    return bytes;
}

const Setting& cases_in(const Setting& root) {
    return *std::ranges::find_if(
        root.children, [](const Setting& member) { return lower_case(member.key) == "cases"; });
}

/// Reads a suite in which `variants`, `cases` and `perft` may still be empty, for an edit to fill.
Suite read_unfinished_suite(const std::string& text, const std::string& path) {
    const auto drop_if_empty = [](Setting& map, const char* key) {
        std::erase_if(map.children, [&](const Setting& member) {
            return member.kind == Setting::Kind::null && lower_case(member.key) == key;
        });
    };
    Setting root = parse_yaml(text, path);
    drop_if_empty(root, "variants");
    drop_if_empty(root, "cases");
    for (Setting& member : root.children) {
        if (lower_case(member.key) != "cases") continue;
        for (Setting& test : member.children) drop_if_empty(test, "perft");
    }
    FaultList faults;
    Suite suite = suite_from_tree(std::move(root), path, faults);
    faults.throw_if_any();
    return suite;
}

/// Returns a text that is the same for two suites only if they mean the same.
std::string meaning_of(Suite suite) {
    for (Case& test : suite.cases) {
        test.benchmark_depth = 0;  // `benchmark: true` follows the counts
        for (ExpectedDivide& divide : test.divide) {
            std::ranges::sort(divide.moves, {}, &MoveNodes::move);
        }
    }
    return suite_yaml(suite);
}

}  // namespace

SuiteEditor::SuiteEditor(std::string bytes, const std::string& path)
    : bytes_(std::move(bytes)), text_(decode_text(bytes_, path)) {
    FaultList faults;
    if (definition_format(text_) != DefinitionFormat::suite || import_suite(text_, path, faults)) {
        throw InputError({path}, "only YAML suites can be edited; 'legwork import' makes one");
    }
    if (parse_yaml(text_, path).kind == Setting::Kind::null) {
        if (!text_.empty() && !text_.ends_with('\n')) text_ += '\n';
        text_ += "format: " + std::to_string(suite_format) + '\n';
    }
    suite_ = read_unfinished_suite(text_, path);
}

std::string SuiteEditor::edited(const SuiteChanges& changes) const {
    const Setting root = parse_yaml(text_, suite_.path);
    YamlEditor editor(text_);
    for (const auto& [index, test] : changes.recounted) {
        const Setting before = case_tree(suite_.cases.at(index));
        for (const Setting& member : case_tree(test).children) {
            const Setting* const old = before.find(member.key);
            if (old != nullptr && yaml_flow(*old) == yaml_flow(member)) continue;
            editor.set(cases_in(root).children.at(index), member.key, member);
        }
    }
    Setting variants = Setting::map();
    for (const Definition& definition : changes.new_variants) {
        variants.set(definition.name, definition.settings);
    }
    Setting cases = Setting::list({});
    for (const Case& test : changes.new_cases) cases.children.push_back(case_tree(test));

    // One at a time, since each may add its lines at the same place as another.
    std::string text = editor.result();
    for (const auto& [key, more] : {std::pair("variants", &variants), std::pair("cases", &cases)}) {
        if (more->children.empty()) continue;
        YamlEditor next(text);
        next.extend(parse_yaml(text, suite_.path), key, *more);
        text = next.result();
    }

    Suite intended = suite_;
    for (const auto& [index, test] : changes.recounted) intended.cases.at(index) = test;
    std::ranges::copy(changes.new_variants, std::back_inserter(intended.variants));
    std::ranges::copy(changes.new_cases, std::back_inserter(intended.cases));

    FaultList faults;
    Suite read;
    faults.attempt({}, [&] { read = read_unfinished_suite(text, suite_.path); });
    if (!faults.empty() || meaning_of(std::move(read)) != meaning_of(std::move(intended))) {
        throw InputError({suite_.path},
                         "the edit would change more than intended, as when an anchor shares a "
                         "value between cases; write such values out. The file is unchanged");
    }
    return encoded_like(bytes_, text);
}

CaseDrafter::CaseDrafter(const Variant& variant, const std::vector<Draft>& existing) {
    for (const Draft& draft : existing) {
        names_.insert(draft.test.name);
        if (draft.variant.get() == &variant) {
            note_position(draft);
            cases.push_back(draft.planned());
        } else {
            variant_to_name_ = variant.name();
        }
    }
}

bool CaseDrafter::add(Draft draft) {
    if (!note_position(draft) && draft.least_depth == 0) return false;
    const std::string name = draft.test.name;
    for (int number = 2; !names_.insert(draft.test.name).second; ++number)
        draft.test.name = name + ' ' + std::to_string(number);
    draft.test.perft = {{.depth = 2}};  // tells a search for gaps that two plies will be counted
    cases.push_back(drafts.emplace_back(std::move(draft)).planned());
    return true;
}

std::string CaseDrafter::with_variant(const char* separator, const std::string& name) const {
    return variant_to_name_.empty() ? name : variant_to_name_ + separator + name;
}

bool CaseDrafter::note_position(const Draft& draft) {
    const Position position = draft.planned().position();
    return positions_.emplace(write_fen(position), position.chess960()).second;
}

}  // namespace legwork
