#include <algorithm>

#include "parts.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/reference.hpp"

namespace scree::ui {
namespace {

void findNext(EditorState& editor, bool backwards) {
  TextBuffer& buffer = editor.draft().buffer;
  buffer.find(editor.sought, backwards ? buffer.selectionStart() : buffer.selectionEnd(),
              backwards);
  editor.showsCursor = true;
}

void takeKeystroke(const Ui& ui, const Keystroke& stroke) {
  EditorState& editor = ui.state.editor;
  TextBuffer& buffer = editor.draft().buffer;
  const std::string& key = stroke.key;
  editor.showsCursor = true;
  if (key.empty()) return buffer.insert(stroke.text);
  if (buffer.press(key)) return;
  if ((key == "Ctrl+c" || key == "Ctrl+x") && !buffer.selection().empty()) {
    ImGui::SetClipboardText(buffer.selection().c_str());
    if (key == "Ctrl+x") buffer.insert("");
  } else if (const char* pasted = key == "Ctrl+v" ? ImGui::GetClipboardText() : nullptr) {
    const std::string text = cleanText(pasted, "the clipboard");
    if (text.size() + buffer.text().size() > limits::kShaderBytes)
      throw Error("that is more than a shader may hold");
    buffer.insert(text);
  } else if (key == "Ctrl+s") {
    ui.ask(Command::Save);
  } else if (key == "Ctrl+f") {
    if (!buffer.selection().empty()) editor.sought = buffer.selection();
    editor.finding = editor.focusesFind = true;
  } else if (key.ends_with("F3")) {
    findNext(editor, key != "F3");
  } else if (key == "Esc") {
    editor.hasKeys = std::exchange(editor.finding, false);
  } else {
    editor.showsCursor = false;
  }
}

void titleRow(const Ui& ui) {
  EditorState& editor = ui.state.editor;
  std::vector<std::string> names;
  names.reserve(editor.drafts.size());
  for (const Draft& draft : editor.drafts) {
    names.push_back((draft.part.pass.empty() ? draft.part.place() : draft.part.pass) +
                    (draft.changed() ? " •" : ""));
  }
  const float width = fullWidth() - px(2 * 76 + kRow + 6);
  if (names.size() > 1) {
    dropdown("Editing", names, editor.current, width);
  } else {
    ImGui::Dummy({width, px(kRow)});
    const UseFont font(Font::Strong);
    drawText(ImGui::GetItemRectMin() + px(4, 0), ImGui::GetItemRectMax(), names[0], kText);
  }
  tooltip(editor.draft().part.file.string());
  Draft& draft = editor.draft();
  ImGui::SameLine();
  if (button("Revert", px(70))) draft.buffer.replaceAll(draft.saved);
  tooltip(withOwnKeys("Back to what the file holds. Ctrl+Z brings your text back."));
  ImGui::SameLine();
  if (button("Save", px(70), std::ranges::any_of(editor.drafts, &Draft::changed)))
    ui.ask(Command::Save);
  tooltip(
      withOwnKeys("Write the file (Ctrl+S). Unsaved text is kept too, even if Scree is closed."));
  ImGui::SameLine();
  if (iconButton(Icon::Close, "Back to the panel")) ui.ask(Command::Edit);
}

void rivalRow(Draft& draft) {
  paragraph("Another program has saved this file, and you have changed it here too.", kAccent);
  const float width = shareOfRow(2);
  const bool keeps = button("Keep mine", width);
  ImGui::SameLine();
  const bool takes = button("Take theirs", width);
  if (!draft.rival || !(keeps || takes)) return;
  draft.saved = *draft.rival;
  draft.rival.reset();
  if (takes) draft.buffer.replaceAll(draft.saved);
}

void findRow(EditorState& editor) {
  TextBuffer& buffer = editor.draft().buffer;
  if (std::exchange(editor.focusesFind, false)) ImGui::SetKeyboardFocusHere();
  const std::string before = editor.sought;
  const bool entered = searchField("Find", editor.sought, fullWidth() - 3 * px(kRow + 6));
  if (editor.sought != before)
    editor.showsCursor = buffer.find(editor.sought, buffer.selectionStart());
  editor.focusesFind = entered;
  ImGui::SameLine();
  if (iconButton(Icon::Up, "The one before (Shift+F3)")) findNext(editor, true);
  ImGui::SameLine();
  if (iconButton(Icon::Down, "The next (Enter, F3)") || entered) findNext(editor, false);
  ImGui::SameLine();
  if (iconButton(Icon::Close, "Stop finding")) editor.finding = false;
}

void describe(const ReferenceEntry& entry, bool whole) {
  {
    const UseFont font(Font::Code);
    ImGui::PushTextWrapPos(whole ? 0 : -1);
    label(whole ? entry.code : entry.code.substr(0, entry.code.find('\n')), kAccent);
    ImGui::PopTextWrapPos();
  }
  if (!entry.comment.empty()) paragraph(entry.comment);
}

void libraryDrawer(EditorState& editor, Kind kind) {
  searchField("Look up a name, or what it does", editor.lookedUp, fullWidth());
  ImGui::BeginChild("entries");
  for (const ReferenceEntry& entry : referenceFor(kind)) {
    if (lowerCase(entry.code + entry.comment).find(lowerCase(editor.lookedUp)) == std::string::npos)
      continue;
    ImGui::BeginGroup();
    describe(entry, true);
    ImGui::EndGroup();
    tooltip("Click to write its name");
    if (ImGui::IsItemClicked()) editor.keystrokes.push_back({"", entry.name});
    ImGui::Dummy({0, 0});
  }
  if (kind == Kind::Picture) paragraph("The library is for lands, filters, looks and effects.");
  ImGui::EndChild();
}

/// The first error, or else what the library says of the word at the cursor.
void noteBox(const Ui& ui, Kind kind, float height) {
  EditorState& editor = ui.state.editor;
  ImGui::BeginChild("note", {0, height});
  const std::vector<ReferenceEntry>& entries = referenceFor(kind);
  const auto entry =
      std::ranges::find(entries, editor.draft().buffer.wordAtCursor(), &ReferenceEntry::name);
  if (!ui.state.shaderErrors.empty()) {
    const Diagnostic& error = ui.state.shaderErrors.front();
    paragraph(error.line > 0 ? fmt::format("{}:{}: {}", Path(error.file).filename().string(),
                                           error.line, error.message)
                             : error.message,
              kAlarm);
    tooltip("Click to go there");
    for (int i = 0; i < std::ssize(editor.drafts) && ImGui::IsItemClicked(); ++i) {
      Draft& draft = editor.drafts[i];
      if (!error.file.ends_with(draft.part.place())) continue;
      draft.buffer.moveTo(draft.buffer.placeAt(error.line - 1, 0));
      editor.current = i;
      editor.showsCursor = editor.hasKeys = true;
    }
  } else if (entry != entries.end()) {
    describe(*entry, false);
  } else {
    paragraph(withOwnKeys(
        "The picture follows as you type. Ctrl+F finds, and Ctrl+/ comments lines out."));
  }
  ImGui::EndChild();
}

}  // namespace

void editorSheet(const Ui& ui, float width) {
  using Drawer = EditorState::Drawer;
  EditorState& editor = ui.state.editor;
  const std::vector<Layer*> layers = ui.scene.layers();
  const auto layer = std::ranges::find(layers, editor.shader,
                                       [](const Layer* each) { return each->shader->path; });
  if (layer == layers.end()) return;
  const Kind kind = (*layer)->shader->kind;
  for (const Keystroke& stroke : std::exchange(editor.keystrokes, {}))
    ui.state.attempt([&] { takeKeystroke(ui, stroke); }, Notice::Tone::Passing);

  beginSheet("editor", px(12, 12), {0, 0}, {width, ImGui::GetIO().DisplaySize.y - px(24)});
  titleRow(ui);
  if (editor.draft().rival) rivalRow(editor.draft());
  if (editor.finding) findRow(editor);
  std::map<int, std::string> errors;
  for (const Diagnostic& error : ui.state.shaderErrors) {
    if (error.file.ends_with(editor.draft().part.place()))
      errors.emplace(error.line - 1, error.message);
  }
  const float note = px(40);
  const float drawer = editor.drawer == Drawer::Closed ? 0 : 0.32F * ImGui::GetWindowHeight();
  codeView(editor, errors, -(note + drawer + px(kRow + 10)));
  noteBox(ui, kind, note);
  if (enumSegments({"Code only", "Sliders", "Library"}, editor.drawer)) editor.showsCursor = true;
  if (drawer > 0) {
    ImGui::BeginChild("drawer");
    editor.drawer == Drawer::Library ? libraryDrawer(editor, kind) : controlRows(ui, **layer);
    ImGui::EndChild();
  }
  ImGui::End();
}

}  // namespace scree::ui
