#pragma once

#include <sstream>

#include "support/terrain.hpp"

/// For holding a height function equal to the export, on a lattice around the world's origin.
namespace scree::test {

constexpr int kProbeSide = 17;
constexpr int kProbeMetres = 3000;  // across the lattice

/// `found` is in metres, in rows from the south. Returns its largest error, as a share of the
/// relief.
inline double checkHeights(const std::vector<float>& found, const std::string& arguments) {
  CAPTURE(arguments);
  const double scale = kProbeMetres / sceneOf(arguments).number("metres");
  screeOutput(fmt::format("export {} --set center=0,0 --set scale={} --size {} -o land.tif",
                          arguments, scale, kProbeSide));
  const Raster<float> wanted = readWithGdal("land.tif");
  Raster<float> heights(wanted.size);
  REQUIRE(found.size() == heights.cells.size());
  heights.cells = found;
  const auto [low, high] = std::ranges::minmax(wanted.cells);
  const double error = largestDifference(heights, wanted) / (high - low);
  CHECK(error < 1e-3);
  return error;
}

/// Compiles the headers of these scenes into one program, which asks for each row in a thread of
/// its own. Returns the largest error.
inline double checkCppHeights(const Words& scenes) {
  need("g++");
  std::string program = "#include <cstdio>\n#include <thread>\n#include <vector>\n";
  std::string calls;
  for (size_t i = 0; i < scenes.size(); ++i) {
    screeOutput(fmt::format("source {0} --prefix land{1} -o {1}.hpp", scenes[i], i));
    program += fmt::format("#include \"{}.hpp\"\n", i);
    calls += fmt::format("print(land{}Height);\n", i);
  }
  put("main.cpp", program + fmt::format(R"(
void print(float (*height)(glm::vec2)) {{
  constexpr int side = {};
  float heights[side * side];
  std::vector<std::thread> threads;
  for (int y = 0; y < side; ++y) {{
    threads.emplace_back([&, y] {{
      for (int x = 0; x < side; ++x)
        heights[y * side + x] = height((glm::vec2(x, y) / (side - 1.0f) - 0.5f) * {}.0f);
    }});
  }}
  for (std::thread& each : threads) each.join();
  for (const float each : heights) std::printf("%.9g\n", each);
}}
int main() {{ {} }})",
                                        kProbeSide, kProbeMetres, calls));
  outputOf(split("g++ -std=c++17 -O1 -Wall -Wextra -Wpedantic -Werror -pthread main.cpp", ' '));
  std::istringstream printed(outputOf({"./a.out"}));
  double worst = 0;
  for (const std::string& scene : scenes) {
    std::vector<float> heights(size_t{kProbeSide} * kProbeSide);
    for (float& height : heights) printed >> height;
    worst = std::max(worst, checkHeights(heights, scene));
  }
  return worst;
}

/// A land that does all that GLSL allows and Godot or C++ does not. Returns its scene.
inline std::string putAwkwardLand() {
  put("awkward.glsl", R"(
#define TWICE(x) \
  (2.0 * (x))
#define SPIN mat2(0.8, 0.6, -0.6, 0.8)
struct Bump { vec2 st; float instance; };
const mat2 FIRST = SPIN;
const int COUNT = 3;
const float WEIGHTS[] = float[](0.5, 0.3, 0.2);
float total = 0.25, ring[COUNT];
float later(vec2 p);
void add(float more) { total += more; }
void halve(inout float value) { value *= 0.5; }
float earlier(highp vec2 p) { add(0.01); return later(p) + ring[1]; }
float later(vec2 p) { float total = sin(p.x); { float near = total; total = near * 0.1; } return total; }
float nothing(void) { return 1e-2 + 1e-20 * 1e19; }
void land(Site at, inout Ground g) {
  vec3 p = vec3(at.position, 1), new = vec3(ivec2(3, -2), true);
  p.xy *= FIRST;
  p.zx = p.xz + new.gb;
  for (int i = 0; i < WEIGHTS.length(); i++) ring[i] = WEIGHTS[i] * p[i];
  vec3 noise = noise(vec2(p + 1.0).yx.yx * mat2(cos(vec4(0, 11, 33, 0))));
  Bump bump = Bump(noise.yz, float((uvec2(7u, 12u) & 14u & 7u).y));
  add(earlier(p.zy));
  halve(total);
  vec3 blend = mat2x3(p, new) [0] + mat4x3(p, new, noise, p) * vec4(0.1, 0.2, 0.3, 0.4);
  mat3x2 wide = mat3x2(p.xy, new.xy, noise.yz);
  wide[1] += 1e-1 * wide[2];
  blend += 1e-1 * p.yz * (wide - mat3x2(1.0)) + 0.2 * mat2x3(p, new) * (wide * noise);
  float PI = 3.0, side = p.y > 0.0 ? 0.1 : p.z > 0.0 ? 0.2 : 0.3;
  g.height = TWICE(total) + 0.1 * bump.st.x * bump.instance + 0.05 * blend.z + nothing() * PI + side;
})");
  return "gully --filter none --land awkward.glsl";
}

}  // namespace scree::test
