#pragma once

#include "scree/ui/state.hpp"

namespace scree {

/// The defaults if there is no file yet. Throws if it is broken.
void loadSettings(ui::Settings& settings);
void saveSettings(const ui::Settings& settings);

/// Puts a file at the top of the recent ones.
void addRecent(ui::Settings& settings, const Path& file);

}  // namespace scree
