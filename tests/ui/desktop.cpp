#include "ui/desktop.hpp"

namespace scree::test {

Desktop::Desktop() {
  for (const char* program : {"Xvfb", "xdotool", "xclip", "ffmpeg"}) need(program);
  // With room for the frame that Wine gives a window.
  server_.emplace(split("Xvfb -displayfd 1 -screen 0 1320x780x24 -nolisten tcp -noreset", ' '));
  REQUIRE(eventually([&] { return server_->outSoFar().ends_with('\n'); }));
  setenv("DISPLAY", fmt::format(":{}", trim(server_->outSoFar())).c_str(), 1);
  setenv("SCREE_TRACE_UI", "1", 1);
}

Desktop::~Desktop() {
  viewer.reset();
  hiddenViewer_.reset();
  server_->stop(SIGTERM);
}

void Desktop::start(const std::string& arguments) {
  viewer = std::make_unique<Process>(screeWith(arguments));
  REQUIRE(eventually([&] { return !trace().is_null(); }));
  focus(".Scree");
}

void Desktop::launch(const std::string& arguments) {
  start(arguments);
  settle();
}

void Desktop::switchViewer() {
  if (viewer->id() != 0) xdotool("windowunmap --sync " + window);
  std::swap(viewer, hiddenViewer_);
  std::swap(window, hiddenWindow_);
  if (viewer) xdotool(fmt::format("windowmap --sync {0} windowfocus --sync {0}", window));
}

int Desktop::quit() const {
  xdotool("key ctrl+q");
  return viewer->wait().code;
}

void Desktop::focus(const std::string& title) {
  REQUIRE(eventually([&] {
    window = trim(Process({"xdotool", "search", "--onlyvisible", "--name", title}).wait().out);
    return !window.empty();
  }));
  xdotool(fmt::format("windowmove {0} 0 0 windowfocus --sync {0}", window));
}

std::string Desktop::title() const {
  return std::string(trim(xdotool("getwindowname " + window)));
}

std::string Desktop::xdotool(const std::string& words) {
  return outputOf(split("xdotool " + words, ' '));
}

Json Desktop::trace() const {
  const std::string out = viewer->outSoFar();
  const size_t end = out.rfind("}\n");
  if (end == std::string::npos) return {};
  const size_t start = out.rfind("{\"markers\"", end);
  return Json::parse(out.substr(start, end + 1 - start));
}

void Desktop::sync() const {
  // Events arrive in order, so a key that does nothing marks the end of those before it.
  const int before = trace()["markers"];
  xdotool("key F8");
  REQUIRE(eventually([&] { return trace()["markers"] > before; }));
}

void Desktop::settle() const {
  sync();
  REQUIRE(eventually([&] { return trace()["resting"] == true; }));
}

std::optional<Rect> Desktop::boxOf(const std::string& widget, const std::string& after) const {
  const Json widgets = trace()["widgets"];
  bool passed = after.empty();
  for (const Json& each : widgets) {
    if (passed && each[0] == widget)
      return Rect{{each[1].get<int>(), each[2].get<int>()},
                  {each[3].get<int>(), each[4].get<int>()}};
    passed = passed || each[0] == after;
  }
  return std::nullopt;
}

bool Desktop::shows(const std::string& widget) const {
  return boxOf(widget, "").has_value();
}

Rect Desktop::find(const std::string& widget, const std::string& after) const {
  std::optional<Rect> box;
  const bool found = eventually([&] { return (box = boxOf(widget, after)).has_value(); });
  INFO("'" << widget << "' in " << trace().dump());
  REQUIRE(found);
  return box.value_or(Rect());
}

Rect Desktop::findAtRest(const std::string& widget, const std::string& after) const {
  // A dialog or a sheet takes two frames to find its size, and its widgets move meanwhile.
  Rect box;
  REQUIRE(eventually([&] {
    box = find(widget, after);
    sync();
    sync();
    return find(widget, after).low == box.low;
  }));
  return box;
}

glm::ivec2 Desktop::placeIn(const std::string& widget, glm::dvec2 share) const {
  const Rect box = findAtRest(widget, "");
  return box.low + glm::ivec2(share * glm::dvec2(box.size()));
}

void Desktop::send(const std::string& words) const {
  xdotool(words);
  sync();
}

void Desktop::type(const std::string& text) const {
  outputOf({"xdotool", "type", "--delay", "2", text});
  sync();
}

void Desktop::moveTo(glm::ivec2 place) const {
  send(fmt::format("mousemove {} {}", place.x, place.y));
}

void Desktop::drag(const std::vector<glm::ivec2>& path) const {
  for (const glm::ivec2& place : path) {
    moveTo(place);
    if (&place == path.data()) send("mousedown 1");
  }
  send("mouseup 1");
}

void Desktop::pointAt(const std::string& widget, const std::string& after) const {
  const Rect box = findAtRest(widget, after);
  moveTo(box.low + box.size() / 2);
}

void Desktop::click(const std::string& widget, const std::string& after) const {
  pointAt(widget, after);
  send("mousedown 1");
  send("mouseup 1");
}

int Desktop::quitBy(const std::string& widget) const {
  pointAt(widget, "");
  send("mousedown 1");
  xdotool("mouseup 1");
  return viewer->wait().code;
}

void Desktop::enter(const std::string& widget, const std::string& text) const {
  click(widget + " value");
  type(text);
  press("Return");
}

Picture Desktop::screen() {
  outputOf(split(fmt::format("ffmpeg -v error -y -f x11grab -draw_mouse 0 -s 1280x720 -i {} "
                             "-frames:v 1 ../screen.png",
                             environment("DISPLAY")),
                 ' '));
  return readPicture("../screen.png");
}

bool Desktop::saves(const std::function<bool(const Scene&)>& condition) {
  const Path file = stateFolder() / "autosave.scree";
  return eventually(
      [&] { return std::filesystem::exists(file) && condition(sceneIn(contents(file))); });
}

}  // namespace scree::test
