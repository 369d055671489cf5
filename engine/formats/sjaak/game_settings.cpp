#include <algorithm>
#include <functional>

#include "engine/core/text.hpp"
#include "engine/formats/sjaak/game.hpp"

namespace legwork::sjaak {
namespace {

class SettingsWriter {
public:
    explicit SettingsWriter(Game& game)
        : game_(game),
          board_(game.board),
          start_(symbols_in_fen(game.board, game.fen.value)),
          builder_(game.board, game.where) {
        builder_.lists_whole_ranks_first = true;
    }

    Setting write() {
        write_board();
        drop_reverting_copies();
        FaultList faults;
        for (const GamePiece& piece : game_.pieces)
            faults.attempt(piece.where, [&] { write_piece(piece); });
        faults.throw_if_any();
        write_castling(game_, start_, builder_);
        write_royalty();
        write_hands();
        write_captures();
        write_endings();
        return std::move(keys_);
    }

private:
    [[nodiscard]] bool has_rule(const char* name) const { return game_.rules.contains(name); }

    /// Returns the symbols of the pieces that have the flag.
    [[nodiscard]] std::string flagged(const char* flag) const {
        std::vector<std::string> symbols;
        for (const GamePiece& piece : game_.pieces) {
            if (piece.flags.contains(flag)) symbols.push_back(piece.symbol);
        }
        return joined(symbols, " ");
    }

    [[nodiscard]] SquareSet start_squares(const GamePiece& piece, Colour colour) const {
        const std::string symbol = symbol_for(colour, piece.symbol);
        return squares_where(board_, [&](Square square) { return start_[square] == symbol; });
    }

    [[nodiscard]] Zones complement(const Zones& zones) const {
        return {SquareSet::all(board_) - zones[white], SquareSet::all(board_) - zones[black]};
    }

    void write_board() {
        const SquareSet holes =
            squares_where(board_, [&](Square at) { return board_.is_hole(at); });
        builder_.set_holes(holes);
        if (!holes.empty()) keys_.set("slides_over_holes", "true");
        std::string fen = game_.fen.value;
        if (const std::string checks = std::to_string(game_.checks_to_win); has_rule("check"))
            fen += " " + checks + "+" + checks;
        keys_.set("start", Setting::of(fen, game_.fen.where));
        keys_.set("duplicates", "merge");
    }

    /// Drops pieces such as Q~, which legwork derives from the promotion to Q.
    void drop_reverting_copies() {
        const auto is_copy = [](const GamePiece& piece) { return piece.symbol.ends_with('~'); };
        for (const GamePiece& copy : game_.pieces) {
            const auto is_model = [&](const GamePiece& model) {
                return model.symbol + "~" == copy.symbol && model.moves.ways == copy.moves.ways &&
                       model.capturing(white) == copy.capturing(white) && model.flags == copy.flags;
            };
            if (is_copy(copy) && std::ranges::none_of(game_.pieces, is_model))
                throw InputError(
                    copy.where,
                    "a piece with '~' must have the same moves and flags as the piece without it");
        }
        std::erase_if(game_.pieces, is_copy);
    }

    void write_piece(const GamePiece& piece) {
        if (piece.symbol.empty()) throw InputError("the piece needs a 'Symbol' line");
        if (keys_["pieces"].find(piece.symbol) != nullptr)
            throw InputError("another piece has the symbol " + in_quotes(piece.symbol));
        Setting keys = Setting::map(piece.where);
        keys.set("name", piece.name);
        ByColour<Setting> sides{movements(piece, white), movements(piece, black)};
        const bool is_symmetric = !piece.block &&
                                  piece.moves.ways[white] == piece.moves.ways[black] &&
                                  piece.capturing(white) == piece.capturing(black) &&
                                  piece.special.ways[white] == piece.special.ways[black] &&
                                  piece.initial.ways[white] == piece.initial.ways[black];
        for (const Setting& key : sides[white].children) keys.set(key.key, key);
        if (!is_symmetric) keys.set("black", sides[black]);
        if (piece.prison) keys.set("confined_to", builder_.zone(*piece.prison));
        write_victims(piece, keys);
        keys_["pieces"].set(piece.symbol, std::move(keys));
        write_promotions(piece);
    }

    /// Adds moves that the piece has only `from` some squares. A piece may capture in its `Block`
    /// zone, but not go there otherwise.
    void add_movements(const GamePiece& piece, Colour colour, const Ways& ways, const Zones& from,
                       const std::function<std::string(const Ways&)>& write, bool is_quiet,
                       Setting& keys) const {
        const std::vector<WaysFrom> parts =
            piece.block ? ways_up_to_block(board_, colour, ways, (*piece.block)[colour])
                        : std::vector<WaysFrom>{{ways, SquareSet::all(board_)}};
        for (const WaysFrom& part : parts) {
            const std::string betza = write(part.ways);
            if (betza.empty()) continue;
            builder_.add_zone_moves(
                keys, betza, {from[white] & part.from, from[black] & part.from},
                piece.block && is_quiet ? std::optional(complement(*piece.block)) : std::nullopt);
        }
    }

    /// Returns one side's `betza` and `also`. In SjaakII, special and initial moves take the place
    /// of the usual quiet moves.
    Setting movements(const GamePiece& piece, Colour colour) {
        const Ways& quiet = piece.moves.ways[colour];
        const bool opens = piece.flags.contains("set_ep");
        const Zones homes{start_squares(piece, white), start_squares(piece, black)};
        Setting keys = Setting::map(piece.where);
        keys.set("betza", "");
        const auto add = [&](const Ways& ways, const Zones& from, const auto& write) {
            add_movements(piece, colour, ways, from, write, true, keys);
        };
        const auto add_special = [&](const Ways& ways, const char* prefix, const Zones& from) {
            add(ways, from,
                [&](const Ways& some) { return special_betza_of(some, prefix, opens); });
        };
        const auto add_first_moves = [&](const Ways& ways, const Zones& from) {
            if (!covers(ways, quiet))
                throw InputError(
                    "a first move that takes the place of the usual ones is not supported");
            add_special(beyond(ways, quiet), "i", from);
        };
        if (!piece.initial.empty()) add_first_moves(piece.initial.ways[colour], homes);

        const Ways& special = piece.special.ways[colour];
        const bool is_first_move = has_rule("special init");
        const bool replaces = !special.empty() && !is_first_move && !covers(special, quiet);
        if (!special.empty() && is_first_move && starts_on_back_rank(homes)) {
            write_opening_leaps(piece, homes);
        } else if (!special.empty() && piece.flags.contains("royal")) {
            throw InputError(
                "a royal piece may have special moves only with 'Rule: special init', and only if "
                "it starts on its back rank");
        } else if (!special.empty() && is_first_move) {
            add_first_moves(special, piece.special_zones);
        } else {
            add_special(replaces ? special : beyond(special, quiet), "", piece.special_zones);
        }
        const auto quiet_betza = [](const Ways& some) { return betza_of(some, {}, false); };
        if (replaces) add(quiet, complement(piece.special_zones), quiet_betza);
        const Ways usual = replaces ? Ways{} : quiet;
        const bool takes = piece.flags.contains("take_ep");
        if (!piece.block) {
            keys.set("betza", betza_of(usual, piece.capturing(colour), takes));
        } else {
            add(usual, complement({}), quiet_betza);
            const auto capturing_betza = [&](const Ways& some) {
                return betza_of({}, some, takes);
            };
            add_movements(piece, colour, piece.capturing(colour), complement({}), capturing_betza,
                          false, keys);
        }
        return keys;
    }

    [[nodiscard]] bool starts_on_back_rank(const Zones& homes) const {
        return (homes[white] - SquareSet::of_rank(board_, 0)).empty() &&
               (homes[black] - SquareSet::of_rank(board_, board_.ranks - 1)).empty();
    }

    void write_opening_leaps(const GamePiece& piece, const Zones& homes) {
        const ByColour<Ways>& ways = piece.special.ways;
        if (piece.block) throw InputError("'Block' is not supported with 'special init'");
        if (ways[white] != ways[black] || !(homes[white] - piece.special_zones[white]).empty() ||
            !(homes[black] - piece.special_zones[black]).empty()) {
            throw InputError(
                "with 'special init', special moves must be alike to the left and the right, and "
                "their zone must hold the piece's start squares");
        }
        Setting& leap =
            keys_["opening_leaps"]["pieces"].set(piece.symbol, Setting::map(piece.where));
        leap.set("betza", special_betza_of(ways[white], "", false));
        keys_["opening_leaps"].set("instead", "true");
    }

    void write_victims(const GamePiece& piece, Setting& keys) const {
        std::vector<std::string> spared = words(flagged("iron"));
        for (const GamePiece& other : game_.pieces) {
            const bool is_allowed =
                !piece.victims ||
                lower_case(*piece.victims).find(other.symbol) != std::string::npos;
            if (!is_allowed && !other.flags.contains("royal")) spared.push_back(other.symbol);
        }
        if (!spared.empty()) keys.set("cannot_capture", joined(spared, " "));
    }

    std::string choices_of(const PromotionLine& line) {
        std::vector<std::string> choices;
        for (std::size_t at = 0; at < line.choices.size(); ++at) {
            if (line.choices[at] == '~') continue;
            const bool reverts =
                line.choices[at] == '+' || line.choices.substr(at + 1).starts_with('~');
            (reverts ? some_promotion_reverts_ : some_promotion_lasts_) = true;
            choices.push_back(line.choices[at] == '+' ? "other_face"
                                                      : lower_case(line.choices.substr(at, 1)));
            promoted_.insert(choices.back());
        }
        return choices.empty() ? "none" : joined(choices, " ");
    }

    void write_promotions(const GamePiece& piece) {
        const Zones live = live_squares(board_, piece.moves);
        const Zones optional = piece.optional_promotion.value_or(live);
        for (const PromotionLine& line : piece.promotions) {
            for (const bool is_optional : {true, false}) {
                const Zones part = is_optional ? optional : complement(optional);
                const Zones zones{line.zones[white] & part[white], line.zones[black] & part[black]};
                if ((zones[white] | zones[black]).empty()) continue;
                const bool can_leave =
                    zones[white].intersects(live[white]) || zones[black].intersects(live[black]);
                builder_.add_promotion(
                    {Setting::of(piece.symbol), Setting::of(choices_of(line)), builder_.zone(zones),
                     can_leave ? "touching" : "", is_optional},
                    line.where);
            }
        }
    }

    /// Writes which pieces are royal, and the limits on promotion. Without a `Max` line, a side may
    /// have only one of each royal piece.
    void write_royalty() {
        ByColour<int> royals{};
        ByColour<int> kinds{};
        for (const GamePiece& piece : game_.pieces) {
            const bool is_royal = piece.flags.contains("royal");
            const bool is_promotion = promoted_.contains(piece.symbol) || piece.symbol[0] == '+';
            ByColour<int> limits{};
            for (const Colour colour : colours) {
                const int most = piece.most[colour] > 0 ? piece.most[colour]
                                 : is_royal             ? 1
                                                        : max_squares;
                limits[colour] = std::min(most, max_squares);
                const int possible =
                    std::max(start_squares(piece, colour).size(), is_promotion ? most : 0);
                royals[colour] += is_royal ? std::min(possible, max_squares) : 0;
                kinds[colour] += is_royal && possible > 0 ? 1 : 0;
            }
            if (is_promotion && (is_royal || piece.most != ByColour<int>{}))
                builder_.limit_promotion(piece.symbol, limits);
        }
        const bool has_spares =
            std::max(royals[white], royals[black]) > 1 && !has_rule("check any king");
        if (has_spares && std::max(kinds[white], kinds[black]) > 1) {
            throw InputError(game_.where,
                             "royal pieces of two kinds on one side need 'Rule: check any king'");
        }
        for (const std::string& symbol : words(flagged("royal")))
            builder_.piece(symbol).set("royal", !has_spares              ? "always"
                                                : has_rule("duplecheck") ? "duple"
                                                                         : "last");
        if (has_rule("taboo")) keys_.set("facing", "illegal");
        if (has_rule("en-passant check")) keys_["safe_passage"].set("lifted", "false");
    }

    void write_hands() {
        if (has_rule("gate drop")) keys_.set("gating", "true");
        const std::string placement = words(game_.fen.value + " -").front();
        if (!has_rule("allow drop") && !has_rule("force drop")) {
            const std::string hand =
                placement.substr(std::min(placement.find('['), placement.size()));
            if (std::ranges::any_of(hand, is_letter) && !has_rule("gate drop"))
                keys_["drops"].set("zone", "none");
            if (has_rule("allow pickup"))
                throw InputError(game_.rules.at("allow pickup"),
                                 "'allow pickup' needs 'allow drops'");
            return;
        }
        Setting drops = Setting::map(game_.where);
        drops.set("captures", has_rule("keep capture") ? "true" : "false");
        if (has_rule("keep capture") && some_promotion_lasts_) {
            if (some_promotion_reverts_) {
                throw InputError(game_.rules.at("keep capture"),
                                 "promotions that revert when taken cannot be mixed with others");
            }
            drops.set("keep_promotion", "true");
        }
        for (const GamePiece& piece : game_.pieces) {
            const Zones zones = piece.drop_zones.value_or(piece.flags.contains("drop_dead")
                                                              ? complement({})
                                                              : live_squares(board_, piece.moves));
            if (zones != complement({}) && piece.symbol[0] != '+')
                drops["zones"].set(piece.symbol, builder_.zone(zones));
            if (piece.flags.contains("drop_one_file")) drops["per_file"].set(piece.symbol, "1");
            if (piece.flags.contains("drop_no_check"))
                throw InputError(piece.where, "the flag 'drop_no_check' is not supported");
        }
        keys_.set("drops", std::move(drops));
        if (!flagged("drop_no_mate").empty()) keys_.set("no_drop_mate", flagged("drop_no_mate"));
        if (has_rule("force drop")) keys_.set("forced_drop", "all");
        if (has_rule("allow pickup")) keys_.set("pickup", "true");
    }

    void write_captures() {
        if (has_rule("forced capture")) keys_.set("forced_capture", "true");
        if (!flagged("assimilate").empty()) keys_["contagion"].set("pieces", flagged("assimilate"));
        const std::string endangered = flagged("endangered");
        const std::string avenged = flagged("no_retaliate");
        if (endangered.empty() && avenged.empty()) return;
        if (endangered.empty() || (!avenged.empty() && avenged != endangered))
            throw InputError(game_.where,
                             "'no_retaliate' is supported only on all the 'endangered' pieces");
        Setting& rule = keys_["protected_pieces"];
        rule.set("pieces", endangered);
        rule.set("unworthy", "all");
        rule.set("trades", "never");
        rule.set("defended", "before");
        rule.set("retaliation", avenged.empty() ? "always" : "never");
    }

    void write_endings() {
        for (const char* ending : {"check", "bare rule", "captureanyflag", "captureallflags"}) {
            if (!has_rule(ending)) continue;
            game_.warn(game_.rules.at(ending),
                       "counts stop at this ending, but SjaakII's perft plays on");
        }
        if (has_rule("check")) keys_.set("check_count", "true");
        if (has_rule("bare rule")) {
            Setting& rule = keys_["extinction"];
            rule.set("pieces", "all");
            rule.set("at", "1");
            rule.set("opponent_has", "2");
            rule.set("last_reply", "true");
        }
        if (!has_rule("captureanyflag") && !has_rule("captureallflags")) return;
        Setting& goal = keys_["goal"];
        goal.set("pieces", flagged("capture_flag").empty() ? "all" : flagged("capture_flag"));
        goal.set("zone", builder_.zone(game_.flags));
        if (has_rule("captureanyflag")) return;
        const auto [fewer, more] =
            std::minmax({game_.flags[white].size(), game_.flags[black].size()});
        if (fewer != 0 && fewer != more)
            throw InputError(game_.rules.at("captureallflags"),
                             "both sides need equally many flags");
        goal.set("count", std::to_string(more));
    }

    Game& game_;
    const Board& board_;
    SquareSymbols start_;
    DefinitionBuilder builder_;
    Setting& keys_ = builder_.keys;
    std::set<std::string> promoted_;  // the symbols that some piece can promote to
    bool some_promotion_reverts_ = false;
    bool some_promotion_lasts_ = false;
};

}  // namespace

Setting game_settings(Game& game) {
    return SettingsWriter(game).write();
}

}  // namespace legwork::sjaak
