#include <algorithm>
#include <map>
#include <optional>

#include "engine/core/text.hpp"
#include "engine/formats/sjaak/game.hpp"
#include "engine/notation/xbetza/directions.hpp"
#include "legwork/input_error.hpp"

namespace legwork::sjaak {
namespace {

using Steps = std::set<Offset>;

constexpr int longest_step = 15;

Steps images_of(Offset leap) {
    const std::vector<Offset> steps = xbetza::first_steps({.leap = xbetza::sorted_leap(leap)}, "");
    return {steps.begin(), steps.end()};
}

/// The leaps before any '+', after it, and after '&'.
struct LeapSets {
    Steps first;
    Steps second;
    Steps mask;
};

LeapSets read_leaps(std::string_view text, bool with_images, std::vector<std::string>& warnings) {
    LeapSets sets;
    Steps* current = &sets.first;
    std::optional<int> last_ranks;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char sign = text[at];
        if (sign == '+' || sign == '&') {
            if (at == 0 || text[at - 1] != ')') {
                throw InputError("SjaakII reads " + in_quotes({&sign, 1}) +
                                 " as '|' unless it comes directly after ')'; remove the space");
            }
            current = sign == '+' ? &sets.second : &sets.mask;
        }
        if (xbetza::among("+&|() \t", sign)) continue;
        const std::size_t end = std::min(text.find(')', at), text.size());
        const std::vector<std::string> parts = split(text.substr(at, end - at), ',');
        const std::optional<int> files = parse_int(trimmed(parts.front()));
        if (parts.size() == 2 && trimmed(parts.back()).empty() && last_ranks) {
            warnings.emplace_back(
                "a leap lacks its second number; as in SjaakII, it is that of the "
                "leap before");
        } else {
            last_ranks = parse_int(trimmed(parts.back()));
        }
        if (parts.size() != 2 || !files || !last_ranks || Offset{*files, *last_ranks} == Offset{} ||
            std::min(*files, *last_ranks) < -longest_step ||
            std::max(*files, *last_ranks) > longest_step) {
            throw InputError("bad leap " + in_quotes(text.substr(at, end - at)) +
                             "; expected two numbers up to 15, as in (2,1)");
        }
        const Offset leap{*files, *last_ranks};
        current->merge(with_images ? images_of(leap) : Steps{leap});
        at = end;
    }
    if (sets.first.empty()) throw InputError("expected leaps, such as (2,1)|(1,1)");
    return sets;
}

Ways leaps_of(const LeapSets& sets) {
    Ways ways;
    if (sets.mask.empty() && !sets.second.empty()) {
        Steps king = images_of({0, 1});
        king.merge(images_of({1, 1}));
        if (sets.first == king && sets.second == king) return {{Way::Kind::lion}};
        throw InputError("a double leap without '&' is supported only for two steps of a king");
    }
    for (const Offset first : sets.first) {
        if (sets.mask.empty() || sets.mask.contains(first)) ways.insert({Way::Kind::plain, first});
        for (const Offset second : sets.second) {
            if (sets.mask.contains(first + second))
                ways.insert({Way::Kind::lame, first, 1, second});
        }
    }
    return ways;
}

Ways lines_of(std::string_view text, Way::Kind kind) {
    const std::map<char, Offset> lines{{'H', {1, 0}}, {'V', {0, 1}}, {'D', {1, 1}}, {'A', {-1, 1}}};
    Ways ways;
    for (const char letter : text) {
        if (xbetza::among("(), \t", letter)) continue;
        const auto line = lines.find(letter);
        if (line == lines.end())
            throw InputError("unknown line " + in_quotes({&letter, 1}) + "; expected H, V, D or A");
        for (const int sign : {1, -1}) ways.insert({kind, sign * line->second, Way::unlimited});
    }
    return ways;
}

Ways steps_of(std::string_view text) {
    const std::map<std::string, Offset> compass{{"N", {0, 1}},   {"NE", {1, 1}}, {"E", {1, 0}},
                                                {"SE", {1, -1}}, {"S", {0, -1}}, {"SW", {-1, -1}},
                                                {"W", {-1, 0}},  {"NW", {-1, 1}}};
    Ways ways;
    for (const std::string& part : split(text, ',')) {
        const std::string word(trimmed(part));
        const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
        const auto point = compass.find(word.substr(digits));
        const int range = digits == 0 ? 1 : parse_int(word.substr(0, digits)).value_or(0);
        if (point == compass.end() || range < 1 || range > longest_step) {
            throw InputError(
                "bad step " + in_quotes(word) +
                "; expected a point of the compass, perhaps after a number, as in 2NE");
        }
        // SjaakII skips one digit only, finds no point of the compass, and takes the first.
        if (digits > 1 && point->first != "N")
            throw InputError("SjaakII reads " + in_quotes(word) + " as north; use 9 or a slide");
        ways.insert({Way::Kind::step, point->second, range});
    }
    return ways;
}

std::string pair_text(Offset step) {
    return std::to_string(step.files) + "," + std::to_string(step.ranks);
}

std::string atom_text(Offset leap, int range) {
    if (range == Way::unlimited && leap.ranks == 1) return leap.files == 0 ? "R" : "B";
    const auto atom = std::ranges::find(xbetza::known_atoms, leap, &xbetza::Atom::leap);
    return (atom != xbetza::known_atoms.end() ? std::string{atom->letter}
                                              : "(" + pair_text(leap) + ")") +
           (range == 1 ? "" : std::to_string(range));
}

/// Returns the terms for some directions of one leap, with direction letters where possible.
std::string terms_for(Steps steps, const std::string& prefix, const std::string& modes, int range) {
    const Offset leap = xbetza::sorted_leap(*steps.begin());
    std::string text;
    for (const char* letters : {"", "v", "s", "f", "b"}) {
        const std::vector<Offset> named = xbetza::first_steps({.leap = leap}, letters);
        if (!std::ranges::all_of(named, [&](Offset step) { return steps.contains(step); }))
            continue;
        for (const Offset step : named) steps.erase(step);
        text.append(prefix).append(letters).append(modes).append(atom_text(leap, range));
    }
    for (const Offset step : steps) {
        text.append(prefix).append(modes).append("<" + pair_text(step) + ">");
        if (range != 1) text += std::to_string(range);
    }
    return text;
}

/// Gathers ways, and writes those that differ only in direction as one term.
class TermWriter {
public:
    explicit TermWriter(std::string prefix = "") : prefix_(std::move(prefix)) {}

    void add(const Way& way, std::string modes, bool opens_en_passant = false) {
        if (way.kind == Way::Kind::lion) {
            if (!modes.empty()) throw InputError("a double leap must both move and capture");
            others_ += "KNADcaKcabKmabK";
        } else if (way.kind == Way::Kind::lame) {
            others_ +=
                prefix_ + modes + "[<" + pair_text(way.step) + ">-<" + pair_text(way.second) + ">]";
        } else if (way.kind == Way::Kind::last_step && opens_en_passant) {
            add({Way::Kind::plain, way.range * way.step}, modes + (prefix_.empty() ? "nn" : "n"));
        } else if (way.kind == Way::Kind::last_step) {
            for (int step = 1; step < way.range; ++step) modes += "afm";
            add({Way::Kind::plain, way.step}, modes);
        } else {
            if (way.kind == Way::Kind::hop) modes += 'p';
            if (way.kind == Way::Kind::step && way.range > 1 && opens_en_passant) modes += 'n';
            groups_[{xbetza::sorted_leap(way.step), way.range, modes}].insert(way.step);
        }
    }

    [[nodiscard]] std::string text() const {
        std::string text;
        for (const auto& [key, steps] : groups_)
            append_term(text, terms_for(steps, prefix_, std::get<2>(key), std::get<1>(key)));
        return text + others_;
    }

private:
    std::string prefix_;
    std::map<std::tuple<Offset, int, std::string>, Steps> groups_;
    std::string others_;
};

bool is_straight(const Way& way) {
    return way.kind == Way::Kind::plain || way.kind == Way::Kind::step;
}

/// Returns how many steps `ways` go in the direction of `way`, or 0.
int reach_along(const Ways& ways, const Way& way) {
    int reach = 0;
    for (const Way& other : ways) {
        if (is_straight(other) && other.step == way.step)
            reach = std::max(reach, other.range == Way::unlimited ? max_board_side : other.range);
    }
    return reach;
}

/// Returns the way cut short at the block, or nothing if it must pass the block.
std::optional<Way> shortened(const Board& board, Colour colour, Square from, Way way,
                             const SquareSet& block) {
    const Offset step = (colour == white ? 1 : -1) * way.step;
    const bool is_lame = way.kind == Way::Kind::lame;
    const int steps = is_lame ? 2 : way.range == Way::unlimited ? max_board_side : way.range;
    Square square = from;
    for (int taken = 1; taken < steps; ++taken) {
        square = board.shifted(square, step, false, false);
        if (square == no_square) break;
        if (!block.contains(square)) continue;
        if (is_lame || way.kind == Way::Kind::last_step) return std::nullopt;
        way.range = taken;
        break;
    }
    return way;
}

}  // namespace

void Moves::add(std::string_view description, std::vector<std::string>& warnings) {
    const std::size_t blank = std::min(description.find_first_of(" \t("), description.size());
    const std::string kind(description.substr(0, blank));
    const std::string_view rest = trimmed(description.substr(blank));
    if (kind == "none") return;
    Ways own;
    if (kind == "slide" || kind == "hop") {
        own = lines_of(rest, kind == "hop" ? Way::Kind::hop : Way::Kind::plain);
    } else if (kind == "step") {
        own = steps_of(rest);
    } else if (kind == "leap" || kind == "aleap" || kind == "ride") {
        const LeapSets sets = read_leaps(rest, kind != "aleap", warnings);
        if (kind != "leap" && !(sets.second.empty() && sets.mask.empty()))
            throw InputError("'+' and '&' go with 'leap' only");
        for (Way way : leaps_of(sets)) {
            way.range = kind == "ride" ? Way::unlimited : 1;
            own.insert(way);
        }
    } else {
        throw InputError("unknown kind of move " + in_quotes(kind) +
                         "; expected slide, hop, ride, leap, aleap, step or none");
    }
    if (description.substr(blank).starts_with('('))
        throw InputError("SjaakII ignores this move: it needs a space after " + in_quotes(kind));
    if (kind != "slide" && kind != "hop" && !kinds.insert(kind == "aleap" ? "leap" : kind).second) {
        throw InputError("SjaakII's result is undefined for a second " + in_quotes(kind) +
                         " line; join the two");
    }
    for (Way way : own) {
        ways[white].insert(way);
        // Black's aleap is White's mirrored, whereas XBetza turns it round.
        if (kind == "aleap") way.step.files = -way.step.files;
        ways[black].insert(way);
    }
}

std::string betza_of(const Ways& quiet, const Ways& captures, bool takes_en_passant) {
    TermWriter writer;
    Ways all = quiet;
    all.insert(captures.begin(), captures.end());
    for (const Way& way : all) {
        std::string modes = quiet.contains(way) ? "m" : "";
        if (captures.contains(way))
            modes += takes_en_passant && way.kind == Way::Kind::step ? "ce" : "c";
        writer.add(way, modes == "mc" ? "" : modes);
    }
    return writer.text();
}

std::string special_betza_of(const Ways& ways, const std::string& prefix, bool opens_en_passant) {
    TermWriter writer(prefix);
    for (const Way& way : ways) writer.add(way, "m", opens_en_passant);
    return writer.text();
}

bool covers(const Ways& special, const Ways& usual) {
    return std::ranges::all_of(usual, [&](const Way& way) {
        return is_straight(way) ? reach_along(special, way) >= reach_along(usual, way)
                                : special.contains(way);
    });
}

Ways beyond(const Ways& special, const Ways& usual) {
    Ways extra;
    for (const Way& way : special) {
        const int reach = is_straight(way) ? reach_along(usual, way) : 0;
        if (way.kind == Way::Kind::step && reach > 0) {
            for (int steps = reach + 1; steps <= way.range; ++steps)
                extra.insert({Way::Kind::last_step, way.step, steps});
        } else if (!covers(usual, {way})) {
            extra.insert(way);
        }
    }
    return extra;
}

Zones live_squares(const Board& board, const Moves& moves) {
    Zones live;
    for (const Colour colour : colours) {
        for (const Way& way : moves.ways[colour]) {
            if (way.kind == Way::Kind::hop) continue;
            const Offset step = (colour == white ? 1 : -1) * (way.step + way.second);
            live[colour] |= squares_where(
                board, [&](Square from) { return board.step(from, step) != no_square; });
        }
    }
    return live;
}

std::vector<WaysFrom> ways_up_to_block(const Board& board, Colour colour, const Ways& ways,
                                       const SquareSet& block) {
    std::map<Way, SquareSet> origins;
    for (const Way& way : ways) {
        if (way.kind == Way::Kind::hop || way.kind == Way::Kind::lion)
            throw InputError("'Block' is not supported for a piece that hops or has a double leap");
        for (const Square from : SquareSet::all(board)) {
            if (const std::optional<Way> left = shortened(board, colour, from, way, block))
                origins[*left].insert(from);
        }
    }
    std::vector<WaysFrom> parts;
    for (const auto& [way, from] : origins) {
        const auto part = std::ranges::find(parts, from, &WaysFrom::from);
        (part != parts.end() ? *part : parts.emplace_back(WaysFrom{{}, from})).ways.insert(way);
    }
    return parts;
}

}  // namespace legwork::sjaak
