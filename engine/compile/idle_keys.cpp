#include "engine/compile/idle_keys.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/mechanisms/registry.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork {
namespace {

using KeyPath = std::vector<std::string>;

const Setting* setting_at(const Setting& top, const KeyPath& path) {
    const Setting* setting = &top;
    for (const std::string& key : path) {
        const auto child = std::ranges::find_if(setting->children, [&](const Setting& entry) {
            return entry.kind != Setting::Kind::null && lower_case(entry.key) == lower_case(key);
        });
        if (child == setting->children.end()) return nullptr;
        setting = &*child;
    }
    return setting;
}

class IdleKeySearch {
public:
    explicit IdleKeySearch(const Rules& rules) : rules_(rules), definition_(rules.definition) {}

    std::vector<IdleKey> run() {
        note_unless(definition_.find("holes") != nullptr, {"slides_over_holes"},
                    "it needs 'holes'");
        for (const Setting* piece : entries_of(definition_, "pieces")) check_piece(*piece);
        auto mechanism = rules_.mechanisms.begin();  // those of the uses that were needed, in order
        for (const MechanismUse& use : mechanisms_in(definition_)) {
            const auto note_own = [&](bool has_effect, KeyPath path, const std::string& reason) {
                path.insert(path.begin(), use.kind.key);
                note_unless(has_effect, path, reason);
            };
            if (rules_.uses(use.kind.key)) {
                (*mechanism++)->find_idle_keys(rules_, note_own);
            } else if (use.kind.idle_reason != nullptr) {
                note_own(false, {}, use.kind.idle_reason);
            }
        }
        return std::move(found_);
    }

private:
    /// A key that only turns something off is never idle.
    void note_unless(bool has_effect, const KeyPath& path, const std::string& reason) {
        const Setting* setting = setting_at(definition_, path);
        if (has_effect || setting == nullptr) return;
        const std::string value = lower_case(setting->text);
        if (value == "false" || value == "none") return;
        const SourceLocation& where =
            setting->key_where.line != 0 ? setting->key_where : setting->where;
        found_.push_back(
            {path, {where, in_quotes(path.back()) + " can have no effect: " + reason}});
    }

    /// Whether the key has that value, or with "" any, for a side of some piece of this family.
    [[nodiscard]] bool family_has(PieceType type, const std::string& key,
                                  const std::string& value = "") const {
        TypeSet relatives = family_of(rules_, type);
        relatives.insert(rules_.types[type].kind);
        for (const PieceType relative : relatives) {
            const std::string& letter = rules_.types[relative].symbol;
            for (const KeyPath& path :
                 {KeyPath{"pieces", letter, key}, KeyPath{"pieces", letter, "white", key},
                  KeyPath{"pieces", letter, "black", key}}) {
                const Setting* setting = setting_at(definition_, path);
                if (setting != nullptr && (value.empty() || lower_case(setting->text) == value))
                    return true;
            }
        }
        return false;
    }

    void check_piece(const Setting& piece) {
        const PieceType type = *rules_.find_type(piece.key);
        bool any_first_move = false;
        bool can_have_spares = false;
        for (const PieceType form : family_of(rules_, type)) {
            for (const PieceRules& side : rules_.types[form].sides) {
                can_have_spares |= side.royalty == Royalty::last || side.royalty == Royalty::duple;
                any_first_move |= has_first_moves(side);
            }
        }
        for (const char* side : {"", "white", "black"}) {
            const auto path = [&](const char* key) {
                return *side == 0 ? KeyPath{"pieces", piece.key, key}
                                  : KeyPath{"pieces", piece.key, side, key};
            };
            note_unless(can_have_spares, path("spare_royals"), "it needs 'royal: last' or 'duple'");
            note_unless(any_first_move, path("first_move"), "the piece has no first moves");
            note_unless(any_first_move && family_has(type, "first_move", "zone"),
                        path("first_move_zone"), "it needs 'first_move: zone', and first moves");
            for (const char* key : {"fmax_pawn", "fmax_rule"})
                note_unless(family_has(type, "fmax"), path(key), "the moves are not under 'fmax'");
        }
        if (const Setting* also = piece.find("also");
            also != nullptr && also->find("betza") != nullptr) {
            for (const char* key : {"fmax_pawn", "fmax_rule"})
                note_unless(false, {"pieces", piece.key, "also", key},
                            "the moves are not under 'fmax'");
        }
    }

    const Rules& rules_;
    const Setting& definition_;
    std::vector<IdleKey> found_;
};

}  // namespace

const Setting* IdleKey::in(const Setting& settings) const {
    return setting_at(settings, path);
}

std::vector<IdleKey> idle_keys(const Rules& rules) {
    return IdleKeySearch(rules).run();
}

Setting without_idle_keys(Setting settings, const Rules& rules) {
    for (const IdleKey& idle : idle_keys(rules)) {
        if (idle.in(settings) == nullptr) continue;
        Setting* parent = &settings;
        for (const std::string& key : std::span(idle.path).first(idle.path.size() - 1))
            parent = &(*parent)[setting_at(*parent, {key})->key];
        parent->erase(std::string(idle.in(settings)->key));
    }
    return settings;
}

}  // namespace legwork
