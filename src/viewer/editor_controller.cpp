#include "scree/viewer/editor_controller.hpp"

#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

constexpr double kPauseSeconds = 0.4;  // in the typing, before the picture follows
constexpr double kKeepSeconds = 1;     // of unbroken typing that a kill may lose

/// Clean text with the byte order mark of a file's old bytes, and the end of their first line.
std::string inStyleOf(std::string_view old, const std::string& text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  const std::string_view rest = old.substr(std::min(old.find_first_of("\r\n"), old.size()));
  const char* lineEnd = rest.starts_with("\r\n") ? "\r\n" : rest.starts_with('\r') ? "\r" : "\n";
  return std::string(old.starts_with(kByteOrderMark) ? kByteOrderMark : "") +
         replaceAll(text, "\n", lineEnd);
}

bool isGone(const ShaderPart& part) {
  return modifiedAt(part.file) == kNeverModified;
}

}  // namespace

const Shader* EditorController::editedShader() const {
  for (const Layer* layer : document_.scene.layers()) {
    if (layer->shader->path == editor_.shader) return &*layer->shader;
  }
  return nullptr;
}

const std::string& EditorController::bytesOf(const ShaderPart& part) {
  std::string& bytes = lastBytes_[part.file];
  if (!isGone(part))
    bytes =
        readFile(part.file, part.pass.empty() ? limits::kShaderBytes : limits::kProjectFileBytes);
  return bytes;
}

std::string EditorController::textOf(const ShaderPart& part) {
  return part.textIn(cleanText(bytesOf(part), part.file.string()));
}

void EditorController::addDraft(const ShaderPart& part) {
  if (std::ranges::count(editor_.drafts, part, &ui::Draft::part) > 0) return;
  std::optional<DraftStore::Entry> kept;
  document_.reports.attempt([&] { kept = store_.take(part); });
  // The file may have changed since a draft was kept, which followFile() finds out.
  const std::string saved = kept ? kept->saved : textOf(part);
  ui::Draft& draft = editor_.drafts.emplace_back(ui::Draft{part, saved, ui::TextBuffer(saved)});
  seen_[part] = {draft.buffer.revision()};
  if (kept) draft.buffer.replaceAll(kept->text);
  if (!store_.hasAnother(part)) return;
  document_.reports.warn(
      {fmt::format("Another window left other unsaved text for {}. To see it, save or revert this "
                   "one, and open the editor again.",
                   part.place())});
}

void EditorController::addDrafts(const Shader& shader) {
  listed_ = shader.hash;
  lastBytes_.try_emplace(shader.path, shader.source.text());  // for a file that is already gone
  for (const ShaderPart& part : partsOf(shader)) addDraft(part);
}

void EditorController::open(size_t layer) {
  close();
  document_.editCopy(layer);
  const Shader& shader = *document_.scene.layers().at(layer)->shader;
  editor_.shader = shader.path;
  addDrafts(shader);
  for (const ShaderPart& part : store_.partsWithDrafts(shader)) addDraft(part);
  if (!editor_.open()) throw Error("{} is gone", shader.path.string());
  editor_.current = static_cast<int>(
      (std::ranges::find_if(editor_.drafts, &ui::Draft::changed) - editor_.drafts.begin()) %
      std::ssize(editor_.drafts));
  editor_.hasKeys = true;
  if (!document_.session().guard.withholds(shader.path)) return;
  // A draft may be what ended the last run, so the picture follows it only after another edit.
  for (const ui::Draft& draft : editor_.drafts)
    seen_[draft.part].revision = draft.buffer.revision();
}

void EditorController::resume() {
  const std::vector<Layer*> layers = document_.scene.layers();
  for (size_t i = 0; i < layers.size(); ++i) {
    if (!store_.partsWithDrafts(*layers[i]->shader).empty()) return open(i);
  }
}

void EditorController::close() {
  document_.reports.attempt([&] { keepDrafts(); });
  if (std::exchange(typedAt_, std::nullopt) && editedShader() != nullptr)
    document_.reload(editor_.shader);
  editor_ = {};
  lastBytes_.clear();
}

void EditorController::save() {
  std::vector<ui::Draft*> unsaved;
  for (ui::Draft& draft : editor_.drafts) {
    followFile(draft);
    if (draft.rival)
      throw Error("Another program has saved {}. Choose which text to keep first.",
                  draft.part.place());
    if (draft.changed() || isGone(draft.part)) unsaved.push_back(&draft);
  }
  for (ui::Draft* draft : unsaved) {
    const ShaderPart& part = draft->part;
    const std::string& old = bytesOf(part);
    const std::string whole =
        part.putInto(cleanText(old, part.file.string()), draft->buffer.text());
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(part.file.parent_path(), reportedByTheWrite);
    writeFile(part.file, inStyleOf(old, whole));
    draft->saved = draft->buffer.text();
  }
  keepDrafts();
}

void EditorController::keepDrafts() {
  for (const ui::Draft& draft : editor_.drafts) {
    if (draft.changed()) {
      document_.unsaved()[draft.part] = draft.buffer.text();
      store_.put(draft.part, DraftStore::Entry{editor_.shader, draft.saved, draft.buffer.text()});
    } else {
      document_.unsaved().erase(draft.part);
      store_.put(draft.part, std::nullopt);
    }
  }
  store_.flush();
}

bool EditorController::followFile(ui::Draft& draft) {
  const int64_t written = modifiedAt(draft.part.file);
  const bool missing = written == kNeverModified;  // as it is for a moment while some editors save
  if (missing || std::exchange(seen_[draft.part].written, written) == written) return false;
  const std::string text = textOf(draft.part);
  draft.rival.reset();
  if (text == draft.saved) return true;
  if (!draft.changed()) draft.buffer.replaceAll(text);
  if (draft.buffer.text() == text) {
    draft.saved = text;
  } else {
    draft.rival = text;
  }
  return true;
}

bool EditorController::poll(double now) {
  if (!editor_.open()) return false;
  const Shader* shader = editedShader();
  if (shader == nullptr) {
    close();
    return true;
  }
  if (shader->hash != listed_) addDrafts(*shader);
  bool news = false;
  for (ui::Draft& draft : editor_.drafts) {
    news = followFile(draft) || news;
    if (std::exchange(seen_[draft.part].revision, draft.buffer.revision()) !=
        draft.buffer.revision())
      typedAt_ = now;
  }
  if (!typedAt_) return news;
  const bool paused = now > *typedAt_ + kPauseSeconds;
  if (paused) typedAt_.reset();
  if (paused || now > keptAt_ + kKeepSeconds) {
    keptAt_ = now;
    document_.reports.attempt([&] { keepDrafts(); });
  }
  if (paused) document_.reload(editor_.shader);
  return news || paused;
}

}  // namespace scree
