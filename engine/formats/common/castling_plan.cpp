#include "engine/formats/common/castling_plan.hpp"

#include "engine/core/text.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {

Setting castling_setting_of(const ByColour<CastlingPlan>& plans) {
    Setting castling;
    const auto put = [&](const std::string& key, const auto& words_of) {
        ByColour<std::string> values;
        for (const Colour colour : colours) {
            const std::set<std::string> all = words_of(plans[colour]);
            values[colour] = all.empty() ? "none" : joined({all.begin(), all.end()}, " ");
        }
        castling.set(key, by_side_setting(values));
    };
    const auto letter = [](int file) { return std::string(1, static_cast<char>('a' + file)); };
    const auto partners = [](const CastlingPlan& plan) {
        std::set<std::string> symbols;
        for (const CastlingPlan::Wing& wing : plan.wings) {
            if (!wing.king_files.empty()) symbols.insert(wing.partner);
        }
        return symbols;
    };
    if (partners(plans[white]).empty() && partners(plans[black]).empty()) return castling;

    using Words = std::set<std::string>;
    put("king", [&](const CastlingPlan& plan) {
        return partners(plan).empty() ? Words{} : Words{plan.king};
    });
    put("king_file", [&](const CastlingPlan& plan) { return Words{letter(plan.king_file)}; });
    put("partners", partners);
    for (const std::size_t wing : {0, 1}) {
        const std::string key = wing == 0 ? "kingside" : "queenside";
        put(key, [&](const CastlingPlan& plan) {
            Words files;
            for (const int file : plan.wings[wing].king_files) files.insert(letter(file));
            return files;
        });
        put(key + "_partner", [&](const CastlingPlan& plan) {
            const CastlingPlan::Wing& own = plan.wings[wing];
            return own.king_files.empty() ? Words{} : Words{letter(own.partner_file)};
        });
    }
    return castling;
}

}  // namespace legwork
