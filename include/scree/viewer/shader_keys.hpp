#pragma once

#include "scree/scene/scene.hpp"

/// The keyboard and the mouse, on their way to another tool's shader.
namespace scree {

/// A key of GLFW's has gone down or come up.
void noteKey(Keyboard& keyboard, int key, int scancode, bool down);

/// Ends the presses, releases and clicks that a frame has been drawn with.
void forgetSeen(Pointer& pointer, const Pointer& seen);

}  // namespace scree
