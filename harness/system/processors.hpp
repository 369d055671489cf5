#pragma once

#include "harness/system/system.hpp"
