#include <csignal>

#include "scree/input/open_file.hpp"
#include "support/terrain.hpp"
#include "support/warnings.hpp"

namespace scree::test {
namespace {

/// Exports ground of 1 km a side, whose codes span so many metres, and returns the warnings.
std::string exportSpanning(int metres, const std::string& flags) {
  putRamp();
  return warningsOf(fmt::format("export {} --size 5 --range 0,{} {}", kRamp, metres, flags));
}

double spanOf(const Path& file) {
  return readHeightmap(file)->codeRange.y;
}

size_t partCount() {
  return std::ranges::count_if(filesIn("."),
                               [](const std::string& name) { return name.ends_with(".part"); });
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "Exports of any layout under one name each keep their scale") {
  CHECK(exportSpanning(400, "-o w.png").empty());
  CHECK_THAT(exportSpanning(500, "-o w.png --tiles 2"), has("w.png is left"));
  exportSpanning(600, "-o w.png --map height,normal");
  exportSpanning(700, "-o w.png --map normal,slope");
  CHECK(spanOf("w.png") == 400);
  CHECK(readHeightmap("w.png")->cell.x == 250);
  CHECK(spanOf("w_x1_y1.png") == 500);
  CHECK(readHeightmap("w_x1_y1.png")->cell.x == 125);
  CHECK(spanOf("w_height.png") == 600);
  CHECK(notesOf("w")["rangeMetres"][1] == 700);

  exportSpanning(800, "-o w.png");
  CHECK(spanOf("w.png") == 800);
  CHECK(spanOf("w_x0_y0.png") == 500);
  exportSpanning(900, "-o w.png --tile 0,0");
  CHECK(spanOf("w.png") == 800);
  CHECK(spanOf("w_x0_y0.png") == 900);

  for (const std::string& name : filesIn(".")) {
    if (name.ends_with(".png")) std::filesystem::remove(name);
  }
  CHECK(exportSpanning(400, "-o w.png").empty());
  CHECK_FALSE(notesOf("w").contains("earlier"));
}

TEST_CASE_METHOD(Sandbox, "Of two sidecars that name one file, the later gives its scale") {
  exportSpanning(400, "-o w_height.png");
  exportSpanning(500, "-o w.png --map height,slope");
  CHECK(spanOf("w_height.png") == 500);
  exportSpanning(600, "-o w_height.png");
  CHECK(spanOf("w_height.png") == 600);
}

TEST_CASE_METHOD(Sandbox, "Another program's JSON is kept under either name of a sidecar") {
  for (const char* name : {"w.json", "w.png.json"}) put(name, "mine");
  exportSpanning(400, "-o w.png");
  CHECK(contents("w.json") + contents("w.png.json") == "minemine");
  CHECK(spanOf("w.png") == 400);
}

TEST_CASE_METHOD(Sandbox, "Tiles of an earlier export stay, with a warning") {
  exportSpanning(400, "-o w.r16 --tiles 3");
  CHECK_THAT(exportSpanning(500, "-o w.r16 --tiles 2"), has("w_x0_y2.r16 and 4 more are left"));
  CHECK(spanOf("w_x1_y1.r16") == 500);
  CHECK(spanOf("w_x2_y1.r16") == 400);
  std::filesystem::remove("w.json");
  CHECK_THAT(exportSpanning(500, "-o w.r16 --tiles 2"), has("and 4 more are left"));

  CHECK(exportSpanning(400, "-o t.r16 --tiles 2 --tile 0,0").empty());
  CHECK(exportSpanning(400, "-o t.r16 --tiles 2 --tile 1,0").empty());
  CHECK_THAT(exportSpanning(500, "-o t.r16 --tiles 2 --tile 1,1"), has("will not join"));
}

TEST_CASE_METHOD(Sandbox,
                 "The parts of a killed export are removed, and those of a live one kept") {
  Process slow(screeWith("export gully --size 16000 --map height,normal --range 0,900 -o a.png"));
  REQUIRE(eventually([] { return partCount() == 3; }));
  kill(slow.id(), SIGSTOP);
  screeOutput("source strata -o a.frag");
  CHECK(partCount() == 3);
  slow.stop(SIGKILL);
  screeOutput("source strata -o a.frag");
  CHECK(filesIn(".") == Words{"a.frag"});
}

TEST_CASE_METHOD(Sandbox, "Parts from another machine go after a week, and a user's files never") {
  const auto putAged = [](const std::string& name, int days) {
    std::filesystem::last_write_time(
        put(name, "bytes"),
        std::filesystem::file_time_type::clock::now() - std::chrono::days(days));
  };
  for (const char* name : {".scree-0000abcd-7-1.part", ".scree-7-1.part"}) putAged(name, 8);
  const Words kept = {".scree-0000abcd-999999999-1.part", ".scree-0000abcd-999999999-2.part",
                      ".scree-notes.part", "a.frag", "film.part"};
  for (const std::string& name : kept) putAged(name, 30);
  putAged(kept[1], 6);
  screeOutput("source strata -o a.frag");
  CHECK(filesIn(".") == kept);
}

}  // namespace scree::test
