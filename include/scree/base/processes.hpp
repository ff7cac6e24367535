#pragma once

#include <string>

/// Telling whether the process that left something behind still runs.
namespace scree {

/// Names the machine, or the container, within which process ids are unique.
std::string processSpace();

/// Whether a process of this machine has that id. In doubt, it does.
bool processExists(int id);

}  // namespace scree
