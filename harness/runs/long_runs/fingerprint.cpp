#include "harness/runs/long_runs/fingerprint.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace legwork::harness {
namespace {

/// Texts carry their length, so that no two trees give the same string.
std::string canonical_text(const Setting& setting) {
    std::vector<std::string> parts;
    parts.reserve(setting.children.size());
    const bool is_map = setting.kind == Setting::Kind::map;
    for (const Setting& child : setting.children) {
        const std::string key = is_map ? child.key : "";
        parts.push_back(fmt::format("{}:{}{}", key.size(), key, canonical_text(child)));
    }
    if (is_map) std::ranges::sort(parts);
    return fmt::format("{}:{}({})", setting.text.size(), setting.text, fmt::join(parts, ""));
}

}  // namespace

std::uint64_t checksum(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
    return hash;
}

std::string checksum_text(std::string_view text) {
    return fmt::format("{:016x}", checksum(text));
}

std::string rules_fingerprint(const Rules& rules) {
    std::set<std::string> counting_paths;  // `--duplicates` is not in the definition
    for (const PieceType type : rules.all_types()) {
        for (const Colour colour : colours) {
            const Piece piece(colour, type);
            if (rules.of(piece).duplicates != DuplicatePolicy::count) continue;
            counting_paths.insert(rules.symbol(piece));
        }
    }
    return checksum_text(fmt::format("{}{}", canonical_text(without_aliases(rules.definition)),
                                     fmt::join(counting_paths, " ")));
}

}  // namespace legwork::harness
