#pragma once

#include <memory>

namespace scree {

/// An immutable value that is cheap to copy, and compared by its `hash`. May be empty.
template <class T>
class Shared {
public:
  Shared() = default;
  explicit Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

  explicit operator bool() const { return value_ != nullptr; }
  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_.get(); }

  size_t hash() const { return value_ ? value_->hash : 0; }
  bool operator==(const Shared& other) const { return hash() == other.hash(); }

private:
  std::shared_ptr<const T> value_;
};

}  // namespace scree
