#include "saved_shader.hpp"

#include <algorithm>

#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/shader_file.hpp"

namespace scree {

Shared<Shader> restoreShader(const SavedShader& saved, const std::string& sceneName,
                             const SceneHome& home, Path& changed) {
  size_t bytes = 0;
  const auto sourceOf = [&](const std::string& text, const std::string& place) {
    // A copy ends in a line feed, which its file may have lacked.
    if (text.size() > limits::kShaderBytes + 1 || (bytes += text.size()) > 2 * limits::kShaderBytes)
      throw Error("the shader '{}' is over the size limit", excerpt(saved.name));
    return Source(cleanText(text, saved.name), place + " (saved copy)");
  };
  const auto copyAt = [&](const Path& path, std::vector<Path> watched) {
    bytes = 0;
    ShaderText text{saved.name, path, sourceOf(saved.source, path.string()), saved.meta,
                    std::move(watched)};
    for (const auto& [name, pass] : saved.passes)
      text.attachments.texts[name] = sourceOf(pass, name);
    text.attachments.pictures = saved.pictures;
    return makeShader(std::move(text));
  };
  const auto withoutFile = [&] { return copyAt(sceneName + "#" + saved.name, {}); };

  const Path path = (home.folder / saved.file).lexically_normal();
  const auto allowed = [&](const Path& file) {
    return home.trusted || liesWithin(file, home.folder);
  };
  if (saved.file.empty() || !allowed(path)) return withoutFile();
  std::vector<Path> tried;
  Shared<Shader> copy = copyAt(path, {path});
  try {
    Shared<Shader> live =
        loadShader(path, {&tried, home.trusted ? Path() : home.folder, copy->project.id});
    if (live == copy) return live;
    changed = path;
    return copy;
  } catch (const Error&) {  // broken since, which is one way to have changed
    std::error_code unreachable;
    if (std::ranges::all_of(tried, allowed) && std::filesystem::exists(path, unreachable))
      changed = path;
  }
  // A reload follows any include, so a stranger's file is watched only if it loaded within bounds.
  return home.trusted ? copy : withoutFile();
}

}  // namespace scree
