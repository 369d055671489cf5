#pragma once

#include "reports/formats/formats.hpp"
