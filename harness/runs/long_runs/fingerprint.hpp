#pragma once

#include "harness/runs/long_runs/journal_text.hpp"
