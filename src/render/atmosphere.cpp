#include "scree/render/atmosphere.hpp"

#include <glm/geometric.hpp>

#include "scree/codegen/table_sizes.hpp"
#include "scree/render/view_renderer.hpp"
#include "scree/scene/motion.hpp"

namespace scree {

Work Atmosphere::update(const Scene& scene) {
  if (!hasNoise_) co_yield bakeNoise();
  Pass pass = lookPass(gpu_, scene, plainRecipe("sky/sky-table.frag"));
  Pass metering = pass;
  // The table is laid out around the sun, so it serves every bearing of that.
  const Motion motion = motionOf(scene);
  pass.uniforms["e_trueSun"] =
      Value(0, glm::length(glm::dvec2(motion.trueSun)), motion.trueSun.z, 0);
  if (const CacheKey key = CacheKey().add(pass); key != skyKey_) {
    skyKey_ = {};
    sky_.ensure({tables::kSky, Format::Rgba16f});
    pass.targets = {&sky_};
    pass.uniforms["e_targetSize"] = Value(tables::kSky, 0, 0);
    co_yield gpu_.paint(pass, Rect::ofSize(tables::kSky));
    skyKey_ = key;
  }

  pass = std::move(metering);
  pass.program = gpu_.program(plainRecipe("sky/environment.frag"));
  pass.uniforms["e_meteredBearing"] = Value(motion.bearing / 360);
  const CacheKey key = CacheKey(skyKey_).add(pass);
  if (key == key_) co_return;
  Raster<glm::vec4> texels(Size(tables::kEnvironmentTexels, 1));
  const Texture environment({texels.size, Format::Rgba32f});
  pass.textures["t_sky"] = &sky_;
  pass.targets = {&environment};
  gpu_.draw(pass, Rect::ofSize(texels.size));
  gpu_.read(environment, Rect::ofSize(texels.size), 4, texels.size.x, &texels.cells[0].x);
  for (size_t i = 0; i < texels.cells.size(); ++i)
    environment_[fmt::format("e_environment{}", i)] = texels.cells[i];
  key_ = key;
}

Work Atmosphere::bakeNoise() {
  weather_.ensure({Size(tables::kWeatherSide), Format::Rgba8, tables::kWeatherLevels, true});
  Pass pass{gpu_.program(plainRecipe("sky/weather.frag")),
            {{"e_side", Value(tables::kWeatherSide)}},
            {},
            {&weather_}};
  co_yield gpu_.paint(pass, Rect::ofSize(weather_.size()));
  weather_.makeMipmaps();

  billows_.ensure(
      {Size(tables::kBillowsSide), Format::R8, 1, true, Stacking::Volume, tables::kBillowsSide});
  pass = {gpu_.program(plainRecipe("sky/billows.frag")),
          {{"e_side", Value(tables::kBillowsSide)}},
          {},
          {&billows_}};
  for (; pass.layer < tables::kBillowsSide; ++pass.layer) {
    pass.uniforms["e_layer"] = Value(pass.layer);
    co_yield gpu_.paint(pass, Rect::ofSize(billows_.size()));
  }
  hasNoise_ = true;
}

void Atmosphere::bind(Pass& pass, const Scene& scene, glm::dvec2 anchor) const {
  pass.uniforms.insert(environment_.begin(), environment_.end());
  pass.textures["t_sky"] = &sky_;
  pass.textures["t_weather"] = &weather_;
  pass.textures["t_billows"] = &billows_;
  const glm::dvec2 blown = (anchor - kWindSpeed * motionOf(scene).wind) / kWeatherTile;
  pass.uniforms["e_toWeather"] =
      Value(glm::dvec2(1 / kWeatherTile), glm::fract(weatherStartOf(scene) + blown));
}

}  // namespace scree
