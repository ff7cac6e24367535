#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "scree/shader/diagnostic.hpp"

namespace scree {

/// Something that the user should hear of, or that the interface should follow.
struct Report {
  enum class Kind {
    Note,     ///< worth a glance
    Lasting,  ///< a warning, or text to copy
    Failure,
    ShaderFailure,  ///< holds until NewShaders
    NewShaders,     ///< no text
    RecentFile,     ///< the text is its path
  };

  Kind kind = Kind::Note;
  std::string text;
  std::vector<Diagnostic> diagnostics = {};  ///< of a shader's failure
};

/// Reports that wait to be shown, oldest first.
class Reports {
public:
  void add(Report::Kind kind, std::string text = {}) { all_.push_back({kind, std::move(text)}); }

  void add(Report report) { all_.push_back(std::move(report)); }

  /// Adds the warnings, if there are any, as one report.
  void warn(const std::vector<std::string>& warnings);

  /// Runs an action. If it throws, reports why and returns false.
  bool attempt(const std::function<void()>& action, Report::Kind kind = Report::Kind::Failure);

  std::vector<Report> take() { return std::exchange(all_, {}); }

private:
  std::vector<Report> all_;
};

}  // namespace scree
