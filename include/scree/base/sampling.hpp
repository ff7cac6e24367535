#pragma once

#include <utility>

namespace scree {

/// How a shader reads a texture between its texels, and past its edges.
struct Sampling {
  enum class Filter { Nearest, Linear, Mipmap };
  enum class Wrap { Clamp, Repeat, Mirror };

  Filter filter = Filter::Linear;
  Wrap wrap = Wrap::Repeat;

  bool operator<(const Sampling& other) const {
    return std::pair(filter, wrap) < std::pair(other.filter, other.wrap);
  }
};

}  // namespace scree
