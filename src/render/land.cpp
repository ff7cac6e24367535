#include "scree/render/land.hpp"

#include "scree/base/limits.hpp"

namespace scree {

Land::Land(Gpu& gpu, const Scene& scene)
    : gpu_(&gpu),
      pass_{gpu.program(bakeRecipe(scene, gpu.computeBake)), uniformsOf(scene, placeGround(scene))},
      reliefRecipe_(reliefRecipe(scene)),
      paintings_(scene.terrain().paintings),
      watered_(scene.terrain().watered()) {
  scene.terrain().checkHeightmap();
  key_ = PassKey(pass_);
  const size_t heightmap = scene.terrain().heightmap.hash();
  key_.values.emplace_back(heightmap >> 32, heightmap & 0xffffffff, 0, 0);
  if (scene.terrain().rivers() != nullptr) addRivers(scene);
  addRasters(scene);
}

void Land::addRivers(const Scene& scene) {
  for (size_t i = 0; i < riverPrograms_.size(); ++i) {
    Pass table = pass_;
    table.program = riverPrograms_.at(i) =
        gpu_->program(riverTableRecipe(scene, RiverTables::kNames.at(i)));
    for (const Value& value : PassKey(table).values) key_.values.push_back(value);
  }
  const std::vector<Layer>& filters = scene.terrain().filters;
  const bool displaced = std::any_of(
      scene.terrain().rivers(), filters.data() + filters.size(),
      [](const Layer& later) { return later.on && later.shader->defines("vec2 displace(Site)"); });
  riverMargin_ = displaced ? limits::kRiverDisplacement : 0;
}

void Land::addRasters(const Scene& scene) {
  const auto add = [&](const std::string& name, size_t key, const TextureSpec& spec,
                       const float* floats) {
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
  for (size_t i = 0; i < kCoatNames.size(); ++i) {
    const Shared<Painting>& painting = paintings_.at(i);
    if (!painting) continue;
    // Its tiles are joined only if no other Land holds the texture already.
    add(fmt::format("t_{}", kCoatNames.at(i)), painting->hash, {Size(1), Format::Rg32f}, nullptr);
    if (rasters_.back().use_count() == 1) {
      const Raster<glm::vec2> marks = painting->marks();
      *rasters_.back() = Texture({marks.size, Format::Rg32f}, &marks.cells[0].x);
    }
    uniforms[fmt::format("e_{}", kCoatNames.at(i))] =
        Value(painting->cells.low, painting->spacing, 0);
  }
}

Pass Land::passFor(const Lattice& lattice, const Baked& target, glm::ivec2 shift) const {
  Pass pass = pass_;
  pass.targets = {&target.heights, &target.marks};
  if (watered_) pass.targets.push_back(&target.water);
  pass.uniforms["e_origin"] = Value(lattice.origin, 0, 0);
  pass.uniforms["e_step"] = Value(lattice.step, 0, 0);
  pass.uniforms["e_spacing"] = Value(lattice.spacing);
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
  gpu.program(bakeRecipe(scene, gpu.computeBake));
}

}  // namespace scree
