#pragma once

#include <cstdint>
#include <vector>

#include "scree/gl/handle.hpp"

namespace scree {

/// Triangles as indices alone: the vertex shader makes each vertex from gl_VertexID.
class IndexMesh {
public:
  explicit IndexMesh(const std::vector<uint16_t>& indices);

  unsigned id() const { return buffer_.id(); }
  int count() const { return count_; }

private:
  Handle buffer_;
  int count_;
};

Handle newBuffer();

}  // namespace scree
