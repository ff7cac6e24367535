#include "scree/viewer/shader_keys.hpp"

#include <cctype>

#include <GLFW/glfw3.h>

namespace scree {
namespace {

/// As a browser's `keyCode`; 0 for a key that has none.
int browserCode(int key, int scancode) {
  static const std::map<int, int> kCodes = {
      {GLFW_KEY_BACKSPACE, 8},      {GLFW_KEY_TAB, 9},
      {GLFW_KEY_ENTER, 13},         {GLFW_KEY_KP_ENTER, 13},
      {GLFW_KEY_LEFT_SHIFT, 16},    {GLFW_KEY_RIGHT_SHIFT, 16},
      {GLFW_KEY_LEFT_CONTROL, 17},  {GLFW_KEY_RIGHT_CONTROL, 17},
      {GLFW_KEY_LEFT_ALT, 18},      {GLFW_KEY_RIGHT_ALT, 18},
      {GLFW_KEY_CAPS_LOCK, 20},     {GLFW_KEY_SPACE, 32},
      {GLFW_KEY_PAGE_UP, 33},       {GLFW_KEY_PAGE_DOWN, 34},
      {GLFW_KEY_END, 35},           {GLFW_KEY_HOME, 36},
      {GLFW_KEY_LEFT, 37},          {GLFW_KEY_UP, 38},
      {GLFW_KEY_RIGHT, 39},         {GLFW_KEY_DOWN, 40},
      {GLFW_KEY_INSERT, 45},        {GLFW_KEY_DELETE, 46},
      {GLFW_KEY_KP_MULTIPLY, 106},  {GLFW_KEY_KP_ADD, 107},
      {GLFW_KEY_KP_SUBTRACT, 109},  {GLFW_KEY_KP_DIVIDE, 111},
      {GLFW_KEY_SEMICOLON, 186},    {GLFW_KEY_EQUAL, 187},
      {GLFW_KEY_COMMA, 188},        {GLFW_KEY_MINUS, 189},
      {GLFW_KEY_PERIOD, 190},       {GLFW_KEY_SLASH, 191},
      {GLFW_KEY_GRAVE_ACCENT, 192}, {GLFW_KEY_LEFT_BRACKET, 219},
      {GLFW_KEY_BACKSLASH, 220},    {GLFW_KEY_RIGHT_BRACKET, 221},
      {GLFW_KEY_APOSTROPHE, 222}};
  constexpr int kKeypad0 = 96;
  constexpr int kF1 = 112;
  const char* printed = glfwGetKeyName(key, scancode);  // letters follow the keyboard's layout
  if (printed != nullptr && printed[0] >= 'a' && printed[0] <= 'z') return std::toupper(printed[0]);
  if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) return kKeypad0 + key - GLFW_KEY_KP_0;
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return kF1 + key - GLFW_KEY_F1;
  if (kCodes.contains(key)) return kCodes.at(key);
  return key >= GLFW_KEY_0 && key <= GLFW_KEY_Z ? key : 0;
}

}  // namespace

void noteKey(Keyboard& keyboard, int key, int scancode, bool down) {
  const int code = browserCode(key, scancode);
  if (code == 0 || keyboard.held[code] == down) return;
  keyboard.held[code] = down;
  (down ? keyboard.pressed : keyboard.released).set(code);
  if (down) keyboard.toggled.flip(code);
}

void forgetSeen(Pointer& pointer, const Pointer& seen) {
  pointer.keyboard.pressed &= ~seen.keyboard.pressed;
  pointer.keyboard.released &= ~seen.keyboard.released;
  if (seen.drag.w > 0) pointer.drag.w = -std::abs(pointer.drag.w);
}

}  // namespace scree
