#pragma once

#include "harness/system/files.hpp"
