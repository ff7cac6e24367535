#include "scree/palette/own_palettes.hpp"
#include "scree/palette/palette_choice.hpp"
#include "scree/scene/steps.hpp"
#include "scree/scene/variations.hpp"
#include "scree/shader/reference.hpp"
#include "scree/store/gallery.hpp"
#include "support/support.hpp"

namespace scree::test {

TEST_CASE_METHOD(Sandbox, "A palette is read as people copy it") {
  const std::string four = "#264653,#2a9d8f,#e9c46a,#ff0000";
  for (const char* text :
       {"264653 2A9D8F e9c46a f00", "#264653, #2a9d8f,#e9c46a , #ff0000ff\r\n",
        "264653-2a9d8f-e9c46a-ff0000", R"(["#264653","#2a9d8f","#e9c46a","#f00"])",
        "https://coolors.co/palette/264653-2a9d8f-e9c46a-ff0000?ref=a"}) {
    CAPTURE(text);
    CHECK(printPalette(parsePalette(text)) == four);
  }
  // The lightest is for the crests and the darkest for low ground, and one of two alike goes.
  CHECK(printPalette(parsePalette("https://coolors.co/808080-fff8f0-c04020-101020-848484"))
            .ends_with(",#fff8f0,#101020"));
  CHECK(printPalette(parsePalette("808080-fff8f0-c04020-101020-848484")).starts_with("#c04020,#8"));
  CHECK_THROWS_WITH(parsePalette("#111,#222,#333"), has("four colours or more"));
  CHECK_FALSE(paletteIn("add bad cafe face"));
  CHECK_FALSE(paletteIn("200,105,158, 168,168,147"));
}

TEST_CASE_METHOD(Sandbox, "A palette is kept under a name, and taken from a picture") {
  const Palette colours = parsePalette("c04020 708090 f0f0e0 102030");
  Texels picture(Size(40, 10));
  for (size_t i = 0; i < picture.cells.size(); ++i)
    picture.cells[i] = Value(glm::dvec3(colours.at(i % 40 / 10)), 1) * 65535.0;
  CHECK(printPalette(paletteOfPicture(picture)) == printPalette(colours));
  savePalette("Été chaud", colours);
  savePalette("mine", parsePalette("jade"));
  savePalette("Mine", colours);
  CHECK(ownPalettes().palettes.size() == 2);
  CHECK(parsePalette("Été chaud") == colours);
  CHECK(sceneOf("gully --set palette=mine").palette == colours);
  CHECK_THROWS_WITH(savePalette("jade", colours), has("built-in"));
  savePalette("mine", std::nullopt);
  CHECK_THROWS_WITH(parsePalette("mine"), has("unknown palette"));
}

TEST_CASE_METHOD(Sandbox, "A saved scene opens by its name, unless a preset has that") {
  std::filesystem::create_directory("away");
  for (const char* file : {"away/My Valley.scree", "away/valley.scree", "away/gully.scree"}) {
    saveScene(file, sceneOf("warp --set seed=77"));
    addToGallery(file);
  }
  CHECK(sceneOf("Valley").number("seed") == 77);
  CHECK(sceneOf("gully") == preset("gully"));
  CHECK_THAT(screeOutput("list"), has("My Valley"));
  std::filesystem::remove("away/valley.scree");
  CHECK(galleryFiles().size() == 2);
}

TEST_CASE("A renamed scene's sliders still go back to its preset's values") {
  Scene scene = with(preset("alpine"), {"sun=0.9"});
  scene.name = "mine";
  scene = sceneIn(printScene(scene));
  CHECK(startingValue(scene, scene.shared, *scene.shared.shader->param("sun")).x ==
        preset("alpine").number("sun"));
}

TEST_CASE("A variation changes one aspect, and by as much as is asked") {
  const Scene scene = preset("gully");
  const Picture picture = draw(scene);
  const Raster<float> heights = sampled(scene);
  for (const Aspect aspect : {Aspect::Seed, Aspect::Shape, Aspect::Light, Aspect::Colours}) {
    CAPTURE(aspect);
    const Scene other = varied(scene, aspect, 1, 5);
    CHECK(other == varied(scene, aspect, 1, 5));
    CHECK(other != varied(scene, aspect, 1, 6));
    CHECK((largestDifference(sampled(other), heights) > 0) == (aspect <= Aspect::Shape));
    CHECK((other.palette != scene.palette) == (aspect == Aspect::Colours));
    const double far = meanDifference(draw(other), picture);
    CHECK(far > 3);
    if (aspect != Aspect::Seed)
      CHECK(meanDifference(draw(varied(scene, aspect, 0.02, 5)), picture) < far / 2);
  }
}

TEST_CASE("The steps build the land up to the scene's own") {
  const Scene scene = sceneOf("gully --filter gully,terrace --set gully.octaves=3");
  const std::vector<Step> steps = stepsOf(scene);
  REQUIRE(steps.size() == 5);
  CHECK(steps[2].title == "gully, octave 2 of 3");
  CHECK(atStep(scene, steps.back()) == scene);
  CHECK(largestDifference(sampled(atStep(scene, steps[0])),
                          sampled(sceneOf("gully --filter none"))) == 0);
  CHECK(largestDifference(sampled(atStep(scene, steps[2])),
                          sampled(sceneOf("gully --set gully.octaves=2"))) == 0);
}

TEST_CASE("The library is described by its own comments") {
  const std::vector<ReferenceEntry>& entries = referenceFor(Kind::Effect);
  const auto found = std::ranges::find(entries, "blurred", &ReferenceEntry::name);
  REQUIRE(found != entries.end());
  CHECK(found->code == "vec3 blurred(vec2 uv, float radius)");
  CHECK(found->comment.starts_with("The image under a Gaussian"));
  CHECK(std::ranges::count(referenceFor(Kind::Land), "blurred", &ReferenceEntry::name) == 0);
}

}  // namespace scree::test
