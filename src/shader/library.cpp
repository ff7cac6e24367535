#include "scree/shader/library.hpp"

#include <algorithm>

#include "scree/base/embedded.hpp"
#include "scree/base/files.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/includes.hpp"

namespace scree {
namespace {

const std::vector<Shared<Shader>>& builtInShaders() {
  static const std::vector<Shared<Shader>> kAll = [] {
    std::vector<Shared<Shader>> all;
    const auto add = [&](const Path& file) {
      const auto read = [](const Path& path) {
        return std::string(embedded(path.generic_string()));
      };
      all.push_back(makeShader({file.stem().string(), {}, expandIncludes(file, read), {}}));
    };
    add("shaders/api/scene.glsl");
    for (const std::string folder :
         {"shaders/land/", "shaders/filter/", "shaders/look/", "shaders/post/"}) {
      for (const EmbeddedFile& file : embeddedUnder(folder)) {
        // A folder below holds the parts that one layer includes.
        if (file.name.find('/', folder.size()) == std::string_view::npos) add(file.name);
      }
    }
    std::ranges::sort(all, {}, [](const Shared<Shader>& shader) { return shader->name; });
    return all;
  }();
  return kAll;
}

Shared<Shader> named(const std::vector<Shared<Shader>>& shaders, Kind kind, std::string_view name) {
  std::vector<std::string> known;
  for (const Shared<Shader>& shader : shaders) {
    if (shader->kind != kind) continue;
    if (sameName(shader->name, trim(name))) return shader;
    known.push_back(shader->name);
  }
  throw UsageError("{}", unknownName(kindName(kind), name, known));
}

}  // namespace

Library::Library(Path folder, Guard guard) : folder_(std::move(folder)), guard_(std::move(guard)) {
  rescan();
}

Warnings Library::rescan() {
  own_.clear();
  broken_.clear();
  std::vector<Path> files;
  std::error_code noFolder;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, noFolder)) {
    const std::string extension = extensionOf(entry.path());
    if (extension == ".glsl" || extension == ".frag") files.push_back(entry.path());
  }
  std::ranges::sort(files);
  Warnings warnings;
  for (const Path& file : files) {
    try {
      const auto read = [&] { own_.push_back(loadShader(file)); };
      guard_ ? guard_(file, read) : read();
      for (const std::string& warning : own_.back()->warnings) {
        if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
      }
    } catch (const Error& error) {
      broken_[lowerCase(file.stem().string())] = warnings.emplace_back(error.what());
    }
  }
  return warnings;
}

std::vector<Shared<Shader>> Library::list(Kind kind) const {
  std::vector<Shared<Shader>> listed;
  for (const Shared<Shader>& shader : builtInShaders()) {
    const auto hides = [&](const Shared<Shader>& own) { return sameName(own->name, shader->name); };
    // The heightmap land comes with its file, not from a list.
    if (!shader->readsHeightmap() && std::ranges::none_of(own_, hides)) listed.push_back(shader);
  }
  listed.insert(listed.end(), own_.begin(), own_.end());
  std::erase_if(listed, [&](const Shared<Shader>& shader) { return shader->kind != kind; });
  return listed;
}

std::vector<std::string> Library::names(Kind kind) const {
  std::vector<std::string> all;
  for (const Shared<Shader>& shader : list(kind)) all.push_back(shader->name);
  return all;
}

Shared<Shader> Library::find(Kind kind, std::string_view nameOrPath) const {
  if (!looksLikePath(nameOrPath)) {
    const auto broken = broken_.find(lowerCase(nameOrPath));
    if (broken != broken_.end()) throw Error("{}", broken->second);
    return named(list(kind), kind, nameOrPath);
  }
  Shared<Shader> shader = loadShader(nameOrPath);
  if (shader->kind != kind) {
    throw Error("{}: its kind is '{}', not '{}'", nameOrPath, kindName(shader->kind),
                kindName(kind));
  }
  return shader;
}

Path Library::addLayerFile(const std::string& name, std::string_view text) {
  std::error_code reportedByTheWrite;
  std::filesystem::create_directories(folder_, reportedByTheWrite);
  Path path = writeNewFile(folder_ / Path("my-" + name + ".glsl").filename(), text);
  rescan();
  return path;
}

Shared<Shader> builtInShader(Kind kind, std::string_view name) {
  return named(builtInShaders(), kind, name);
}

bool looksLikePath(std::string_view text) {
  return text.find_first_of("./\\") != std::string_view::npos;
}

}  // namespace scree
