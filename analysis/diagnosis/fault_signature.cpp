#include "analysis/diagnosis/fault_signature.hpp"

#include "analysis/diagnosis/ruling.hpp"
#include "analysis/positions/features.hpp"
#include "engine/core/text.hpp"

namespace legwork::harness {
namespace {

std::string without_particulars(const std::string& ruling) {
    std::vector<std::string> kept = words(ruling);
    std::erase_if(kept, [](const std::string& word) {
        return word.find_first_of("0123456789") != std::string::npos ||
               word == colour_name(white) || word == colour_name(black);
    });
    return joined(kept, " ");
}

/// What moves have in common that one fault is likely to hit together.
std::string sort_of(const Generator& generator, Position& position, const std::string& text) {
    const std::optional<Move> move = generator.find_move(position, text);
    if (!move || !move->piece.is_piece()) {
        return without_particulars(ruling_on(generator, position, text));
    }
    std::string sort = position.rules().of(move->piece).name;
    for (const Feature feature : apparent_features(position, *move)) {
        const bool is_ordinary = feature == Feature::capture || feature == Feature::castler_capture;
        if (!is_ordinary) sort += std::string(", ") + feature_name(feature);
    }
    return sort;
}

}  // namespace

std::string fault_signature(const Generator& generator, const Divergence& divergence,
                            const std::optional<MoveDifference>& move) {
    const Contrast& contrast = divergence.contrast;
    if (!move) return contrast.actual < contrast.expected ? "count: too few" : "count: too many";
    // An engine that thinks the game over has one fault, not one for each piece.
    const bool omits_all = contrast.actual == 0 && contrast.moves.size() > 1;
    Position position = divergence.node.position(generator);
    return std::string(to_string(move->kind)) + ": " +
           (omits_all ? "all" : sort_of(generator, position, move->move));
}

std::string fault_signature(const EngineFailure& failure) {
    return std::string(to_string(failure.kind)) + ": " + without_particulars(failure.what());
}

}  // namespace legwork::harness
