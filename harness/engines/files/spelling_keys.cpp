// The keys of an engine file that say how the engine spells positions and moves.

#include <set>

#include "engine/core/text.hpp"
#include "harness/engines/files/engine_file.hpp"

namespace legwork::harness {
namespace {

/// Calls `visit(key, member, names)` for each key that chooses among names.
template <class Visit>
void for_each_spelling_choice(const Visit& visit) {
    visit("notation", &Spelling::notation, {"fen", "sfen", "uai"});
    visit("first_rank", &Spelling::first_rank, {"1", "0", "0-on-ten-ranks"});
    visit("castling", &Spelling::castling, castling_names);
    visit("chess960_rights", &Spelling::chess960_rights, {"files", "KQkq"});
    visit("promotion", &Spelling::promotion, promotion_names);
    visit("en_passant", &Spelling::en_passant, {"all-squares", "one-square", "square-and-victim"});
    visit("pass", &Spelling::pass, {"king-to-itself", "@@@@", "pass"});
    visit("hands", &Spelling::hands, {"brackets", "slash", "none"});
}

char piece_letter(const std::string& text, const SourceLocation& where) {
    if (text.size() != 1 || !is_letter(text[0])) {
        throw InputError(where, "expected one letter, not " + in_quotes(text));
    }
    return lower_case(text)[0];
}

void read_engine_letters(const Setting& letters, Spelling& spelling) {
    if (letters.kind != Setting::Kind::map) letters.refuse("expected a map, such as {n: h}");
    std::set<char> taken;
    for (const Setting& entry : letters.children) {
        const char theirs = piece_letter(entry.as_text(), entry.where);
        if (!taken.insert(theirs).second) entry.refuse("two pieces cannot share a letter");
        spelling.letters[piece_letter(entry.key, entry.key_where)] = theirs;
    }
}

}  // namespace

std::vector<std::string> with_spelling_keys(std::vector<std::string> keys) {
    keys.emplace_back("letters");
    for_each_spelling_choice(
        [&](const char* key, auto /*member*/, const std::vector<std::string>& /*names*/) {
            keys.emplace_back(key);
        });
    return keys;
}

Spelling read_spelling(const Setting& tree, Spelling spelling) {
    if (const Setting* letters = tree.find("letters")) read_engine_letters(*letters, spelling);
    for_each_spelling_choice([&]<class Choice>(const char* key, Choice Spelling::*member,
                                               const std::vector<std::string>& names) {
        if (const Setting* value = tree.find(key))
            spelling.*member = static_cast<Choice>(value->as_choice(names));
    });
    return spelling;
}

void write_spelling(Setting& tree, const Spelling& spelling, const Spelling* usual) {
    for_each_spelling_choice(
        [&](const char* key, auto member, const std::vector<std::string>& names) {
            if (usual == nullptr || usual->*member != spelling.*member)
                tree.set(key, names.at(static_cast<std::size_t>(spelling.*member)));
        });
    if (usual != nullptr && usual->letters == spelling.letters) return;
    for (const auto& [ours, theirs] : spelling.letters) {
        tree["letters"].set(std::string(1, ours), std::string(1, theirs));
    }
}

}  // namespace legwork::harness
