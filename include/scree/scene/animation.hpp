#pragma once

#include <string_view>

#include "scree/scene/scene.hpp"

/// Which parts of a picture change with time.
namespace scree {

/// Seconds after which the animated effects repeat.
double effectPeriod(const Scene& scene);

/// Whether the picture changes with time.
bool isAnimated(const Scene& scene);

/// Whether what lies under its effects does, and whether one of those does.
bool hasAnimatedView(const Scene& scene);
bool hasAnimatedEffect(const Scene& scene);

/// Whether a keyed control has yet to reach its last key.
bool hasKeysAhead(const Scene& scene);

/// Whether a shader reads a host input made from `value`, such as "@time" or "@hover".
bool readsHostValue(const Shader& shader, std::string_view value);

}  // namespace scree
