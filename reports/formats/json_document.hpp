#pragma once

#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "reports/record/result.hpp"
#include "reports/text/escape.hpp"

namespace legwork::reports {

using Json = nlohmann::ordered_json;

/// These return parts of a stored result, for other JSON documents that repeat them.
[[nodiscard]] Json stored_json(const CountsByDepth& counts);
[[nodiscard]] Json stored_json(const std::vector<Finding>& findings);
[[nodiscard]] Json stored_json(const EngineInfo& engine);

/// Writes an object whose last member is a long list, with one item on each line. So only one item
/// at a time is held in memory as a tree, and two documents can be compared with diff.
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
    static void make_valid_utf8(Json& value) {
        if (auto* text = value.get_ptr<std::string*>()) *text = valid_utf8(*text);
        if (!value.is_structured()) return;
        for (Json& child : value) make_valid_utf8(child);
    }

    static std::string compact(Json value) {
        make_valid_utf8(value);
        return value.dump();
    }

    std::string text_ = "{\n";
};

}  // namespace legwork::reports
