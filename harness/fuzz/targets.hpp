#pragma once

#include <string_view>

/// Each target takes any bytes. It says whether it accepted them, and throws on a find.
namespace legwork::fuzz {

bool try_variants_ini(std::string_view input);
/// A line with the name of a built-in variant, then a FEN or an SFEN. Some lengths mean Chess960.
bool try_fen(std::string_view input);
/// A file of EPD, CSV, JSON or anything else that `import_suite` reads.
bool try_import(std::string_view input);
/// What an engine prints, which is read in every protocol.
bool try_engine_output(std::string_view input);
/// A journal, and also damage to a true one: a byte for where, one for how much, and the new text.
bool try_journal(std::string_view input);

}  // namespace legwork::fuzz
