#include "scree/viewer/editor_desk.hpp"

#include "scree/base/json.hpp"
#include "scree/base/limits.hpp"

namespace scree {
namespace {

constexpr double kPauseSeconds = 0.4;  // in the typing, before the picture follows
constexpr double kKeepSeconds = 1;     // of unbroken typing that a kill may lose

Path draftFile(const ShaderPart& part) {
  const size_t hash = std::hash<std::string>()(
      fmt::format("{}\n{}\n{}", part.file.string(), part.choice, part.pass));
  return stateFolder() / "drafts" / fmt::format("{:016x}.json", hash);
}

std::string wholeFileOf(const ShaderPart& part) {
  return readText(part.file, part.pass.empty() ? limits::kShaderBytes : limits::kProjectFileBytes);
}

}  // namespace

const Shader* EditorDesk::editedShader() const {
  for (const Layer* layer : document_.scene.layers()) {
    if (layer->shader->path == editor_.shader) return &*layer->shader;
  }
  return nullptr;
}

void EditorDesk::addDrafts(const Shader& shader) {
  listed_ = shader.hash;
  for (const ShaderPart& part : partsOf(shader)) {
    if (std::ranges::count(editor_.drafts, part, &ui::Draft::part) > 0) continue;
    const std::string text = part.textIn(wholeFileOf(part));
    ui::Draft draft{part, text, ui::TextBuffer(text)};
    seen_[part] = {draft.buffer.revision(), draft.buffer.revision()};
    if (const Path file = draftFile(part); nameIsTaken(file)) {
      const Json kept = parseJson(readText(file, limits::kProjectFileBytes), file.string());
      draft.saved = plainText(member(kept, "saved"));  // the file may have changed since
      draft.buffer.replaceAll(plainText(member(kept, "text")));
    }
    editor_.drafts.push_back(std::move(draft));
  }
}

void EditorDesk::open(size_t layer) {
  close();
  document_.editCopy(layer);
  const Shader& shader = *document_.scene.layers().at(layer)->shader;
  editor_.shader = shader.path;
  addDrafts(shader);
  if (!editor_.open()) throw Error("{} is gone", shader.path.string());
  editor_.hasKeys = true;
}

void EditorDesk::resume() {
  const std::vector<Layer*> layers = document_.scene.layers();
  for (size_t i = 0; i < layers.size(); ++i) {
    const auto isKept = [](const ShaderPart& part) { return nameIsTaken(draftFile(part)); };
    if (std::ranges::any_of(partsOf(*layers[i]->shader), isKept)) return open(i);
  }
}

void EditorDesk::close() {
  keepDrafts();
  if (std::exchange(typedAt_, std::nullopt) && editedShader() != nullptr)
    document_.reload(editor_.shader);
  editor_ = {};
}

void EditorDesk::save() {
  for (ui::Draft& draft : editor_.drafts) {
    followFile(draft);
    if (draft.rival)
      throw Error("Another program has saved {}. Choose which text to keep first.",
                  draft.part.place());
    if (!draft.changed()) continue;
    const ShaderPart& part = draft.part;
    writeFile(part.file,
              part.putInto(part.pass.empty() ? "" : wholeFileOf(part), draft.buffer.text()));
    draft.saved = draft.buffer.text();
  }
  keepDrafts();
}

void EditorDesk::keepDrafts() {
  for (const ui::Draft& draft : editor_.drafts) {
    const Path file = draftFile(draft.part);
    if (!draft.changed()) {
      document_.unsaved().erase(draft.part);
      std::filesystem::remove(file);
      continue;
    }
    document_.unsaved()[draft.part] = draft.buffer.text();
    if (std::exchange(seen_[draft.part].kept, draft.buffer.revision()) == draft.buffer.revision())
      continue;
    std::filesystem::create_directories(file.parent_path());
    writeFile(file, printJson({{"file", draft.part.file.string()},
                               {"saved", draft.saved},
                               {"text", draft.buffer.text()}}));
  }
}

bool EditorDesk::followFile(ui::Draft& draft) {
  const int64_t written = modifiedAt(draft.part.file);
  const bool missing = written == kNeverModified;  // as it is for a moment while some editors save
  if (missing || std::exchange(seen_[draft.part].written, written) == written) return false;
  const std::string text = draft.part.textIn(wholeFileOf(draft.part));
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

bool EditorDesk::poll(double now) {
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
    keepDrafts();
  }
  if (paused) document_.reload(editor_.shader);
  return news || paused;
}

}  // namespace scree
