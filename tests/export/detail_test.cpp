#include "scree/input/open_file.hpp"
#include "scree/scene/orbit_camera.hpp"
#include "support/terrain.hpp"

namespace scree::test {

namespace {

void checkNamedFilesExist(const Json& sidecar) {
  CHECK(nameIsTaken(plainText(sidecar["file"])));
  for (const Json& name : sidecar["maps"]) CHECK(nameIsTaken(plainText(name)));
  for (const Json& earlier : member(sidecar, "earlier")) checkNamedFilesExist(earlier);
}

struct Standing {
  std::string kind;
  glm::dvec3 place;
  double width;
  double height;
  double turn;
};

std::vector<Standing> scatterOf(const std::string& arguments,
                                const std::string& written = "list.csv") {
  screeOutput("export " + arguments + " --scatter list.csv");
  const Words lines = split(trim(contents(written)), '\n');
  REQUIRE(lines[0] == "kind,x,y,z,width,height,turn");
  std::vector<Standing> all;
  for (size_t i = 1; i < lines.size(); ++i) {
    const Words cells = split(lines[i], ',');
    const auto at = [&](int column) { return std::stod(cells.at(column)); };
    all.push_back({cells[0], {at(1), at(2), at(3)}, at(4), at(5), at(6)});
  }
  return all;
}

/// On the ramp: birches in the east, boulders in the north, and grass and stones everywhere.
std::string putWood() {
  putRamp();
  put("wood.glsl", R"(
Material material(Surface s) { return matte(s, vec3(0.5)); }
Material foliageMaterial(Surface s, Plant plant) {
  Material glowing = matte(s, vec3(0.0));
  glowing.emission.g = 1.0;
  return glowing;
}
Material stoneMaterial(Surface s) { return matte(s, vec3(0.5)); }
Growth growth(Surface s) {
  Growth grown = noGrowth();
  grown.trees = 0.05 * step(0.0, s.position.x);
  grown.conifers = vec3(0.0);
  grown.broadleaves.x = 1.0;
  grown.boulders = 0.02 * step(0.0, s.position.y);
  grown.stones = 0.1;
  return grown;
})");
  return kRamp + " --look wood.glsl --spacing 8 ";
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "The scatter stands on the exported ground, in each engine's axes") {
  const std::string wood = putWood() + "--size 33 ";  // 256 m
  const std::vector<Standing> plain = scatterOf(wood + "-o a.tif");
  CHECK(notesOf("a")["scatter"] == "list.csv");
  std::map<std::string, int> counts;
  for (const Standing& each : plain) {
    ++counts[each.kind];
    CHECK((each.kind == "birch" ? each.place.x : each.place.y) > -4);
    CHECK(each.place.z == Approx(150 + 0.1 * each.place.x + 0.2 * each.place.y).margin(0.002));
    CHECK(each.height < (each.kind == "birch" ? 21 : 3.3));
  }
  CHECK(counts.size() == 2);
  CHECK(counts["birch"] > 10);
  CHECK(counts["boulder"] > 10);

  const Standing& own = plain[0];
  const glm::dvec3 p = own.place;
  for (const auto& [flags, place, turn] : {
           std::tuple("godot -o b.exr", glm::dvec3(p.x, p.z, -p.y), own.turn),
           {"unity -o b.raw", {p.x + 128, p.z, p.y + 128}, 360 - own.turn},
           {"unreal -o b.png", 100.0 * glm::dvec3(p.x + 128, 128 - p.y, p.z), 360 - own.turn},
       }) {
    CAPTURE(flags);
    const Standing first = scatterOf(wood + "--engine " + flags).at(0);
    CHECK(glm::distance(first.place, place) < 1e-4 * glm::length(place));
    CHECK(first.turn == Approx(turn).margin(0.11));
  }

  size_t inTiles = 0;
  for (const glm::ivec2 tile : {Size(0, 0), Size(1, 0), Size(0, 1), Size(1, 1)}) {
    inTiles += scatterOf(fmt::format("{}--size 17 --tiles 2 --tile {},{} -o t.tif", putWood(),
                                     tile.x, tile.y),
                         fmt::format("list_x{}_y{}.csv", tile.x, tile.y))
                   .size();
  }
  CHECK(inTiles == plain.size());
  CHECK(runScree("export gully -o a.png --scatter a.png").code == 2);
  CHECK(runScree("export gully -o a.png --spacing 500 --scatter a.csv").code == 2);
}

TEST_CASE_METHOD(Sandbox, "The listed trees are those of the picture") {
  const std::string wood = putWood();
  const std::vector<Standing> listed = scatterOf(wood + "--size 33 -o a.tif");
  // The crowns glow green, and are seen from straight above.
  const Scene scene = sceneOf(
      kRamp +
      " --look wood.glsl --view orbit --post none --set scale=0.256 --set pitch=89 --set yaw=0");
  Renderer renderer(gpu());
  const Picture picture = draw(renderer, scene, Frame::whole(Size(400), 1));
  const OrbitCamera camera(scene, renderer.viewFor(scene).pickData.block);
  const auto isGreen = [&](glm::dvec3 metres) {
    const glm::u8vec3 colour = picture[Size((*camera.project(metres / 256.0) + 0.5) * 400.0)];
    return colour.g > colour.r + 30 ? 1 : 0;
  };
  int trees = 0;
  int found = 0;
  int foundBeside = 0;
  for (const Standing& each : listed) {
    if (each.kind != "birch" || each.place.x > 100 || std::abs(each.place.y) > 90) continue;
    const glm::dvec3 crown = each.place + glm::dvec3(0, 0, 0.6 * each.height);
    ++trees;
    found += isGreen(crown);
    foundBeside += isGreen(crown + glm::dvec3(0, 8, 0));
  }
  CHECK(trees > 5);
  CHECK(found == trees);
  CHECK(foundBeside < trees / 2);
}

TEST_CASE_METHOD(Sandbox, "Detail adds the look's crags, at the samples' spacing, to every map") {
  putRamp();
  // These crags rise by one sample's width for each sample toward the east.
  put("steps.glsl",
      "Material material(Surface s) { return matte(s, vec3(0.5)); }\n"
      "float crags(Surface s) { return s.position.x + 10.0 * s.spacing; }");
  const std::string command =
      "export " + kRamp + " --look steps.glsl --spacing 2 --size 9 --map height,slope ";
  screeOutput(command + "-o smooth.tif");
  screeOutput(command + "--detail -o rough.tif");
  CHECK(readWithGdal("smooth_height.tif")[{4, 4}] == Approx(150));
  CHECK(readWithGdal("rough_height.tif")[{4, 4}] == Approx(170));
  CHECK(readWithGdal("rough_height.tif")[{8, 4}] == Approx(178.8));
  CHECK(readWithGdal("rough_slope.tif")[{0, 0}] ==
        Approx(std::atan(std::hypot(1.1, 0.2)) / std::atan(1.0) / 2).epsilon(1e-3));
  CHECK_THAT(runScree("export gully --look height --detail --size 9 -o a.png").errors,
             has("has no crags"));
}

TEST_CASE_METHOD(Sandbox, "Tiles with detail join into exactly the large export") {
  const std::string command =
      "export watershed --detail --spacing 1.5 --map height,normal,occlusion ";
  screeOutput(command + "--size 33 -o whole.tif");
  screeOutput(command + "--size 17 --tiles 2 -o part.tif");
  for (const std::string map : {"height", "normal", "occlusion"}) {
    const Raster<float> whole = readWithGdal("whole_" + map + ".tif");
    const Raster<float> northEast = readWithGdal("part_" + map + "_x1_y0.tif");
    int unequal = 0;
    for (int i = 0; i < 17 * 17; ++i)
      unequal += northEast.cells[i] != whole[{16 + i % 17, 16 + i / 17}] ? 1 : 0;
    CHECK(unequal == 0);
  }
  screeOutput("export watershed --spacing 1.5 --size 33 -o smooth.tif");
  CHECK(largestDifference(readWithGdal("smooth.tif"), readWithGdal("whole_height.tif")) > 0.1);
}

TEST_CASE_METHOD(Sandbox, "The sidecar places the square, and names only files that exist") {
  const std::string command =
      "export gully --set center=2,-3 --set seed=12 --spacing 4 --size 9 --range 0,900 -o a.png ";
  CHECK_THAT(runScree(command + "--set scale=5").errors, has("--spacing does"));
  CHECK(notesOf("a")["centerMetres"] == Json::array({2000, -3000}));
  CHECK(notesOf("a")["southWestMetres"][0].get<double>() == Approx(1984));
  CHECK(notesOf("a")["seed"] == 12);
  CHECK(readHeightmap("a.png")->cell.x == Approx(4));
  for (const char* layout : {"--tiles 2 --tile 1,1", "--map height,slope --tiles 2",
                             "--map normal,slope", "--tile 0,0"}) {
    CAPTURE(layout);
    std::filesystem::remove("a_height_x0_y0.png");
    screeOutput(command + layout);
    checkNamedFilesExist(notesOf("a"));
  }
  CHECK(readHeightmap("a_height_x1_y0.png")->cell.x == Approx(4));
}

TEST_CASE_METHOD(Sandbox, "The linear albedo is the albedo decoded, and Godot is told to use it") {
  const std::string advice =
      screeOutput("export alpine --engine godot --size 32 --map albedo,albedo-linear -o a.tif");
  CHECK_THAT(advice, has("albedo-linear") && has("fix_alpha_border: false"));
  Raster<float> decoded = readWithGdal("a_albedo.tif", 2);
  for (float& value : decoded.cells)
    value = value < 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
  CHECK(largestDifference(decoded, readWithGdal("a_albedo-linear.tif", 2)) < 1e-3);
  CHECK_FALSE(parseMaps("all").contains(Map::AlbedoLinear));
  CHECK(parseMaps("all,albedo-linear").size() == mapNames().size());
}

TEST_CASE_METHOD(Sandbox, "A plus adds to a stack, and keeps its values") {
  const Scene tuned = sceneOf("gully --set gully.size=0.3 --post bloom");
  saveScene("tuned.scree", tuned);
  const Scene added = sceneOf("tuned.scree --filter +rills,+terrace --post +grain");
  CHECK(added.terrain().filters ==
        sceneOf("gully --filter gully,rills,terrace --set gully.size=0.3").terrain().filters);
  CHECK(added.post == sceneOf("gully --post bloom,grain").post);
  CHECK(runScree("list gully --filter +").code == 2);
  put("+own.glsl", "void carve(Site at, inout Ground g) { g.height += 0.1; }");
  CHECK(sceneOf("gully --filter +own.glsl").terrain().filters.size() == 1);
  CHECK(sceneOf("gully --filter ++own.glsl").terrain().filters.size() == 2);
}

}  // namespace scree::test
