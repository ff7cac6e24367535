#include "scree/render/atmosphere.hpp"

#include <array>

#include <glm/geometric.hpp>

#include "scree/render/view_renderer.hpp"
#include "scree/scene/motion.hpp"

namespace scree {
namespace {

constexpr Size kSkyTable(64, 96);
constexpr int kWeatherSide = 512;
constexpr int kWeatherLevels = 7;
constexpr int kBillowsSide = 64;

// The texels that stages/vista/daylight.glsl writes, in order.
constexpr std::array kDaylight = {"e_sunlight", "e_skylight", "e_cloudSunlight", "e_extinction",
                                  "e_exposure", "e_clouds",   "e_mistLight"};

}  // namespace

Work Atmosphere::update(const Scene& scene) {
  if (!hasNoise_) co_yield bakeNoise();
  Pass pass = lookPass(gpu_, scene, stageRecipe("vista/sky-table"));
  pass.uniforms["e_toSun"] =
      Value(0, glm::length(glm::dvec2(motionOf(scene).toSun)), motionOf(scene).toSun.z, 0);
  PassKey key(pass);
  key.values.emplace_back(scene.number("clouds"));
  if (key == key_) co_return;
  key_ = {};
  sky_.ensure({kSkyTable, Format::Rgba16f});
  pass.targets = {&sky_};
  pass.uniforms["e_targetSize"] = Value(kSkyTable, 0, 0);
  co_yield gpu_.paint(pass, Rect::ofSize(kSkyTable));

  Raster<glm::vec4> values(Size(kDaylight.size(), 1));
  const Texture daylight({values.size, Format::Rgba32f});
  pass.program = gpu_.program(stageRecipe("vista/daylight"));
  pass.textures["t_sky"] = &sky_;
  pass.targets = {&daylight};
  gpu_.draw(pass, Rect::ofSize(values.size));
  gpu_.read(daylight, Rect::ofSize(values.size), 4, values.size.x, &values.cells[0].x);
  for (size_t i = 0; i < kDaylight.size(); ++i) daylight_[kDaylight.at(i)] = values.cells[i];
  key_ = key;
}

Work Atmosphere::bakeNoise() {
  weather_.ensure({Size(kWeatherSide), Format::Rgba8, kWeatherLevels, true});
  Pass pass{gpu_.program(stageRecipe("vista/weather")),
            {{"e_side", Value(kWeatherSide)}},
            {},
            {&weather_}};
  co_yield gpu_.paint(pass, Rect::ofSize(weather_.size()));
  weather_.makeMipmaps();

  billows_.ensure({Size(kBillowsSide), Format::R8, 1, true, Stacking::Volume, kBillowsSide});
  pass = {gpu_.program(stageRecipe("vista/billows")),
          {{"e_side", Value(kBillowsSide)}},
          {},
          {&billows_}};
  for (; pass.layer < kBillowsSide; ++pass.layer) {
    pass.uniforms["e_layer"] = Value(pass.layer);
    co_yield gpu_.paint(pass, Rect::ofSize(billows_.size()));
  }
  hasNoise_ = true;
}

void Atmosphere::bind(Pass& pass, const Scene& scene, glm::dvec2 anchor) const {
  pass.uniforms.insert(daylight_.begin(), daylight_.end());
  pass.textures["t_sky"] = &sky_;
  pass.textures["t_weather"] = &weather_;
  pass.textures["t_billows"] = &billows_;
  const glm::dvec2 blown = (anchor - kWindSpeed * motionOf(scene).wind) / kWeatherTile;
  pass.uniforms["e_toWeather"] =
      Value(glm::dvec2(1 / kWeatherTile), glm::fract(weatherStartOf(scene) + blown));
}

}  // namespace scree
