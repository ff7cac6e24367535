#pragma once

// What nearly every test file uses.
#include <glm/glm.hpp>

#include "scree/base/json.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/scene/controls.hpp"
#include "scree/scene/presets.hpp"
#include "scree/scene/scene_file.hpp"
#include "scree/shader/library.hpp"
#include "support/catch.hpp"
#include "support/edits.hpp"
#include "support/pictures.hpp"
#include "support/process.hpp"
#include "support/sandbox.hpp"

namespace scree::test {

inline Scene with(Scene scene, std::initializer_list<std::string> assignments) {
  for (const std::string& assignment : assignments) assign(scene, assignment);
  return scene;
}

inline Scene with(Scene scene, const Shared<Shader>& shader) {
  addLayer(scene, shader);
  return scene;
}

inline Scene sceneIn(const std::string& text) {
  Warnings warnings;
  Scene scene = parseScene(text, "test.scree", warnings);
  CHECK(join(warnings, "\n").empty());
  return scene;
}

/// What a script of tests/web prints.
inline Json browserReport(const std::string& script, const Words& arguments = {}) {
  need("chromium");
  const Outcome outcome = runNode(script, arguments);
  INFO(outcome.errors);
  REQUIRE(outcome.code == 0);
  return parseJson(outcome.out, script);
}

inline std::string repeated(const std::string& text, int times) {
  return join(std::vector(times, text), "");
}

}  // namespace scree::test
