#pragma once

#include "engine/formats/common/readers.hpp"
