#include "scree/viewer/reloader.hpp"

#include "scree/base/error.hpp"
#include "scree/input/open_file.hpp"
#include "scree/scene/timeline.hpp"
#include "scree/shader/foreign/constants.hpp"
#include "scree/shader/shader_file.hpp"

namespace scree {
namespace {

template <class Map>
std::vector<Path> keysOf(const Map& map) {
  std::vector<Path> keys;
  keys.reserve(map.size());
  for (const auto& entry : map) keys.push_back(entry.first);
  return keys;
}

}  // namespace

Reloader::Stamps Reloader::stampsOf(const std::vector<Path>& files) {
  Stamps stamps;
  std::error_code missing;  // which has a stamp of its own
  for (const Path& file : files) {
    stamps[file] = {modifiedAt(file), std::filesystem::file_size(file, missing)};
  }
  return stamps;
}

Shared<Shader> Reloader::load(const Path& path, const std::string& choice) {
  // Stamps from before the read, so that a save in the middle of it is seen next time.
  Stamps& stamps = watched_[std::filesystem::absolute(path).lexically_normal()];
  const Stamps before = stampsOf(keysOf(stamps));
  std::vector<Path> tried;
  const auto note = [&] {
    stamps = stampsOf(tried);
    for (auto& [file, stamp] : stamps) stamp = before.contains(file) ? before.at(file) : stamp;
  };
  try {
    Shared<Shader> shader = loadShader(path, {&tried, {}, choice, unsaved});
    note();
    return shader;
  } catch (const Error&) {
    note();
    throw;
  }
}

std::vector<Path> Reloader::changed(const Scene& scene, const Path& also) {
  std::map<Path, Stamps> wanted;
  if (watched_.contains(also)) wanted[also] = watched_[also];
  for (const Layer* layer : scene.layers()) {
    const Shader& shader = *layer->shader;
    if (shader.builtIn()) continue;
    wanted[shader.path] =
        watched_.contains(shader.path) ? watched_[shader.path] : stampsOf(shader.files);
  }
  watched_ = std::move(wanted);
  std::vector<Path> paths;
  for (const auto& [path, stamps] : watched_) {
    if (stampsOf(keysOf(stamps)) != stamps) paths.push_back(path);
  }
  return paths;
}

bool Reloader::folderChanged(const Path& folder) {
  std::error_code missing;
  const std::vector<Path> files(std::filesystem::directory_iterator(folder, missing), {});
  const Stamps before = std::exchange(folder_, stampsOf(files));
  return before != folder_;
}

Scene withReloaded(Scene scene, const Shared<Shader>& shader) {
  for (Layer* layer : scene.layers()) {
    if (layer->shader->path != shader->path) continue;
    if (layer->shader->kind != shader->kind) {
      throw Error("{}: its kind has changed from '{}' to '{}'; open it again",
                  shader->path.string(), kindName(layer->shader->kind), kindName(shader->kind));
    }
    *layer = layer->withShader(withSliders(shader, layer->shader->sliders));
  }
  followKeys(scene);
  return scene;
}

}  // namespace scree
