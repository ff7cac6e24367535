#pragma once

#include "scree/viewer/document.hpp"
#include "scree/viewer/render_task.hpp"
#include "scree/viewer/show_reports.hpp"
#include "support/support.hpp"

namespace scree::test {

inline std::string greyShader(const std::string& level, const std::string& more = "") {
  return more + "\nvoid main() { gl_FragColor = vec4(" + level + "); }\n";
}

/// The window's document, without a window.
struct Editing : Sandbox {
  std::optional<Session> session;
  ui::State state;
  std::optional<Document> document;

  void start(const std::optional<Scene>& given = {}, const Path& input = {}) {
    state = {};
    document.reset();
    document.emplace(session.emplace(), given, input);
    compile();
    document->poll();
    compile();
  }
  /// Tells the document whether a scene compiles, as the window does after a turn.
  void compile(const Scene& scene) {
    const RenderResult result = RenderTaskRunner(gpu(), 1).run({.scene = scene, .compile = true});
    result.compileError ? document->reject(scene, *result.compileError) : document->accept(scene);
  }
  void compile() {
    if (document->needsCompile()) compile(Scene(document->scene));
    showReports(document->reports, state);
  }
  /// The picture's grey level, after one look at the files.
  int shown() {
    document->poll();
    compile();
    return middleOf(draw(document->scene)).x;
  }
  const std::vector<Path>& recent() {
    showReports(document->reports, state);
    return state.settings.recent;
  }
  std::string notices() {
    showReports(document->reports, state);
    std::string text;
    for (const ui::Notice& notice : state.notices) text += notice.text + "\n";
    return text;
  }
};

}  // namespace scree::test
