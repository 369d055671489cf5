#pragma once

#include <map>
#include <string>
#include <vector>

namespace legwork {

/// For each key of the registry, ways to turn it on in a `RandomVariant`, with what they need.
inline std::map<std::string, std::vector<std::string>>& mechanism_samples() {
    static std::map<std::string, std::vector<std::string>> samples;
    return samples;
}

/// Returns the items that give each piece of a `RandomVariant` a home square under that key.
inline std::string with_homes(const std::string& key) {
    std::string items;
    for (const char* home : {"k=c1", "p=2", "a=a1 b1", "b=1", "c=b2", "+a=-1"})
        items += key + ".homes." + home + ";";
    return items;
}

/// Registers the samples of one mechanism. Declare a constant in the file of its tests.
struct Samples {
    Samples(const std::string& key, std::vector<std::string> ways) {
        mechanism_samples()[key] = std::move(ways);
    }
};

}  // namespace legwork
