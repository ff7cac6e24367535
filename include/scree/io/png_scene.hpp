#pragma once

#include <string>

#include "scree/base/system.hpp"

namespace scree {

/// The scene that Scree saved in a PNG; empty if it holds none.
std::string sceneInPng(const Path& path);

}  // namespace scree
