#pragma once

#include <map>
#include <optional>

#include "scree/shader/shader_part.hpp"
#include "scree/store/window_slot.hpp"

namespace scree {

/// The editor's unsaved texts in the state folder. A window writes and deletes only its own, and
/// takes over those of closed windows.
class DraftStore {
public:
  struct Entry {
    Path shader;        ///< the main file of the shader that was being edited
    std::string saved;  ///< the text that the edits began from
    std::string text;

    bool operator==(const Entry&) const = default;
  };

  explicit DraftStore(const WindowSlot& slot) : slot_(slot) {}

  /// The parts of a shader that have a draft, even those whose files are gone.
  std::vector<ShaderPart> partsWithDrafts(const Shader& shader) const;
  /// The newest draft of a part. One that is broken is renamed, and an Error says so.
  std::optional<Entry> take(const ShaderPart& part);
  /// Whether a closed window has left a further draft of a part.
  bool hasAnother(const ShaderPart& part) const;

  /// With no entry, the part's draft is deleted. Nothing reaches the disk before flush().
  void put(const ShaderPart& part, const std::optional<Entry>& entry);
  /// Throws if a draft cannot be written. The next call tries it again.
  void flush();

private:
  struct Cached {
    std::optional<Entry> entry;
    bool written = true;
  };

  const WindowSlot& slot_;
  std::map<ShaderPart, Cached> drafts_;
};

}  // namespace scree
