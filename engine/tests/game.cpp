#include "engine/tests/game.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "legwork/perft.hpp"
#include "legwork/variants.hpp"
#include "variants/yaml.hpp"

namespace legwork {
namespace {

constexpr const char* plain_game = R"(
board: 4x4
start: 4/4/4/4 w
pieces: {s: {betza: ""}, w: {betza: W}, r: {betza: R}, p: {betza: fW}}
)";

std::shared_ptr<const Rules> compile_game(const std::string& parent, const std::string& keys) {
    static const Catalogue built_in;
    const Setting base =
        parent == "plain" ? parse_yaml(plain_game, "plain.yaml") : built_in.settings(parent);
    return compile_rules(parent, inherit(base, parse_yaml("{" + keys + "}", "game.yaml")));
}

template <class Step>
std::string input_fault_of(const Step& step) {
    try {
        step();
        return "";
    } catch (const InputError& error) {
        return error.what();
    }
}

}  // namespace

Position set_up_game(const Generator& generator, const std::string& text) {
    const std::string separator = " moves ";
    const std::size_t end = text.find(separator);
    const std::string fen = text.substr(0, end);
    Position position =
        fen == "start" ? start_position(generator.rules()) : read_fen(generator.rules(), fen);
    if (end == std::string::npos) return position;
    for (const std::string& word : words(text.substr(end + separator.size()))) {
        const std::optional<Move> move = generator.find_move(position, word);
        if (!move) throw std::logic_error(word + " is not legal in " + write_fen(position));
        generator.play(position, *move);
    }
    return position;
}

Game::Game(const std::shared_ptr<const Rules>& rules)
    : fast_(rules), reference_(rules, GeneratorKind::reference) {}

Game::Game(const std::string& parent, const std::string& keys) : Game(compile_game(parent, keys)) {}

template <class Question>
std::string Game::ask_both(const std::string& position, const Question& question) const {
    Position first = set_up_game(fast_, position);
    Position second = set_up_game(reference_, position);
    std::string answer = question(fast_, first);
    EXPECT_EQ(answer, question(reference_, second)) << "the generators differ on " << position;
    return answer;
}

std::string Game::moves(const std::string& position, const std::string& prefix) const {
    return ask_both(position, [&](const Generator& generator, Position& here) {
        const MoveList legal = generator.legal_moves(here);
        // Perft has shortcuts of its own, which list no moves.
        EXPECT_TRUE(perft(generator, here, 1) == legal.size()) << "perft differs on " << position;
        Count replies = 0;
        for (const Move& move : legal) {
            generator.play(here, move);
            replies += generator.legal_moves(here).size();
            here.undo();
        }
        EXPECT_TRUE(perft(generator, here, 2) == replies) << "replies differ on " << position;
        std::vector<std::string> texts;
        for (const Move& move : legal) texts.push_back(spell(here, move));
        std::erase_if(texts, [&](const std::string& text) { return !text.starts_with(prefix); });
        std::sort(texts.begin(), texts.end());
        return joined(texts, " ");
    });
}

std::string Game::fen(const std::string& position) const {
    return ask_both(position,
                    [](const Generator& /*generator*/, Position& here) { return write_fen(here); });
}

std::string Game::board(const std::string& position) const {
    return words(fen(position)).front();
}

std::string Game::ending(const std::string& position) const {
    return ask_both(position, [&](const Generator& generator, Position& here) {
        const std::optional<std::string> key = generator.ending(here);
        EXPECT_TRUE(!key || perft(generator, here, 1) == 0) << "play goes on in " << position;
        return key.value_or("");
    });
}

std::string Game::refusal(const std::string& position) const {
    return input_fault_of([&] { (void)set_up_game(reference_, position); });
}

std::string Game::warnings(const std::string& fen) const {
    std::vector<std::string> lines;
    (void)read_fen(rules(), fen, {.warnings = &lines});
    return joined(lines, "\n");
}

std::string definition_fault(const std::string& parent, const std::string& keys) {
    return input_fault_of([&] { compile_game(parent, keys); });
}

}  // namespace legwork
