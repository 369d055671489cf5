#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "input_error.hpp"

namespace legwork {

/// A variant's definition, or a part of it: a tree with the shape of the YAML, whatever file it
/// came from. The readers throw InputError at the setting's place.
struct Setting {
    enum class Kind { null, text, list, map };

    Kind kind = Kind::null;
    std::string text;
    std::vector<Setting> children;
    std::string key;  // set in the children of a map
    SourceLocation where;
    SourceLocation key_where;

    [[nodiscard]] static Setting of(std::string text, SourceLocation where = {});
    [[nodiscard]] static Setting list(std::vector<Setting> items, SourceLocation where = {});
    [[nodiscard]] static Setting map(SourceLocation where = {});

    /// The child of a map, or null if it is absent or itself null.
    [[nodiscard]] const Setting* find(std::string_view name) const;
    /// The child of a map, which must be there.
    [[nodiscard]] const Setting& at(std::string_view name) const;
    /// The child, added as null if it is absent. Turns anything else into a map first.
    Setting& operator[](std::string_view name);
    /// Adds or replaces a child.
    Setting& set(std::string_view name, Setting value);
    Setting& set(std::string_view name, std::string value);
    void erase(std::string_view name);

    [[noreturn]] void refuse(const std::string& message) const;
    /// Requires a map with no keys but these.
    void expect_keys(const std::vector<std::string>& known) const;

    [[nodiscard]] const std::string& as_text() const;
    [[nodiscard]] bool as_flag() const;
    [[nodiscard]] int as_number(int lowest, int highest) const;
    /// The index of the text among `choices`.
    [[nodiscard]] std::size_t as_choice(const std::vector<std::string>& choices) const;
    /// The items of a list, or the words of a text.
    [[nodiscard]] std::vector<std::string> as_words() const;

    // The same for a child, with a value for when it is absent.
    [[nodiscard]] bool flag(std::string_view name, bool otherwise = false) const;
    [[nodiscard]] int number(std::string_view name, int lowest, int highest, int otherwise) const;
    /// The first choice is the default.
    [[nodiscard]] std::size_t choice(std::string_view name,
                                     const std::vector<std::string>& choices) const;
};

/// A variant as a file defines it.
struct Definition {
    std::string name;
    Setting settings;  // may hold `extends`, which whoever knows the other variants resolves
    std::vector<Diagnostic> refusals;  // why it cannot be used; raised only when it is
    std::vector<Diagnostic> warnings;  // shown when it is used, and by `lint`
    bool translated = false;  // a program may have written it, so its idle keys are no mistakes
    std::vector<Diagnostic> open_points{};  // see `Variant::open_points`
};

/// What `extends` means: the parent's settings with the child's laid over them, and no `extends`
/// key. Maps merge key by key, a null removes a key, and other values replace. The parent's
/// `aliases` stay its own.
[[nodiscard]] Setting inherit(const Setting& parent, const Setting& child);

}  // namespace legwork
