#include "scree/render/land.hpp"

#include "scree/base/limits.hpp"
#include "scree/codegen/land_rasters.hpp"
#include "scree/scene/river_course.hpp"

namespace scree {

Land::Land(Gpu& gpu, const Scene& scene)
    : gpu_(&gpu),
      pass_{gpu.bakeProgram(scene), uniformsOf(scene, placeGround(scene))},
      reliefRecipe_(reliefRecipe(scene)),
      paintings_(scene.terrain().paintings),
      watered_(scene.terrain().watered()) {
  scene.terrain().checkHeightmap();
  key_.add(pass_).addHash(scene.terrain().heightmap.hash());
  if (scene.terrain().rivers() != nullptr && !hasRealRivers(scene.terrain())) addRivers(scene);
  addRasters(scene);
}

CacheKey Land::key() const {
  CacheKey key = key_;
  for (const Shared<Painting>& painting : paintings_) key.addHash(painting.hash());
  return key;
}

void Land::addRivers(const Scene& scene) {
  for (size_t i = 0; i < riverPrograms_.size(); ++i) {
    Pass table = pass_;
    table.program = riverPrograms_.at(i) =
        gpu_->program(riverTableRecipe(scene, tables::kRiverTables.at(i)));
    key_.add(table);
  }
  riverMargin_ = scene.terrain().riverMargin();
}

void Land::addRasters(const Scene& scene) {
  pass_.uniforms.merge(rasterUniforms(scene.terrain()));
  for (const LandRaster& raster : rastersOf(scene.terrain())) {
    const auto upload = [&] {
      Texture texture;
      raster.read([&](std::string_view bytes) {
        texture = Texture({raster.size, raster.channels == 1 ? Format::R32f : Format::Rg32f},
                          reinterpret_cast<const float*>(bytes.data()));
      });
      return texture;
    };
    if (raster.name == "t_streams") key_.addHash(raster.hash);  // it holds the rivers' controls
    pass_.textures[raster.name] = rasters_.emplace_back(gpu_->upload(raster.hash, upload)).get();
  }
}

Pass Land::passFor(const Lattice& lattice, const Baked& target, glm::ivec2 shift) const {
  Pass pass = pass_;
  pass.targets = {&target.heights, &target.marks};
  if (watered_) pass.targets.push_back(&target.water);
  pass.uniforms["e_origin"] = Value(lattice.origin, 0, 0);
  pass.uniforms["e_step"] = Value(lattice.step, 0, 0);
  pass.uniforms["e_spacing"] = Value(lattice.spacing);
  pass.uniforms["e_footprint"] = lattice.spacing == 0 ? Value(lattice.step, 0, 0) : Value(0);
  pass.uniforms["e_shift"] = Value(shift, 0, 0);
  return pass;
}

Work Land::bake(const Lattice& lattice, const Baked& target, Rect texels, glm::ivec2 shift) const {
  Pass pass = passFor(lattice, target, shift);
  gpu_->counts.heights += texels.area();
  if (riverCell() == 0) {
    co_yield gpu_->paint(pass, texels);
    co_return;
  }
  RiverTables tables(*gpu_, riverCell(), lattice.spacing);
  const std::vector<Rect> parts =
      tilesOf(texels, Size(glm::clamp(tables.widest() / lattice.step, 1.0, 1e6)));
  for (const Rect& part : parts) {
    const auto worldAt = [&](glm::ivec2 texel) {
      return lattice.origin + glm::dvec2(texel + shift) * lattice.step;
    };
    co_yield tables.fill(riverPrograms_, pass, worldAt(part.low) - riverMargin_,
                         worldAt(part.high - 1) + riverMargin_);
    co_yield gpu_->paint(pass, part);
  }
}

Value Land::declared() const {
  if (declared_) return *declared_;
  const Rect texel = Rect::ofSize(Size(1));
  const Texture target({texel.size(), Format::Rgba32f});
  Pass pass = pass_;
  pass.program = gpu_->program(reliefRecipe_);
  pass.targets = {&target};
  pass.uniforms["e_spacing"] = Value(0);
  pass.uniforms["e_footprint"] = Value(0);
  RiverTables::bindNone(pass);
  gpu_->draw(pass, texel);
  glm::vec4 values(0);
  gpu_->read(target, texel, 4, 1, &values.x);
  return declared_.emplace(values);
}

double Land::heightAt(glm::dvec2 position) const {
  const Rect texel = Rect::ofSize(Size(1));
  Baked& target = gpu_->probed;
  target.ensure(texel.size(), false, watered_);
  const Lattice lattice{position};
  bake(lattice, target, texel, {0, 0}).finish();
  float height = 0;
  gpu_->read(target.heights, texel, 1, 1, &height);
  return height;
}

void compileLand(Gpu& gpu, const Scene& scene) {
  scene.terrain().checkHeightmap();
  gpu.bakeProgram(scene);
}

}  // namespace scree
