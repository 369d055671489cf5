#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "engine/core/text.hpp"
#include "legwork/setting.hpp"

namespace legwork {

/// A key of a map, and how its value is read into a `Target`.
template <class Target>
struct KeyReader {
    const char* key;
    void (*read)(Target& target, Setting& value, FaultList& faults);
};

/// Reads each key by its reader. A key that is unknown or has no value is a fault.
template <class Target, class Readers>
void read_keys(Setting& map, const Readers& readers, Target& target, FaultList& faults) {
    for (Setting& value : map.children) {
        const auto reader = std::find_if(std::begin(readers), std::end(readers),
                                         [&](const auto& known) { return value.key == known.key; });
        if (reader == std::end(readers)) {
            std::vector<std::string> keys;
            for (const auto& known : readers) keys.emplace_back(known.key);
            const std::string hint = did_you_mean(value.key, keys);
            faults.add(value.key_where,
                       "unknown key " + in_quotes(value.key) +
                           (hint.empty() ? "; expected one of " + joined(keys, ", ") : hint));
        } else if (value.kind == Setting::Kind::null) {
            faults.add(value.key_where, in_quotes(value.key) + " has no value");
        } else {
            faults.attempt(value.where, [&] { reader->read(target, value, faults); });
        }
    }
}

}  // namespace legwork
