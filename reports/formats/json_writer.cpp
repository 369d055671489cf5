#include "reports/formats/json.hpp"

#include <algorithm>

#include "legwork/count.hpp"
#include "reports/formats/json_document.hpp"
#include "reports/formats/json_fields.hpp"
#include "reports/record/totals.hpp"
#include "reports/text/faults.hpp"

namespace legwork::reports {
namespace {

/// The archive of `visit_fields` that fills a JSON object.
struct JsonWriter {
    Json object = Json::object();

    void always(const char* key, const auto& value, Limits /*limits*/ = {}) {
        object[key] = json_of(value);
    }
    void required(const char* key, const auto& value, Limits /*limits*/ = {}) {
        always(key, value);
    }
    template <class T>
    void optional(const char* key, const T& value) {
        if (value != T{}) always(key, value);
    }

    void status(const CaseResult& result) {
        // Format 1 has four statuses. A remark is stored as a skip, and its outcome tells it apart.
        always("status", result.status == Status::remark ? Status::skip : result.status);
        always("outcome", outcome_of(result));
    }
    void rate(const auto& timed) {
        always("nodes_per_second", nodes_per_second(timed.nodes, timed.seconds));
    }

    /// Beyond 2^53 a JSON number is no longer exact in JavaScript, jq and their like.
    static Json json_of(Count count) {
        if (count > Count{1} << 53) return legwork::to_string(count);
        return static_cast<std::uint64_t>(count);
    }

    static Json json_of(const CountsByDepth& counts) {
        Json by_depth = Json::object();
        for (const auto& [depth, count] : counts) by_depth[std::to_string(depth)] = json_of(count);
        return by_depth;
    }

    template <class T>
    static Json json_of(const std::vector<T>& items) {
        Json list = Json::array();
        for (const T& item : items) list.push_back(json_of(item));
        return list;
    }

    template <class T>
    static Json json_of(const std::optional<T>& value) {
        return json_of(value.value());
    }

    template <class T>
    static Json json_of(const T& value) {
        if constexpr (std::is_enum_v<T>) {
            return to_string(value);
        } else if constexpr (std::is_aggregate_v<T>) {
            JsonWriter writer;
            visit_fields(writer, value);
            return std::move(writer.object);
        } else {
            return value;
        }
    }
};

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
    for (const SharedFault& fault : shared_faults(run)) {
        Json cases = Json::array();
        for (const CaseResult* result : fault.cases) cases.push_back(result->index);
        head["shared_faults"].push_back({{"fault", fault.finding->fault},
                                         {"message", fault.finding->message},
                                         {"cases", cases}});
    }
    return head;
}

}  // namespace

Json stored_json(const CountsByDepth& counts) {
    return JsonWriter::json_of(counts);
}

Json stored_json(const std::vector<Finding>& findings) {
    return JsonWriter::json_of(findings);
}

Json stored_json(const EngineInfo& engine) {
    return JsonWriter::json_of(engine);
}

std::string write_json(const RunResult& run) {
    JsonDocument document(head_json(run), "cases");
    for (const CaseResult& result : run.cases) document.add(JsonWriter::json_of(result));
    return document.finish();
}

}  // namespace legwork::reports
