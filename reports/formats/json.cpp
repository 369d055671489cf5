#include "reports/formats/json.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "legwork/count.hpp"
#include "reports/formats/json_document.hpp"
#include "reports/text/faults.hpp"

namespace legwork::reports {
namespace {

/// A value of the document, which may be missing, with its path for messages. For an object, this
/// is the archive of `visit_fields`.
class JsonReader {
public:
    JsonReader(const nlohmann::json* value, std::string path)
        : value_(value != nullptr && !value->is_null() ? value : nullptr), path_(std::move(path)) {}

    void required(const std::string& key, auto& target, Limits limits = {}) const {
        member(key).require().read(target, limits);
    }
    void always(const std::string& key, auto& target, Limits limits = {}) const {
        member(key).read(target, limits);
    }
    void optional(const std::string& key, auto& target) const { always(key, target); }

    void status(CaseResult& result) const {
        result.status = member("status").choice(Status::error);
        if (member("outcome").text() == to_string(Outcome::remark) && result.status == Status::skip)
            result.status = Status::remark;
    }
    void rate(const CaseResult& /*result*/) const {}

private:
    [[noreturn]] void refuse(std::string_view wanted) const {
        throw InputError(fmt::format("'{}' must be {}", path_, wanted));
    }

    [[nodiscard]] const JsonReader& require() const {
        if (value_ == nullptr) throw InputError(fmt::format("'{}' is missing", path_));
        return *this;
    }

    [[nodiscard]] JsonReader member(const std::string& key) const {
        if (value_ != nullptr && !value_->is_object()) refuse("an object");
        const bool found = value_ != nullptr && value_->contains(key);
        return {found ? &value_->at(key) : nullptr, path_.empty() ? key : path_ + '.' + key};
    }

    [[nodiscard]] std::string text() const {
        if (value_ != nullptr && !value_->is_string()) refuse("a string");
        return value_ != nullptr ? value_->get<std::string>() : "";
    }

    /// Returns the enumerator, up to `last`, whose name this is.
    template <class Enum>
    [[nodiscard]] Enum choice(Enum last) const {
        const std::string word = require().text();
        std::vector<std::string_view> names;
        for (int index = 0; index <= static_cast<int>(last); ++index) {
            const auto value = static_cast<Enum>(index);
            if (word == names.emplace_back(to_string(value))) return value;
        }
        refuse(fmt::format("one of {}", fmt::join(names, ", ")));
    }

    /// A missing value leaves `target` as it is, unless that is a whole number.
    template <class T>
    void read(T& target, Limits limits = {}) const {
        if constexpr (std::is_same_v<T, int> || std::is_same_v<T, std::size_t>) {
            target = value_ == nullptr ? limits.lowest : whole_number(limits);
        } else if (value_ != nullptr) {
            parse(target);
        }
    }

    [[nodiscard]] int whole_number(Limits limits) const {
        if (!value_->is_number_unsigned() || value_->get<double>() < limits.lowest ||
            value_->get<double>() > limits.highest) {
            refuse(fmt::format("a whole number from {} to {}", limits.lowest, limits.highest));
        }
        return value_->get<int>();
    }

    void parse(std::string& target) const { target = text(); }
    void parse(FindingKind& kind) const { kind = choice(FindingKind::refusal); }

    void parse(Part& part) const { part = choice(Part::own_state); }
    void parse(Routine& routine) const { routine = choice(Routine::perft); }

    void parse(CellShape& shape) const {
        if (!text().empty()) shape = choice(CellShape::sector);
    }

    void parse(bool& flag) const {
        if (!value_->is_boolean()) refuse("true or false");
        flag = value_->get<bool>();
    }

    void parse(double& number) const {
        if (!value_->is_number() || value_->get<double>() < 0)
            refuse("a number that is not negative");
        number = value_->get<double>();
    }

    void parse(Count& count) const {
        std::optional<Count> parsed;
        if (value_->is_number_unsigned()) parsed = value_->get<std::uint64_t>();
        if (value_->is_string()) parsed = parse_count(text());
        if (!parsed) refuse("a whole number, or a string of digits below 2^128");
        count = *parsed;
    }

    void parse(CountsByDepth& counts) const {
        if (!value_->is_object()) refuse("an object of counts by depth");
        for (const auto& item : value_->items()) {
            const std::optional<Count> depth = parse_count(item.key());
            if (!depth || *depth > std::numeric_limits<int>::max()) refuse("keyed by depth");
            required(item.key(), counts[static_cast<int>(*depth)]);
        }
    }

    template <class T>
    void parse(std::vector<T>& items) const {
        if (!value_->is_array()) refuse("a list");
        for (const nlohmann::json& value : *value_) {
            const JsonReader item(&value, fmt::format("{}[{}]", path_, items.size()));
            item.require().read(items.emplace_back());
        }
    }

    template <class T>
    void parse(std::optional<T>& target) const {
        read(target.emplace(T{}));
    }

    void parse(Diagram& diagram) const {
        visit_fields(*this, diagram);
        if (!diagram.names.empty() && diagram.names.size() != diagram.squares.size())
            member("names").refuse("a name for each of the squares");
        if (std::ssize(diagram.squares) != diagram.files * diagram.ranks)
            member("squares").refuse("a list of files times ranks symbols");
    }

    void parse(Shard& shard) const {
        required("count", shard.count, {1});  // first, since it limits the index
        visit_fields(*this, shard);
    }

    void parse(auto& record) const { visit_fields(*this, record); }

    const nlohmann::json* value_;
    std::string path_;
};

/// A parser callback that keeps nothing, and refuses deep nesting. Each open bracket costs the
/// parser some hundred bytes, and a result nests only seven deep.
bool refuse_deep_nesting(int depth, nlohmann::json::parse_event_t event,
                         const nlohmann::json& /*parsed*/) {
    constexpr int deepest = 64;
    using Event = nlohmann::json::parse_event_t;
    if ((event == Event::object_start || event == Event::array_start) && depth >= deepest)
        throw InputError(fmt::format("lists and objects nest deeper than {}", deepest));
    return false;
}

nlohmann::json parsed_json(std::string_view text) {
    try {
        // Two passes, since with a callback the parser takes quadratic time to keep a long list.
        std::ignore = nlohmann::json::parse(text, refuse_deep_nesting);
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::exception& error) {
        // The library's message starts with its own code in brackets, and ends with the last token.
        constexpr std::size_t longest = 200;
        const std::string_view cause = error.what();
        throw InputError(fmt::format("not JSON: {}", cause.substr(cause.find("] ") + 2, longest)));
    }
}

Json totals_json(const Totals& totals) {
    JsonWriter writer;
    writer.always("pass", totals.passed);
    writer.always("fail", totals.failed);
    writer.always("skip", totals.skipped + totals.remarks);
    writer.always("error", totals.errors);
    writer.always("nodes", totals.nodes);
    writer.always("seconds", totals.seconds);
    writer.rate(totals);
    return std::move(writer.object);
}

/// Returns all that comes before the cases. The reader ignores the summaries at its end.
Json head_json(const RunResult& run) {
    Json head{{"format", result_format}};
    head.update(JsonWriter::json_of(run));
    head["totals"] = totals_json(totals_of(run));
    for (const Outcome outcome :
         {Outcome::right, Outcome::fault, Outcome::remark, Outcome::not_checked}) {
        head["outcomes"][to_string(outcome)] = std::ranges::count(run.cases, outcome, outcome_of);
    }
    for (const Cause& fault : shared_faults(run)) {
        Json cases = Json::array();
        for (const CaseResult* result : fault.cases) cases.push_back(result->index);
        head["shared_faults"].push_back({{"fault", fault.fault},
                                         {"message", fault.findings.front()->message},
                                         {"cases", cases}});
    }
    return head;
}

}  // namespace

std::string write_json(const RunResult& run) {
    JsonDocument document(head_json(run), "cases");
    for (const CaseResult& result : run.cases) document.add(JsonWriter::json_of(result));
    return document.finish();
}

RunResult read_json(std::string_view text) {
    const nlohmann::json document = parsed_json(text);
    if (!document.is_object() || !document.contains("format"))
        throw InputError("not a legwork result: it has no 'format'; make one with 'run --json'");
    const JsonReader reader(&document, "");
    int format = 0;
    reader.required("format", format, {1});
    if (format > result_format) {
        throw InputError(
            fmt::format("the result has format {}, which is newer than this legwork reads ({}); "
                        "upgrade legwork",
                        format, result_format));
    }
    RunResult run;
    visit_fields(reader, run);
    reader.required("cases", run.cases);
    return run;
}

}  // namespace legwork::reports
