#include "scree/viewer/show_reports.hpp"

#include "scree/viewer/settings.hpp"

namespace scree {

bool showReports(Reports& reports, ui::State& state) {
  using Tone = ui::Notice::Tone;
  const std::vector<Report> all = reports.take();
  for (const Report& report : all) {
    switch (report.kind) {
      case Report::Kind::Note:
        state.notify(Tone::Passing, report.text);
        break;
      case Report::Kind::Lasting:
        state.notify(Tone::Lasting, report.text);
        break;
      case Report::Kind::Failure:
        state.notify(Tone::Failure, report.text);
        break;
      case Report::Kind::ShaderFailure:
        state.notify(Tone::ShaderFailure, report.text);
        state.shaderErrors = report.diagnostics;
        if (state.shaderErrors.empty()) state.shaderErrors = {{"", 0, report.text}};
        state.source.current = false;
        break;
      case Report::Kind::NewShaders:
        state.shaderErrors.clear();
        std::erase_if(state.notices,
                      [](const ui::Notice& old) { return old.tone == Tone::ShaderFailure; });
        state.source.current = false;
        break;
      case Report::Kind::RecentFile:
        state.attempt([&] { addRecent(state.settings, report.text); });
        break;
    }
  }
  return !all.empty();
}

}  // namespace scree
