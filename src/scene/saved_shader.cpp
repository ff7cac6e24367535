#include "saved_shader.hpp"

#include <algorithm>

#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {

Shared<Shader> restoreShader(const SavedShader& saved, const std::string& sceneName,
                             const SceneHome& home, Path& changed) {
  const std::string text = cleanText(saved.source, saved.name);
  if (text.size() > limits::kShaderBytes)
    throw Error("the shader '{}' is over the size limit", excerpt(saved.name));
  const auto copyAt = [&](const Path& path, std::vector<Path> watched) {
    return makeShader({saved.name, path, Source(text, path.string() + " (saved copy)"), saved.meta,
                       std::move(watched)});
  };
  const auto withoutFile = [&] { return copyAt(sceneName + "#" + saved.name, {}); };

  const Path path = (home.folder / saved.file).lexically_normal();
  const auto allowed = [&](const Path& file) {
    return home.trusted || liesWithin(file, home.folder);
  };
  if (saved.file.empty() || !allowed(path)) return withoutFile();
  std::vector<Path> tried;
  try {
    Shared<Shader> live = loadShader(path, &tried, home.trusted ? Path() : home.folder);
    Shared<Shader> copy = copyAt(path, {path});
    if (live == copy) return live;
    changed = path;
    return copy;
  } catch (const Error&) {  // broken since, which is one way to have changed
    std::error_code unreachable;
    if (std::ranges::all_of(tried, allowed) && std::filesystem::exists(path, unreachable))
      changed = path;
  }
  // A reload follows any include, so a stranger's file is watched only if it loaded within bounds.
  return home.trusted ? copyAt(path, {path}) : withoutFile();
}

}  // namespace scree
