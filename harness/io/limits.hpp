#pragma once

#include <cstddef>

namespace legwork::harness {

// docs/limits.md lists these.
inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20;
inline constexpr std::size_t max_result_bytes = std::size_t{256} << 20;
inline constexpr int max_yaml_nesting = 64;
inline constexpr std::size_t max_yaml_nodes = 4'000'000;
/// The values that all the aliases of a file stand for, and the text in them.
inline constexpr std::size_t max_alias_nodes = 500'000;
inline constexpr std::size_t max_alias_bytes = max_file_bytes;
inline constexpr int max_extends_chain = 100;
/// What an engine may print in answer to one command, on both of its streams together.
inline constexpr std::size_t max_engine_response_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_engine_response_lines = 200'000;
inline constexpr std::size_t max_uci_command_bytes = std::size_t{1} << 20;
inline constexpr int max_repeats = 1000;
inline constexpr int max_threads = 1024;
inline constexpr int max_shards = 100'000;
inline constexpr int max_hash_megabytes = 1 << 22;

}  // namespace legwork::harness
