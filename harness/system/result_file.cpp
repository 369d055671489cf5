#include "harness/system/result_file.hpp"

#include "harness/system/limits.hpp"
#include "legwork/input_error.hpp"
#include "reports/formats/json.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {

reports::RunResult read_result_file(const std::string& path) {
    try {
        const std::string text = decode_text(read_bytes(path, max_result_bytes), path);
        require_text(text, path);
        return reports::read_json(text);
    } catch (const reports::ResultError& error) {
        throw InputError({path}, error.what());
    }
}

}  // namespace legwork::harness
