#include "scree/shader/shader_file.hpp"

#include <algorithm>

#include "foreign/project_forms.hpp"
#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/foreign/metadata.hpp"
#include "scree/shader/foreign/shadertoy.hpp"
#include "scree/shader/includes.hpp"

namespace scree {
namespace {

namespace fs = std::filesystem;

/// A folder's passes by their names, however they are spelt.
std::map<std::string, Path> passFilesIn(const Path& folder) {
  const std::vector<std::string> extensions =
      split(".glsl .frag .fs .fsh .txt .shader .glslf", ' ');
  std::map<std::string, Path> files;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / ".", unreadable)) {
    const Path file = folder / entry.path().filename();
    const std::string name = passName(file.stem().string());
    const bool named = name == "image" || std::ranges::count(kFolderPasses, name) > 0;
    const bool isText =
        !file.has_extension() || std::ranges::count(extensions, extensionOf(file)) > 0;
    // A lone letter names a buffer on the command line, but not a file.
    if (!named || !isText || file.stem().string().size() == 1 || !entry.is_regular_file(unreadable))
      continue;
    if (files.contains(name)) {
      throw Error("{} and {} are both the pass '{}'; keep one", files[name].string(), file.string(),
                  name);
    }
    files[name] = file;
  }
  return files;
}

class ShaderLoader {
public:
  ShaderLoader(Path path, const LoadOptions& options)
      : path_(std::move(path)), folder_(path_.parent_path()), options_(options) {}

  Shared<Shader> load() {
    text_.path = fs::absolute(path_).lexically_normal();
    // A dot would split the name in `--set layer.control`.
    text_.name = replaceAll(path_.stem().string(), ".", "-");
    if (extensionOf(path_) == ".json") {
      text_.source =
          Source(chooseShader(textOf(path_, limits::kProjectFileBytes), path_, options_.choice),
                 path_.string());
    } else {
      text_.source = read(path_);
      readSidecar();
      if (passName(path_.stem().string()) == "image") readFolder();
    }
    text_.attachments.findText = [this](const std::string& name) {
      return isThere(folder_ / name) ? std::optional(read(folder_ / name)) : std::nullopt;
    };
    text_.attachments.findPicture = [this](const std::string& name, bool confined) {
      const bool allowed = !confined || liesWithin(folder_ / name, text_.path.parent_path());
      return allowed && isThere(folder_ / name) ? readImage(folder_ / name) : Shared<Image>();
    };
    Shader shader = *makeShader(text_);
    shader.files = files_;
    return Shared(std::move(shader));
  }

private:
  const Path& admit(const Path& file) {
    files_.push_back(fs::absolute(file));
    if (options_.tried != nullptr) options_.tried->push_back(files_.back());
    if (options_.fence.empty() || liesWithin(file, options_.fence)) return file;
    throw Error("{} lies outside {}", file.string(), options_.fence.string());
  }

  /// A file that is not there is watched all the same.
  bool isThere(const Path& file) {
    std::error_code missing;
    return fs::is_regular_file(admit(file), missing);
  }

  std::string textOf(const Path& file, size_t limit) {
    std::string whole = readText(admit(file), limit);
    for (const auto& [part, text] : options_.unsaved) {
      if (part.file == files_.back().lexically_normal()) whole = part.putInto(whole, text);
    }
    return whole;
  }

  Source read(const Path& file) {
    Source source =
        expandIncludes(file, [&](const Path& each) { return textOf(each, limits::kShaderBytes); });
    if ((textBytes_ += source.text().size()) > 2 * limits::kShaderBytes) {
      throw Error("{}: the passes together are over the limit of {} MiB", path_.string(),
                  2 * limits::kShaderBytes / limits::kMebibyte);
    }
    return source;
  }

  Shared<Image> readImage(const Path& file) {
    if ((imageBytes_ += checkedFileSize(file, limits::kImageBytes)) > limits::kImageBytes) {
      throw Error("the pictures together are over the limit of {} MiB",
                  limits::kImageBytes / limits::kMebibyte);
    }
    return makeImage(readFile(file, limits::kImageBytes), file.string());
  }

  void readSidecar() {
    const Path sidecar = text_.path.parent_path() / "meta.json";
    if (!fs::exists(admit(sidecar))) return;
    text_.sidecar = readText(sidecar, limits::kShaderBytes);
    text_.warnings = metadataFaults(text_.sidecar, sidecar.string());
  }

  void readFolder() {
    if (!outlineOfText(text_.source.text()).words.contains("mainImage")) return;
    const bool directed = hasChannelDirectives(text_.source);
    for (const auto& [name, file] : passFilesIn(folder_)) {
      if (name == "common" || (name != "image" && !directed))
        text_.attachments.texts[name] = read(file);
    }
    if (!text_.attachments.texts.empty())
      text_.name = replaceAll(text_.path.parent_path().filename().string(), ".", "-");
  }

  Path path_;
  Path folder_;
  const LoadOptions& options_;
  ShaderText text_;
  std::vector<Path> files_;
  size_t textBytes_ = 0;
  size_t imageBytes_ = 0;
};

}  // namespace

Path shaderEntry(const Path& given) {
  std::error_code missing;
  if (!fs::is_directory(given, missing)) return given;
  const std::map<std::string, Path> files = passFilesIn(given);
  if (files.contains("image")) return files.at("image");
  if (const Path meta = given / "meta.json";
      fs::is_regular_file(meta, missing)) {  // shader.gallery's
    const std::string named =
        plainText(member(parseJson(readText(meta, limits::kShaderBytes), meta.string()), "entry"));
    Path entry = given / (named.empty() ? "shader.frag" : named);
    if (liesWithin(entry, given) && fs::is_regular_file(entry, missing)) return entry;
  }
  throw Error("{} is a folder, and holds no shader called image, such as image.glsl",
              given.string());
}

Shared<Shader> loadShader(const Path& given, const LoadOptions& options) {
  return ShaderLoader(shaderEntry(given), options).load();
}

}  // namespace scree
