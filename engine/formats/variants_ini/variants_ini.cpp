#include <map>
#include <variant>

#include "engine/core/text.hpp"
#include "engine/formats/common/readers.hpp"
#include "engine/formats/variants_ini/ini_state.hpp"

namespace legwork {
namespace {

/// What later sections can inherit: the state, or the first fault of a section that was refused.
using IniInheritance = std::variant<Diagnostic, IniState>;
using IniFamily = std::map<std::string, IniInheritance>;

IniState inherited_state(const IniSection& section, const IniFamily& earlier,
                         const ParentLookup& find_parent) {
    if (section.parent.empty()) return {};
    const auto found = earlier.find(section.parent);
    if (found != earlier.end() && !is_built_into_fairy_stockfish(section.parent)) {
        if (const auto* state = std::get_if<IniState>(&found->second)) return *state;
        throw InputError(std::vector<Diagnostic>{
            std::get<Diagnostic>(found->second),
            {section.keys.where, "its parent " + in_quotes(section.parent) + " cannot be read"}});
    }
    const std::optional<Setting> built_in = find_parent(section.parent);
    if (!built_in) {
        section.keys.refuse("unknown parent " + in_quotes(section.parent) +
                            "; it must be built in, or stand earlier in the file");
    }
    return state_of_parent(section.parent, *built_in, section.keys.where);
}

IniState own_state(const IniSection& section, const IniFamily& earlier,
                   const ParentLookup& find_parent) {
    IniState state = inherited_state(section, earlier, find_parent);
    state.drop_unused_double_step();
    for (const Diagnostic& warning : section.warnings) state.warn(warning.where, warning.message);
    if (earlier.contains(section.parent) && is_built_into_fairy_stockfish(section.parent)) {
        state.warn(section.keys.where, "Fairy-Stockfish takes its own " +
                                           in_quotes(section.parent) +
                                           " for the parent, and not the section of that name");
    }
    Setting keys = section.keys;
    if (const Setting* free_drops = keys.find("freeDrops")) {
        state.warn(free_drops->where,
                   "Fairy-Stockfish skips this line: only a parent can have 'freeDrops'");
        keys.erase("freeDrops");
    }
    state.apply(keys);
    const auto is_empty = [&](const char* key) { return state.text(key) == "-"; };
    if (keys.find("doubleStep") != nullptr && state.flag("doubleStep") &&
        is_empty("doubleStepRegionWhite") && is_empty("doubleStepRegionBlack")) {
        state.warn(state.place_of("doubleStep"),
                   "'doubleStep' does nothing without doubleStepRegionWhite and Black, which a "
                   "parent without double steps does not hand down");
    }
    const bool has_choices =
        !(state.letters("promotionPieceTypesWhite") + state.letters("promotionPieceTypesBlack"))
             .empty();
    if (section.parent.empty() && !state.letter_of("pawn").empty() && !has_choices &&
        keys.find("promotionPieceTypes") == nullptr &&
        keys.find("promotionPieceTypesWhite") == nullptr &&
        state.entries("promotedPieceType").empty()) {
        state.warn(
            section.keys.where,
            "a section without a parent has no promotionPieceTypes, so its pawns cannot promote");
    }
    return state;
}

void add_quirks(const IniState& state, std::vector<Diagnostic>& open_points) {
    for (const auto& [key, effect, applies] : ini_quirks(state)) {
        if (!applies) continue;
        open_points.push_back(
            {state.place_of(key), "counts may differ from Fairy-Stockfish's: with " +
                                      in_quotes(key) + ", it " + effect});
    }
}

void add_hints(std::vector<Diagnostic>& messages, const std::vector<Diagnostic>& hints) {
    if (!messages.empty()) messages.insert(messages.begin(), hints.begin(), hints.end());
}

}  // namespace

std::vector<Definition> read_variants_ini(std::string_view text, const std::string& file,
                                          const ParentLookup& find_parent) {
    std::vector<Definition> definitions;
    IniFamily family;
    std::map<std::string, std::size_t> index_of;
    for (IniSection& section : read_ini_sections(text, file)) {
        if (const auto [first, is_new] = index_of.try_emplace(section.name, definitions.size());
            !is_new) {
            definitions[first->second].warnings.push_back(
                {section.keys.where,
                 "Fairy-Stockfish skips this section: the first with the name " +
                     in_quotes(section.name) + " counts"});
            continue;
        }
        Definition& definition = definitions.emplace_back(
            Definition{section.name, Setting::map(section.keys.where), std::move(section.faults)});
        definition.translated = true;
        if (is_built_into_fairy_stockfish(section.name)) {
            definition.open_points.push_back(
                {section.keys.where,
                 "Fairy-Stockfish has a variant " + in_quotes(section.name) +
                     " of its own, and may play that instead of this section; rename the section"});
        }
        std::optional<IniState> state;
        try {
            const IniState own = own_state(section, family, find_parent);
            if (definition.refusals.empty()) state = own;
            definition.warnings = own.warnings();
            add_hints(definition.warnings, section.hints);
            definition.settings = translate_ini(own, definition.warnings);
            add_quirks(own, definition.open_points);
        } catch (const InputError& error) {
            definition.refusals.insert(definition.refusals.end(), error.faults().begin(),
                                       error.faults().end());
        }
        std::vector<Diagnostic>& refusals = definition.refusals;
        add_hints(refusals, section.hints);
        family[section.name] = state ? IniInheritance(std::move(*state)) : refusals.front();
    }
    return definitions;
}

}  // namespace legwork
