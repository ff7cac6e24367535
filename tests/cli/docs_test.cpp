#include "scree/render/land.hpp"
#include "support/manual.hpp"

namespace scree::test {

TEST_CASE_METHOD(Sandbox, "The examples of the page on writing shaders work") {
  CHECK(follow(sourceFolder() / "docs/shaders.md") > 0);
  const Picture bare = draw(sceneOf("gully --land volcano.glsl --filter none"));
  CHECK(fineDetail(draw(sceneOf("gully --land volcano.glsl"))) > 1.5 * fineDetail(bare));
}

TEST_CASE_METHOD(Sandbox, "The four walks end where they say") {
  CHECK(follow(sourceFolder() / "docs/walks.md") == 4);
  CHECK(sceneOf("dawn.png").number("sun") == Approx(0.15));
  CHECK_THAT(contents("watershed-terrain.json"), has("watershed-terrain_splat.png"));

  const Scene crater = sceneOf("alpine.png");
  Land land(gpu(), crater);
  CHECK(land.heightAt({0.7, 0}) > land.heightAt({0, 0}) + 0.15);

  need("chromium");
  CHECK(trim(runNode("shoot-walk.js", {}).out) == "[]");
  CHECK(fineDetail(readPicture("page.png")) > 1);
}

TEST_CASE_METHOD(Sandbox, "The commands of the other pages work") {
  need("parallel");
  need("ffmpeg");
  const char* page = GENERATE("../README.md", "command-line.md", "exporting.md", "land.md",
                              "terrain.md", "heightmaps.md", "scenes.md", "vista.md", "source.md",
                              "other-shaders.md", "exploring.md", "godot.md", "camera.md");
  CHECK(follow(sourceFolder() / "docs" / page) > 0);
}

}  // namespace scree::test
