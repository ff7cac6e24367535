#pragma once

#include <cstdint>

#include "scree/base/error.hpp"

/// Strict mode makes one driver behave as badly as OpenGL 3.3 allows any to. New textures hold NaN,
/// the state is scrambled before each call, and whatever another driver might refuse is an error.
namespace scree {

/// It starts on if the variable SCREE_STRICT is 1, as it is in every test.
bool& strictMode();

/// In strict mode, a texture that would take textureBytes() past this finds no memory.
int64_t& strictMemoryBytes();

/// What strict mode throws. It is a fault in Scree, whichever shaders are in use.
class StrictFailure : public Error {
public:
  using Error::Error;
};

}  // namespace scree
