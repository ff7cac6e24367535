#pragma once

#include <memory>

#include "scree/base/system.hpp"

namespace scree {

struct FileQuestion {
  enum class Purpose { Open, Save, Folder };

  Purpose purpose = Purpose::Open;
  std::string title;
  Path folder;       ///< to start in
  std::string name;  ///< offered for a scene that is to be saved
};

/// The system's own file dialog, beside which the window goes on drawing. It asks before it gives
/// the name of a file to replace.
class FileDialog {
public:
  struct Answer {
    bool asked = false;  ///< false if this desktop has no dialog, or it would not start
    Path path = {};      ///< empty if the user cancelled
  };

  explicit FileDialog(const FileQuestion& question);
  ~FileDialog();
  FileDialog(const FileDialog&) = delete;
  FileDialog& operator=(const FileDialog&) = delete;

  /// Empty while it is open. It answers once.
  std::optional<Answer> answer();

private:
  struct Open;
  std::unique_ptr<Open> open_;
};

}  // namespace scree
