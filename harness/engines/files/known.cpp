#include "harness/engines/files/known.hpp"

#include <algorithm>
#include <limits>

#include "engine/core/text.hpp"
#include "harness/engines/files/known_engines.hpp"
#include "variants/yaml.hpp"

namespace legwork::harness {
namespace {

const Setting& known_engines() {
    static const Setting tree = parse_yaml(known_engines_yaml, "known_engines.yaml");
    return tree;
}

std::vector<std::string> texts_under(const Setting& map, std::string_view key) {
    std::vector<std::string> texts;
    if (const Setting* list = map.find(key)) {
        for (const Setting& item : list->children) texts.push_back(item.as_text());
    }
    return texts;
}

}  // namespace

EngineSpec spec_for_protocol(const Setting& settings, const std::string& protocol) {
    const Setting& known = known_engines().at("protocols").at(protocol);
    // A key without a value counts as left out, and does not remove the protocol's default.
    Setting given = settings;
    std::erase_if(given.children,
                  [](const Setting& key) { return key.kind == Setting::Kind::null; });
    Setting merged = inherit(known, given);
    merged.set("protocol", protocol);
    // An option without a value is a button, not a key to remove.
    if (const Setting* options = settings.find("options")) merged.set("options", *options);
    return read_engine_spec(merged);
}

EngineSpec usual_spec(const EngineSpec& spec) {
    Setting settings = Setting::map();
    settings.set("command", Setting::list({Setting::of(spec.command.front())}));
    return spec_for_protocol(settings, spec.protocol);
}

bool is_own_name(const std::string& name) {
    return std::ranges::any_of(known_engines().at("own_names").as_words(),
                               [&](const std::string& own) { return name.starts_with(own); });
}

Candidates candidates_for(const std::string& protocol) {
    const Setting& known = known_engines().at("candidates").at(protocol);
    Candidates candidates{texts_under(known, "games"), texts_under(known, "positions"),
                          texts_under(known, "commands"), texts_under(known, "show")};
    candidates.divides =
        texts_under(known, known.find("divides") != nullptr ? "divides" : "commands");
    candidates.commands_beside = texts_under(known, "beside_a_protocol");
    if (const Setting* start = known.find("start")) candidates.start_command = start->as_text();
    for (const std::string& listing : texts_under(known, "legal_moves")) {
        candidates.listings.push_back(
            static_cast<MoveListing>(Setting::of(listing).as_choice(move_listing_names)));
    }
    if (const Setting* game = known.find("defines"))
        candidates.defined_games = names_of_same_game(game->as_text());
    if (const Setting* plies = known.find("most_plies"))
        candidates.most_plies = plies->as_number(1, std::numeric_limits<int>::max());
    candidates.has_usual_form = known.flag("usual_form");
    candidates.is_for_one_game = known.flag("for_one_game");
    return candidates;
}

Spelling own_spelling_of(const std::string& variant, const Spelling& spelling) {
    const Setting* own = known_engines().at("own_notations").find(variant);
    return own != nullptr ? read_spelling(*own, spelling) : spelling;
}

bool may_ask_for_all_moves(const std::string& option) {
    return std::ranges::any_of(known_engines().at("options_for_all_moves").as_words(),
                               [name = lower_case(option)](const std::string& part) {
                                   return name.find(part) != std::string::npos;
                               });
}

std::vector<std::string> names_of_same_game(const std::string& variant) {
    for (const Setting& group : known_engines().at("same_games").children) {
        std::vector<std::string> names = group.as_words();
        const auto found = std::ranges::find(names, variant);
        if (found == names.end()) continue;
        std::rotate(names.begin(), found, found + 1);
        return names;
    }
    return {variant};
}

}  // namespace legwork::harness
