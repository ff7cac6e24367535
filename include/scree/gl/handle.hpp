#pragma once

#include <utility>

namespace scree {

/// Owns the name of an OpenGL object.
class Handle {
public:
  using Release = void (*)(unsigned);

  Handle() = default;
  Handle(unsigned id, Release release) : id_(id), release_(release) {}
  Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, 0)), release_(other.release_) {}
  Handle& operator=(Handle other) noexcept {
    std::swap(id_, other.id_);
    std::swap(release_, other.release_);
    return *this;
  }
  ~Handle() {
    if (id_ != 0) release_(id_);
  }

  unsigned id() const { return id_; }

private:
  unsigned id_ = 0;
  Release release_ = nullptr;
};

}  // namespace scree
