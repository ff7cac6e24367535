#pragma once

#include "scree/base/system.hpp"

/// The hidden files in which a PendingFile's bytes wait: .scree-MACHINE-PROCESS-SERIAL.part.
namespace scree {

/// A name that this process has not used before.
std::string nextPartName();

/// Removes those that a killed Scree left in a folder. Another machine may share the folder, and
/// cannot be asked what it runs, so its files go only when none has been written for a week.
/// It looks at each folder once in the life of the process, and never fails.
void removeAbandonedParts(const Path& folder);

}  // namespace scree
