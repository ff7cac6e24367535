#include "scree/codegen/recipes.hpp"

#include "portability.hpp"
#include "scree/base/text.hpp"
#include "scree/codegen/effect_source.hpp"
#include "scree/codegen/ground_source.hpp"
#include "scree/codegen/look_source.hpp"
#include "scree/scene/river_course.hpp"

namespace scree {
namespace {

constexpr std::string_view kFloorVersion = "#version 330 core\n";
constexpr std::string_view kComputeVersion = "#version 430 core\n#define COMPUTE\n";

/// `head` is all the text before the first file. `addLayers` puts any layers before the stage.
Recipe recipeFor(const Stage& stage, std::string head, const std::vector<PlacedLayer>& layers,
                 const std::function<void(Assembly&)>& addLayers) {
  std::string macros;
  for (const std::string& macro : stage.macros) macros += fmt::format("#define {}\n", macro);
  head += macros;
  Recipe recipe{head + join(stage.fragment, " ") + join(stage.vertex, " "), {}};
  std::vector<std::string> usersFiles;
  for (const PlacedLayer& placed : layers) {
    recipe.key += fmt::format(" {}{:x} {:d}{:d}", placed.prefix, placed.layer.shader.hash(),
                              placed.layer.masked(), placed.layer.showsMask());
    if (!placed.layer.shader->builtIn()) usersFiles.push_back(placed.layer.shader->path.string());
  }
  recipe.blame = join(usersFiles, ", ");
  const auto withFiles = [](Assembly assembly, const std::vector<std::string>& files) {
    for (const std::string& file : files) assembly.include("engine/" + file);
    return assembly.source();
  };
  recipe.source = [=] {
    Assembly assembly = Assembly::withUniforms(head);
    addLayers(assembly);
    const Source whole = withFiles(assembly, stage.fragment);
    return usersFiles.empty() ? whole : forDriver(whole);
  };
  if (!stage.vertex.empty())
    recipe.vertexSource = [=] {
      return withFiles(Assembly::withUniforms(std::string(kFloorVersion) + macros), stage.vertex);
    };
  return recipe;
}

Recipe groundRecipe(const Scene& scene, const Stage& stage, bool compute = false) {
  const std::vector<PlacedLayer> layers = placeGround(scene);
  const GroundForm form{.paintings = scene.terrain().paintings,
                        .showsStencil = scene.terrain().showsStencil};
  const std::string head =
      std::string(compute ? kComputeVersion : kFloorVersion) + wateredConstant(scene);
  Recipe recipe = recipeFor(stage, head, layers,
                            [=](Assembly& assembly) { addGround(assembly, layers, form); });
  recipe.key += form.showsStencil ? " 1" : " 0";
  recipe.key += hasRealRivers(scene.terrain()) ? '1' : '0';
  for (const Shared<Painting>& painting : form.paintings) recipe.key += painting ? '1' : '0';
  recipe.compute = compute;
  return recipe;
}

Recipe lookRecipe(const Scene& scene, const Stage& stage, std::optional<View> view) {
  const Layer& look = scene.terrain().look;
  const std::string head =
      std::string(kFloorVersion) + wateredConstant(scene) + (view ? viewMacros(scene) : "");
  return recipeFor(stage, head, {placeAlone(look)},
                   [=](Assembly& assembly) { addLook(assembly, look, view == View::Vista); });
}

}  // namespace

Recipe plainRecipe(const Stage& stage) {
  return recipeFor(stage, std::string(kFloorVersion), {}, [](Assembly&) {});
}

Recipe plainRecipe(const std::string& fragment) {
  return plainRecipe(Stage{{fragment}});
}

Recipe viewRecipe(const Scene& scene, const Stage& stage) {
  return lookRecipe(scene, stage, scene.terrain().view);
}

Recipe seaRecipe(const Scene& scene) {
  return lookRecipe(scene, {{"water/sea.frag"}}, std::nullopt);
}

Recipe mapRecipe(const Scene& scene, Map map) {
  const std::string name = map == Map::AlbedoLinear ? "linearAlbedo" : nameOf(map);
  const std::string wanted = fmt::format("WANTED_MAP {}Map", name);
  return lookRecipe(scene, {.fragment = {"export/maps.frag"}, .macros = {"UNLIT", wanted}},
                    std::nullopt);
}

Recipe detailRecipe(Scene scene) {
  scene.terrain().view = View::Vista;
  return viewRecipe(scene, {{"export/detail.frag"}});
}

Recipe bakeRecipe(const Scene& scene, bool compute) {
  return groundRecipe(scene, {{"ground/bake.frag"}}, compute);
}

Recipe reliefRecipe(const Scene& scene) {
  return groundRecipe(scene, {{"ground/relief.frag"}});
}

Recipe riverTableRecipe(const Scene& scene, std::string_view table) {
  const std::string wanted = fmt::format("WANTED_TABLE {}Texels", table);
  return groundRecipe(scene, {.fragment = {"rivers/table.frag"}, .macros = {wanted}});
}

Recipe effectRecipe(const std::vector<PlacedLayer>& effects) {
  return recipeFor({}, std::string(kFloorVersion), effects,
                   [=](Assembly& assembly) { addEffects(assembly, effects); });
}

}  // namespace scree
