#include "scree/ui/state.hpp"
#include "scree/ui/theme.hpp"
#include "scree/ui/widget_list.hpp"
#include "ui/desktop.hpp"

namespace scree::test {

namespace {

/// The panels in a context of Dear ImGui's, which lays them out with no window.
struct Panels : Sandbox {
  Panels() {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    status.settled = std::make_shared<const Scene>(scene);
    status.isSceneOrImage = [](const Path& /*file*/) { return true; };
    status.profile.heights = {0, 1, 0.5};
  }
  ~Panels() { ImGui::DestroyContext(); }
  Panels(const Panels&) = delete;
  Panels& operator=(const Panels&) = delete;

  static void setScale(float scale) {
    ui::applyTheme(scale, 1);
    unsigned char* pixels = nullptr;
    Size size(0);
    ImGui::GetIO().Fonts->GetTexDataAsAlpha8(&pixels, &size.x, &size.y);
  }

  void layOut(ui::State& state, Size size) {
    ImGui::GetIO().DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
    status.pixels = size;
    ImGui::NewFrame();
    ui::layOut({scene, library, status, state});
    ImGui::Render();
  }

  static bool canClick(const std::string& name, Size window) {
    return std::ranges::any_of(ui::shownWidgets(), [&](const ui::Widget& widget) {
      const Size middle(Size(widget.low.x + widget.high.x, widget.low.y + widget.high.y) / 2);
      return widget.name == name && Rect{Size(0), window}.contains({middle, middle + 1});
    });
  }

  Scene scene = with(sceneOf("gully --key sun@0=0.1 --key sun@3=1"),
                     shaderOf("vec3 effect(vec2 uv) { return image(uv); }"));
  Library library;
  ui::Status status;
};

/// A sheet or a dialog: the name of a widget that leads out of it, and how it is opened.
using Opening = std::pair<std::string, std::function<void(ui::State&)>>;

std::vector<Opening> openings() {
  using ui::State;
  const std::string hide = ui::hintFor(ui::Command::TogglePanel);
  const std::string close = "Close (Esc)";
  std::vector<Opening> all = {
      {ui::hintFor(ui::Command::Timeline), [](State& state) { state.timeline = true; }},
      {ui::hintFor(ui::Command::Steps),
       [](State& state) {
         state.section = Section{0, {0, 0}, {1, 1}};
       }},
      {"Back to the panel",
       [](State& state) {
         state.editor.shader = "own.glsl";
         state.editor.drafts = {{{"own.glsl"}, "", ui::TextBuffer("text"), "rival"}};
         state.editor.finding = true;
         state.editor.drawer = ui::EditorState::Drawer::Sliders;
       }},
      {"Dismiss (Esc)", [](State& state) { state.notify(ui::Notice::Tone::Lasting, "A note"); }},
      {close, [](State& state) { state.help = true; }},
      {close, [](State& state) { state.variations.open = true; }},
      {close, [](State& state) { state.source.open = true; }},
      {close, [](State& state) { state.quitting = true; }},
      {close, [](State& state) { state.question = "A question"; }},
      {close,
       [](State& state) {
         state.options.options.resize(30, {"Go", "", ui::Command::Help});
       }},
      {close, [](State& state) {
         state.pick(ui::FilePicker::Purpose::Open, homeFolder());
         state.picker.answer.emplace();
       }}};
  for (const ui::Tab tab : {ui::Tab::Land, ui::Tab::Effects, ui::Tab::Paint})
    all.emplace_back(hide, [tab](State& state) { state.tab = tab; });
  using What = ui::ExportForm::What;
  for (const What what : {What::Picture, What::Video, What::Terrain}) {
    all.emplace_back(hide, [what](State& state) {
      state.tab = ui::Tab::Export;
      state.form.what = what;
    });
  }
  return all;
}

}  // namespace

TEST_CASE_METHOD(Panels, "Each sheet and dialog is laid out at any size, with a way out in sight") {
  const float scale = GENERATE(1.F, 2.F);
  setScale(scale);
  RandomEdits random(1);
  for (const auto& [wayOut, open] : openings()) {
    ui::State state;
    layOut(state, {1280, 720});  // which closes the dialog before
    open(state);
    for (int width = 200; width < 1400; width += 1 + random.below(width / 8)) {
      const Size size(width, width == 200 ? 150 : 150 + random.below(1 + random.below(700)));
      for (int frame = 0; frame < 3; ++frame) layOut(state, size);
      INFO(wayOut << " at " << size.x << " x " << size.y << ", scale " << scale);
      if (glm::all(glm::greaterThanEqual(glm::vec2(size) / scale, glm::vec2(200, 150))))
        CHECK(canClick(wayOut, size));
    }
  }
}

TEST_CASE_METHOD(Desktop, "The window answers at any size, with each sheet and dialog open") {
  launch("strata --post none --filter none --set drift=0");
  for (const char* key : {"t", "l", "g", "u", "F1", "e"}) {
    press(key);
    for (const Size size : {Size(530, 720), Size(1280, 150), Size(200, 150)}) {
      send(fmt::format("windowsize {} {} {}", window, size.x, size.y));
      CHECK(eventually([&] { return find("stage").size() == size; }));
    }
    press("Escape");
  }
  CHECK(quit() == 0);
}

}  // namespace scree::test
