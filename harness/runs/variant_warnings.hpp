#pragma once

#include "legwork/variants.hpp"

namespace legwork::harness {

/// Prints what its reader and `lint` say of a user's definition. No warning is printed twice in
/// one process, however many cases or derived variants share it.
void print_warnings_about(const Variant& variant);

}  // namespace legwork::harness
