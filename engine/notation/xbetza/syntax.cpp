#include "engine/notation/xbetza/syntax.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/core/text.hpp"
#include "legwork/input_error.hpp"

namespace legwork::xbetza {
namespace {

class TermParser {
public:
    explicit TermParser(std::string_view text) : text_(text) {}

    std::vector<TermSyntax> terms() {
        std::vector<TermSyntax> terms;
        while (true) {
            while (take_any(" \t\r\n")) continue;
            if (at_ == text_.size()) return terms;
            const std::size_t start = at_;
            terms.push_back(term());
            terms.back().text = text_.substr(start, at_ - start);
        }
    }

private:
    [[nodiscard]] char next() const { return at_ < text_.size() ? text_[at_] : '\0'; }

    bool take(char wanted) { return take_any({&wanted, 1}); }
    bool take_any(std::string_view wanted) {
        const bool found = among(wanted, next());
        if (found) ++at_;
        return found;
    }

    [[noreturn]] void refuse(const std::string& fault, const std::string& advice) const {
        const std::string place =
            at_ < text_.size() ? " at character " + std::to_string(at_ + 1) : " at the end";
        throw InputError(fault + place + " of " + in_quotes(text_) + "; " + advice);
    }

    TermSyntax term() {
        TermSyntax term;
        std::string leading = modifiers();
        if (!take('[')) {
            term.phrases.push_back({std::move(leading), atom()});
            return term;
        }
        term.bracketed = true;
        term.chain_modifiers = std::move(leading);
        do {
            Phrase& phrase = term.phrases.emplace_back();
            phrase.modifiers = modifiers();
            phrase.atom = atom();
            phrase.may_stop = next() != '-';
        } while (take_any("-?"));
        if (!take(']'))
            refuse("unclosed '['", "expected '-', '?' or ']' after an atom in brackets");
        return term;
    }

    std::string modifiers() {
        const std::size_t start = at_;
        skip_lower_case();
        while (!at_written_leap() && take('(')) {
            skip_lower_case();
            if (!take(')')) refuse("unclosed '('", "parentheses hold modifiers only, as in (af)W");
            number();
            skip_lower_case();
        }
        return std::string(text_.substr(start, at_ - start));
    }

    [[nodiscard]] bool at_written_leap() const {
        return next() == '(' && at_ + 1 < text_.size() && is_digit(text_[at_ + 1]);
    }

    /// Reads the numbers of a leap, up to the closing bracket.
    Offset written_step(char closing) {
        std::vector<int> parts;
        do {
            const int sign = closing == '>' && take('-') ? -1 : 1;
            const std::optional<int> part = number();
            if (!part) refuse("missing number", "write a leap as (1,4), or one step as <-1,4>");
            parts.push_back(sign * *part);
        } while (parts.size() < 3 && take(','));
        if (parts.size() < 2 || !take(closing))
            refuse("unclosed leap", "write a leap as (1,4), or one step as <-1,4>");
        const Offset step{parts[0], parts[1], parts.size() == 3 ? parts[2] : 0};
        if (step == Offset{}) refuse("a leap that goes nowhere", "the null move is O");
        return step;
    }

    void skip_lower_case() {
        while (is_lower(next())) ++at_;
    }

    std::optional<int> number() {
        const std::size_t start = at_;
        while (is_digit(next())) {
            if (at_ - start == 2) refuse("number too long", "XBetza numbers have 1 or 2 digits");
            ++at_;
        }
        return parse_int(text_.substr(start, at_ - start));
    }

    Atom atom() {
        if (at_written_leap() || next() == '<') return written_atom();
        Atom atom = atom_letter();
        // A doubled atom is a rider, but KK, QQ, RR and BB are two terms.
        const bool plain_leap = atom.leap != Offset{} && !atom.king_like && !atom.slides;
        if (plain_leap && take(atom.letter)) atom.written_range = no_limit;
        while (next() == 'X' || next() == 'Y') extend(atom);
        if (const std::optional<int> range = number()) {
            atom.written_range = range;
        } else {
            atom.to_half_way = take('*');
        }
        return atom;
    }

    Atom written_atom() {
        const char opening = text_[at_++];
        const Offset step = written_step(opening == '<' ? '>' : ')');
        Atom atom{.letter = opening, .leap = sorted_leap(step), .written_range = number()};
        if (opening == '<') atom.only_step = step;
        return atom;
    }

    Atom atom_letter() {
        const std::string expected = "expected a letter such as W, F, D, N or A";
        const auto known = std::ranges::find(known_atoms, next(), &Atom::letter);
        if (known != known_atoms.end()) {
            ++at_;
            return *known;
        }
        if (at_ == text_.size()) refuse("missing Betza atom", expected);
        refuse((is_upper(next()) ? "unknown Betza atom " : "unexpected ") +
                   in_quotes(text_.substr(at_, 1)),
               expected);
    }

    void extend(Atom& atom) {
        if (atom.leap == Offset{} || atom.king_like || atom.leap.ranks > max_board_side) {
            refuse("misplaced suffix " + in_quotes(text_.substr(at_, 1)),
                   "X and Y lengthen a single leap that fits a board, as in FX");
        }
        const Offset by = text_[at_++] == 'X' ? Offset{0, 3} : Offset{2, 2};
        atom.leap = atom.leap + by;
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

}  // namespace

Offset sorted_leap(Offset step) {
    std::array parts{std::abs(step.files), std::abs(step.ranks), std::abs(step.levels)};
    std::ranges::sort(parts);
    return {parts[1], parts[2], parts[0]};
}

std::vector<TermSyntax> parse_terms(std::string_view description) {
    return TermParser(description).terms();
}

}  // namespace legwork::xbetza
