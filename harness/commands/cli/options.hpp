#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "legwork/count.hpp"

namespace legwork::harness {

/// One flag or positional argument. The parser, `--help` and the man page are all made from these.
struct Option {
    std::string name;        // "--depth"; without dashes, such as "PATH", it is positional
    std::string value_name;  // "N"; empty for a flag that takes no value
    std::string help;
    /// Is called with each value given, and throws InputError for a bad one.
    std::function<void(const std::string&)> store;
    bool is_required = false;
    bool is_repeatable = false;

    Option& required() {
        is_required = true;
        return *this;
    }
    Option& repeatable() {
        is_repeatable = true;
        return *this;
    }
    [[nodiscard]] bool is_positional() const { return !name.starts_with('-'); }
};

/// Where a command declares its options. Targets keep their value if the option is not given.
class Options {
public:
    Option& flag(const std::string& name, bool& target, const std::string& help);
    Option& text(const std::string& name, const std::string& value_name, std::string& target,
                 const std::string& help);
    /// Declares an option that may be repeated, or a positional one that takes all remaining words.
    Option& texts(const std::string& name, const std::string& value_name,
                  std::vector<std::string>& target, const std::string& help);
    /// `Target` is an int, or an optional one.
    template <class Target>
    Option& number(const std::string& name, const std::string& value_name, Target& target,
                   int lowest, int highest, const std::string& help) {
        return custom(name, value_name, help, [&target, lowest, highest](const std::string& value) {
            target = number_within(value, lowest, highest);
        });
    }
    /// Takes `5000000`, `5,000,000`, `5_000_000` or `5e6`.
    Option& count(const std::string& name, std::optional<Count>& target, const std::string& help);
    /// Takes a number that is not negative and may have a fraction, such as seconds or a
    /// percentage.
    Option& decimal(const std::string& name, const std::string& value_name,
                    std::optional<double>& target, const std::string& help);

    /// `Target` is an enum, or an optional one, whose values are in the order of `choices`.
    template <class Enum, class Target>
    Option& choice(const std::string& name, Target& target, const std::vector<std::string>& choices,
                   const std::string& help) {
        return choice_by_index(name, choices, help,
                               [&target](std::size_t index) { target = static_cast<Enum>(index); });
    }

    /// Declares an option with any other kind of value.
    Option& custom(const std::string& name, const std::string& value_name, const std::string& help,
                   std::function<void(const std::string&)> store);

    [[nodiscard]] const std::deque<Option>& all() const { return options_; }

private:
    static int number_within(const std::string& value, int lowest, int highest);
    Option& choice_by_index(const std::string& name, const std::vector<std::string>& choices,
                            const std::string& help, std::function<void(std::size_t)> store);

    std::deque<Option> options_;
};

}  // namespace legwork::harness
