#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "reports/text/escape.hpp"

namespace legwork::reports {

using Json = nlohmann::ordered_json;

/// Writes an object whose last member is a long list, one item a line. Only one item at a time is
/// held as a tree, and two results can be compared with diff.
class JsonDocument {
public:
    JsonDocument(Json head, const std::string& list_key) {
        for (auto& [key, value] : head.items()) {
            text_ += "  " + Json(key).dump() + ": " + compact(std::move(value)) + ",\n";
        }
        text_ += "  " + Json(list_key).dump() + ": [";
    }

    void add(Json item) {
        text_ += text_.ends_with('[') ? "\n    " : ",\n    ";
        text_ += compact(std::move(item));
    }

    [[nodiscard]] std::string finish() { return std::move(text_) + "\n  ]\n}\n"; }

private:
    static void mend_strings(Json& value) {
        if (auto* text = value.get_ptr<std::string*>()) *text = valid_utf8(*text);
        if (!value.is_structured()) return;
        for (Json& child : value) mend_strings(child);
    }

    static std::string compact(Json value) {
        mend_strings(value);
        return value.dump();
    }

    std::string text_ = "{\n";
};

}  // namespace legwork::reports
