#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/formats/diagram/game.hpp"
#include "engine/notation/xbetza/plan.hpp"
#include "legwork/notation.hpp"

namespace legwork::diagram {
namespace {

/// Returns the type whose promoted face `face` is. That needs exactly one type that promotes to it,
/// and no such piece in the start position.
std::optional<std::size_t> front_of(const Game& game, std::size_t face) {
    const GamePiece& piece = game.pieces[face];
    if (promoted_type(game, face) || !(piece.squares[white] | piece.squares[black]).empty())
        return std::nullopt;
    std::vector<std::size_t> fronts;
    for (std::size_t type = 0; type < game.pieces.size(); ++type) {
        if (promoted_type(game, type) == face) fronts.push_back(type);
    }
    return fronts.size() == 1 ? std::optional(fronts.front()) : std::nullopt;
}

/// Returns each type's FEN symbol: its id if FEN can use that and no earlier piece has it.
std::vector<std::string> symbols_of(const Game& game) {
    std::vector<std::string> symbols(game.pieces.size());
    const auto is_free = [&](const std::string& symbol) {
        return !symbol.empty() && symbol.size() <= 3 && std::ranges::all_of(symbol, is_lower) &&
               symbol != "all" && std::ranges::count(symbols, symbol) == 0;
    };
    for (std::size_t type = 0; type < symbols.size(); ++type) {
        const std::string id = lower_case(game.pieces[type].id);
        if (!front_of(game, type) && is_free(id)) symbols[type] = id;
    }
    for (std::size_t type = 0; type < symbols.size(); ++type) {
        if (!symbols[type].empty() || front_of(game, type)) continue;
        std::string symbol = game.pieces[type].name;
        std::erase_if(symbol, [](char c) { return !is_lower(c); });
        symbol.resize(2, 'x');
        for (int attempt = 0; !is_free(symbol); ++attempt)
            symbol = {symbol[0], static_cast<char>('a' + attempt / 26),
                      static_cast<char>('a' + attempt % 26)};
        symbols[type] = symbol;
    }
    for (std::size_t type = 0; type < symbols.size(); ++type) {
        if (const std::optional<std::size_t> front = front_of(game, type))
            symbols[type] = "+" + symbols[*front];
    }
    return symbols;
}

class SettingsWriter {
public:
    explicit SettingsWriter(Game& game)
        : game_(game),
          board_(game.board),
          symbols_(symbols_of(game)),
          royals_(game.find("royal") != nullptr ? game.types("royal")
                                                : std::set{game.pieces.size() - 1}),
          has_waiting_rows_(game.number("autoGate", 0) != 0),
          builder_(game.board, game.where) {}

    Setting write() {
        write_board();
        keys_.set("duplicates", "merge");
        FaultList faults;
        for (std::size_t type = 0; type < symbols_.size(); ++type)
            faults.attempt(game_.pieces[type].where, [&] { write_piece(type); });
        faults.throw_if_any();
        write_royalty(write_promotion(game_, symbols_, builder_));
        builder_.set_castling(castling_);
        write_trades();
        write_baring();
        write_start();
        return std::move(keys_);
    }

private:
    [[nodiscard]] std::string listed(const std::set<std::size_t>& types) const {
        std::vector<std::string> symbols;
        symbols.reserve(types.size());
        for (const std::size_t type : types) symbols.push_back(symbols_[type]);
        return joined(symbols, " ");
    }

    [[nodiscard]] bool is_waiting_room(Square square) const {
        return has_waiting_rows_ &&
               (board_.rank_of(square) == 0 || board_.rank_of(square) == board_.ranks - 1);
    }

    [[nodiscard]] std::optional<std::size_t> type_on(Square square, Colour colour) const {
        for (std::size_t type = 0; type < symbols_.size(); ++type) {
            if (game_.pieces[type].squares[colour].contains(square)) return type;
        }
        return std::nullopt;
    }

    void write_board() {
        builder_.set_holes(squares_where(board_, [&](Square square) {
            return board_.is_hole(square) && !is_waiting_room(square) && spelling_on(square) == "*";
        }));
        if (has_waiting_rows_) keys_.set("waiting_row", "true");
        if (const Setting* shuffle = game_.find("shuffle"))
            game_.warn(shuffle->where, "the start position is the array as written, not shuffled");
    }

    void write_piece(std::size_t type) {
        const GamePiece& piece = game_.pieces[type];
        const LegList list = compile_xbetza(piece.move, board_);
        for (const Term& term : list.terms) {
            if (std::ranges::count(term.warnings, xbetza::unknown_bend_warning) == 0) continue;
            throw InputError("in " + in_quotes(term.text) +
                             ", 'q' or 'z' comes before any bend, and the applet's reading of that "
                             "is not known; write 's' for both sides, or 'l' or 'r'");
        }
        std::string betza;
        for (const xbetza::TermSyntax& term : xbetza::parse_terms(piece.move)) {
            const xbetza::Atom& atom = term.phrases.front().atom;
            if (atom.letter != 'O' || !atom.written_range) append_term(betza, term.text);
        }
        Setting& keys = builder_.add_piece(symbols_[type], piece.where);
        if (!piece.name.empty()) keys.set("name", piece.name);
        keys.set("betza", betza);
        std::set<std::size_t> spared = game_.types("iron");
        if (game_.types("antiTrade").contains(type)) spared.insert(type);
        for (std::size_t other = 0; other < symbols_.size(); ++other) {
            for (const std::string& group : game_.pieces[other].trade_groups) {
                if (piece.trade_groups.contains(group)) spared.insert(other);
            }
        }
        if (!spared.empty()) keys.set("cannot_capture", listed(spared));
        for (const Colour colour : colours) {
            for (const CastlingStep& step : list.castling) plan_castling(type, colour, step);
        }
        if (royals_.contains(type) && std::ranges::any_of(list.legs, &Leg::first_move_only))
            keys_["safe_passage"].set("moves", "first");
        has_drops_ |= !list.drops.empty();
    }

    /// The partner is the outermost piece of the rank, wherever that stands.
    void plan_castling(std::size_t type, Colour colour, const CastlingStep& step) {
        const SquareSet& homes = game_.pieces[type].squares[colour];
        if (homes.empty()) return;
        CastlingPlan& plan = castling_[colour];
        if (homes.size() > 1 || (!plan.king.empty() && plan.king != symbols_[type]))
            throw InputError("only one piece of a side can have castling moves");
        const Square king = homes.first();
        const int files =
            colour == white || game_.number("castleFlip", 0) != 0 ? step.files : -step.files;
        const int inward = files > 0 ? -1 : 1;
        int partner = board_.at(files > 0 ? board_.files - 1 : 0, board_.rank_of(king));
        while (!type_on(partner, colour)) partner += inward;
        partner += inward * step.partner_inset;
        const int to = board_.file_of(king) + files;
        if ((king - partner) * inward <= 0 || !type_on(partner, colour) ||
            !board_.contains(to, 0)) {
            game_.warn(game_.pieces[type].where,
                       std::string(colour_name(colour)) +
                           " has no partner or no room to castle on one wing");
            return;
        }
        CastlingPlan::Wing& wing = plan.wings[files > 0 ? 0 : 1];
        if (!wing.king_files.empty() && wing.partner_file != file_name(board_.file_of(partner)))
            throw InputError("castling with two partners on one wing is not supported");
        plan.king = symbols_[type];
        plan.king_file = file_name(board_.file_of(king));
        wing.king_files.insert(file_name(to));
        wing.partner_file = file_name(board_.file_of(partner));
        wing.partner = symbols_[type_on(partner, colour).value_or(0)];
    }

    void write_royalty(const std::set<std::size_t>& promoted) {
        ByColour<std::string> royalty;
        for (const Colour colour : colours) {
            int possible = 0;
            for (const std::size_t type : royals_)
                possible +=
                    game_.pieces[type].squares[colour].size() + (promoted.contains(type) ? 2 : 0);
            const bool loses_with_last = (game_.number("extinction", 3) >> colour & 1) != 0;
            royalty[colour] = possible > 1 && loses_with_last ? "last" : "always";
        }
        for (const std::size_t type : royals_) {
            Setting& keys = builder_.piece(symbols_[type]);
            if (royalty[white] == royalty[black]) {
                keys.set("royal", royalty[white]);
            } else {
                keys["white"].set("royal", royalty[white]);
                keys["black"].set("royal", royalty[black]);
            }
            // `royal: last` counts only pieces of one kind, so all royal types are made one kind.
            if (type != *royals_.begin() && std::ranges::count(royalty, "last") != 0)
                keys.set("as", symbols_[*royals_.begin()]);
        }
    }

    void write_trades() {
        const std::set<std::size_t> guarded = game_.types("protected");
        const std::set<std::size_t> avenged = game_.types("counterStrike");
        if (guarded.empty() && avenged.empty()) return;
        if (!guarded.empty() && !avenged.empty() && guarded != avenged)
            game_.find("counterStrike")
                ->refuse("'counterStrike' and 'protected' must name the same pieces");
        Setting& rule = keys_["protected_pieces"];
        rule.set("pieces", listed(guarded.empty() ? avenged : guarded));
        rule.set("trades", guarded.empty() ? "always" : "never");
        rule.set("retaliation", avenged.empty() ? "always" : "never");
        if (guarded.empty()) return;
        rule.set("unworthy", "all");
        rule.set("defended", "after");
    }

    void write_baring() {
        if (game_.find("baring") == nullptr || game_.number("baring", 0) < 0) return;
        std::set<std::size_t> counted;
        if (game_.number("baring", 0) != 0) {
            counted = game_.types("baring");
        } else {
            for (std::size_t type = 0; type < symbols_.size(); ++type) {
                if (!royals_.contains(type)) counted.insert(type);
            }
        }
        Setting& rule = keys_["extinction"];
        rule.set("pieces", listed(counted));
        rule.set("together", "true");
        rule.set("opponent_has", "1");
        rule.set("last_reply", "true");
    }

    [[nodiscard]] std::string spelling(std::size_t type, Colour colour) const {
        const std::string& symbol = symbols_[type];
        const std::size_t front = symbol[0] == '+' ? 1 : 0;
        const std::string text = symbol.size() == front + 1
                                     ? symbol
                                     : symbol.substr(0, front) + "(" + symbol.substr(front) + ")";
        return symbol_for(colour, text);
    }

    /// Returns the FEN symbol of what starts on the square, or "".
    [[nodiscard]] std::string spelling_on(Square square) const {
        for (const Colour colour : colours) {
            if (const std::optional<std::size_t> type = type_on(square, colour))
                return spelling(*type, colour);
        }
        return board_.is_hole(square) || is_waiting_room(square) ? "*" : "";
    }

    std::string hands() {
        const int holdings = game_.number("holdingsType", 0);
        std::string text;
        for (const Colour colour : colours) {
            for (std::size_t type = 0; type < symbols_.size(); ++type) {
                for (int held = 0; held < game_.pieces[type].hand[colour]; ++held)
                    text += spelling(type, colour);
            }
        }
        if (!has_drops_) {
            if (holdings < 0) {
                game_.find("holdingsType")
                    ->refuse(
                        "'holdingsType' gives captured pieces to the captor, but no move "
                        "says where they may be dropped; add '@' to the moves, such as @" +
                        std::to_string(board_.ranks) + " for all ranks");
            }
            if (holdings == 0 && !text.empty())
                game_.warn(game_.where, "nothing is dropped from a hand, since no move has '@'");
            return "";
        }
        if (holdings > 0)
            game_.find("holdingsType")->refuse("a side cannot drop its own lost pieces");
        if (holdings < 0) keys_["drops"].set("captures", "true");
        if (holdings < -1 || (holdings < 0 && game_.number("promoOffset", 0) == 0))
            keys_["drops"].set("keep_promotion", "true");
        return "[" + text + "]";
    }

    void write_start() {
        SquareSymbols start;
        for (const Square square : SquareSet::all(board_)) start.push_back(spelling_on(square));
        std::string rights;
        for (const Colour colour : colours) {
            for (const std::size_t wing : {0, 1}) {
                if (!castling_[colour].wings[wing].king_files.empty())
                    rights += (colour == white ? "KQ" : "kq")[wing];
            }
        }
        builder_.set_start(start, hands(), rights);
    }

    Game& game_;
    const Board& board_;
    std::vector<std::string> symbols_;  // by type
    std::set<std::size_t> royals_;
    bool has_waiting_rows_;
    bool has_drops_ = false;
    DefinitionBuilder builder_;
    Setting& keys_ = builder_.keys;
    ByColour<CastlingPlan> castling_;
};

}  // namespace

Setting game_settings(Game& game) {
    return SettingsWriter(game).write();
}

}  // namespace legwork::diagram
