#include "height_probe.hpp"

namespace scree::test {

TEST_CASE_METHOD(Sandbox, "Two height functions in one three.js material equal their exports") {
  const std::string first = screeOutput("source alpine --target height-glsl");
  for (const char* word : {"uniform ", "#version", " main("}) CHECK_THAT(first, !has(word));
  put("heights.glsl", first + screeOutput("source watershed --target height-glsl --prefix wet"));
  const Json heights = browserReport(
      "probe-heights.js",
      {"screeHeight", "wetHeight", std::to_string(kProbeMetres), std::to_string(kProbeSide)});
  checkHeights(heights[0], "alpine");
  checkHeights(heights[1], "watershed");
}

TEST_CASE_METHOD(Sandbox, "The height function in HLSL compiles beside another, and runs") {
  need("glslangValidator");
  need("spirv-cross");
  screeOutput("source island -o other.hlsl --prefix other_");
  put("a.hlsl",
      contents("other.hlsl") + screeOutput("source alpine --target height-hlsl") +
          fmt::format("float4 main(float4 pixel : SV_Position) : SV_Target {{\n"
                      "  float2 metres = ((pixel.xy - 0.5) / {}.0 - 0.5) * {}.0;\n"
                      "  return float4(screeHeight(metres), other_Height(metres), 0, 0);\n}}\n",
                      kProbeSide - 1, kProbeMetres));
  outputOf(split("glslangValidator -D -V -S frag -e main a.hlsl -o a.spv", ' '));
  const std::string glsl = outputOf(split("spirv-cross a.spv --version 330 --no-es", ' '));
  Gpu& device = gpu();
  const Texture target({Size(kProbeSide), Format::Rgba32f});
  const Rect whole = Rect::ofSize(target.size());
  device.paint({std::make_shared<Program>(ProgramText{glsl}), {}, {}, {&target}}, whole).finish();
  std::vector<float> pairs(2UL * kProbeSide * kProbeSide);
  device.read(target, whole, 2, kProbeSide, pairs.data());
  std::array<std::vector<float>, 2> heights;
  for (size_t i = 0; i < pairs.size(); ++i) heights[i % 2].push_back(pairs[i]);
  checkHeights(heights[0], "alpine");
  checkHeights(heights[1], "island");
}

TEST_CASE_METHOD(Sandbox, "Headers in one C++ program equal their exports, from many threads") {
  checkCppHeights({"watershed", putAwkwardLand(),
                   "warp --filter distort,terrace,rills,dunes --set terrace.mask.height=0.3,1"});
}

}  // namespace scree::test
