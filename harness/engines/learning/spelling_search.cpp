#include "harness/engines/learning/spelling_search.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"
#include "harness/engines/files/engine_file.hpp"

namespace legwork::harness {
namespace {

using PlainPositions = std::vector<PlainPosition>;

/// One right count may be chance, if the engine takes the letter for another piece.
constexpr int rounds_for_a_letter = 3;
constexpr std::size_t most_moves_tried = 3;

/// Tries each value in turn, and keeps the first that works. Otherwise nothing is changed.
template <class Value, class Works>
bool choose(Value& setting, std::initializer_list<Value> others, const Works& works) {
    const Value first = setting;
    if (works()) return true;
    for (const Value other : others) {
        if (other == first) continue;
        setting = other;
        if (works()) return true;
    }
    setting = first;
    return false;
}

std::vector<Grade> grades_of(Quiz& quiz, const PlainPositions& plain) {
    std::vector<Grade> grades;
    grades.reserve(plain.size());
    for (const PlainPosition& one : plain) grades.push_back(quiz.ask({one.position}, 1));
    return grades;
}

std::size_t at_least(Grade least, const std::vector<Grade>& grades) {
    return std::ranges::count_if(grades, [&](Grade grade) { return grade >= least; });
}

/// Returns what the engine counts, right or wrong, or nothing if it gives no count.
std::optional<Count> engine_total(Quiz& quiz, const Node& node, int depth) {
    const std::optional<Divide> answer = quiz.answer(node, depth);
    return answer ? std::optional(answer->total) : std::nullopt;
}

/// Returns whether the engine counts the same after the move as from the FEN that the move leads
/// to, which even a faulty generator does. Returns nothing if the move does not change the count.
std::optional<bool> plays_move(Quiz& quiz, const PlainMove& plain) {
    const int depth = std::min(2, quiz.engine().max_depth());
    const Node node{plain.position, {plain.move}};
    const std::optional<Count> from_fen =
        engine_total(quiz, {node.position(quiz.generator())}, depth);
    if (!from_fen || from_fen == engine_total(quiz, {plain.position}, depth)) return std::nullopt;
    return engine_total(quiz, node, depth) == from_fen;
}

bool plays_plain_moves(Quiz& quiz, const PlainPositions& plain) {
    std::size_t tried = 0;
    for (const PlainPosition& one : plain) {
        Position position = one.position;
        const std::optional<bool> plays =
            plays_move(quiz, {position, quiz.generator().legal_moves(position).front()});
        if (plays == true) return true;
        if (plays && ++tried == most_moves_tried) break;
    }
    return tried == 0;
}

void learn_hands(Quiz& quiz, const PlainPositions& plain) {
    const std::vector<Position> positions = with_piece_in_hand(plain);
    const auto reads_a_hand = [&] {
        return std::ranges::any_of(positions, [&](const Position& position) {
            const std::optional<Divide> answer = quiz.answer({position}, 1);
            const auto is_drop = [](const MoveNodes& entry) {
                return entry.move.find('@') != std::string::npos;
            };
            return answer && (answer->total == quiz.known_answer({position}, 1).total ||
                              std::ranges::any_of(answer->moves, is_drop));
        });
    };
    HandSpelling& hands = quiz.dialect().spelling.hands;
    // No standard puts a hand in a FEN. Drops are still tested, after the captures of a line.
    if (!positions.empty() && !choose(hands, {HandSpelling::slash}, reads_a_hand) &&
        !quiz.has_hung())
        hands = HandSpelling::none;
}

/// In a game with gating, a file letter marks a gate, and need not give a castling right too.
void learn_chess960_rights(Quiz& quiz) {
    const std::optional<PlainMove> castling = plain_castling(quiz.generator(), true);
    if (!castling) return;
    choose(quiz.dialect().spelling.chess960_rights, {RightsSpelling::x_fen},
           [&] { return quiz.ask({castling->position}, 1) >= Grade::total_right; });
}

void learn_first_rank(Quiz& quiz, const PlainPositions& plain, std::vector<Grade>& grades) {
    FirstRank& rank = quiz.dialect().spelling.first_rank;
    if (at_least(Grade::right, grades) == 0) {
        const auto is_any_right = [&] {
            return at_least(Grade::right, grades_of(quiz, plain)) != 0;
        };
        if (choose(rank, {FirstRank::one, FirstRank::zero}, is_any_right))
            grades = grades_of(quiz, plain);
    }
    // An engine that lists no moves shows its first rank only by the moves that it takes.
    if (!quiz.engine().spec().dialogue.lists_moves() && quiz.engine().takes_moves()) {
        choose(rank, {FirstRank::one, FirstRank::zero},
               [&] { return plays_plain_moves(quiz, plain); });
    }
}

void learn_letters(Quiz& quiz, const PlainPositions& plain, const std::vector<Grade>& grades) {
    const Rules& rules = *quiz.variant().rules();
    std::map<char, char>& letters = quiz.dialect().spelling.letters;
    const auto letter_of = [&](PieceType kind) { return rules.types[kind].symbol.back(); };
    std::string taken;
    // An engine that takes one piece of the game for another is wrong, however well that fits.
    for (const PieceType type : rules.all_types()) taken += letter_of(type);
    for (const auto& [ours, theirs] : letters) taken += theirs;
    const PlainPositions more = plain_positions(quiz.generator(), rounds_for_a_letter, 1);
    for (std::size_t i = 0; i < plain.size(); ++i) {
        if (!plain[i].piece || grades[i] == Grade::right ||
            letters.contains(letter_of(*plain[i].piece)))
            continue;
        const char ours = letter_of(*plain[i].piece);
        const auto is_right = [&](const PlainPosition& one) {
            return one.piece != plain[i].piece || quiz.ask({one.position}, 1) == Grade::right;
        };
        if (std::ranges::count(more, plain[i].piece, &PlainPosition::piece) < 2) continue;
        // The first letter of the piece's name is the likeliest.
        const std::string name = lower_case(rules.types[*plain[i].piece].sides[white].name);
        for (const char theirs : name.substr(0, 1) + "abcdefghijklmnopqrstuvwxyz") {
            if (theirs == ours || !is_lower(theirs) || taken.find(theirs) != std::string::npos)
                continue;
            letters[ours] = theirs;
            if (std::ranges::all_of(more, is_right)) break;
            letters.erase(ours);
        }
        if (letters.contains(ours)) taken += letters.at(ours);
    }
}

/// Returns whether the engine has the move, and plays it.
bool is_understood(Quiz& quiz, const PlainMove& plain) {
    if (quiz.engine().max_depth() == 1 && quiz.ask({plain.position}, 1) != Grade::right)
        return false;
    return !quiz.engine().takes_moves() || plays_move(quiz, plain).value_or(true);
}

void learn_pass(Quiz& quiz, const PlainPositions& plain) {
    for (const PlainPosition& one : plain) {
        Position position = one.position;
        const MoveList moves = quiz.generator().legal_moves(position);
        const auto pass = std::ranges::find(moves, MoveKind::pass, &Move::kind);
        if (pass == moves.end()) continue;
        const Node passed{position, {*pass}};
        // The count must show whether the pass was played.
        if (quiz.known_answer(passed, 1).total == moves.size()) continue;
        choose(quiz.dialect().spelling.pass, {PassSpelling::word},
               [&] { return quiz.ask(passed, 1) >= Grade::total_right; });
        return;
    }
}

/// A key of the spelling that says how one sort of move is sent.
template <class Form>
struct FormKey {
    const char* name;
    Form Spelling::*member;
    const std::vector<std::string>& form_names;
};

/// Chooses the form in which the engine understands the moves, and gives that to every variant.
template <class Form>
void learn_form(Quiz& quiz, const FormKey<Form>& key, std::initializer_list<Form> forms,
                std::vector<PlainMove> moves, Spelt spelt) {
    std::erase_if(moves, [&](const PlainMove& plain) { return !quiz.prepare(plain.position); });
    Form& form = quiz.dialect().spelling.*key.member;
    const Form before = form;
    const auto is_one_understood = [&](const PlainMove& plain) {
        return is_understood(quiz, plain);
    };
    // A fault in Chess960 must not hide the form of the usual game.
    while (!moves.empty() &&
           !choose(form, forms, [&] { return std::ranges::all_of(moves, is_one_understood); })) {
        moves.pop_back();
    }
    if (form == before) return;
    EngineSpec& spec = quiz.engine().spec();
    if (spelt == Spelt::by_protocol) {
        const auto found = static_cast<std::size_t>(std::exchange(form, before));
        spec.observed.move_advice.push_back(std::string("The engine understands ") + key.name +
                                            " in another spelling than that of " + spec.protocol +
                                            ". The engine-file line '" + key.name + ": " +
                                            key.form_names.at(found) + "' allows that.");
        return;
    }
    if (spec.spelling.*key.member == before) spec.spelling.*key.member = form;
    for (auto& [name, dialect] : spec.variants) {
        if (dialect.spelling.*key.member == before) dialect.spelling.*key.member = form;
    }
}

bool has_own_section(const Setting& engine_file, const Quiz& quiz) {
    const Setting* variants = engine_file.find("variants");
    return variants != nullptr &&
           std::ranges::any_of(variants->children, [&](const Setting& entry) {
               return entry.kind == Setting::Kind::map &&
                      lower_case(entry.key) == lower_case(quiz.variant().name());
           });
}

}  // namespace

VariantReport learn_variant_spelling(Quiz& quiz, const Setting& engine_file, Spelt spelt) {
    // An engine with a short MultiPV can list the moves of only a few plain positions.
    const bool is_searched = quiz.engine().spec().dialogue.listing == MoveListing::multipv;
    PlainPositions plain =
        plain_positions(quiz.generator(), is_searched ? rounds_for_a_letter : 1, 1);
    std::erase_if(plain, [&](const PlainPosition& one) {
        return is_searched &&
               quiz.known_answer({one.position}, 1).total >= quiz.engine().abilities().most_lines;
    });
    std::erase_if(plain, [&](const PlainPosition& one) { return !quiz.prepare(one.position); });
    const bool is_fen = quiz.dialect().spelling.notation == Notation::fen;
    const auto may_learn = [&](const char* key) {
        return spelt == Spelt::by_engine && !has_own_section(engine_file, quiz) &&
               engine_file.find(key) == nullptr;
    };

    if (is_fen && may_learn("hands") && quiz.variant().rules()->uses("drops"))
        learn_hands(quiz, plain);
    std::erase_if(plain, [&](const PlainPosition& one) { return !quiz.prepare(one.position); });
    std::vector<Grade> grades = grades_of(quiz, plain);
    if (is_fen && may_learn("first_rank")) learn_first_rank(quiz, plain, grades);
    const std::size_t right = at_least(Grade::right, grades);
    if (may_learn("letters") && right != 0 && right != plain.size()) {
        learn_letters(quiz, plain, grades);
        grades = grades_of(quiz, plain);
    }
    if (may_learn("chess960_rights") && right != 0 && quiz.variant().rules()->uses("gating"))
        learn_chess960_rights(quiz);
    if (is_fen && may_learn("pass") && right != 0 && quiz.engine().takes_moves())
        learn_pass(quiz, plain);
    return {plain.size(), at_least(Grade::right, grades), at_least(Grade::near, grades)};
}

void learn_whether_it_plays_moves(Quiz& quiz, const Setting& engine_file, Spelt spelt) {
    if (engine_file.find("takes_moves") != nullptr || !quiz.engine().takes_moves() ||
        plays_plain_moves(quiz, quiz.plain())) {
        return;
    }
    EngineSpec& spec = quiz.engine().spec();
    if (spelt == Spelt::by_engine) {
        spec.dialogue.takes_moves = false;
    } else {
        spec.observed.move_advice.emplace_back(
            "If the program is only meant to count, the engine-file line 'takes_moves: false' "
            "makes legwork send positions and no moves.");
    }
}

void learn_move_spelling(Quiz& quiz, const Setting& engine_file, Spelt spelt) {
    const PlainPositions& plain = quiz.plain();
    const bool is_sent_moves = quiz.engine().takes_moves() || quiz.engine().max_depth() == 1;
    if (!is_sent_moves || has_own_section(engine_file, quiz)) return;
    if (engine_file.find("castling") == nullptr) {
        std::vector<PlainMove> castlings;
        for (const bool chess960 : {false, true}) {
            if (auto castling = plain_castling(quiz.generator(), chess960))
                castlings.push_back(*castling);
        }
        using Form = CastlingSpelling;
        learn_form(
            quiz, FormKey<Form>{"castling", &Spelling::castling, castling_names},
            {Form::uci, Form::xboard, Form::king_takes_rook, Form::letters, Form::king_destination},
            castlings, spelt);
    }
    const std::vector<PlainMove> promotions = plain_promotions(quiz.generator(), plain);
    if (!promotions.empty() && engine_file.find("promotion") == nullptr) {
        learn_form(
            quiz, FormKey<PromotionSpelling>{"promotion", &Spelling::promotion, promotion_names},
            {PromotionSpelling::capital, PromotionSpelling::equals}, {promotions.front()}, spelt);
    }
}

}  // namespace legwork::harness
