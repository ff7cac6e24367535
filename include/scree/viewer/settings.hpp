#pragma once

#include "scree/base/json.hpp"
#include "scree/ui/state.hpp"

namespace scree {

/// `settings.json`: the export folder and form, and the recent files. All windows share it, so each
/// writes only what it has changed.
// NOLINTNEXTLINE(bugprone-exception-escape): a null Json is made without throwing
class SettingsFile {
public:
  static Path path();

  /// Leaves the default for whatever is missing or out of range. Throws if the file is broken.
  void load(ui::State& state);
  /// Does nothing unless a setting has changed since the last call.
  void save(ui::State& state);

private:
  Json jsonOf(const ui::State& state) const;

  Path usualFolder_;
  Json known_;  // the settings as this window last loaded or saved them
};

/// Puts a file at the top of the recent ones.
void addRecent(ui::Settings& settings, const Path& file);

}  // namespace scree
