#pragma once

#include "variants/limits.hpp"

namespace legwork::harness {

// docs/reference/limits.md lists these.
inline constexpr std::size_t max_result_bytes = std::size_t{256} << 20;
/// What an engine may print in answer to one command, on both of its streams together.
inline constexpr std::size_t max_engine_response_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_engine_response_lines = 200'000;
inline constexpr std::size_t max_uci_command_bytes = std::size_t{1} << 20;
inline constexpr int max_repeats = 1000;
inline constexpr int max_threads = 1024;
inline constexpr int max_shards = 100'000;
inline constexpr int max_hash_megabytes = 1 << 22;
/// For `perft` and `add`. `run` and `bench` measure throughput, so by default they use no hash
/// table.
inline constexpr int default_hash_megabytes = 16;

}  // namespace legwork::harness
