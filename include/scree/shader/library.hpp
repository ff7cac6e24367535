#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "scree/base/error.hpp"
#include "scree/shader/shader.hpp"
#include "scree/shader/shader_file.hpp"

namespace scree {

/// The layers that can be chosen by name: the built-in ones, and those in the user's folder.
class Library {
public:
  /// Runs the reading of one of the user's files, or throws an Error to leave that file out.
  using Guard = std::function<void(const Path& file, const std::function<void()>& read)>;

  /// With no folder, only the built-in layers.
  explicit Library(Path folder = {}, Guard guard = {});

  /// Reads the user's folder again. Returns a warning for each file there that is no layer.
  Warnings rescan();

  const Path& folder() const { return folder_; }
  std::vector<Shared<Shader>> list(Kind kind) const;
  std::vector<std::string> names(Kind kind) const;

  /// A layer by its name or its path. A user's file hides a built-in layer of the same name.
  Shared<Shader> find(Kind kind, std::string_view nameOrPath) const;

  /// Writes a layer's text to a new file in the user's folder, and returns its path.
  Path addLayerFile(const std::string& name, std::string_view text);

private:
  Path folder_;
  Guard guard_;
  std::vector<Shared<Shader>> own_;
  std::map<std::string, std::string> broken_;  // why a file is not listed, by its name
};

/// Whatever the user's folder holds, since saved scenes must keep their land.
Shared<Shader> builtInShader(Kind kind, std::string_view name);

/// Whether the text names a file and not a preset or a layer.
bool looksLikePath(std::string_view text);

}  // namespace scree
