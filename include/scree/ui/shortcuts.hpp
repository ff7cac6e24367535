#pragma once

#include <array>
#include <string>
#include <string_view>

#include "scree/base/text.hpp"

namespace scree::ui {

enum class Command {
  PreviousPreset,
  NextPreset,
  Dice,
  FindView,
  ToggleTour,
  Variations,
  Timeline,
  Steps,
  Edit,
  NextView,
  Bare,
  Pause,
  GiveKeys,
  TogglePanel,
  FullScreen,
  Screenshot,
  ShowSource,
  CopySource,
  Paste,
  Open,
  Save,
  SaveAs,
  Undo,
  Redo,
  Help,
  Escape,
  Quit,
  CancelExport,
  RunAnyway,
  OpenSea
};

struct Shortcut {
  Command command;
  std::string_view keys;  ///< as "Ctrl+Shift+S", with ", " between alternatives
  std::string_view does;
};

/// Serves the keyboard, the tooltips and the list in the help.
constexpr auto kShortcuts = std::to_array<Shortcut>({
    {Command::PreviousPreset, "Left", "Previous preset"},
    {Command::NextPreset, "Right", "Next preset"},
    {Command::Dice, "R", "Another seed"},
    {Command::FindView, "N", "The next good view in the vista"},
    {Command::Variations, "G", "A grid of variations"},
    {Command::Timeline, "T", "The timeline"},
    {Command::Steps, "L", "How it works, layer by layer"},
    {Command::Edit, "E", "Edit the land or the shader, or close the editor"},
    {Command::NextView, "V", "Map, orbit or vista"},
    {Command::Bare, "B", "Hold to see the land without its filters"},
    {Command::Pause, "Space", "Pause or play"},
    {Command::GiveKeys, "K", "Give the keys to a shader that reads them, until Esc"},
    {Command::TogglePanel, "Tab, H", "Hide or show the panel"},
    {Command::FullScreen, "F, F11", "Full screen"},
    {Command::Screenshot, "S, F12", "Save a screenshot"},
    {Command::ShowSource, "U", "View the source"},
    {Command::CopySource, "Ctrl+C", "Copy the source"},
    {Command::Paste, "Ctrl+V", "Open the shader, scene or palette on the clipboard"},
    {Command::Open, "Ctrl+O", "Open a scene, shader or heightmap"},
    {Command::Save, "Ctrl+S", "Save the scene, or the text in the editor"},
    {Command::SaveAs, "Ctrl+Shift+S", "Save the scene as"},
    {Command::Undo, "Ctrl+Z", "Undo"},
    {Command::Redo, "Ctrl+Y, Ctrl+Shift+Z", "Redo"},
    {Command::Help, "F1, ?", "Shortcuts"},
    {Command::Escape, "Esc", "Close a dialog or the messages"},
    {Command::Quit, "Ctrl+Q", "Quit"},
});

/// Text that names keys, as this system's keyboard has them.
inline std::string withOwnKeys(std::string_view text) {
#ifdef __APPLE__
  return replaceAll(std::string(text), "Ctrl+", "Cmd+");
#else
  return std::string(text);
#endif
}

/// "Undo (Ctrl+Z)".
inline std::string hintFor(Command command) {
  for (const Shortcut& shortcut : kShortcuts) {
    if (shortcut.command == command)
      return std::string(shortcut.does) + " (" + withOwnKeys(shortcut.keys) + ")";
  }
  return "";
}

}  // namespace scree::ui
