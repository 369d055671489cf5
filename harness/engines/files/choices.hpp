#pragma once

#include <string>
#include <vector>

/// The words of an engine file for the choices of a Spelling, in the order of their values.
namespace legwork::harness {

inline const std::vector<std::string> first_rank_names{"1", "0", "0-on-ten-ranks"};
inline const std::vector<std::string> castling_names{"uci", "king-takes-rook", "king-destination",
                                                     "o-o", "xboard"};
inline const std::vector<std::string> en_passant_names{"all-squares", "one-square"};
inline const std::vector<std::string> notation_names{"fen", "sfen"};
inline const std::vector<std::string> promotion_names{"lower-case", "capital", "equals"};
inline const std::vector<std::string> hand_names{"brackets", "slash", "none"};

inline const std::vector<std::string> pass_names{"king-to-itself", "@@@@"};

}  // namespace legwork::harness
