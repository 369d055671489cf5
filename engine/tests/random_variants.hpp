#pragma once

#include "engine/core/text.hpp"
#include "engine/tests/mechanism_samples.hpp"
#include "engine/tests/random_pieces.hpp"
#include "legwork/board.hpp"

namespace legwork {

/// Draws a whole game, for `dotted_settings`: a board of any bitboard width, random pieces from
/// both notations among well-known ones, and a few mechanisms.
class RandomVariant {
public:
    /// In a `symmetric` one, Black's game is the mirror image of White's.
    explicit RandomVariant(std::mt19937& random, bool symmetric = false)
        : random_(random), dice_(random), symmetric_(symmetric) {
        board_ = {dice_.number({5, 6, 7, 8, 8, 9, 10, 12}),
                  dice_.number({5, 6, 7, 8, 8, 8, 10, 13})};
    }

    /// `extra_rules` override what is drawn.
    std::string draw(const std::string& extra_rules = "") {
        std::string items =
            "board=" + std::to_string(board_.files) + "x" + std::to_string(board_.ranks) + ";";
        items += "duplicates=" + dice_.text({"merge", "merge", "flag", "count"}) + ";";
        items += "pieces.k.royal=" +
                 dice_.text({"always", "always", "always", "always", "last", "duple"}) + ";";
        items += dice_.one_in(6)
                     ? piece("k")
                     : "pieces.k.betza=" +
                           dice_.text({"K", "K", "K", "W", "N", "KisO2", "afsWF", "mKcW"}) + ";";
        items += pawn() + piece("a") + piece("b") + piece("c") + "pieces.+a.as=c;";
        items += promotion();
        if (dice_.one_in(2)) {
            items += "castling.king=k; castling.partners=a b; castling.safety=" +
                     dice_.text({"before", "after"}) + ";";
        }
        if (dice_.one_in(3)) items += drops();
        if (dice_.one_in(3))
            items += dice_.text({"facing=illegal;", "must_stay_mobile=true;",
                                 "promotion_limits.b=2;", "chess960=true;"});
        // Several at once, since faults hide where two mechanisms meet.
        for (int count = dice_.number({0, 0, 0, 1, 1, 2, 3}); count > 0; --count) {
            const auto& samples = mechanism_samples();
            const auto& ways = std::next(samples.begin(), dice_.below(samples.size()))->second;
            items += dice_.one_in(5)
                         ? dice_.text({"pieces.a.cannot_hop=a b;", "pieces.b.cannot_capture=b p;",
                                       "pieces.a.confined_to=1..4;"})
                         : ways[dice_.below(ways.size())];
        }
        items += extra_rules;
        if (items.find("transfer") != std::string::npos)
            items += "board=pair " + board_.text() + ";";
        return items.find("start=") != std::string::npos ? items
                                                         : items + "start=" + start(items) + ";";
    }

private:
    std::string piece(const std::string& letter) {
        const std::string prefix = "pieces." + letter + ".";
        switch (symmetric_ ? 3 : dice_.below(7)) {
            case 0:
            case 1:
                return prefix + "betza=" + random_xbetza(random_) + ";";
            case 2:
                return prefix + "fmax=" + random_fmax(random_) + ";" + prefix +
                       "fmax_rule=" + dice_.text({"once", "alternate"}) + ";";
            default:
                // Pieces that the shortcuts take, so that most games do not fall back on lists.
                return prefix + "betza=" +
                       dice_.text({"R",
                                   "B",
                                   "Q",
                                   "N",
                                   "NN",
                                   "mRcpR",
                                   "pB",
                                   "gQ",
                                   "afsW",
                                   "RcpR",
                                   "mNcQ",
                                   "fR",
                                   "WfF",
                                   "FyafsF",
                                   "zB",
                                   "oR",
                                   "mRcD",
                                   "pafpafR",
                                   "WDafmpafWmpafafW",
                                   "qN"}) +
                       ";";
        }
    }

    std::string pawn() {
        if (!symmetric_ && dice_.one_in(6))
            return "pieces.p.fmax=" + random_fmax_pawn(random_) + "; pieces.p.fmax_pawn=true;";
        return "pieces.p.betza=" +
               dice_.text({"fmWfceFifmnD", "fmWfceFifmnDifmnH", "fmFfceWifmnA", "fW", "fKfeFifmnD",
                           "fmW*fceF"}) +
               "; pieces.p.first_move=" + dice_.text({"zone", "unmoved"}) + ";";
    }

    std::string promotion() {
        return dice_.text({"", "promotion.pieces=p; promotion.to=a b; promotion.zone=-1;",
                           "promotion.pieces=p b; promotion.to=b c; promotion.zone=-2 -1; "
                           "promotion.optional=true;",
                           "promotion.to=promoted; promotion.zone=-2 -1; promotion.when=touching; "
                           "promotion.optional=true;",
                           "promotion.to=other_face; promotion.zone=all;"});
    }

    std::string drops() {
        return "drops.captures=true;" +
               dice_.text({"", "drops.per_file.p=1; no_drop_mate=p;", "no_drop_mate=p a b;",
                           "drops.either_face=true;", "drops.zone=1..3;"});
    }

    /// With a blank for each empty square.
    std::string row(int rank, int king_file, int sparseness, bool second_king) {
        std::string text;
        for (int file = 0; file < board_.files; ++file) {
            std::string symbol = dice_.one_in(sparseness)
                                     ? dice_.text({"p", "p", "p", "a", "b", "c", "a", "b", "*"})
                                     : " ";
            if (rank == 0 && (file == 0 || file == board_.files - 1)) symbol = "a";
            if (file == king_file && rank == 0) symbol = "k";
            if (file == king_file + 1 && rank == 1 && second_king) symbol = "k";
            text += symbol;
        }
        return text;
    }

    static std::string with_numbers(std::string row) {
        for (std::size_t gap = row.find(' '); gap != std::string::npos; gap = row.find(' ')) {
            const std::size_t length = std::min(row.find_first_not_of(' ', gap), row.size()) - gap;
            row.replace(gap, length, std::to_string(length));
        }
        return row;
    }

    std::string start(const std::string& items) {
        const auto has = [&](const char* key) { return items.find(key) != std::string::npos; };
        const int sparseness = dice_.number({3, 5, 9});
        const int king_file = 1 + dice_.below(board_.files - 2);
        const bool second_king = dice_.one_in(4);
        std::vector<std::string> rows(board_.ranks, std::to_string(board_.files));
        for (int rank = 0; rank < board_.ranks / 2; ++rank) {
            const auto draw_row = [&] {
                return with_numbers(row(rank, king_file, sparseness, second_king));
            };
            rows[rank] = draw_row();
            rows[board_.ranks - 1 - rank] = upper_case(symmetric_ ? rows[rank] : draw_row());
        }
        if (has("waiting_row")) {
            rows.erase(rows.begin() + (board_.ranks + 1) / 2);
            rows.erase(rows.begin() + (board_.ranks - 2) / 2);
            rows.insert(rows.begin(), "b" + std::string(board_.files - 2, '*') + "c");
            rows.push_back(upper_case(rows.front()));
        }
        if (has("transfer"))
            rows.back() +=
                "|" + joined(std::vector(rows.size(), std::to_string(board_.files)), "/");
        const std::string hand = has("gating") ? dice_.text({"[BCbc]", "[AKak]"}) : "";
        const std::string gates{'a', static_cast<char>('a' + king_file)};
        const bool has_gates = (has("gating") || has("opening_leaps")) && gates[1] != 'k';
        return joined(rows, "/") + hand + " w KQkq" + (has_gates ? upper_case(gates) + gates : "") +
               " - 0 1";
    }

    std::mt19937& random_;
    Dice dice_;
    bool symmetric_;
    Board board_;
};

}  // namespace legwork
