#pragma once

#include "variants/text_file.hpp"
