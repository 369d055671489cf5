#include "reports/formats/json.hpp"

#include <functional>
#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace legwork::reports {
namespace {

std::optional<Count> decimal_count(std::string_view digits) {
    Count count = 0;
    for (const char digit : digits) {
        if (digit < '0' || digit > '9' || count > (~Count{0} - (digit - '0')) / 10)
            return std::nullopt;
        count = count * 10 + (digit - '0');
    }
    return digits.empty() ? std::nullopt : std::optional(count);
}

/// A value of the document that knows its place. An absent one reads as empty or zero.
class Field {
public:
    Field(const nlohmann::json* value, std::string place)
        : value_(value != nullptr && !value->is_null() ? value : nullptr),
          place_(std::move(place)) {}

    [[nodiscard]] bool present() const { return value_ != nullptr; }
    [[noreturn]] void refuse(std::string_view wanted) const {
        throw ResultError(fmt::format("'{}' must be {}", place_, wanted));
    }

    Field operator[](const std::string& key) const {
        if (present() && !value_->is_object()) refuse("an object");
        const bool found = present() && value_->contains(key);
        return {found ? &value_->at(key) : nullptr, place_.empty() ? key : place_ + '.' + key};
    }
    [[nodiscard]] const Field& required() const {
        if (!present()) throw ResultError(fmt::format("'{}' is missing", place_));
        return *this;
    }

    [[nodiscard]] std::string text() const {
        if (present() && !value_->is_string()) refuse("a string");
        return present() ? value_->get<std::string>() : "";
    }
    [[nodiscard]] bool flag() const {
        if (present() && !value_->is_boolean()) refuse("true or false");
        return present() && value_->get<bool>();
    }
    [[nodiscard]] double measure() const {
        if (present() && !(value_->is_number() && value_->get<double>() >= 0)) {
            refuse("a number that is not negative");
        }
        return present() ? value_->get<double>() : 0;
    }
    [[nodiscard]] Count count() const {
        if (!present()) return 0;
        if (value_->is_number_unsigned()) return value_->get<std::uint64_t>();
        const auto count = value_->is_string() ? decimal_count(text()) : std::nullopt;
        if (!count) refuse("a whole number, or a string of digits below 2^128");
        return *count;
    }
    /// An absent one reads as `lowest`.
    [[nodiscard]] int whole(int lowest = 0, int highest = std::numeric_limits<int>::max()) const {
        if (!present()) return lowest;
        if (!value_->is_number_unsigned() || count() < Count(lowest) || count() > Count(highest)) {
            refuse(fmt::format("a whole number from {} to {}", lowest, highest));
        }
        return static_cast<int>(count());
    }

    template <class Enum>
    [[nodiscard]] Enum choice(Enum last) const {
        const std::string word = required().text();
        std::vector<std::string_view> names;
        for (int index = 0; index <= static_cast<int>(last); ++index) {
            if (word == names.emplace_back(to_string(static_cast<Enum>(index)))) {
                return static_cast<Enum>(index);
            }
        }
        refuse(fmt::format("one of {}", fmt::join(names, ", ")));
    }

    template <class Read>
    [[nodiscard]] auto list(Read read) const {
        if (present() && !value_->is_array()) refuse("a list");
        std::vector<std::invoke_result_t<Read, const Field&>> items;
        for (std::size_t index = 0; present() && index < value_->size(); ++index) {
            const Field item(&(*value_)[index], fmt::format("{}[{}]", place_, index));
            items.push_back(std::invoke(read, item.required()));
        }
        return items;
    }
    [[nodiscard]] std::vector<std::string> texts() const { return list(&Field::text); }

    [[nodiscard]] CountsByDepth counts() const {
        CountsByDepth counts;
        if (!present()) return counts;
        if (!value_->is_object()) refuse("an object of counts by depth");
        for (const auto& item : value_->items()) {
            const std::optional<Count> depth = decimal_count(item.key());
            if (!depth || *depth > std::numeric_limits<int>::max()) refuse("keyed by depth");
            counts[static_cast<int>(*depth)] = (*this)[item.key()].required().count();
        }
        return counts;
    }

private:
    const nlohmann::json* value_;
    std::string place_;
};

Diagram diagram_from(const Field& field) {
    constexpr int longest_side = 1352;  // all levels side by side
    Diagram diagram{.files = field["files"].whole(1, longest_side),
                    .ranks = field["ranks"].whole(1, longest_side),
                    .squares = field["squares"].texts(),
                    .from = field["from"].text(),
                    .to = field["to"].text(),
                    .names = field["names"].texts()};
    if (!field["cells"].text().empty()) diagram.cells = field["cells"].choice(CellShape::sector);
    if (!diagram.names.empty() && diagram.names.size() != diagram.squares.size())
        field["names"].refuse("a name for each of the squares");
    if (std::ssize(diagram.squares) != diagram.files * diagram.ranks) {
        field["squares"].refuse("a list of files times ranks symbols");
    }
    return diagram;
}

Finding finding_from(const Field& field) {
    Finding finding{.kind = field["kind"].choice(FindingKind::refusal),
                    .message = field["message"].text(),
                    .notes = field["notes"].texts(),
                    .move = field["move"].text(),
                    .fen = field["fen"].text(),
                    .path = field["path"].texts(),
                    .routes = field["routes"].list(&Field::texts),
                    .shrunk_fen = field["shrunk_fen"].text(),
                    .case_yaml = field["case_yaml"].text(),
                    .transcript = field["transcript"].texts(),
                    .fault = field["fault"].text(),
                    .likely_bug = field["likely_bug"].text()};
    if (field["depth"].present()) finding.depth = field["depth"].whole();
    if (field["diagram"].present()) finding.diagram = diagram_from(field["diagram"]);
    return finding;
}

Status status_from(const Field& field) {
    const Status status = field["status"].choice(Status::error);
    const bool is_remark = field["outcome"].text() == to_string(Outcome::remark);
    return is_remark && status == Status::skip ? Status::remark : status;
}

CaseResult case_from(const Field& field) {
    return {.suite = field["suite"].text(),
            .name = field["name"].required().text(),
            .variant = field["variant"].text(),
            .fen = field["fen"].text(),
            .file = field["file"].text(),
            .line = field["line"].whole(),
            .index = static_cast<std::size_t>(field["index"].whole()),
            .status = status_from(field),
            .unfinished = field["unfinished"].flag(),
            .message = field["message"].text(),
            .generator = field["generator"].text(),
            .expected = field["expected"].counts(),
            .actual = field["actual"].counts(),
            .nodes = field["nodes"].count(),
            .seconds = field["seconds"].measure(),
            .samples = field["samples"].list(&Field::measure),
            .findings = field["findings"].list(finding_from),
            .command = field["command"].text()};
}

std::optional<Shard> shard_from(const Field& field) {
    if (!field.present()) return std::nullopt;
    const int count = field["count"].required().whole(1);
    return Shard{.index = field["index"].required().whole(1, count),
                 .count = count,
                 .total_cases = static_cast<std::size_t>(field["total_cases"].required().whole())};
}

RunResult run_from(const Field& root) {
    const Field engine = root["engine"];
    const Field machine = root["machine"];
    const Field build = root["build"];
    // The types are named, since GCC 12 destroys a bare-braced member twice if a later one throws.
    return {.engine = EngineInfo{engine["name"].text(), engine["version"].text(),
                                 engine["command"].text(), engine["protocol"].text(),
                                 engine["departures"].texts(), engine["not_checked"].texts()},
            .machine = Machine{machine["cpu"].text(), machine["cores"].whole(),
                               machine["system"].text(), machine["load"].measure()},
            .build = Build{build["version"].text(), build["type"].text(), build["compiler"].text()},
            .started = root["started"].text(),
            .seconds = root["seconds"].measure(),
            .threads = root["threads"].whole(1),
            .hash_megabytes = static_cast<std::size_t>(root["hash_mb"].whole()),
            .shard = shard_from(root["shard"]),
            .stopped_by = root["stopped_by"].text(),
            .cases = root["cases"].required().list(case_from)};
}

/// Each open bracket costs the parser some hundred bytes, and a result nests seven deep.
void check_json_nesting(std::string_view text) {
    constexpr int deepest = 64;
    int depth = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"') in_string = !in_string;
        if (in_string) {
            at += c == '\\' ? 1 : 0;
        } else if (c == ']' || c == '}') {
            --depth;
        } else if ((c == '[' || c == '{') && ++depth > deepest) {
            throw ResultError(fmt::format("lists and objects nest deeper than {}", deepest));
        }
    }
}

nlohmann::json parsed_json(std::string_view text) {
    check_json_nesting(text);
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::exception& error) {
        // The library's message starts with its own code in brackets, and ends with the last token.
        constexpr std::size_t longest = 200;
        const std::string_view cause = error.what();
        throw ResultError(fmt::format("not JSON: {}", cause.substr(cause.find("] ") + 2, longest)));
    }
}

}  // namespace

RunResult read_json(std::string_view text) {
    const nlohmann::json document = parsed_json(text);
    if (!document.is_object() || !document.contains("format")) {
        throw ResultError("not a legwork result: it has no 'format'; make one with 'run --json'");
    }
    const Field root(&document, "");
    if (const int format = root["format"].required().whole(1); format > result_format) {
        throw ResultError(
            fmt::format("the result has format {}, which is newer than this legwork reads ({}); "
                        "upgrade legwork",
                        format, result_format));
    }
    return run_from(root);
}

}  // namespace legwork::reports
