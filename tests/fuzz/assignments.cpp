#include "fuzz.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/presets.hpp"
#include "scree/shader/library.hpp"

void scree::fuzz(const std::string& text) {
  Scene scene = preset("gully");
  for (const char* name : {"grain", "halftone", "grain"}) {
    addLayer(scene, builtInShader(Kind::Effect, name));
  }
  for (const std::string& line : split(text, '\n')) assign(scene, line);
  for (const Control& control : controlsOf(scene)) {
    const Value value = control.layer->value(*control.param);
    expect(control.param->nearest(value) == value);
  }
}
