#pragma once

#include "scree/ui/state.hpp"
#include "scree/viewer/reports.hpp"

namespace scree {

/// Moves the reports into the interface. Returns whether there were any.
bool showReports(Reports& reports, ui::State& state);

}  // namespace scree
