#pragma once

#include "engine/piece_checks/piece_checks.hpp"
