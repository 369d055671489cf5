#pragma once

#include "reports/comparison/comparison.hpp"
