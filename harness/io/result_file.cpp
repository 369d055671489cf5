#include "harness/io/result_file.hpp"

#include "engine/core/input_error.hpp"
#include "harness/io/limits.hpp"
#include "harness/io/text_file.hpp"
#include "reports/formats/json.hpp"

namespace legwork::harness {

reports::RunResult read_result_file(const std::string& path) {
    try {
        return reports::read_json(decode_text(read_bytes(path, max_result_bytes), path));
    } catch (const reports::ResultError& error) {
        throw InputError({path}, error.what());
    }
}

}  // namespace legwork::harness
