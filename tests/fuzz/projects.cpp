#include "fuzz.hpp"
#include "scree/codegen/foreign/pass_source.hpp"
#include "scree/codegen/standalone.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/foreign/channels.hpp"
#include "scree/scene/scene_file.hpp"

// Shadertoy's JSON, or a shader with passes. Whatever follows a "`" is the file "a.glsl" beside it.
void scree::fuzz(const std::string& text) {
  const size_t mark = std::min(text.find('`'), text.size());
  ShaderText given{"fuzz", "fuzz.glsl", Source(text.substr(0, mark), "fuzz.glsl"), ""};
  if (mark < text.size())
    given.attachments.texts["a.glsl"] = Source(text.substr(mark + 1), "a.glsl");
  const Shared<Shader> shader = makeShader(given);
  if (shader->kind != Kind::Picture) return;
  Scene scene = plainScene();
  addLayer(scene, shader);
  if (!shader->constants.empty()) makeSlider(scene.foreign(), shader->constants.back().name);
  const Layer& layer = scene.foreign().layer;
  for (const ShaderPass& pass : layer.shader->project.passes) {
    const Source source = foreignSource(layer, pass, false);
    expect(source.lineCount() == std::ranges::count(source.text(), '\n'));
  }
  Warnings warnings = channelNotices(scene.foreign());
  parseScene(printScene(scene), "fuzz.scree", warnings);
  standaloneSource(scene, {SourceTarget::Shadertoy});
}
