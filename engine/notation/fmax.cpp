#include "legwork/notation.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/notation/fmax/descriptor.hpp"
#include "engine/notation/leg_builder.hpp"
#include "legwork/input_error.hpp"

namespace legwork {
namespace {

template <class Step>
void blaming_descriptor(const std::string& word, Step&& step) {
    try {
        step();
    } catch (const InputError& error) {
        throw InputError("in the Fairy-Max descriptor " + in_quotes(word) + ": " + error.what());
    }
}

}  // namespace

LegList compile_fmax(std::string_view descriptors, const Board& board, const FmaxOptions& options) {
    if (!board.is_square_grid() || board.shape == Shape::ring) {
        throw InputError("Fairy-Max descriptors have no meaning on the board " +
                         in_quotes(board.text()) + "; use XBetza");
    }
    const std::vector<std::string> written = words(descriptors);
    std::vector<fmax::Descriptor> parsed;
    for (const std::string& word : written) {
        blaming_descriptor(word, [&] { parsed.push_back(fmax::parse_descriptor(word)); });
    }
    FmaxOptions reading = options;
    reading.pawn |= std::ranges::any_of(parsed, fmax::is_for_pawns_only);

    LegBuilder builder(board);
    for (std::size_t i = 0; i < parsed.size(); ++i) {
        builder.begin_term(written[i]);
        const fmax::Ray ray{parsed[i], reading, builder};
        if (!options.pawn && fmax::is_for_pawns_only(parsed[i])) {
            ray.warn("only a pawn has this first move, so the piece is read as one");
        }
        blaming_descriptor(written[i], [&] {
            if (!parsed[i].first_move_only()) return fmax::add_ray(ray);
            fmax::add_first_move(ray, fmax::enables_long_en_passant(parsed.front(), board));
        });
    }
    return std::move(builder.list());
}

}  // namespace legwork
