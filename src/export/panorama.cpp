#include "panorama.hpp"

#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>

namespace scree {
namespace {

/// At distance 1 a cube's face ends 1 from its middle. Its picture fades out over this much to
/// either side of that.
constexpr double kFaceFade = 0.04;
constexpr double kFaceField = 2 * (1 + 2 * kFaceFade);

/// The weight of the face that lies along one axis, given how far a ray goes along that axis and
/// along the furthest of all three.
double faceWeight(double along, double furthest) {
  return glm::smoothstep(1 / (1 + kFaceFade), 1.0, along / furthest);
}

bool readsOnlyItsColour(const Shader& effect) {
  if (effect.reach > 0 || effect.readsDepth() || effect.readsBlur() ||
      effect.outline.words.contains("gl_FragCoord"))
    return false;
  // Its coordinate is named once as the parameter, and after that only in `image(...)`.
  const std::vector<Token> tokens = codeTokens(effect.source.text());
  std::string_view coordinate;
  for (size_t at = 3; at + 1 < tokens.size(); ++at) {
    if (tokens[at - 3].text == "effect" && tokens[at - 1].text == "vec2") {
      coordinate = tokens[at].text;
    } else if (tokens[at].text == coordinate &&
               (tokens[at - 2].text != "image" || tokens[at + 1].text != ")")) {
      return false;
    }
  }
  return !coordinate.empty();
}

}  // namespace

Panorama::Panorama(Size size) : pixels_(size) {
  for (int x = 0; x < size.x; ++x) {
    const double angle = 2 * std::numbers::pi * ((x + 0.5) / size.x - 0.5);
    bearings_.emplace_back(std::sin(angle), std::cos(angle));
  }
}

std::vector<Face> Panorama::faces() {
  constexpr double kUpright = 89.99;  // degrees; a camera tells up from down by its tilt
  return {{0, 0, kFaceField},   {90, 0, kFaceField},       {180, 0, kFaceField},
          {270, 0, kFaceField}, {0, kUpright, kFaceField}, {0, -kUpright, kFaceField}};
}

int Panorama::faceSide() const {
  constexpr int kLeast = 32;  // pixels, so that the fade lies within the picture
  const double perRadian = std::max(pixels_.size.x / 2, pixels_.size.y) / std::numbers::pi;
  return std::max(kLeast, 2 * static_cast<int>(std::ceil(perRadian * kFaceField / 2)));
}

void Panorama::add(const Face& face, const Raster<glm::vec4>& drawn, const Rect& band) {
  const Camera camera = face.camera(0);
  const glm::dvec3 axis = glm::round(camera.forward);
  for (int y = band.low.y; y < band.high.y; ++y) {
    const double height = std::numbers::pi * ((y + 0.5) / pixels_.size.y - 0.5);
    const double level = std::cos(height);
    const double up = std::sin(height);
    for (int x = 0; x < pixels_.size.x; ++x) {
      const glm::dvec3 ray(level * bearings_[x], up);
      const glm::dvec3 along = glm::abs(ray);
      const double furthest = std::max({along.x, along.y, along.z});
      const double weight = faceWeight(glm::dot(ray, axis), furthest);
      if (weight == 0) continue;
      const double total = faceWeight(along.x, furthest) + faceWeight(along.y, furthest) +
                           faceWeight(along.z, furthest);
      const glm::dvec2 at =
          (camera.project(ray).value_or(glm::dvec2(0)) + 0.5) * static_cast<double>(drawn.size.y);
      glm::vec4& pixel = pixels_[{x, y}];
      const glm::vec3 colour = drawn.bilinear(at - 0.5);
      // A mean of two distances would be that of nothing in the picture.
      pixel = {glm::vec3(pixel) + static_cast<float>(weight / total) * colour,
               weight == 1 ? drawn.clamped(Size(at)).w : pixel.w};
    }
  }
}

std::span<const glm::vec4> Panorama::rows(const Rect& band) const {
  return {&pixels_[band.low], static_cast<size_t>(band.area())};
}

std::vector<std::string> dropSpatialEffects(Scene& scene) {
  std::vector<std::string> names;
  for (Layer& effect : scene.post) {
    if (!effect.on || readsOnlyItsColour(*effect.shader)) continue;
    effect.on = false;
    names.push_back(effect.shader->name);
  }
  return names;
}

}  // namespace scree
