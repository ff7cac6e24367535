#include "support/sandbox.hpp"

#include <cstdlib>

#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/cli/commands.hpp"
#include "scree/input/open_file.hpp"
#include "scree/input/scene_options.hpp"
#include "scree/scene/controls.hpp"

namespace scree::test {

namespace fs = std::filesystem;

// For this program, and for every Scree that it starts. See gl/strict.hpp.
const int kStrictEverywhere = setenv("SCREE_STRICT", "1", 1);
// Compiling shaders takes most of the tests' time, so they share one cache, whatever their HOME.
const int kOneShaderCache = setenv("MESA_SHADER_CACHE_DIR", SCREE_BUILD "/shader-cache", 1);

Path sourceFolder() {
  return SCREE_SOURCE;
}

Path buildFolder() {
  return SCREE_BUILD;
}

Path programFolder() {
  const Path given = environment("SCREE_UNDER_TEST");
  return given.empty() ? buildFolder() : given;
}

Sandbox::Sandbox()
    : before_(fs::current_path()),
      folder_(unusedPath(fs::temp_directory_path() / fmt::format("scree café {}", processId()))) {
  fs::create_directories(folder_ / "home");
  fs::create_directories(folder_ / "work");
  fs::current_path(folder_ / "work");
  setenv("HOME", (folder_ / "home").c_str(), 1);
  for (const char* name :
       {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CURRENT_DESKTOP", "DISPLAY", "WAYLAND_DISPLAY"}) {
    unsetenv(name);
  }
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::current_path(before_, ignored);
  fs::remove_all(folder_, ignored);
}

Path put(const Path& path, std::string_view bytes) {
  fs::create_directories(fs::absolute(path).parent_path());
  writeFile(path, bytes);
  return path;
}

std::string contents(const Path& path) {
  return readFile(path, limits::kHeightmapBytes);
}

std::vector<std::string> filesIn(const Path& folder) {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(folder)) {
    names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

Scene sceneOf(const std::string& arguments) {
  const std::vector<std::string> words = split("scree " + arguments, ' ');
  std::vector<const char*> pointers(words.size());
  std::ranges::transform(words, pointers.begin(), &std::string::c_str);
  const Arguments given = parseArguments(static_cast<int>(pointers.size()), pointers.data());
  Warnings warnings;
  Scene scene = buildScene(given.scene, Library(), warnings);
  if (given.time) setTime(scene, *given.time);
  return scene;
}

Shared<Shader> shaderOf(const std::string& text, const std::string& name) {
  return makeShader({name, name + ".glsl", Source(text, name + ".glsl"), ""});
}

Scene pictureOf(const std::string& text) {
  Warnings warnings;
  return withShader(plainScene(), shaderOf(text), warnings);
}

}  // namespace scree::test
