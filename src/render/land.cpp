#include "scree/render/land.hpp"

namespace scree {

Land::Land(Gpu& gpu, const Scene& scene)
    : gpu_(&gpu),
      pass_{gpu.program(bakeRecipe(scene, gpu.computeBake)), uniformsOf(scene, placeGround(scene))},
      reliefRecipe_(reliefRecipe(scene)),
      painting_(scene.terrain().painting) {
  key_ = PassKey(pass_);
  const size_t heightmap = scene.terrain().heightmap.hash();
  key_.values.emplace_back(heightmap >> 32, heightmap & 0xffffffff, 0, 0);
  addRasters(scene);
}

void Land::addRasters(const Scene& scene) {
  const auto add = [&](const char* name, size_t key, const TextureSpec& spec, const float* floats) {
    pass_.textures[name] = rasters_.emplace_back(gpu_->upload(key, spec, floats)).get();
  };
  Uniforms& uniforms = pass_.uniforms;
  if (const auto& map = scene.terrain().heightmap) {
    add("t_elevation", map->hash, {map->metres.size, Format::R32f}, map->metres.cells.data());
    add("t_guide", ~map->hash, {map->guide.size, Format::Rg32f}, &map->guide.cells[0].x);
    uniforms["e_cell"] = Value(map->cell / map->unit, 0, 0);
    uniforms["e_guideStride"] = Value(map->guideStride);
    uniforms["e_unit"] = Value(map->unit);
    uniforms["e_codeStep"] = Value(map->step);
    uniforms["e_elevationRange"] = Value(map->range, 0, 0);
  }
  if (painting_) {
    // Its tiles are joined only if no other Land holds the texture already.
    add("t_painting", painting_->hash, {Size(1), Format::Rg32f}, nullptr);
    if (rasters_.back().use_count() == 1) {
      const Raster<glm::vec2> marks = painting_->marks();
      *rasters_.back() = Texture({marks.size, Format::Rg32f}, &marks.cells[0].x);
    }
    uniforms["e_paintingSpacing"] = Value(painting_->spacing);
    uniforms["e_paintingFirst"] = Value(painting_->cells.low, 0, 0);
  }
}

Pass Land::passFor(const Lattice& lattice, const Baked& target, glm::ivec2 shift) const {
  Pass pass = pass_;
  pass.targets = {&target.heights, &target.marks};
  pass.uniforms["e_origin"] = Value(lattice.origin, 0, 0);
  pass.uniforms["e_step"] = Value(lattice.step, 0, 0);
  pass.uniforms["e_spacing"] = Value(lattice.spacing);
  pass.uniforms["e_shift"] = Value(shift, 0, 0);

  return pass;
}

Work Land::bake(const Lattice& lattice, const Baked& target, Rect texels, glm::ivec2 shift) const {
  const Pass pass = passFor(lattice, target, shift);
  gpu_->counts.heights += texels.area();
  co_yield gpu_->paint(pass, texels);
}

glm::dvec2 Land::relief() const {
  const Rect texel = Rect::ofSize(Size(1));
  const Texture target({texel.size(), Format::Rg32f});
  Pass pass = pass_;
  pass.program = gpu_->program(reliefRecipe_);
  pass.targets = {&target};
  gpu_->draw(pass, texel);
  glm::vec2 ends(0);
  gpu_->read(target, texel, 2, 1, &ends.x);
  return ends;
}

double Land::heightAt(glm::dvec2 position) const {
  const Rect texel = Rect::ofSize(Size(1));
  Baked& target = gpu_->probed;
  target.ensure(texel.size(), false);
  gpu_->draw(passFor({position}, target, {0, 0}), texel);
  float height = 0;
  gpu_->read(target.heights, texel, 1, 1, &height);
  return height;
}

void compileLand(Gpu& gpu, const Scene& scene) {
  scene.terrain().checkHeightmap();
  gpu.program(bakeRecipe(scene, gpu.computeBake));
}

}  // namespace scree
