#include "legwork/setting.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace legwork {
namespace {

std::string subject_of(const Setting& setting) {
    return setting.key.empty() ? "this value" : in_quotes(setting.key);
}

/// A piece has one description, so a new one replaces the parent's in either notation.
void forget_description(Setting& piece) {
    for (const char* key : {"betza", "fmax", "fmax_pawn", "fmax_rule", "as_written", "name"}) {
        piece.erase(key);
    }
    for (Setting& side : piece.children) {
        if (side.key == "white" || side.key == "black") forget_description(side);
    }
}

bool is_by_side(const Setting& setting) {
    return setting.find("white") != nullptr || setting.find("black") != nullptr;
}

Setting laid_over(Setting base, const Setting& child) {
    if (child.kind != Setting::Kind::map) return child;
    if (base.kind == Setting::Kind::text && is_by_side(child)) {
        // The side that the child does not name keeps the parent's value.
        const Setting both = base;
        base.set("white", both);
        base.set("black", both);
    }
    if (base.kind != Setting::Kind::map) base = Setting::map();
    if (child.find("betza") != nullptr || child.find("fmax") != nullptr) forget_description(base);
    base.where = child.where;
    base.key = child.key;
    base.key_where = child.key_where;
    for (const Setting& item : child.children) {
        if (item.kind == Setting::Kind::null) {
            base.erase(item.key);
        } else {
            Setting& slot = base[item.key];
            slot = laid_over(slot, item);
        }
    }
    return base;
}

/// Piece letters may be written in either case, and must still meet their parent's.
Setting with_lower_case_letters(Setting definition) {
    if (definition.find("pieces") == nullptr) return definition;
    for (Setting& piece : definition["pieces"].children) piece.key = lower_case(piece.key);
    return definition;
}

}  // namespace

Setting Setting::of(std::string text, SourceLocation where) {
    return {.kind = Kind::text, .text = std::move(text), .where = std::move(where)};
}

Setting Setting::list(std::vector<Setting> items, SourceLocation where) {
    return {.kind = Kind::list, .children = std::move(items), .where = std::move(where)};
}

Setting Setting::map(SourceLocation where) {
    return {.kind = Kind::map, .where = std::move(where)};
}

const Setting* Setting::find(std::string_view name) const {
    if (kind != Kind::map) return nullptr;
    for (const Setting& child : children) {
        if (child.key == name) return child.kind == Kind::null ? nullptr : &child;
    }
    return nullptr;
}

const Setting& Setting::at(std::string_view name) const {
    const Setting* child = find(name);
    if (child == nullptr) refuse(subject_of(*this) + " needs the key " + in_quotes(name));
    return *child;
}

Setting& Setting::operator[](std::string_view name) {
    if (kind != Kind::map) {
        kind = Kind::map;
        text.clear();
        children.clear();
    }
    for (Setting& child : children) {
        if (child.key == name) return child;
    }
    children.push_back({.key = std::string(name), .where = where, .key_where = where});
    return children.back();
}

Setting& Setting::set(std::string_view name, Setting value) {
    Setting& child = (*this)[name];
    value.key = child.key;
    if (value.where.line == 0) value.where = child.where;
    if (value.key_where.line == 0) value.key_where = value.where;
    return child = std::move(value);
}

Setting& Setting::set(std::string_view name, std::string value) {
    return set(name, of(std::move(value)));
}

void Setting::erase(std::string_view name) {
    if (kind != Kind::map) return;
    std::erase_if(children, [&](const Setting& child) { return child.key == name; });
}

void Setting::refuse(const std::string& message) const {
    throw InputError(where, message);
}

void Setting::expect_keys(const std::vector<std::string>& known) const {
    if (known.empty() && (kind != Kind::map || !children.empty())) {
        refuse(subject_of(*this) + " must be true or false");
    }
    if (kind != Kind::map) {
        refuse(subject_of(*this) + " must be a map, with keys among: " + joined(known, ", "));
    }
    FaultList faults;
    for (const Setting& child : children) {
        if (std::ranges::find(known, child.key) != known.end()) continue;
        const std::string hint = did_you_mean(child.key, known);
        faults.add(child.key_where.line != 0 ? child.key_where : child.where,
                   "unknown key " + in_quotes(child.key) +
                       (hint.empty() ? "; expected one of: " + joined(known, ", ") : hint));
    }
    faults.throw_if_any();
}

const std::string& Setting::as_text() const {
    if (kind != Kind::text) refuse(subject_of(*this) + " must be a single value");
    return text;
}

bool Setting::as_flag() const {
    const std::string word = lower_case(as_text());
    if (word == "true" || word == "yes" || word == "on") return true;
    if (word == "false" || word == "no" || word == "off") return false;
    refuse(subject_of(*this) + " must be true or false, not " + in_quotes(text));
}

int Setting::as_number(int lowest, int highest) const {
    const std::optional<int> value = parse_int(as_text());
    if (!value || *value < lowest || *value > highest) {
        refuse(subject_of(*this) + " must be a whole number from " + std::to_string(lowest) +
               " to " + std::to_string(highest) + ", not " + in_quotes(text));
    }
    return *value;
}

std::size_t Setting::as_choice(const std::vector<std::string>& choices) const {
    const auto found = std::ranges::find(choices, lower_case(as_text()));
    if (found == choices.end()) {
        refuse(subject_of(*this) + " must be one of " + joined(choices, ", ") + ", not " +
               in_quotes(text) + did_you_mean(text, choices));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

std::vector<std::string> Setting::as_words() const {
    if (kind != Kind::list) return words(as_text());
    std::vector<std::string> all;
    for (const Setting& item : children) {
        for (std::string& word : words(item.as_text())) all.push_back(std::move(word));
    }
    return all;
}

bool Setting::flag(std::string_view name, bool otherwise) const {
    const Setting* child = find(name);
    return child == nullptr ? otherwise : child->as_flag();
}

int Setting::number(std::string_view name, int lowest, int highest, int otherwise) const {
    const Setting* child = find(name);
    return child == nullptr ? otherwise : child->as_number(lowest, highest);
}

std::size_t Setting::choice(std::string_view name, const std::vector<std::string>& choices) const {
    const Setting* child = find(name);
    return child == nullptr ? 0 : child->as_choice(choices);
}

Setting inherit(const Setting& parent, const Setting& child) {
    Setting merged = laid_over(with_lower_case_letters(parent), with_lower_case_letters(child));
    merged.erase("extends");
    if (child.find("aliases") == nullptr) merged.erase("aliases");
    return merged;
}

}  // namespace legwork
