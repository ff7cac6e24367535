#include "scree/viewer/gui.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include "scree/base/text.hpp"
#include "scree/base/work.hpp"
#include "scree/ui/theme.hpp"
#include "scree/viewer/shader_keys.hpp"

namespace scree {
namespace {

constexpr int kCommandKeys = GLFW_MOD_CONTROL | GLFW_MOD_SUPER;  // Ctrl, or Cmd on a Mac
constexpr int kMarkerKey = GLFW_KEY_F8;

Gui& guiOf(GLFWwindow* window) {
  return *static_cast<Gui*>(glfwGetWindowUserPointer(window));
}

/// As the table of shortcuts writes it. Letters follow the keyboard's layout.
std::string keyName(int key, int scancode, int mods) {
  static const std::map<int, std::string> kNames = {{GLFW_KEY_LEFT, "Left"},
                                                    {GLFW_KEY_RIGHT, "Right"},
                                                    {GLFW_KEY_SPACE, "Space"},
                                                    {GLFW_KEY_TAB, "Tab"},
                                                    {GLFW_KEY_ESCAPE, "Esc"},
                                                    {GLFW_KEY_F1, "F1"},
                                                    {GLFW_KEY_F11, "F11"},
                                                    {GLFW_KEY_F12, "F12"},
                                                    {GLFW_KEY_F3, "F3"},
                                                    {GLFW_KEY_UP, "Up"},
                                                    {GLFW_KEY_DOWN, "Down"},
                                                    {GLFW_KEY_HOME, "Home"},
                                                    {GLFW_KEY_END, "End"},
                                                    {GLFW_KEY_PAGE_UP, "PageUp"},
                                                    {GLFW_KEY_PAGE_DOWN, "PageDown"},
                                                    {GLFW_KEY_BACKSPACE, "Backspace"},
                                                    {GLFW_KEY_DELETE, "Delete"},
                                                    {GLFW_KEY_ENTER, "Enter"},
                                                    {GLFW_KEY_KP_ENTER, "Enter"}};
  const char* printed = glfwGetKeyName(key, scancode);
  std::string name = kNames.contains(key) ? kNames.at(key) : printed != nullptr ? printed : "";
  // A layout in another alphabet still has the Latin letters at their usual places.
  if (name.size() > 1 && key >= GLFW_KEY_A && key <= GLFW_KEY_Z)
    name = static_cast<char>(std::tolower(key));
  if ((mods & GLFW_MOD_SHIFT) != 0) name = "Shift+" + name;
  if ((mods & GLFW_MOD_ALT) != 0) name = "Alt+" + name;
  return (mods & kCommandKeys) != 0 ? "Ctrl+" + name : name;
}

/// By their places on the keyboard, whatever its layout: right, ahead and up.
const std::map<int, glm::dvec3>& walkingKeys() {
  static const std::map<int, glm::dvec3> kKeys = {
      {GLFW_KEY_W, {0, 1, 0}}, {GLFW_KEY_A, {-1, 0, 0}}, {GLFW_KEY_S, {0, -1, 0}},
      {GLFW_KEY_D, {1, 0, 0}}, {GLFW_KEY_E, {0, 0, 1}},  {GLFW_KEY_Q, {0, 0, -1}}};
  return kKeys;
}

bool holdsAButton(GLFWwindow* window) {
  return std::ranges::any_of(
      std::array{GLFW_MOUSE_BUTTON_LEFT, GLFW_MOUSE_BUTTON_RIGHT, GLFW_MOUSE_BUTTON_MIDDLE},
      [&](int button) { return glfwGetMouseButton(window, button) == GLFW_PRESS; });
}

std::optional<ui::Command> commandFor(const std::string& name) {
  for (const ui::Shortcut& shortcut : ui::kShortcuts) {
    for (const std::string& keys : split(shortcut.keys, ',')) {
      if (sameName(keys, name)) return shortcut.command;
    }
  }
  return std::nullopt;
}

}  // namespace

Gui::Gui(Window& window) : window_(window) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().ConfigInputTextCursorBlink = false;  // or an idle window would have to redraw
  glfwSetWindowUserPointer(window.handle(), this);
  listen();
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

void Gui::listen() {
  GLFWwindow* handle = window_.handle();
  const auto stir = [](GLFWwindow* window, auto...) { guiOf(window).wake(); };
  glfwSetCursorPosCallback(handle, stir);
  glfwSetCursorEnterCallback(handle, stir);
  glfwSetMouseButtonCallback(handle, stir);
  glfwSetWindowFocusCallback(handle, stir);
  glfwSetWindowRefreshCallback(handle, stir);
  glfwSetWindowIconifyCallback(handle, stir);
  glfwSetFramebufferSizeCallback(handle, stir);
  glfwSetWindowContentScaleCallback(handle, stir);
  glfwSetScrollCallback(handle, [](GLFWwindow* window, double, double) {
    guiOf(window).wheelAt_ = clockSeconds();
    guiOf(window).wake();
  });
  glfwSetDropCallback(handle, [](GLFWwindow* window, int count, const char** paths) {
    guiOf(window).drops_.assign(paths, paths + count);
    guiOf(window).wake();
  });
  // ImGui passes events on to the callbacks above. Keys take the other way, through a queue.
  ImGui_ImplGlfw_InitForOpenGL(handle, true);
  glfwSetKeyCallback(handle, [](GLFWwindow* window, int key, int scancode, int action, int mods) {
    const bool walks = action != GLFW_RELEASE && (mods & kCommandKeys) == 0 &&
                       walkingKeys().contains(key) && holdsAButton(window) &&
                       !guiOf(window).keysAreLent_;
    if (!walks) guiOf(window).keys_.push_back({key, scancode, action, mods});
  });
  glfwSetCharCallback(handle, [](GLFWwindow* window, unsigned character) {
    // In a drag, letters walk through the vista, and must not reach the editor.
    if (!holdsAButton(window)) guiOf(window).keys_.push_back({0, 0, 0, 0, character});
  });
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

void Gui::waitForEvents(double seconds) {
  seconds > 0 ? glfwWaitEventsTimeout(seconds) : glfwPollEvents();
}

void Gui::wake() {
  framesOwed_ = 3;
  eventAt_ = clockSeconds();
}

bool Gui::wantsFrame() const {
  constexpr double kTooltipSeconds = 0.8;
  const bool tooltipMayOpen =
      frameAt_ < eventAt_ + kTooltipSeconds && clockSeconds() > frameAt_ + 0.1;
  return framesOwed_ > 0 || !keys_.empty() || tooltipMayOpen || ImGui::IsAnyMouseDown();
}

bool Gui::inGesture() const {
  return ImGui::IsAnyMouseDown() || clockSeconds() < wheelAt_ + 0.4;
}

glm::dvec3 Gui::walk() const {
  glm::dvec3 sum(0);
  for (const auto& [key, way] : walkingKeys()) {
    if (glfwGetKey(window_.handle(), key) == GLFW_PRESS) sum += way;
  }
  return sum;
}

bool Gui::takeClosing() {
  const bool closing = glfwWindowShouldClose(window_.handle()) != 0;
  glfwSetWindowShouldClose(window_.handle(), GLFW_FALSE);
  return closing;
}

void Gui::setTitle(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_.handle(), title.c_str());
}

void Gui::followDensity() {
  if (window_.density() == density_) return;
  density_ = window_.density();
  int width = 1;
  glfwGetWindowSize(window_.handle(), &width, nullptr);
  // Some systems measure windows in points, and others in pixels.
  const float pixels =
      static_cast<float>(window_.pixels().x) / static_cast<float>(std::max(width, 1));
  ui::applyTheme(static_cast<float>(density_) / pixels, pixels);
  ui::reloadFontTexture(ImGui_ImplOpenGL3_DestroyDeviceObjects,
                        ImGui_ImplOpenGL3_CreateDeviceObjects);
}

void Gui::takeKey(const Key& event, std::vector<ui::Command>& commands) {
  const bool typing = ImGui::GetIO().WantTextInput;
  if (event.character != 0) {
    if (event.character == '?' && !typing) commands.push_back(ui::Command::Help);
    return ImGui_ImplGlfw_CharCallback(window_.handle(), event.character);
  }
  if (event.key != GLFW_KEY_TAB || typing || event.action == GLFW_RELEASE) {
    ImGui_ImplGlfw_KeyCallback(window_.handle(), event.key, event.scancode, event.action,
                               event.mods);
  }
  if (event.action == GLFW_RELEASE && event.key == bareKey_) bareKey_ = 0;
  const auto command = commandFor(keyName(event.key, event.scancode, event.mods));
  if (!command || event.action == GLFW_RELEASE) return;
  const bool repeats = *command == ui::Command::Undo || *command == ui::Command::Redo;
  const bool interrupts = *command == ui::Command::Escape || *command == ui::Command::Quit;
  if ((event.action == GLFW_REPEAT && !repeats) || (typing && !interrupts)) return;
  if (*command == ui::Command::Bare) bareKey_ = event.key;
  commands.push_back(*command);
}

void Gui::noteTaken(const Key& event) {
  if (event.action == GLFW_RELEASE && event.key == kMarkerKey) ++markers_;
  wake();
}

bool Gui::lendKey(const Key& event, Keyboard* shaders, std::vector<ui::Keystroke>* editors) {
  if (ImGui::GetIO().WantTextInput) return false;
  const bool down = event.action != GLFW_RELEASE;
  if (editors == nullptr) {
    if (shaders == nullptr || event.key == GLFW_KEY_ESCAPE) return false;
    if (event.character == 0) noteKey(*shaders, event.key, event.scancode, down);
    return true;
  }
  if (event.character != 0) {
    const std::array<ImWchar, 2> letter = {static_cast<ImWchar>(event.character), 0};
    std::array<char, 8> bytes{};
    ImTextStrToUtf8(bytes.data(), bytes.size(), letter.data(), nullptr);
    editors->push_back({"", bytes.data()});
    return true;
  }
  const std::string name = keyName(event.key, event.scancode, event.mods);
  if (!down || event.key >= GLFW_KEY_LEFT_SHIFT || name == "Ctrl+q" || name.starts_with("F1"))
    return false;
  if (!name.empty()) editors->push_back({name});
  return true;
}

std::vector<ui::Command> Gui::beginFrame(Keyboard* shaders, std::vector<ui::Keystroke>* editors) {
  keysAreLent_ = shaders != nullptr;
  framesOwed_ = std::max(framesOwed_ - 1, 0);
  frameAt_ = clockSeconds();
  // Older ImGui sees only each frame's last state, and would miss a quick Enter. So a key that
  // is not plain text gets a frame of its own.
  std::vector<ui::Command> commands;
  for (bool first = true; !keys_.empty() && commands.empty(); first = false) {
    const Key event = keys_.front();
    if (lendKey(event, shaders, editors)) {
      keys_.pop_front();
      noteTaken(event);
      continue;
    }
    const bool alone = event.action != GLFW_RELEASE &&
                       (event.key >= GLFW_KEY_ESCAPE || (event.mods & kCommandKeys) != 0);
    if (alone && !first) break;
    keys_.pop_front();
    takeKey(event, commands);
    // A shortcut's own letter must not be typed into what it opens.
    if (!commands.empty() && event.character == 0 && !keys_.empty() && keys_.front().character != 0)
      keys_.pop_front();
    noteTaken(event);
    if (alone) break;
  }
  followDensity();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
  if (std::ranges::count(commands, ui::Command::Escape) > 0) ImGui::ClosePopupsExceptModals();
  return commands;
}

void Gui::endFrame() {
  ImGui::Render();
}

void Gui::present() {
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glfwSwapBuffers(window_.handle());
}

}  // namespace scree
