#include "scree/render/land.hpp"
#include "support/support.hpp"

namespace scree::test {

namespace {

/// Follows a page as a reader would. A block marked `glsl NAME` or `json NAME` is saved under that
/// name, and one marked `sh` is run. Returns how many were run.
int follow(const Path& page) {
  const std::string text = contents(page);
  int run = 0;
  for (size_t open = text.find("\n```"); open != std::string::npos;) {
    const size_t body = text.find('\n', open + 1);
    const size_t close = text.find("\n```", body);
    const Words mark = split(text.substr(open + 4, body - open - 4), ' ');
    const std::string block = text.substr(body + 1, close - body);
    if (mark.size() == 2) put(mark[1], block);
    if (mark == Words{"sh"}) {
      const std::string path =
          fmt::format("PATH={}:{}", programFolder().string(), environment("PATH"));
      CHECK_NOTHROW(outputOf({"env", path, "bash", "-ec", block}));
      ++run;
    }
    open = text.find("\n```", close + 4);
  }
  return run;
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "The examples of the page on writing shaders work") {
  CHECK(follow(sourceFolder() / "docs/shaders.md") > 0);
  const Picture bare = draw(sceneOf("gully --land volcano.glsl --filter none"));
  CHECK(fineDetail(draw(sceneOf("gully --land volcano.glsl"))) > 1.5 * fineDetail(bare));
}

TEST_CASE_METHOD(Sandbox, "The four walks end where they say") {
  CHECK(follow(sourceFolder() / "docs/walks.md") == 4);
  CHECK(sceneOf("lake.png").number("sun") == Approx(0.16));
  CHECK_THAT(contents("level.json"), has("level_splat.png"));

  const Scene crater = sceneOf("crater.png");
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
                              "other-shaders.md", "exploring.md", "camera.md");
  CHECK(follow(sourceFolder() / "docs" / page) > 0);
}

}  // namespace scree::test
