#include "scree/scene/variations.hpp"

#include <cmath>
#include <random>

#include <glm/geometric.hpp>

#include "scree/scene/controls.hpp"

namespace scree {
namespace {

class Variation {
public:
  Variation(Scene& scene, double amount, unsigned number) : scene_(scene), amount_(amount) {
    std::seed_seq stirred{number};
    random_.seed(stirred);
  }

  void varySeed() { setClamped(scene_, "seed", {random_() % 100'000, 0}); }

  void varyShape() {
    if (scene_.isForeign()) return varyLayer(scene_.foreign().layer);
    varyLayer(scene_.terrain().land);
    for (Layer& filter : scene_.terrain().filters) varyLayer(filter);
    for (const char* control : {"erosion", "sharpness"}) scale(control, 0.6);
  }

  void varyLight() {
    constexpr double kLowSun = 0.05;  // added, so that a sun on the horizon moves too
    const double sun = scene_.number("sun");
    const double varied = (std::abs(sun) + kLowSun) * std::exp(1.5 * swing()) - kLowSun;
    // A day stays a day, and a night a night.
    setClamped(scene_, "sun", {sun > 0 ? std::max(varied, 0.02) : -std::max(varied, 0.0), 0});
    turn(scene_, "azimuth", std::round(180 * swing()));
    if (!scene_.shows(View::Vista)) return;
    for (const char* control : {"clouds", "mist"}) nudge(scene_, control, {0.45 * swing(), 0});
    scale("air", 0.8);
  }

  /// Toward a built-in palette, with the hues turned, which keeps the lights and darks in order.
  void varyColours() {
    const Palette other = palettes()[random_() % palettes().size()].colours;
    const glm::dvec3 grey = glm::normalize(glm::dvec3(1));
    const double angle = swing();
    Palette palette = scene_.palette;
    for (size_t i = 0; i < palette.size(); ++i) {
      const glm::dvec3 colour = glm::mix(palette[i], other[i], std::sqrt(amount_));
      const glm::dvec3 chroma = colour - grey * glm::dot(grey, colour);
      const glm::dvec3 turned =
          colour + chroma * (std::cos(angle) - 1) + glm::cross(grey, chroma) * std::sin(angle);
      palette[i] = Value(glm::round(glm::clamp(turned, 0.0, 1.0) * 255.0) / 255.0, 0);
    }
    setPalette(scene_, palette);
  }

private:
  /// Within the amount of 0.
  double swing() { return amount_ * (static_cast<double>(random_() % 2001) / 1000 - 1); }

  void scale(const char* control, double strength) {
    setClamped(scene_, control, {scene_.number(control) * std::exp(strength * swing()), 0});
  }

  /// By factors, so that what is off stays off. The first controls are a layer's main ones.
  void varyLayer(Layer& layer) {
    constexpr int kMainControls = 4;
    int count = 0;
    for (const Param& param : layer.shader->params) {
      if (!layer.on || param.masks || param.type != ParamType::Float || param.size != 1) continue;
      const double strength = ++count <= kMainControls ? 0.8 : 0.3;
      const double factor = std::round(100 * std::exp(strength * swing())) / 100;
      setValue(scene_, layer, param, param.nearest(layer.value(param) * factor));
    }
  }

  Scene& scene_;
  double amount_;
  std::mt19937 random_;
};

}  // namespace

Scene varied(Scene scene, Aspect aspect, double amount, unsigned number) {
  constexpr std::array kWays = {&Variation::varySeed, &Variation::varyShape, &Variation::varyLight,
                                &Variation::varyColours};
  if (aspect == Aspect::Viewpoint) return scene;
  Variation variation(scene, amount, number);
  (variation.*kWays.at(static_cast<size_t>(aspect)))();
  return scene;
}

}  // namespace scree
