#include "scree/codegen/recipes.hpp"

#include "portability.hpp"
#include "scree/base/text.hpp"
#include "scree/codegen/ground_source.hpp"

namespace scree {
namespace {

constexpr std::string_view kFloorVersion = "#version 330 core\n";

/// The version, and what every layer may read.
Source preamble(std::string_view head) {
  Source source(head);
  for (const char* file : {"lib/scene", "lib/palette"}) source += shaderFile(file);
  return source;
}

/// For a stage that holds no layer.
Source plainStage(const std::string& file) {
  Source source = preamble(kFloorVersion);
  for (const char* library : {"lib/noise", "lib/colour"}) source += shaderFile(library);
  return source += shaderFile(file);
}

Recipe recipeFor(std::string key, const std::vector<PlacedLayer>& layers,
                 std::function<Source()> source) {
  std::vector<std::string> own;
  for (const PlacedLayer& placed : layers) {
    key += fmt::format(" {}{:x} {:d}{:d}", placed.prefix, placed.layer.shader.hash(),
                       placed.layer.masked(), placed.layer.showsMask());
    if (!placed.layer.shader->builtIn()) own.push_back(placed.layer.shader->path.string());
  }
  if (!own.empty()) source = [assemble = std::move(source)] { return forDriver(assemble()); };
  return {std::move(key), std::move(source), false, join(own, ", ")};
}

Recipe groundRecipe(const Scene& scene, const std::string& stage, bool compute,
                    const std::string& macros = "") {
  const std::vector<PlacedLayer> layers = placeGround(scene);
  const GroundForm form{.paintings = scene.terrain().paintings,
                        .showsStencil = scene.terrain().showsStencil};
  const std::string head =
      std::string(compute ? "#version 430 core\n#define COMPUTE\n" : kFloorVersion) +
      wateredConstant(scene) + macros;
  std::string key = fmt::format("{} {} {}", stage, head, form.showsStencil);
  for (const Shared<Painting>& coat : form.paintings) key += coat ? '1' : '0';
  Recipe recipe = recipeFor(key, layers, [=] {
    Source source = preamble(head) += shaderFile("lib/noise");
    source += groundSource(layers, form);
    return source += shaderFile("stages/" + stage);
  });
  recipe.compute = compute;
  return recipe;
}

}  // namespace

std::string Recipe::vertexText() const {
  return vertexFile.empty() ? "" : plainStage(vertexFile).text();
}

Recipe Recipe::withVertices(const std::string& stage) && {
  vertexFile = "stages/" + stage;
  key += vertexFile;
  return std::move(*this);
}

Recipe bakeRecipe(const Scene& scene, bool compute) {
  return groundRecipe(scene, "bake", compute);
}

Recipe reliefRecipe(const Scene& scene) {
  return groundRecipe(scene, "relief", false);
}

Recipe riverTableRecipe(const Scene& scene, std::string_view table) {
  return groundRecipe(scene, "river-table", false,
                      fmt::format("#define e_wantedTable {}Texels\n", table));
}

Recipe lookRecipe(const Scene& scene, const std::string& stage,
                  const std::vector<std::string>& macros) {
  const PlacedLayer look = placeAlone(scene.terrain().look);
  std::string head = std::string(kFloorVersion) + wateredConstant(scene);
  for (const std::string& macro : macros) head += fmt::format("#define {}\n", macro);
  return recipeFor(stage + head, {look}, [=] {
    Source source = preamble(head);
    source += shaderFile("lib/noise");
    source += lookSource(look, true);
    return source += shaderFile("stages/" + stage);
  });
}

Recipe mapRecipe(const Scene& scene, Map map) {
  return lookRecipe(scene, "maps", {"UNLIT", fmt::format("e_wantedMap {}Map", nameOf(map))});
}

Recipe effectRecipe(const std::vector<PlacedLayer>& effects) {
  return recipeFor("effect", effects,
                   [=] { return preamble(kFloorVersion) += effectSource(effects, true); });
}

Recipe stageRecipe(const std::string& stage) {
  return {stage, [=] { return plainStage("stages/" + stage); }};
}

}  // namespace scree
