#pragma once

#include "scree/store/draft_store.hpp"
#include "scree/ui/editor_state.hpp"
#include "scree/viewer/document.hpp"

namespace scree {

/// Keeps the editor's texts in step with their files and with the picture. Unsaved text is also
/// written to the state folder, and comes back when its shader is next edited.
class EditorController {
public:
  EditorController(Document& document, ui::EditorState& editor)
      : document_(document), editor_(editor), store_(document.session().slot) {}

  /// One of the scene's layers, which is copied first if it has no files.
  void open(size_t layer);
  /// Opens any layer that the last run left with unsaved text.
  void resume();
  void close();
  /// Writes each file with the line ends and the byte order mark that it had, even if it is gone.
  void save();

  /// Gives the unsaved texts to the document, and writes them to the state folder. Throws if that
  /// fails.
  void keepDrafts();

  /// Call often. Returns whether anything that the editor shows has changed.
  bool poll(double now);

private:
  struct Seen {
    int revision = 0;
    int64_t written = kNeverModified;
  };

  const Shader* editedShader() const;
  /// The bytes of a part's file or, if it is gone, those that it last had.
  const std::string& bytesOf(const ShaderPart& part);
  std::string textOf(const ShaderPart& part);
  void addDraft(const ShaderPart& part);
  void addDrafts(const Shader& shader);
  bool followFile(ui::Draft& draft);

  Document& document_;
  ui::EditorState& editor_;
  DraftStore store_;
  std::map<ShaderPart, Seen> seen_;
  std::map<Path, std::string> lastBytes_;
  size_t listed_ = 0;  // the hash of the shader whose parts the drafts are
  std::optional<double> typedAt_;
  double keptAt_ = 0;
};

}  // namespace scree
