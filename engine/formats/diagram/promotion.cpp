#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/diagram/game.hpp"

namespace legwork::diagram {
namespace {

/// A piece in `promoChoice`, with the `*` and `!` before it and the number after it.
struct Choice {
    std::size_t type = 0;
    bool from_hand = false;
    bool not_on_last_rank = false;
    int depth = max_board_side;
};

std::size_t promoting_types(const Game& game) {
    return std::min<std::size_t>(std::max(game.number("maxPromote", 1), 0), game.pieces.size());
}

class PromotionWriter {
public:
    PromotionWriter(Game& game, const std::vector<std::string>& symbols, DefinitionBuilder& builder)
        : game_(game),
          symbols_(symbols),
          builder_(builder),
          depth_(std::min(game.number("promoZone", 1), game.board.ranks)) {
        const Setting* given = game.find("promoChoice");
        offer_ = given != nullptr ? *given : Setting::of("QNRB", game.where);
    }

    std::set<std::size_t> write() {
        if (depth_ <= 0 || promoting_types(game_) == 0) return {};
        const std::vector<Choice> choices =
            game_.number("promoOffset", 0) == 0 ? read_choices() : std::vector<Choice>{};
        for (std::size_t type = 0; type < promoting_types(game_); ++type) {
            if (const std::optional<std::size_t> target = promoted_type(game_, type)) {
                write_shogi_style(type, *target);
            } else {
                write_chess_style(type, choices);
            }
        }
        return targets_;
    }

private:
    /// Returns the zone between two depths. The last rank has depth 1.
    static Setting last_ranks(int outer, int inner) {
        return Setting::of(std::to_string(-outer) +
                           (outer == inner ? "" : ".." + std::to_string(-inner)));
    }

    /// Without drops, a piece promotes as in chu shogi: on entering the zone, or by a capture.
    void write_shogi_style(std::size_t type, std::size_t target) {
        if (target == type) return;
        targets_.insert(target);
        const Setting piece = Setting::of(symbols_[type]);
        const Setting to = Setting::of(symbols_[target][0] == '+' ? "promoted" : symbols_[target]);
        const Setting zone = last_ranks(depth_, 1);
        const bool needs_capture = game_.number("holdingsType", 0) == 0;
        builder_.add_promotion({piece, to, zone, "touching", true, needs_capture}, offer_.where);
        if (needs_capture)
            builder_.add_promotion({piece, to, zone, "entering", true}, offer_.where);
    }

    [[noreturn]] void refuse_choice(const std::string& unmatched) const {
        std::vector<std::string> ids;
        ids.reserve(game_.pieces.size());
        for (const GamePiece& piece : game_.pieces) ids.push_back(piece.id);
        const bool is_ascii =
            std::ranges::all_of(unmatched, [](unsigned char c) { return c <= '~'; });
        offer_.refuse("'promoChoice' has " + in_quotes(unmatched) +
                      (is_ascii ? ", which is no piece's id, or repeats one"
                                : ", which is not ASCII and is no piece's id") +
                      "; the ids are " + joined(ids, " "));
    }

    std::vector<Choice> read_choices() {
        const std::string& text = offer_.text;
        std::vector<Choice> choices;
        std::string unmatched = text;
        for (std::size_t type = 0; type < game_.pieces.size(); ++type) {
            const std::string& id = game_.pieces[type].id;
            const std::size_t at = text.find(id);
            if (!text.empty() && (id.empty() || at == std::string::npos)) continue;
            Choice& choice = choices.emplace_back(Choice{type});
            if (text.empty()) continue;
            unmatched.replace(at, id.size(), id.size(), ' ');
            for (std::size_t mark = at;
                 mark > 0 && (text[mark - 1] == '*' || text[mark - 1] == '!'); --mark)
                (text[mark - 1] == '*' ? choice.from_hand : choice.not_on_last_rank) = true;
            const std::size_t end = at + id.size();
            const std::string digits =
                text.substr(end, text.find_first_not_of("0123456789", end) - end);
            if (digits.empty()) continue;
            unmatched.replace(end, digits.size(), digits.size(), ' ');
            choice.depth = parse_int(digits).value_or(max_board_side);
            if (choice.depth >= depth_) continue;
            game_.open_points.push_back(
                {offer_.where, "the AI of an old applet offers " + in_quotes(id + digits) +
                                   " on one rank more than the number says"});
        }
        std::erase_if(unmatched, [](char c) {
            return std::string_view(" \t,*!").find(c) != std::string_view::npos;
        });
        if (!unmatched.empty() && game_.find("promoChoice") != nullptr) refuse_choice(unmatched);
        return choices;
    }

    /// Limits promotion to this type to the pieces that a side has lost. Returns false if a side
    /// can never have that type in hand.
    bool limit_to_hand(std::size_t type) {
        const GamePiece& piece = game_.pieces[type];
        const int holdings = game_.number("holdingsType", 0);
        if (holdings == 0 && piece.hand == ByColour<int>{}) return false;
        if (holdings != 1 || type < promoting_types(game_)) {
            offer_.refuse(
                "'*' is supported only with holdingsType=1, before a piece that does not promote");
        }
        builder_.limit_promotion(symbols_[type], {piece.squares[white].size() + piece.hand[white],
                                                  piece.squares[black].size() + piece.hand[black]});
        return true;
    }

    void write_chess_style(std::size_t type, const std::vector<Choice>& choices) {
        // For each depth: the choices, and whether promotion is optional.
        std::vector<std::pair<std::string, bool>> offers;
        for (int depth = 1; depth <= depth_; ++depth) {
            std::vector<std::string> to;
            bool may_stay = false;
            for (const Choice& choice : choices) {
                if (depth > choice.depth || (depth == 1 && choice.not_on_last_rank)) continue;
                if (choice.from_hand && !limit_to_hand(choice.type)) continue;
                may_stay |= choice.type == type;
                if (choice.type == type) continue;
                to.push_back(symbols_[choice.type]);
                targets_.insert(choice.type);
            }
            offers.emplace_back(joined(to, " "), may_stay);
        }
        for (int inner = 1, outer = 1; outer <= depth_; ++outer) {
            const auto& [to, may_stay] = offers[outer - 1];
            if (outer < depth_ && offers[outer] == offers[outer - 1]) continue;
            if (!to.empty() || !may_stay) {
                builder_.add_promotion({Setting::of(symbols_[type]), by_side({to, to}),
                                        last_ranks(outer, inner), "", may_stay},
                                       offer_.where);
            }
            inner = outer + 1;
        }
    }

    Game& game_;
    const std::vector<std::string>& symbols_;
    DefinitionBuilder& builder_;
    int depth_;
    Setting offer_;
    std::set<std::size_t> targets_;
};

}  // namespace

std::optional<std::size_t> promoted_type(const Game& game, std::size_t type) {
    const int offset = game.number("promoOffset", 0);
    if (offset == 0 || type >= promoting_types(game)) return std::nullopt;
    if (offset < 0 || std::cmp_greater_equal(offset, game.pieces.size()))
        game.find("promoOffset")->refuse("'promoOffset' leads to no piece");
    return type + offset < game.pieces.size() ? type + offset : offset;
}

std::set<std::size_t> write_promotion(Game& game, const std::vector<std::string>& symbols,
                                      DefinitionBuilder& builder) {
    return PromotionWriter(game, symbols, builder).write();
}

}  // namespace legwork::diagram
