#pragma once

#include <optional>

#include "scree/shader/shader_part.hpp"
#include "scree/ui/text_buffer.hpp"

namespace scree::ui {

/// A key's name, such as "Ctrl+Left", or else the text that was typed.
struct Keystroke {
  std::string key;
  std::string text = {};
};

/// One text in the editor.
struct Draft {
  ShaderPart part;
  std::string saved;  ///< what its file held when that was last read or written
  TextBuffer buffer;
  std::optional<std::string> rival = {};  ///< what another program has saved over unsaved work

  bool changed() const { return buffer.text() != saved; }
};

struct EditorState {
  enum class Drawer { Closed, Sliders, Library };

  Path shader;                ///< the file that the edited layer was loaded from
  std::vector<Draft> drafts;  ///< it is open while there are any
  int current = 0;
  bool hasKeys = false;
  std::vector<Keystroke> keystrokes;
  bool showsCursor = false;  ///< scroll to it in the next frame

  bool finding = false;
  bool focusesFind = false;
  std::string sought;
  Drawer drawer = Drawer::Closed;
  std::string lookedUp;

  bool open() const { return !drafts.empty(); }
  Draft& draft() { return drafts.at(current); }
};

}  // namespace scree::ui
