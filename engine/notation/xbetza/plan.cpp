#include "engine/notation/xbetza/plan.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "legwork/input_error.hpp"

namespace legwork::xbetza {
namespace {

constexpr std::string_view direction_letters = "fblrvsh";
constexpr std::string_view mode_letters = "mcdek";
constexpr std::string_view other_letters = "pgytnjiozqux";

void refuse_if(bool faulty, const char* message) {
    if (faulty) throw InputError(message);
}

/// Reads the modifiers of one leg.
class StageReader {
public:
    StageReader(std::string_view letters, bool first, bool last)
        : letters_(letters), first_(first), last_(last) {}

    [[nodiscard]] Stage read(const Atom& atom, int range) const {
        check_letters();
        Stage stage{.atom = atom, .directions = directions(), .range = range};
        stage.pattern.rights = rights();
        stage.pattern.wraps_files = has('o');
        stage.pattern.wraps_ranks = count('o') > 1;
        stage.pattern.first_move_only = first_ && has('i');
        stage.pattern.repeats_length = !first_ && has('i');
        stage.pattern.unloads = has('u');
        stage.pattern.induces = has('x');
        stage.pattern.spares_royals = last_ && has('t');
        stage.toggles_range = has('g') || has('y');
        if (last_ && has('p')) stage.screen = Screen::cannon;
        if (last_ && has('g')) stage.screen = Screen::grasshopper;
        if (first_ && (has('z') || has('q'))) {
            stage.curve = has('z') ? Curve::crooked : Curve::circular;
            if (range == 1) stage.range = no_limit;
            stage.cut_short =
                last_ && stage.screen == Screen::none && (stage.pattern.rights & may::move) == 0;
            if (stage.cut_short) stage.range = 1;
        }
        if (atom.to_half_way) {
            stage.range = no_limit;
            stage.pattern.to_half_way = true;
            stage.pattern.opens_en_passant = true;
        }
        if (has('n')) read_lame(stage);
        if (has('j')) read_jumping(stage);
        check_combination(stage);
        return stage;
    }

private:
    [[nodiscard]] int count(char letter) const {
        return static_cast<int>(std::ranges::count(letters_, letter));
    }
    [[nodiscard]] bool has(char letter) const { return among(letters_, letter); }

    void check_letters() const {
        refuse_if(has('x') && letters_.find_first_of("mcdekpgtnjzqu") != std::string_view::npos,
                  "'x' ends its leg on a friend, and so takes no other mode");
        for (const char letter : letters_) {
            if (!among(direction_letters, letter) && !among(mode_letters, letter) &&
                !among(other_letters, letter))
                throw InputError("unknown modifier " + in_quotes({&letter, 1}));
        }
        refuse_if(count('j') > 1, "'jj' is not supported, since programs disagree on it");
        refuse_if(count('o') > 2, "'ooo' means nothing; 'o' is a cylinder and 'oo' a torus");
        refuse_if(has('n') && has('j'), "'n' and 'j' contradict each other");
        refuse_if(first_ && has('z') && has('q'), "'z' and 'q' contradict each other");
        refuse_if(last_ && has('y'), "'y' needs a leg after it, as in yafsF");
        refuse_if(!last_ && has('e'), "'e' (en passant) is supported only on the last leg");
        refuse_if(!last_ && has('t') && !has('p') && !has('g'),
                  "'t' on an earlier leg needs a 'p' or 'g' to restrict");
        refuse_if(last_ && has('t') && has('k'), "'t' and 'k' contradict each other");
    }

    /// Returns the direction letters. Any other letter between two directions keeps them from
    /// pairing.
    [[nodiscard]] std::string directions() const {
        std::string found;
        for (const char letter : letters_) {
            const bool turn = !first_ && (letter == 'z' || letter == 'q');
            if (turn || among(direction_letters, letter)) {
                found += letter;
            } else if (!found.empty() && found.back() != ' ') {
                found += ' ';
            }
        }
        return std::string(trimmed(found));
    }

    [[nodiscard]] Rights rights() const {
        if (has('x')) return may::hop_friend;
        Rights rights = 0;
        if (has('m') || has('y')) rights |= may::move;
        if (has('k') && !has('c')) rights |= may::capture_royal;
        if (has('c')) rights |= may::capture;
        if (has('d')) rights |= may::capture_friend;
        if (has('e')) rights |= may::en_passant;
        if (!last_ && (has('p') || has('g'))) rights |= has('t') ? may::hop_friend : may::hop;
        if (rights != 0) return rights;
        return last_ ? may::move | may::capture : may::move;
    }

    void read_lame(Stage& stage) const {
        const Offset leap = stage.atom.leap;
        if (leap.ranks == 1) {
            stage.pattern.opens_en_passant = stage.range != 1;
            return;
        }
        refuse_if(stage.atom.oblique() && leap != Offset{1, 2},
                  "'n' does not say which squares this oblique leap passes; write its path with "
                  "'a', as in afsafW");
        stage.underfoot = Underfoot::empty;
        stage.pattern.opens_en_passant = stage.pattern.first_move_only || count('n') > 1;
    }

    static void read_jumping(Stage& stage) {
        const Atom& atom = stage.atom;
        if (atom.leap.ranks == 1 && stage.range != 1) {
            stage.skips_first_square = true;
            return;
        }
        refuse_if(atom.leap.ranks != 2 || atom.oblique(),
                  "'j' is defined only on D, A and slides; write other paths with 'pa' or 'mpa'");
        stage.underfoot = Underfoot::occupied;
    }

    static void check_combination(const Stage& stage) {
        const bool special_leaps =
            stage.underfoot != Underfoot::anything || stage.skips_first_square;
        refuse_if(
            special_leaps && stage.screen != Screen::none,
            "'n' and 'j' are not supported on a last leg with 'p' or 'g'; use 'paf' or 'gaf'");
        refuse_if(stage.skips_first_square && stage.curve != Curve::none,
                  "'j' is not supported on a curved slide");
        refuse_if(stage.pattern.to_half_way && !stage.plain(),
                  "the range '*' is supported only on a plain slide");
        refuse_if(stage.pattern.repeats_length && !stage.plain(),
                  "'i' on a later leg is supported only on a plain slide");
        const bool hops = stage.screen != Screen::none || (stage.pattern.rights & may::hop) != 0;
        refuse_if(stage.pattern.opens_en_passant && hops,
                  "a leg that creates en passant rights cannot also hop");
    }

    std::string_view letters_;
    bool first_;
    bool last_;
};

/// Refuses the combinations of legs whose effects a Move cannot store.
void check_plan(const Plan& plan) {
    const bool takes_on_the_way = std::any_of(plan.begin(), plan.end() - 1, [](const Stage& stage) {
        return (stage.pattern.rights & may::remove) != 0;
    });
    const bool en_passant = (plan.back().pattern.rights & may::en_passant) != 0;
    refuse_if(en_passant && takes_on_the_way, "'e' is not supported after a locust capture");
    const auto induces = [](const Stage& stage) { return stage.pattern.induces; };
    const auto unloading = [](const Stage& stage) { return stage.pattern.unloads; };
    refuse_if(std::ranges::count_if(plan, induces) > 1, "'x' may stand on one leg only");
    refuse_if(std::ranges::any_of(plan, induces) &&
                  (takes_on_the_way || en_passant || std::ranges::any_of(plan, unloading)),
              "'x' is not supported with a locust capture, 'e' or 'u'");

    bool unrolled_ride = false;
    bool unloads = false;
    for (std::size_t i = 0; i < plan.size(); ++i) {
        const Leg& leg = plan[i].pattern;
        refuse_if(leg.repeats_length && unrolled_ride,
                  "'i' on a later leg can repeat only the length of a plain slide");
        unrolled_ride |= !plan[i].plain() && plan[i].range != 1;
        if (!leg.unloads) continue;
        refuse_if(unloads, "'u' may stand on one leg only");
        refuse_if(takes_on_the_way || en_passant,
                  "'u' is supported only for a piece that is taken on the destination");
        refuse_if(i > 0 && plan[i - 1].pattern.rights != may::move,
                  "'u' needs a leg that starts on an empty square");
        unloads = true;
    }
}

/// Modes before a bracket apply where the move ends; other modifiers, to its first leg.
Stage chained_stage(const TermSyntax& term, std::size_t index, bool last) {
    const Phrase& phrase = term.phrases[index];
    refuse_if((term.chain_modifiers + phrase.modifiers).find_first_of("a(y") != std::string::npos,
              "'a', 'y' and parentheses are not supported with brackets; use '-' to add a leg");
    refuse_if(phrase.atom.leap == Offset{}, "'O', 'U', 'I' and '@' cannot stand in brackets");
    const bool optional = phrase.may_stop && index + 1 < term.phrases.size();
    const bool own_modes = phrase.modifiers.find_first_of(mode_letters) != std::string::npos;
    std::string letters;
    for (const char letter : term.chain_modifiers) {
        if (among(mode_letters, letter) ? last && !own_modes : index == 0) letters += letter;
    }
    letters += phrase.modifiers;
    refuse_if(optional && letters.find_first_of("pg") != std::string::npos,
              "a leg that ends on a piece by 'p' or 'g' must go on; use '-' instead of '?'");
    refuse_if(!last && among(letters, 'g'), "in brackets each leg has its own range; use 'p'");
    Stage stage = StageReader(letters, index == 0, last).read(phrase.atom, phrase.atom.range());
    stage.own_atom = true;
    return stage;
}

}  // namespace

Plan plan_phrase(std::string_view modifiers, const Atom& atom) {
    const std::vector<std::string> legs = split(modifiers, 'a');
    Plan plan{StageReader(legs.front(), true, legs.size() == 1).read(atom, atom.range())};
    // A written range is for the first leg alone.
    Atom later = atom;
    later.to_half_way = false;
    for (std::size_t i = 1; i < legs.size(); ++i) {
        later.slides ^= plan.back().toggles_range;
        const StageReader reader(legs[i], false, i + 1 == legs.size());
        plan.push_back(reader.read(later, later.slides ? no_limit : 1));
    }
    check_plan(plan);
    return plan;
}

std::vector<Plan> plan_chain(const TermSyntax& term) {
    if (term.phrases.size() > max_legs_in_path) {
        throw InputError("brackets hold at most " + std::to_string(max_legs_in_path) + " legs");
    }
    std::vector<Plan> plans;
    Plan earlier;
    for (std::size_t i = 0; i < term.phrases.size(); ++i) {
        if (term.phrases[i].may_stop) {
            plans.emplace_back(earlier).push_back(chained_stage(term, i, true));
            check_plan(plans.back());
        }
        if (i + 1 < term.phrases.size()) earlier.push_back(chained_stage(term, i, false));
    }
    return plans;
}

}  // namespace legwork::xbetza
