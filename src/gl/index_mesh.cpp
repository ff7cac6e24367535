#include "scree/gl/index_mesh.hpp"

#include <glad/gl.h>

namespace scree {

Handle newBuffer() {
  GLuint id = 0;
  glGenBuffers(1, &id);
  return {id, [](unsigned old) { glDeleteBuffers(1, &old); }};
}

IndexMesh::IndexMesh(const std::vector<uint16_t>& indices)
    : buffer_(newBuffer()), count_(static_cast<int>(indices.size())) {
  glBindBuffer(GL_ARRAY_BUFFER, id());
  glBufferData(GL_ARRAY_BUFFER, count_ * GLsizeiptr{sizeof(uint16_t)}, indices.data(),
               GL_STATIC_DRAW);
}

}  // namespace scree
