#include "analysis/diagnosis/reproduction.hpp"

#include "analysis/diagnosis/move_cases.hpp"
#include "analysis/suite/suite_writer.hpp"

namespace legwork::harness {

std::string reproducing_case(const Generator& generator, const Node& node, int depth,
                             const std::string& name, CaseDetail detail) {
    Case test = counted_case(generator, node, {depth}, generator.rules()->name + ", " + name);
    if (detail == CaseDetail::by_move)
        test.divide.push_back({depth, GeneratorSource(generator).perft(node, depth, 0).moves});
    return case_yaml(test);
}

}  // namespace legwork::harness
