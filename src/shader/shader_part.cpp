#include "scree/shader/shader_part.hpp"

#include <algorithm>

#include "foreign/project_forms.hpp"
#include "scree/base/files.hpp"
#include "scree/base/text.hpp"

namespace scree {

std::string ShaderPart::place() const {
  return pass.empty() ? file.filename().string()
                      : fmt::format("{} ({})", file.filename().string(), pass);
}

std::string ShaderPart::textIn(const std::string& whole) const {
  return pass.empty() ? whole : shadertoyPassCode(whole, *this, nullptr);
}

std::string ShaderPart::putInto(const std::string& whole, const std::string& text) const {
  return pass.empty() ? text : shadertoyPassCode(whole, *this, &text);
}

std::vector<ShaderPart> partsOf(const Shader& shader) {
  std::vector<ShaderPart> parts;
  if (!shader.files.empty() && isShadertoyText(shader.source.text())) {
    parts.push_back({shader.path, shader.project.id, "image"});
    if (!shader.project.common.text().empty())
      parts.push_back({shader.path, shader.project.id, "common"});
    for (const ShaderPass& pass : shader.project.passes) {
      if (pass.name.starts_with("buffer-"))
        parts.push_back({shader.path, shader.project.id, pass.name});
    }
    return parts;
  }
  std::error_code missing;
  for (const Path& file : shader.files) {
    const ShaderPart part{file.lexically_normal()};
    if (extensionOf(file) != ".json" && !isChannelPicture(file) &&
        std::ranges::count(parts, part) == 0 && std::filesystem::is_regular_file(file, missing)) {
      parts.push_back(part);
    }
  }
  return parts;
}

Path writeShaderFiles(const Shader& shader, const Path& parent) {
  const std::string name = "my-" + asFileName(shader.name);
  const Path folder = unusedPath(parent / name);
  const auto write = [&](const std::string& relative, std::string_view bytes) {
    Path file = folder / relative;
    if (!liesWithin(file, folder))
      throw Error("'{}' lies outside the shader's folder; open the shader's own file to edit it",
                  excerpt(relative));
    std::filesystem::create_directories(file.parent_path());
    writeFile(file, bytes);
    return file;
  };
  const Attachments& attached = shader.attachments;
  // ISF's vertex shader goes by the name of its fragment shader.
  for (const auto& [file, source] : attached.texts)
    write(file.ends_with(".vs") ? "image.vs" : file, source.text());
  for (const auto& [file, picture] : attached.pictures) write(file, picture->bytes);
  if (!shader.sidecar.empty()) write("meta.json", shader.sidecar);
  const std::string& text = shader.source.text();
  return write(isShadertoyText(text)    ? name + ".json"
               : attached.texts.empty() ? name + ".frag"
                                        : "image.frag",
               text);
}

}  // namespace scree
