#pragma once

#include <map>
#include <string>

#include "analysis/suite/yaml_layout.hpp"
#include "analysis/suite/yaml_writer.hpp"
#include "legwork/setting.hpp"

namespace legwork::inline analysis {

/// Changes parts of a YAML text and leaves every other byte alone. Settings passed as places come
/// from parsing that same text. An anchor can carry a change further, so read the result back.
class YamlEditor {
public:
    explicit YamlEditor(std::string text);

    /// Replaces the value of a key, in any letter case, or adds the key after the others. Of a
    /// collection that keeps its shape, only the texts that differ are replaced. Throws InputError
    /// if a comment would be lost.
    void set(const Setting& map, const std::string& key, const Setting& value);

    /// Adds the children of `more` to the list or map under `key`, which may be empty or absent.
    void extend(const Setting& map, const std::string& key, const Setting& more);

    [[nodiscard]] std::string result() const;

private:
    struct Replacement {
        std::size_t end;
        std::string text;
    };

    [[nodiscard]] std::size_t start_of(const Setting& value) const;
    [[nodiscard]] const Setting* own_member(const Setting& map, const std::string& key) const;
    void replace_texts(const Setting& old, const Setting& value, bool in_flow);
    void replace_member(const Setting& member, const Setting& value, bool in_flow);
    void append(std::size_t start, const Setting& more);

    YamlLayout layout_;
    Quoting quoting_;
    std::multimap<std::size_t, Replacement> edits_;  // by their start
};

}  // namespace legwork::inline analysis
