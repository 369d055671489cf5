#include "harness/commands/cli/options.hpp"

#include <algorithm>
#include <utility>

#include "analysis/suite/numbers.hpp"
#include "engine/core/text.hpp"
#include "legwork/input_error.hpp"

namespace legwork::harness {
namespace {

/// Reads a count that may end in a power of ten, as in `5e6`.
std::optional<Count> parse_budget(const std::string& text) {
    const std::vector<std::string> parts = split(lower_case(text), 'e');
    if (parts.size() != 2) return parse_grouped_count(text);
    constexpr int widest_count = 38;
    const std::optional<int> zeros = parse_int(parts[1]);
    if (parts[0].empty() || !zeros || *zeros < 0 || *zeros > widest_count) return std::nullopt;
    return parse_count(parts[0] + std::string(*zeros, '0'));
}

}  // namespace

Option& Options::custom(const std::string& name, const std::string& value_name,
                        const std::string& help, std::function<void(const std::string&)> store) {
    options_.push_back({name, value_name, help, std::move(store)});
    return options_.back();
}

Option& Options::flag(const std::string& name, bool& target, const std::string& help) {
    return custom(name, "", help, [&target](const std::string&) { target = true; });
}

Option& Options::text(const std::string& name, const std::string& value_name, std::string& target,
                      const std::string& help) {
    return custom(name, value_name, help, [&target](const std::string& value) {
        // An empty value is most likely an unset shell variable, so it does not mean the default.
        if (value.empty()) throw InputError("the value is empty");
        target = value;
    });
}

Option& Options::texts(const std::string& name, const std::string& value_name,
                       std::vector<std::string>& target, const std::string& help) {
    return custom(name, value_name, help,
                  [&target](const std::string& value) { target.push_back(value); })
        .repeatable();
}

int Options::number_within(const std::string& value, int lowest, int highest) {
    const std::optional<int> parsed = parse_int(value);
    if (parsed && *parsed >= lowest && *parsed <= highest) return *parsed;
    throw InputError("expected a whole number from " + std::to_string(lowest) + " to " +
                     std::to_string(highest) + ", not " + in_quotes(value));
}

Option& Options::count(const std::string& name, std::optional<Count>& target,
                       const std::string& help) {
    return custom(name, "N", help, [&target](const std::string& value) {
        target = parse_budget(value);
        if (!target) {
            throw InputError("expected a count such as 5000000 or 5e6, not " + in_quotes(value));
        }
    });
}

Option& Options::decimal(const std::string& name, const std::string& value_name,
                         std::optional<double>& target, const std::string& help) {
    return custom(name, value_name, help, [&target](const std::string& value) {
        target = parse_decimal(value);
        if (!target)
            throw InputError("expected a number such as 10 or 0.5, not " + in_quotes(value));
    });
}

Option& Options::choice_by_index(const std::string& name, const std::vector<std::string>& choices,
                                 const std::string& help, std::function<void(std::size_t)> store) {
    return custom(name, joined(choices, "|"), help,
                  [choices, store = std::move(store)](const std::string& value) {
                      const auto found =
                          std::find(choices.begin(), choices.end(), lower_case(value));
                      if (found == choices.end()) {
                          throw InputError(in_quotes(value) + " is not one of " +
                                           joined(choices, ", ") + did_you_mean(value, choices));
                      }
                      store(found - choices.begin());
                  });
}

}  // namespace legwork::harness
