#include "scree/io/mesh.hpp"

#include <functional>
#include <sstream>

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <meshoptimizer.h>
#include <tiny_gltf.h>

#include "scree/base/error.hpp"
#include "writers.hpp"

namespace scree {
namespace {

struct Vertex {
  glm::vec3 position;
  glm::vec3 normal;
  glm::vec2 uv;
};

struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<unsigned> indices;
};

Mesh fullGrid(const MeshSpec& spec) {
  const Size size = spec.metres.size;
  const glm::dvec2 texels(spec.textureSize);
  Mesh mesh;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const glm::dvec2 ground = spec.southWest + glm::dvec2(x, y) * spec.cell;
      const glm::dvec2 share = glm::dvec2(x, size.y - 1 - y) / glm::dvec2(size - 1);
      mesh.vertices.push_back({{ground.x, spec.metres[{x, y}], -ground.y},
                               glm::vec3(0),
                               (share * (texels - 1.0) + 0.5) / texels});
      if (x == 0 || y == 0) continue;
      const unsigned ne = y * size.x + x;
      const unsigned se = ne - size.x;
      mesh.indices.insert(mesh.indices.end(), {se - 1, se, ne, se - 1, ne, ne - 1});
    }
  }
  return mesh;
}

/// One square for the sea, and one for each cell of a river or a lake, which runs in under its
/// bank.
Mesh waterSurface(const MeshSpec& spec) {
  Mesh mesh;
  const auto addSquare = [&](Size low, Size side, const std::function<float(Size)>& heightAt) {
    const auto first = static_cast<unsigned>(mesh.vertices.size());
    for (int corner = 0; corner < 4; ++corner) {
      const Size at = low + side * Size(corner % 2, corner / 2);
      const glm::dvec2 ground = spec.southWest + glm::dvec2(at) * spec.cell;
      mesh.vertices.push_back({{ground.x, heightAt(at), -ground.y}, {0, 1, 0}, {0, 0}});
    }
    mesh.indices.insert(mesh.indices.end(),
                        {first, first + 1, first + 3, first, first + 3, first + 2});
  };
  if (spec.waterDepths.cells.empty()) return mesh;
  const auto sea = static_cast<float>(spec.seaLevel.value_or(-HUGE_VAL));
  if (std::ranges::min(spec.metres.cells) < sea)
    addSquare({0, 0}, spec.metres.size - 1, [&](Size /*at*/) { return sea; });
  const auto inland = [&](Size at) { return spec.waterDepths[at] > 0 && spec.metres[at] >= sea; };
  for (Size cell(0); cell.y + 1 < spec.metres.size.y; ++cell.y) {
    for (cell.x = 0; cell.x + 1 < spec.metres.size.x; ++cell.x) {
      float lowest = HUGE_VALF;
      for (const Size at : {cell, cell + Size(1, 0), cell + Size(0, 1), cell + 1}) {
        if (inland(at)) lowest = std::min(lowest, spec.metres[at] + spec.waterDepths[at]);
      }
      if (lowest == HUGE_VALF) continue;
      addSquare(cell, Size(1), [&](Size at) {
        return spec.waterDepths[at] > 0 ? spec.metres[at] + spec.waterDepths[at]
                                        : std::min(lowest, spec.metres[at]);
      });
    }
  }
  return mesh;
}

void simplify(Mesh& mesh, const MeshSpec& spec) {
  const size_t budget = 3 * static_cast<size_t>(spec.triangles);
  if (mesh.indices.size() > budget) {
    mesh.indices.resize(meshopt_simplify(mesh.indices.data(), mesh.indices.data(),
                                         mesh.indices.size(), &mesh.vertices[0].position.x,
                                         mesh.vertices.size(), sizeof(Vertex), budget, 1,
                                         spec.keepEdges ? meshopt_SimplifyLockBorder : 0, nullptr));
  }
  if (mesh.indices.size() > budget || mesh.indices.empty()) {
    throw Error("cannot simplify to {} triangles; allow more, or use a smaller size",
                spec.triangles);
  }
  mesh.vertices.resize(meshopt_optimizeVertexFetch(mesh.vertices.data(), mesh.indices.data(),
                                                   mesh.indices.size(), mesh.vertices.data(),
                                                   mesh.vertices.size(), sizeof(Vertex)));
}

void addNormals(Mesh& mesh) {
  std::vector<glm::dvec3> sums(mesh.vertices.size(), glm::dvec3(0));
  for (size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto at = [&](size_t corner) {
      return glm::dvec3(mesh.vertices[mesh.indices[i + corner]].position);
    };
    for (size_t corner = 0; corner < 3; ++corner)
      sums[mesh.indices[i + corner]] += glm::cross(at(1) - at(0), at(2) - at(0));
  }
  for (size_t i = 0; i < sums.size(); ++i) {
    // Simplifying can leave two slivers back to back, which cancel.
    mesh.vertices[i].normal = sums[i].y > 0 ? glm::normalize(sums[i]) : glm::dvec3(0, 1, 0);
  }
}

int addView(tinygltf::Model& model, std::span<const std::byte> bytes, int target, size_t stride) {
  std::vector<unsigned char>& data = model.buffers[0].data;
  tinygltf::BufferView& view = model.bufferViews.emplace_back();
  view.buffer = 0;
  view.byteOffset = data.size();
  view.byteLength = bytes.size();
  view.byteStride = stride;
  view.target = target;
  const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
  data.insert(data.end(), first, first + bytes.size());
  return static_cast<int>(model.bufferViews.size()) - 1;
}

int addAccessor(tinygltf::Model& model, int view, size_t offset, int type, size_t count) {
  tinygltf::Accessor& accessor = model.accessors.emplace_back();
  accessor.bufferView = view;
  accessor.byteOffset = offset;
  accessor.type = type;
  accessor.componentType = type == TINYGLTF_TYPE_SCALAR ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT
                                                        : TINYGLTF_COMPONENT_TYPE_FLOAT;
  accessor.count = count;
  return static_cast<int>(model.accessors.size()) - 1;
}

/// As a node of the scene, with the material of the same number.
void addGeometry(tinygltf::Model& model, const Mesh& mesh, const char* name) {
  const int index = static_cast<int>(model.meshes.size());
  model.nodes.emplace_back().mesh = index;
  model.nodes.back().name = name;
  model.scenes[0].nodes.push_back(index);

  const int vertices = addView(model, std::as_bytes(std::span(mesh.vertices)),
                               TINYGLTF_TARGET_ARRAY_BUFFER, sizeof(Vertex));
  const int indices = addView(model, std::as_bytes(std::span(mesh.indices)),
                              TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER, 0);
  const size_t count = mesh.vertices.size();
  tinygltf::Primitive& primitive = model.meshes.emplace_back().primitives.emplace_back();
  primitive.mode = TINYGLTF_MODE_TRIANGLES;
  primitive.material = index;
  primitive.attributes["POSITION"] =
      addAccessor(model, vertices, offsetof(Vertex, position), TINYGLTF_TYPE_VEC3, count);
  primitive.attributes["NORMAL"] =
      addAccessor(model, vertices, offsetof(Vertex, normal), TINYGLTF_TYPE_VEC3, count);
  primitive.attributes["TEXCOORD_0"] =
      addAccessor(model, vertices, offsetof(Vertex, uv), TINYGLTF_TYPE_VEC2, count);
  primitive.indices = addAccessor(model, indices, 0, TINYGLTF_TYPE_SCALAR, mesh.indices.size());

  glm::vec3 low = mesh.vertices[0].position;
  glm::vec3 high = low;
  for (const Vertex& vertex : mesh.vertices) {
    low = glm::min(low, vertex.position);
    high = glm::max(high, vertex.position);
  }
  tinygltf::Accessor& positions = model.accessors[primitive.attributes["POSITION"]];
  positions.minValues = {low.x, low.y, low.z};
  positions.maxValues = {high.x, high.y, high.z};
}

void addMaterial(tinygltf::Model& model, const MeshSpec& spec) {
  const std::string png = encodePng({spec.textureSize}, spec.texture);
  tinygltf::Image& image = model.images.emplace_back();
  image.mimeType = "image/png";
  image.bufferView = addView(model, std::as_bytes(std::span(png)), 0, 0);
  tinygltf::Sampler& sampler = model.samplers.emplace_back();
  sampler.wrapS = sampler.wrapT = TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
  tinygltf::Texture& texture = model.textures.emplace_back();
  texture.source = texture.sampler = 0;
  tinygltf::Material& material = model.materials.emplace_back();
  material.name = "ground";
  material.pbrMetallicRoughness.baseColorTexture.index = 0;
  material.pbrMetallicRoughness.metallicFactor = 0;  // glTF's default is metal
}

void addWaterMaterial(tinygltf::Model& model) {
  tinygltf::Material& material = model.materials.emplace_back();
  material.name = "water";
  material.alphaMode = "BLEND";
  material.pbrMetallicRoughness.baseColorFactor = {0.02, 0.12, 0.2, 0.8};
  material.pbrMetallicRoughness.metallicFactor = 0;
  material.pbrMetallicRoughness.roughnessFactor = 0.1;
}

}  // namespace

std::string encodeGlb(const MeshSpec& spec) {
  Mesh mesh = fullGrid(spec);
  simplify(mesh, spec);
  addNormals(mesh);

  tinygltf::Model model;
  model.asset.version = "2.0";
  model.asset.generator = "Scree";
  model.buffers.emplace_back();
  model.scenes.emplace_back();
  addGeometry(model, mesh, "terrain");
  if (const Mesh water = waterSurface(spec); !water.indices.empty())
    addGeometry(model, water, "water");
  addMaterial(model, spec);
  if (model.meshes.size() > 1) addWaterMaterial(model);
  model.defaultScene = 0;

  std::ostringstream bytes;
  tinygltf::TinyGLTF writer;
  writer.SetImageWriter(nullptr, nullptr);  // the image is in the buffer already
  if (!writer.WriteGltfSceneToStream(&model, bytes, false, true))
    throw Error("cannot encode the mesh");
  return std::move(bytes).str();
}

}  // namespace scree
