#include "engine/core/text.hpp"
#include "engine/fen/fields.hpp"

namespace legwork {

std::string from_uai_fen(const Rules& rules, std::string_view fen) {
    std::vector<std::string> fields = words(fen);
    const bool is_uai =
        rules.types.size() == 1 && fields.size() > 1 && (fields[1] == "x" || fields[1] == "o") &&
        fields[1] != rules.side_aliases[white] && fields[1] != rules.side_aliases[black];
    if (!is_uai) return std::string(fen);
    std::string board;
    for (const char c : fields[0]) {
        const bool is_piece = c == 'x' || c == 'o';
        board += is_piece ? rules.symbol({c == 'x' ? white : black, 0})
                          : std::string(1, c == '-' ? '*' : c);
    }
    fields[0] = board;
    fields[1] = fields[1] == "x" ? "w - -" : "b - -";
    return joined(fields, " ");
}

}  // namespace legwork
