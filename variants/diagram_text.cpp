#include "variants/diagram_text.hpp"

#include <algorithm>
#include <map>
#include <random>
#include <set>

#include "engine/core/text.hpp"
#include "engine/formats/common/readers.hpp"
#include "engine/formats/diagram/game.hpp"
#include "engine/mechanisms/castling.hpp"
#include "engine/mechanisms/promotion.hpp"
#include "engine/piece_checks/piece_checks.hpp"
#include "engine/referee/mechanism.hpp"
#include "engine/rules/piece_paths.hpp"
#include "engine/rules/vocabulary.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

/// The mechanisms that a Diagram can express, each with those of its keys that it can.
const std::map<std::string, std::string> diagram_keys{
    {"royal", ""},
    {"en_passant", ""},
    {"waiting_row", ""},
    {"promotion", "pieces to zone when optional on_capture"},
    {"castling",
     "king partners kingside queenside rank king_file kingside_partner queenside_partner"},
    {"safe_passage", "moves"},
    {"protected_pieces", "pieces unworthy trades defended retaliation"},
};

/// Returns the castling moves that the start position would have if the way were clear.
MoveList castlings_at_start(const std::shared_ptr<const Rules>& rules, Colour colour) {
    MoveList moves;
    const auto* castling = rules->mechanism<Castling>();
    if (castling == nullptr) return moves;
    const Position start = start_position(rules);
    for (const Square king : start.castlers() & start.squares(colour, castling->kings(colour))) {
        for (const Square partner :
             start.castlers() & start.squares(colour, castling->partners(colour)))
            castling->add_routes(*rules, start.at(king), king, partner, moves);
    }
    return moves;
}

class DiagramWriter {
public:
    explicit DiagramWriter(const std::shared_ptr<const Rules>& rules)
        : shared_(rules), rules_(*rules), board_(rules->board), kernel_(kernel_rules(*rules)) {}

    [[noreturn]] void refuse(const std::string& what) const {
        throw InputError(rules_.name +
                         " cannot be written as an Interactive Diagram, which has no way to say " +
                         what);
    }

    std::string write() {
        check_rules();
        order_types();
        put("files", board_.files);
        put("ranks", board_.ranks);
        put("firstRank", board_.first_rank);
        put("symmetry", "none");
        if (rules_.uses("waiting_row")) put("autoGate", 1);
        write_promotion();
        write_properties();
        const MoveList own = castlings_at_start(shared_, white);
        const MoveList theirs = castlings_at_start(shared_, black);
        const auto distance = [](const Move& move) { return move.to - move.from; };
        if (!own.empty() && std::ranges::is_permutation(own, theirs, {}, distance, distance))
            put("castleFlip", 1);
        for (const PieceType type : order_) write_piece(type, own);
        if (const SquareSet holes = rules_.start_squares(Piece::wall()); !holes.empty())
            text_ += diagram::piece_line(board_, {.name = "hole", .squares = {holes}});
        return text_;
    }

private:
    void put(const std::string& parameter, const std::string& value) {
        text_ += parameter + '=' + value + '\n';
    }
    void put(const std::string& parameter, int value) { put(parameter, std::to_string(value)); }

    [[nodiscard]] std::string word_of(const char* mechanism, const char* key) const {
        const Setting* word = rules_.definition.at(mechanism).find(key);
        return word != nullptr ? word->text : "";
    }

    void check_rules() const {
        if (board_.shape != Shape::rectangle || board_.levels > 1 || board_.slides_over_holes)
            refuse("the shape of its board");
        if (rules_.chess960) refuse("'chess960'");
        if (!rules_.uses("royal")) refuse("that no piece is royal");
        for (const std::string& key : rules_.keys) {
            if (key == "promotion_limits") continue;
            if (!diagram_keys.contains(key)) refuse(in_quotes(key));
            const Setting* given = rules_.definition.find(key);
            if (given == nullptr || given->kind != Setting::Kind::map) continue;
            for (const Setting& child : given->children) {
                if (!has_word(diagram_keys.at(key), child.key))
                    refuse(in_quotes(key + ": " + child.key));
            }
        }
        if (rules_.uses("safe_passage") && word_of("safe_passage", "moves") != "first")
            refuse("'safe_passage' for all moves");
    }

    [[nodiscard]] const std::vector<PromotionOffer>& offers_of(PieceType type) const {
        return kernel_.pieces[Piece(white, type).index()].offers;
    }

    /// Orders the types as `maxPromote` and `promoOffset` need: those that promote first, and their
    /// promoted faces last, in the same order.
    void order_types() {
        std::vector<PieceType> faces;
        for (const bool promotes : {true, false}) {
            for (const PieceType type : rules_.all_types()) {
                const TypeRules& own = rules_.types[type];
                if (own.declared != type || own.symbol[0] == '+' ||
                    offers_of(type).empty() == promotes)
                    continue;
                order_.push_back(type);
                if (promotes && own.other_face) faces.push_back(*own.other_face);
                promoting_ += promotes ? 1 : 0;
            }
        }
        offset_ = faces.empty() ? 0 : order_.size();
        order_.insert(order_.end(), faces.begin(), faces.end());
    }

    /// Returns the zone's least and greatest depth. The last rank has depth 1.
    [[nodiscard]] std::pair<int, int> depths_of(const SquareSet& zone) const {
        std::pair<int, int> depths{board_.ranks, 0};
        for (const Square square : zone) {
            const int depth = board_.ranks - board_.rank_of(square);
            depths = {std::min(depths.first, depth), std::max(depths.second, depth)};
        }
        return depths;
    }

    /// Writes the promotion of the first promoting piece for all. If the others promote otherwise,
    /// `game_difference` finds that out.
    void write_promotion() {
        put("maxPromote", promoting_);
        if (promoting_ == 0) return;
        std::map<PieceType, SquareSet> zones;
        SquareSet whole;
        for (const PromotionOffer& offer : offers_of(order_.front())) {
            whole |= offer.zone;
            if (offer.optional) zones[order_.front()] |= offer.zone;
            for (const Piece choice : offer.choices)
                zones[rules_.types[choice.type()].declared] |= offer.zone;
        }
        const int depth = depths_of(whole).second;
        put("promoZone", depth);
        if (offset_ != 0 && rules_.uses("promotion_limits"))
            refuse("limits on promotion to a + piece");
        if (offset_ != 0) return put("promoOffset", offset_);
        std::string choices;
        for (const auto& [type, zone] : zones) {
            const auto [nearest, deepest] = depths_of(zone);
            choices += std::string(nearest > 1 ? "!" : "") + (limit_of({white, type}) ? "*" : "") +
                       upper_case(rules_.types[type].symbol) +
                       (deepest < depth ? std::to_string(deepest) : "");
        }
        put("promoChoice", choices);
        if (rules_.uses("promotion_limits")) put("holdingsType", 1);
    }

    [[nodiscard]] std::optional<int> limit_of(Piece piece) const {
        const PromotionLimit& limit = kernel_.pieces[piece.index()].limit;
        if (limit.family.empty()) return std::nullopt;
        for (const PieceType type : limit.family) {
            if (rules_.types[type].declared != piece.type())
                refuse("a limit on several pieces together");
        }
        return limit.most;
    }

    void put_each(const char* parameter, TypeSet types) {
        for (std::size_t place = 0; place < order_.size(); ++place) {
            if (types.contains(order_[place])) put(parameter, place + 1);
        }
    }

    void write_properties() {
        const PieceRules& king = rules_.of({white, *(rules_.royals[white] | rules_.royals[black])});
        for (const Piece piece : every_piece(rules_)) {
            const PieceRules& own = rules_.of(piece);
            const bool is_royal = (rules_.royals[white] | rules_.royals[black]).contains(piece);
            if (is_royal && (own.royalty != king.royalty || own.royalty == Royalty::duple ||
                             own.spare_royals != 0 ||
                             (own.royalty == Royalty::last &&
                              rules_.types[piece.type()].spares != rules_.royals[white])))
                refuse("when the " + own.name + " is royal");
            if (own.cannot_capture != king.cannot_capture)
                refuse("what the " + own.name + " cannot capture");
        }
        put_each("royal", rules_.royals[white]);
        put("extinction", king.royalty == Royalty::last ? 3 : 0);
        put_each("iron", king.cannot_capture);
        if (!rules_.uses("protected_pieces")) return;
        const std::string trades = word_of("protected_pieces", "trades");
        const std::string retaliation = word_of("protected_pieces", "retaliation");
        const bool is_guarded = trades == "never" &&
                                word_of("protected_pieces", "defended") == "after" &&
                                kernel_.trades.unworthy == rules_.all_types();
        // The set is empty if it differs by side, which a Diagram cannot express.
        if (kernel_.trades.protected_types.empty() || (!is_guarded && trades != "always") ||
            (retaliation != "never" && retaliation != "always"))
            refuse("these 'protected_pieces'");
        if (is_guarded) put_each("protected", kernel_.trades.protected_types);
        if (retaliation == "never") put_each("counterStrike", kernel_.trades.protected_types);
    }

    /// Returns whether the piece has its first moves at the start. Refuses first moves by zone
    /// where they differ from a Diagram's, which belong to a piece that has never moved.
    [[nodiscard]] bool keeps_first_moves(Piece piece) const {
        const PieceRules& own = rules_.of(piece);
        if (rules_.types[piece.type()].unmoved != piece.type()) return true;
        const SquareSet starts = rules_.start_squares(piece);
        const bool keeps = starts.intersects(own.first_move_squares);
        if ((keeps && !(starts - own.first_move_squares).empty()) ||
            destinations_from(rules_, piece, starts).intersects(own.first_move_squares))
            refuse("the first moves of the " + own.name + ", which go by zone");
        return keeps;
    }

    [[nodiscard]] std::string move_of(Piece piece) const {
        const PieceRules& own = rules_.of(piece);
        const Movement& movement = own.movements.front();
        if (own.movements.size() > 1 || movement.to != SquareSet::all(board_)) {
            if (own.movements.size() > 1 || !rules_.uses("waiting_row"))
                refuse("the zones of the " + own.name);
        }
        if (!own.cannot_hop.empty()) refuse("what the " + own.name + " cannot hop");
        if (own.duplicates == DuplicatePolicy::count && own.may_duplicate)
            refuse("'duplicates: count'");
        const bool has_first_moves = std::ranges::any_of(movement.legs, &Leg::first_move_only);
        if (has_first_moves && own.royalty != Royalty::none && !rules_.uses("safe_passage"))
            refuse("that the " + own.name + " may make a first move out of check");
        const bool keeps = !has_first_moves || keeps_first_moves(piece);
        std::string move;
        for (std::size_t term = 0; term < movement.terms.size(); ++term) {
            const auto is_played = [&](const Leg& leg) { return leg.term == term; };
            const auto first = std::ranges::find_if(movement.legs, is_played);
            if (first != movement.legs.end() && (keeps || !first->first_move_only))
                append_term(move, movement.terms[term].text);
        }
        if (move.empty() || move.find_first_of(",<") != std::string::npos)
            refuse("the moves of the " + own.name + ", which need plain XBetza");
        return move;
    }

    /// A Diagram says a limit on promotion by spare pieces in hand.
    [[nodiscard]] ByColour<int> hand_of(PieceType type) const {
        if (!limit_of({white, type})) return {};
        ByColour<int> spare{};
        for (const Colour colour : colours) {
            spare[colour] =
                limit_of({colour, type}).value_or(-1) - rules_.start_squares({colour, type}).size();
            if (spare[colour] < 0)
                refuse("a limit on promotion that the start position already exceeds");
        }
        return spare;
    }

    [[nodiscard]] bool is_outermost(const Move& castling) const {
        const Square beyond =
            board_.step(castling.partner, {castling.partner > castling.from ? 1 : -1, 0});
        return beyond == no_square || !rules_.start_array[beyond].is_piece();
    }

    void write_piece(PieceType type, const MoveList& castlings) {
        const TypeRules& own = rules_.types[type];
        std::string move = move_of({white, type});
        const std::vector<Leg> turned =
            turned_round({own.sides[white].movements.front().legs}).legs;
        if (move != move_of({black, type}) || turned != own.sides[black].movements.front().legs)
            refuse("that the " + own.sides[white].name + " differs by side");
        for (const Move& castling : castlings) {
            if (rules_.types[castling.piece.type()].declared == type)
                move += std::string(is_outermost(castling) ? "i" : "ij") +
                        (castling.to > castling.from ? "rO" : "lO") +
                        std::to_string(std::abs(castling.to - castling.from));
        }
        std::string name = lower_case(own.sides[white].name);
        std::erase_if(name, [](char c) { return !is_lower(c) && c != ' '; });
        text_ += diagram::piece_line(
            board_, {trimmed(name).empty() ? "piece" : name,
                     upper_case(own.symbol),
                     move,
                     {rules_.start_squares({white, type}), rules_.start_squares({black, type})},
                     hand_of(type)});
    }

    const std::shared_ptr<const Rules>& shared_;
    const Rules& rules_;
    const Board& board_;
    KernelRules kernel_;
    std::vector<PieceType> order_;
    std::size_t promoting_ = 0;
    std::size_t offset_ = 0;  // of the second faces, if there are any
    std::string text_;
};

// The check of a written Diagram: it is read back, and compared with the game that it came from.

constexpr int games_compared = 40;
constexpr int plies_compared = 250;

/// Returns the same symbol for the moved, unmoved and promoted forms of a piece.
std::string plain_symbol(const Rules& rules, Piece piece) {
    return rules.symbol(piece.is_piece() ? Piece(piece.colour(), rules.types[piece.type()].declared)
                                         : piece);
}

/// Returns a text that is equal for the same move in two definitions, whose spellings may differ.
std::string outline(const Rules& rules, const Move& move) {
    std::set<Square> victims(move.victims().begin(), move.victims().end());
    std::string text = plain_symbol(rules, move.arrives);
    for (const Square square : {move.from, move.to, move.partner})
        text += " " + std::to_string(square);
    for (const Square square : victims) text += " " + std::to_string(square);
    return text;
}

std::map<std::string, Move> by_outline(const Rules& rules, const MoveList& moves) {
    std::map<std::string, Move> outlines;
    for (const Move& move : moves) outlines.emplace(outline(rules, move), move);
    return outlines;
}

bool are_alike(const std::map<std::string, Move>& first,
               const std::map<std::string, Move>& second) {
    return std::ranges::equal(
        first, second, [](const auto& one, const auto& other) { return one.first == other.first; });
}

std::map<std::string, Move> choices_of(const Position& empty, const std::string& symbol,
                                       Colour colour, Move move) {
    const Rules& rules = empty.rules();
    move.piece = move.arrives = Piece(colour, rules.find_type(symbol).value_or(0));
    MoveList moves{move};
    if (const auto* promotion = rules.mechanism<Promotion>())
        promotion->add_choices(empty, colour, moves);
    return by_outline(rules, moves);
}

bool promote_alike(const Position& first, const Position& second, Piece piece) {
    const Rules& rules = first.rules();
    const std::string& symbol = rules.types[piece.type()].symbol;
    for (const Square from : SquareSet::all(rules.board)) {
        for (const Path& path : piece_paths(rules, piece, from).value_or(std::vector<Path>{})) {
            for (const Piece taken : {Piece{}, piece}) {
                const Move move{.from = from, .to = path.to, .taken = taken};
                if (!are_alike(choices_of(first, symbol, piece.colour(), move),
                               choices_of(second, symbol, piece.colour(), move)))
                    return false;
            }
        }
    }
    return true;
}

std::string difference_in_play(const Generator& first, const Generator& second) {
    std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the verdict must not vary
    for (int game = 0; game < games_compared; ++game) {
        Position one = start_position(first.rules());
        Position other = start_position(second.rules());
        for (int ply = 0; ply < plies_compared; ++ply) {
            const auto moves = by_outline(one.rules(), first.legal_moves(one));
            const auto others = by_outline(other.rules(), second.legal_moves(other));
            if (!are_alike(moves, others)) return "the moves in " + write_fen(one);
            if (moves.empty()) break;
            const auto& [text, move] =
                *std::next(moves.begin(), static_cast<std::ptrdiff_t>(random() % moves.size()));
            first.play(one, move);
            second.play(other, others.at(text));
        }
    }
    return "";
}

/// Returns where two definitions with the same symbols differ: in the start position, a promotion,
/// castling, or the moves of some seeded random games. Returns "" if none of these differs.
std::string game_difference(const Generator& first, const Generator& second) {
    const Rules& rules = *first.rules();
    const Rules& other = *second.rules();
    const auto same_symbol = [&](Piece own, Piece theirs) {
        return plain_symbol(rules, own) == plain_symbol(other, theirs);
    };
    if (!std::ranges::equal(rules.start_array, other.start_array, same_symbol) ||
        start_position(first.rules()).side() != start_position(second.rules()).side())
        return "the start position";
    for (const Colour colour : colours) {
        if (!are_alike(by_outline(rules, castlings_at_start(first.rules(), colour)),
                       by_outline(other, castlings_at_start(second.rules(), colour))))
            return "castling";
    }
    const Position empty(first.rules());
    const Position other_empty(second.rules());
    for (const Piece piece : every_piece(rules)) {
        const TypeRules& type = rules.types[piece.type()];
        if (type.declared != piece.type()) continue;
        if (!other.find_type(type.symbol) || !promote_alike(empty, other_empty, piece))
            return "the promotion of the " + rules.of(piece).name;
    }
    return difference_in_play(first, second);
}

}  // namespace

std::string diagram_text(const std::shared_ptr<const Rules>& rules) {
    DiagramWriter writer(rules);
    std::string text = writer.write();
    std::shared_ptr<const Rules> reread;
    try {
        const Definition definition = read_diagram_file(text, "diagram").at(0);
        if (!definition.refusals.empty()) throw InputError(definition.refusals);
        reread = compile_rules(rules->name, definition.settings);
    } catch (const InputError& error) {
        writer.refuse("all of it: " + error.faults().front().message);
    }
    const std::string difference = game_difference(Generator(rules), Generator(reread));
    if (!difference.empty()) writer.refuse(difference);
    return text;
}

}  // namespace legwork
