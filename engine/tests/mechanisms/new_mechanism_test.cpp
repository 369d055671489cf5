// A mechanism that is in no registry, and declares nothing but its state, must still count rightly.

#include <gmock/gmock.h>

#include <set>

#include "engine/mechanisms/registry.hpp"
#include "engine/tests/game.hpp"
#include "engine/tests/generator_checks.hpp"
#include "legwork/variants.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

/// Each move wipes the square on which the move before it ended. It keeps state of every kind.
class Wiping final : public Mechanism {
public:
    explicit Wiping(Setup& setup)
        : Mechanism(setup),
          last_(setup.declare({.name = "last", .kind = Slot::Kind::square})),
          wiped_(setup.declare({.name = "wiped", .kind = Slot::Kind::piece})),
          moves_(setup.declare({.name = "moves", .most = 2})),
          tired_(setup.declare({.name = "tired", .kind = Slot::Kind::mark})) {
        for (int extra = setup.setting.number("extra", 0, 9, 0); extra > 0; --extra)
            setup.declare({.name = "extra" + std::to_string(extra)});
    }

    void after_move(const Context& context, const Move& move) const override {
        Position& position = context.position;
        Turn& turn = position.turn();
        const Square last = turn.get(last_);
        const bool wipes = last != no_square && last != move.to &&
                           !position.rules().royals[white].contains(position.at(last));
        turn.set(wiped_, wipes ? position.at(last).index() : 0);
        if (wipes) position.remove(last);
        turn.set(last_, move.to);
        turn.set(moves_, (turn.get(moves_) + 1) % 3);
        position.mark(move.to, tired_.cell);
    }

private:
    Slot last_;
    Slot wiped_;
    Slot moves_;
    Slot tired_;
};

std::shared_ptr<const Rules> chess_with_wiping(const std::string& extra_slots = "0") {
    const auto rules = std::make_shared<Rules>(*Catalogue().find("chess")->rules());
    rules->keys.clear();
    rules->slots.clear();
    const MechanismKind kind = kind_of<Wiping>({.key = "wiping"});
    std::vector<MechanismUse> uses = mechanisms_in(rules->definition);
    uses.push_back({kind, Setting::map()});
    uses.back().setting.set("extra", extra_slots);
    add_mechanisms(*rules, uses);
    return rules;
}

TEST(ANewMechanism, HasAQuietMovesSideEffectJudgedByPlayingIt) {
    // Every move wipes the knight: that opens the rook's file, and frees d2 and f2.
    EXPECT_EQ(Game(chess_with_wiping()).moves("4r2k/8/8/8/4n3/8/P7/4K3 w - - {last=e4}"),
              "e1d1 e1d2 e1f1 e1f2");
}

TEST(ANewMechanism, HasItsStateInTheFenAndTheKey) {
    const Game game(chess_with_wiping());
    const std::string fen = game.fen("start moves g1f3 b8c6");
    EXPECT_THAT(fen, testing::EndsWith("{tired=c6;last=c6;moves=2;wiped=N}"));
    EXPECT_EQ(game.fen(fen), fen);
    std::set<PositionKey> keys;
    for (const char* item :
         {"last=", "last=a1", "last=b1", "moves=1", "wiped=N", "wiped=n", "tired=e1"}) {
        const Position position =
            read_fen(game.rules(), std::string("4k3/8/8/8/8/8/8/4K3 w {") + item + "}");
        EXPECT_TRUE(keys.insert(whole_key(placement_key(position), position, 2, false)).second)
            << item;
    }
    EXPECT_THAT(game.refusal("4k3/8/8/8/8/8/8/4K3 w {moves=3}"), HasSubstr("from 0 to 2"));
    EXPECT_THAT(game.refusal("4k3/8/8/8/8/8/8/4K3 w {wiped=Z}"), HasSubstr("expected a piece"));
    EXPECT_THAT(Game("chess").refusal("4k3/8/8/8/8/8/8/4K3 w {last=a1}"), HasSubstr("has no rule"));
}

TEST(ANewMechanism, CountsAlikeWithEveryGeneratorAndWithTheHash) {
    const auto rules = chess_with_wiping();
    const Generator fast(rules);
    EXPECT_EQ(fast.counting().method, CountingMethod::move_lists);
    std::mt19937 random(1);
    EXPECT_EQ(GeneratorChecks(rules).along_a_game(start_position(rules), 20, random), "");
    const Position ending = read_fen(rules, "4k3/3p4/8/8/8/8/3P4/4K3 w");
    EXPECT_EQ(to_string(perft(fast, ending, 5, {.hash = make_count_table(1)})),
              to_string(perft(fast, ending, 5)));
}

TEST(ANewMechanism, IsRefusedIfItsStateDoesNotFit) {
    EXPECT_EQ(chess_with_wiping("5")->slots.size(), 10U);
    EXPECT_THAT([] { chess_with_wiping("6"); },
                testing::ThrowsMessage<InputError>(HasSubstr("more state")));
}

}  // namespace
}  // namespace legwork
