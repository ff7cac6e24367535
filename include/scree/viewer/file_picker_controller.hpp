#pragma once

#include "scree/ui/state.hpp"

namespace scree {

/// Puts the file picker's question to the system's dialog, and brings back the answer.
class FilePickerController {
public:
  /// Returns whether an answer has just come.
  bool poll(ui::FilePicker& picker) {
    if (!picker.open || picker.answer) {
      dialog_.reset();
      return false;
    }
    if (!dialog_) {
      picker.answer.emplace();  // which leaves Scree's own dialog, should this throw
      dialog_.emplace(FileQuestion{picker.purpose, picker.title(), picker.folder, picker.typed});
    }
    picker.answer = dialog_->answer();
    if (picker.answer) dialog_.reset();
    return picker.answer.has_value();
  }

private:
  std::optional<FileDialog> dialog_;
};

}  // namespace scree
