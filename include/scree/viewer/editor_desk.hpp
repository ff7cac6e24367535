#pragma once

#include "scree/ui/editor_state.hpp"
#include "scree/viewer/document.hpp"

namespace scree {

/// Keeps the editor's texts in step with their files and with the picture. Unsaved text is also
/// written to the state folder, and comes back when its shader is next edited.
class EditorDesk {
public:
  EditorDesk(Document& document, ui::EditorState& editor) : document_(document), editor_(editor) {}

  /// One of the scene's layers, which is copied first if it has no files.
  void open(size_t layer);
  /// Opens any layer that the last run left with unsaved text.
  void resume();
  void close();
  void save();

  /// Call often. Returns whether anything that the editor shows has changed.
  bool poll(double now);

private:
  struct Seen {
    int revision = 0;
    int kept = 0;  // the revision in the state folder
    int64_t written = kNeverModified;
  };

  const Shader* editedShader() const;
  void addDrafts(const Shader& shader);
  bool followFile(ui::Draft& draft);
  /// Writes the unsaved texts to the state folder, and gives them to the document.
  void keepDrafts();

  Document& document_;
  ui::EditorState& editor_;
  std::map<ShaderPart, Seen> seen_;
  size_t listed_ = 0;  // the shader whose parts the drafts are
  std::optional<double> typedAt_;
  double keptAt_ = 0;
};

}  // namespace scree
