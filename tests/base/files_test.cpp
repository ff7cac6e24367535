#include <future>

#include "support/support.hpp"

namespace scree::test {

TEST_CASE_METHOD(Sandbox, "An unfinished write leaves the old file whole, and nothing else") {
  put("a.txt", "old");
  PendingFile("a.txt").write("half of the ne");
  CHECK(contents("a.txt") == "old");
  CHECK(filesIn(".") == Words{"a.txt"});
}

TEST_CASE_METHOD(Sandbox, "A write goes through a link and keeps the permissions") {
  namespace fs = std::filesystem;
  fs::permissions(put("real.txt", "old"), fs::perms::owner_all);
  fs::create_symlink("real.txt", "link.txt");
  writeFile("link.txt", "new");
  CHECK(contents("real.txt") == "new");
  CHECK(fs::status("real.txt").permissions() == fs::perms::owner_all);
}

TEST_CASE_METHOD(Sandbox, "A taken name gets a number") {
  put("a.png", "");
  put("a-2.png", "");
  CHECK(unusedPath("a.png") == "a-3.png");
  CHECK(unusedPath("b.png") == "b.png");
}

TEST_CASE_METHOD(Sandbox, "A write through a dangling link makes its target, and keeps the link") {
  namespace fs = std::filesystem;
  fs::create_directory("in");
  fs::create_symlink("real.txt", "in/link.txt");
  fs::create_symlink("in/link.txt", "link.txt");
  CHECK(writeNewFile("link.txt", "other") == "link-2.txt");
  writeFile("link.txt", "new");
  CHECK(fs::is_symlink("link.txt"));
  CHECK(contents("in/real.txt") == "new");
  fs::create_symlink("circle", "circle");
  CHECK_THROWS_WITH(writeFile("circle", ""), has("cannot write circle"));
}

TEST_CASE_METHOD(Sandbox, "A read-only file is refused, even if it became so during the write") {
  PendingFile late(put("a.txt", "old"));
  std::filesystem::permissions("a.txt", std::filesystem::perms::owner_read);
  CHECK_THROWS_WITH(late.commit(), "cannot write a.txt: it is read-only");
  CHECK_THROWS_WITH(PendingFile("a.txt"), "cannot write a.txt: it is read-only");
  CHECK(contents("a.txt") == "old");
}

TEST_CASE_METHOD(Sandbox, "New files written at once each get a name of their own") {
  std::vector<std::future<Path>> writes(16);
  for (size_t i = 0; i < writes.size(); ++i)
    writes[i] =
        std::async(std::launch::async, [i] { return writeNewFile("a.txt", std::to_string(i)); });
  for (size_t i = 0; i < writes.size(); ++i) CHECK(contents(writes[i].get()) == std::to_string(i));
  CHECK(filesIn(".").size() == writes.size());
}

TEST_CASE_METHOD(Sandbox, "Pending files can be removed from another thread") {
  const PendingFile pending(put("a.txt", "old"));
  REQUIRE(filesIn(".").size() == 2);
  std::async(std::launch::async, removePendingFiles).get();
  CHECK(filesIn(".") == Words{"a.txt"});
}

TEST_CASE_METHOD(Sandbox, "UTF-16 text is refused by name") {
  put("wide.frag", std::string_view("\xFF\xFEv\0o\0i\0d\0", 10));
  CHECK_THROWS_WITH(loadShader("wide.frag"), has("wide.frag") && has("UTF-16"));
}

TEST_CASE("Tiles cover a rectangle exactly once") {
  RandomEdits random(3);
  for (int i = 0; i < 200; ++i) {
    const Rect whole = Rect::ofSize({1 + random.below(90), 1 + random.below(90)}).moved({-7, 4});
    const Size largest(1 + random.below(40), 1 + random.below(40));
    Rect joined;
    int64_t area = 0;
    for (const Rect& tile : tilesOf(whole, largest)) {
      REQUIRE(Rect::ofSize(largest).contains(Rect::ofSize(tile.size())));
      joined = joined.joined(tile);
      area += tile.area();
    }
    REQUIRE(joined == whole);
    REQUIRE(area == whole.area());
  }
}

TEST_CASE("Sizes are read as people type them") {
  for (const char* text : {"640x360", "640X360", " 640 x 360 ", "640×360"}) {
    CHECK(parseSize(text, 1, 999) == Size(640, 360));
  }
  CHECK(parseSize("513", 1, 999) == Size(513));
  for (const char* text : {"0x5", "1000x5", "5.5x5", "5x", "wide", "1e30"}) {
    CHECK_THROWS_AS(parseSize(text, 1, 999), UsageError);
  }
}

}  // namespace scree::test
