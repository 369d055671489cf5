#pragma once

#include <algorithm>
#include <string>

#include "engine/core/text.hpp"
#include "engine/piece_checks/arrangement.hpp"

namespace legwork {

/// A arrangement in words, with squares separated by spaces.
struct ArrangementText {
    std::string from = "d4";
    std::string friends;
    std::string enemies;
    std::string royals;
    std::string passed;
    bool unmoved = false;
    Colour colour = white;
    Board board;
};

/// The moves in alphabetical order, once for each path. "d6-d5" goes to d6 and removes d5; "d6ep"
/// takes en passant; "d6>d4" unloads on d4; "d4/d3" opens d3 to en passant.
inline std::string moves_text(const LegList& list, const ArrangementText& text = {}) {
    const Board& board = text.board;
    const auto square_of = [&](const std::string& name) {
        return board.parse_square(name).value_or(no_square);
    };
    Arrangement arrangement(board, {square_of(text.from), text.colour, text.unmoved});
    for (const auto& [names, content] : {std::pair{text.friends, Content::friendly},
                                         {text.enemies, Content::enemy},
                                         {text.royals, Content::royal_enemy},
                                         {text.passed, Content::passed}}) {
        for (const std::string& name : words(names))
            arrangement.contents.at(square_of(name)) = content;
    }
    std::vector<std::string> moves;
    for (const ArrangementMove& move : moves_in(arrangement, list.legs)) {
        std::vector<std::string> victims;
        victims.reserve(move.victims.size());
        for (const Square victim : move.victims) victims.push_back("-" + board.name(victim));
        std::ranges::sort(victims);
        std::string word =
            board.name(move.to) + joined(victims, "") + (move.en_passant ? "ep" : "");
        if (move.unload != no_square) word += ">" + board.name(move.unload);
        for (const Square passed : move.passed) word += "/" + board.name(passed);
        moves.insert(moves.end(), move.paths.size(), word);
    }
    std::ranges::sort(moves);
    return joined(moves, " ");
}

}  // namespace legwork
