#include <csignal>

#include "scree/export/export_queue.hpp"
#include "support/support.hpp"

namespace scree::test {

namespace fs = std::filesystem;

TEST_CASE_METHOD(Sandbox, "Two windows that export under one name both keep their files") {
  using Request = ExportQueue::AnyRequest;
  const auto [request, made] = GENERATE(table<Request, Words>({
      {PictureRequest{"a.png", kSmall}, {"a-2.png", "a.png"}},
      {PictureRequest{.output = "a.jpg", .size = kSmall, .duration = 1, .fps = 2},
       {"a-2_0000.jpg", "a-2_0001.jpg", "a_0000.jpg", "a_0001.jpg"}},
      {TerrainRequest{.output = "a.r16", .size = Size(9)},
       {"a-2.json", "a-2.r16", "a.json", "a.r16"}},
  }));
  ExportQueue slow(gpu());
  ExportQueue quick(gpu());
  slow.add(preset("warp"), request);
  REQUIRE_FALSE(slow.advance(0));
  quick.add(preset("dunes"), request);
  while (quick.busy()) quick.advance(0);
  const std::string first = contents(made.back());
  std::optional<Progress> outcome;
  while (!outcome) outcome = slow.advance(0);
  CHECK(filesIn(".") == made);
  CHECK((contents(made.back()) == first));
  CHECK_THAT(outcome->report, has("Saved a-2"));
  if (fs::exists("a-2.json")) CHECK_THAT(contents("a-2.json"), has("a-2.r16"));
}

TEST_CASE_METHOD(Sandbox, "One read-only file of a set leaves all of the set as it was") {
  const auto [command, first, locked] = GENERATE(table<std::string, std::string, std::string>({
      {"render strata --size 16x16 --duration 1 --fps 2", "a_0000.png", "a_0001.png"},
      {"export gully --size 9 --tiles 2", "a_x0_y0.png", "a_x1_y1.png"},
  }));
  put(first, "old");
  fs::permissions(put(locked, "old"), fs::perms::owner_read);
  const Outcome outcome = runScree(command + " -o a.png");
  CHECK(outcome.code == 1);
  CHECK_THAT(outcome.errors, has(locked + ": it is read-only"));
  CHECK(contents(first) == "old");
  CHECK(filesIn(".") == Words{first, locked});
}

TEST_CASE_METHOD(Sandbox, "A pipe is sent the bytes that a file would get, and stays a pipe") {
  const auto [command, extension] = GENERATE(table<std::string, std::string>({
      {"source gully", ".html"},
      {"render strata --size 400x400", ".png"},
      {"export gully --size 200", ".tif"},
  }));
  outputOf({"mkfifo", "pipe" + extension});
  Process reader({"cat", "pipe" + extension});
  screeOutput(command + " -o pipe" + extension);
  REQUIRE(fs::is_fifo("pipe" + extension));
  screeOutput(command + " -o file" + extension);
  CHECK((reader.wait().out == contents("file" + extension)));
}

TEST_CASE_METHOD(Sandbox, "A pipe whose reader leaves is a failure") {
  outputOf({"mkfifo", "pipe.r16"});
  const Process reader({"head", "-c", "1", "pipe.r16"});
  const Outcome outcome = runScree("export gully --size 400 -o pipe.r16");
  CHECK(outcome.code == 1);
  CHECK_THAT(outcome.errors, has("cannot write pipe.r16"));
  CHECK(filesIn(".") == Words{"pipe.r16"});
}

TEST_CASE_METHOD(Sandbox, "Ctrl+C ends the wait for a pipe's reader") {
  outputOf({"mkfifo", "pipe.frag"});
  fs::create_directory("scratch");
  Words words = screeWith("source gully -o pipe.frag");
  words.insert(words.begin(), {"env", "TMPDIR=scratch"});
  Process scree(words);
  REQUIRE(eventually([] { return !filesIn("scratch").empty(); }));
  CHECK(scree.stop(SIGINT).code == 1);
  CHECK(filesIn("scratch").empty());
}

}  // namespace scree::test
