#include <algorithm>
#include <array>

#include "parts.hpp"
#include "scree/base/files.hpp"
#include "scree/base/text.hpp"

namespace scree::ui {
namespace {

using Entry = std::filesystem::directory_entry;
using Purpose = FilePicker::Purpose;

bool isFolder(const Path& path) {
  std::error_code unreachable;
  return std::filesystem::is_directory(path, unreachable);
}

bool isShaderFile(const Path& path) {
  constexpr std::array kShaderExtensions = {".frag", ".glsl", ".fs", ".fsh", ".txt"};
  return std::ranges::count(kShaderExtensions, extensionOf(path)) > 0;
}

std::vector<Entry> entriesOf(const Ui& ui) {
  const FilePicker& picker = ui.state.picker;
  std::vector<Entry> entries;
  std::error_code unreadable;
  for (const Entry& entry : std::filesystem::directory_iterator(picker.folder, unreadable)) {
    const bool wanted = picker.purpose == Purpose::Open
                            ? ui.status.isSceneOrImage(entry) || isShaderFile(entry)
                            : picker.purpose == Purpose::Save && extensionOf(entry) == ".scree";
    if (!entry.path().filename().string().starts_with('.') && (wanted || isFolder(entry)))
      entries.push_back(entry);
  }
  std::ranges::sort(entries, {}, [&](const Entry& entry) {
    return std::pair(!entry.is_directory(unreadable), lowerCase(entry.path().filename().string()));
  });
  return entries;
}

void enter(FilePicker& picker, const Path& folder) {
  picker.folder = (folder / "").lexically_normal().parent_path();
  picker.entries.reset();
}

void choose(const Ui& ui, Path path) {
  FilePicker& picker = ui.state.picker;
  std::error_code unreachable;
  if (picker.purpose == Purpose::Folder) {
    if (!isFolder(path))
      return ui.state.notify(Notice::Tone::Failure, path.string() + " is not a folder");
    ui.state.settings.exportFolder = (path / "").lexically_normal().parent_path();
  } else if (isFolder(path)) {
    picker.typed.clear();
    return enter(picker, path);
  } else if (picker.purpose == Purpose::Open) {
    ui.ask(OpenFile{path});
  } else {
    if (extensionOf(path) != ".scree") path += ".scree";
    if (std::filesystem::exists(path, unreachable) && std::exchange(picker.replacing, path) != path)
      return;
    ui.ask(SaveScene{path});
  }
  picker.open = false;
}

/// If the name gains an extension that makes it another file's, Scree's own dialog asks about it.
void takeAnswer(const Ui& ui, const Path& path) {
  FilePicker& picker = ui.state.picker;
  picker.open = !path.empty();
  if (!picker.open) return;
  enter(picker, path.parent_path());
  picker.typed = path.filename().string();
  picker.replacing = path;
  choose(ui, path);
}

void places(const Ui& ui) {
  FilePicker& picker = ui.state.picker;
  std::error_code gone;
  for (const auto& [name, folder] : {std::pair{"Home", homeFolder()},
                                     {"Working folder", std::filesystem::current_path(gone)},
                                     {"Exports", ui.state.settings.exportFolder},
                                     {"Your layers", ui.library.folder()}}) {
    if (isFolder(folder) && listItem(name, false)) enter(picker, folder);
  }
  if (picker.purpose != Purpose::Open) return;
  if (const std::optional<Path> file = recentFiles(ui)) choose(ui, *file);
}

void folderContents(const Ui& ui) {
  FilePicker& picker = ui.state.picker;
  if (!picker.entries) ui.state.attempt([&] { picker.entries = entriesOf(ui); });
  if (!picker.entries) picker.entries.emplace();
  std::optional<Path> clicked;
  ImGuiListClipper visible;
  visible.Begin(static_cast<int>(picker.entries->size()));
  while (visible.Step()) {
    for (int i = visible.DisplayStart; i < visible.DisplayEnd; ++i) {
      const Path& path = (*picker.entries)[i].path();
      const std::string name = path.filename().string();
      if (listItem(name, name == picker.typed, isFolder(path) ? "folder" : "")) clicked = path;
    }
  }
  if (picker.entries->empty()) paragraph("Nothing here that Scree opens.");
  if (!clicked) return;
  if (isFolder(*clicked)) return enter(picker, *clicked);
  picker.typed = clicked->filename().string();
  if (picker.purpose == Purpose::Open) choose(ui, *clicked);
}

}  // namespace

std::optional<Path> recentFiles(const Ui& ui) {
  std::optional<Path> clicked;
  if (!ui.state.settings.recent.empty()) heading("Recent");
  for (const Path& file : ui.state.settings.recent) {
    ImGui::PushID(file.string().c_str());
    if (listItem(file.filename().string(), false)) clicked = file;
    tooltip(file.string());
    ImGui::PopID();
  }
  return clicked;
}

const char* FilePicker::title() const {
  constexpr std::array kTitles = {"Open a scene, shader or heightmap", "Save the scene",
                                  "Choose the export folder"};
  return kTitles.at(static_cast<size_t>(purpose));
}

void filePicker(const Ui& ui) {
  constexpr std::array kVerbs = {"Open", "Save", "Choose"};
  FilePicker& picker = ui.state.picker;
  if (picker.open && !picker.answer) return;
  if (picker.open && picker.answer->asked) takeAnswer(ui, std::exchange(*picker.answer, {}).path);
  const auto purpose = static_cast<size_t>(picker.purpose);
  if (!beginDialog(picker.title(), picker.open, {720, 500})) return;
  if (iconButton(Icon::Up, "The folder above")) enter(picker, picker.folder.parent_path());
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  label(picker.folder.string(), kDim);

  ImGui::BeginChild("places", {px(190), -px(kRow + 12)});
  places(ui);
  ImGui::EndChild();
  ImGui::SameLine(0, px(14));
  ImGui::BeginChild("files", {0, -px(kRow + 12)});
  folderContents(ui);
  ImGui::EndChild();

  std::array<char, 4096> buffer{};
  picker.typed.copy(buffer.data(), buffer.size() - 1);
  if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(0) && !ImGui::IsMouseReleased(0))
    ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(fullWidth() - px(126));
  const bool entered = ImGui::InputTextWithHint(
      "##name", "A name, or a whole path", buffer.data(), buffer.size(),
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  if (picker.typed != buffer.data()) picker.replacing.clear();
  picker.typed = buffer.data();
  ImGui::SameLine();
  if (button(picker.replacing.empty() ? kVerbs.at(purpose) : "Replace it?", px(120), true) ||
      entered) {
    const std::string_view typed = trim(picker.typed);
    choose(ui, typed.starts_with("~/") ? homeFolder() / typed.substr(2) : picker.folder / typed);
  }
  ImGui::EndPopup();
}

}  // namespace scree::ui
