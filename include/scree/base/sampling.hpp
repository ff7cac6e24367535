#pragma once

#include <compare>

namespace scree {

/// How a shader reads a texture between its texels, and past its edges.
struct Sampling {
  enum class Filter { Nearest, Linear, Mipmap };
  enum class Wrap { Clamp, Repeat, Mirror };

  Filter filter = Filter::Linear;
  Wrap wrap = Wrap::Repeat;

  auto operator<=>(const Sampling&) const = default;
};

}  // namespace scree
