#include "fuzz.hpp"
#include "scree/codegen/foreign/pass_source.hpp"
#include "scree/codegen/standalone.hpp"
#include "scree/scene/controls.hpp"
#include "scree/shader/library.hpp"

// Whatever follows a "`" is the shader's meta.json.
void scree::fuzz(const std::string& text) {
  const size_t mark = std::min(text.find('`'), text.size());
  const Shared<Shader> shader =
      fuzzedShader(text.substr(0, mark), text.substr(std::min(mark + 1, text.size())));
  if (shader->kind != Kind::Picture) return;
  for (const Param& param : shader->params) expect(param.nearest(param.initial) == param.initial);
  Scene scene = plainScene();
  const Source source =
      foreignSource(addLayer(scene, shader), shader->project.passes.back(), false);
  expect(source.lineCount() == std::ranges::count(source.text(), '\n'));
  standaloneSource(scene, {SourceTarget::Html});
}
