#include "analysis/suite/yaml_editor.hpp"

#include <algorithm>

#include "analysis/suite/numbers.hpp"
#include "engine/core/text.hpp"

namespace legwork::inline analysis {
namespace {

Setting map_of_one(const std::string& key, Setting value) {
    Setting map = Setting::map();
    map.set(key, std::move(value));
    return map;
}

/// The old child that stands for the new one. A list of counts is a map from depth 1.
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

}  // namespace

YamlEditor::YamlEditor(std::string text)
    : layout_(std::move(text)),
      quoting_(layout_.is_flow(layout_.content_from(0)) ? Quoting::json : Quoting::where_needed) {}

std::size_t YamlEditor::start_of(const Setting& value) const {
    return layout_.content_from(layout_.offset(value.where));
}

/// Null also for a member that a merge key has brought in from elsewhere.
const Setting* YamlEditor::own_member(const Setting& map, const std::string& key) const {
    const auto found = std::ranges::find_if(
        map.children, [&](const Setting& member) { return lower_case(member.key) == key; });
    if (found == map.children.end()) return nullptr;
    // An anchor always stands before its alias.
    return layout_.offset(found->key_where) >= start_of(map) ? &*found : nullptr;
}

void YamlEditor::set(const Setting& map, const std::string& key, const Setting& value) {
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

void YamlEditor::replace_texts(const Setting& old, const Setting& value, bool in_flow) {
    const std::size_t start = start_of(old);
    if (value.kind == Setting::Kind::text && !is_same_text(old.text, value.text)) {
        edits_.insert({start, {layout_.inline_end(start, in_flow), yaml_flow(value, quoting_)}});
    }
    for (std::size_t index = 0; index < value.children.size(); ++index) {
        replace_texts(*counterpart(old, value, index), value.children[index],
                      in_flow || layout_.is_flow(start));
    }
}

void YamlEditor::replace_member(const Setting& member, const Setting& value, bool in_flow) {
    const std::size_t key = layout_.offset(member.key_where);
    const std::size_t colon = layout_.after_key(key);
    const std::size_t start = layout_.content_from(colon);
    const std::string& text = layout_.text();
    const std::string flow = yaml_flow(map_of_one(member.key, value).children.front(), quoting_);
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
        throw InputError(member.key_where, "replacing " + in_quotes(member.key) +
                                               " would lose a comment inside it; move the comment");
    }
    edits_.insert({moves_up ? colon : start, {end, (moves_up ? " " : "") + flow}});
}

void YamlEditor::append(std::size_t start, const Setting& more) {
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

void YamlEditor::extend(const Setting& map, const std::string& key, const Setting& more) {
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

std::string YamlEditor::result() const {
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

}  // namespace legwork::inline analysis
