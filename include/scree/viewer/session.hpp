#pragma once

#include "scree/input/open_file.hpp"
#include "scree/shader/library.hpp"
#include "scree/store/read_guard.hpp"

namespace scree {

/// What a run of the viewer needs before it has a scene or a window.
struct Session {
  Session() = default;
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  WindowSlot slot;
  ReadGuard guard{slot};
  Library library{userLayerFolder(), [this](const Path& file, const std::function<void()>& read) {
                    guard.runUnlessSuspect(file, read);
                  }};
};

}  // namespace scree
