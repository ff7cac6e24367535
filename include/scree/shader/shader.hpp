#pragma once

#include <set>
#include <string>
#include <vector>

#include "scree/base/shared.hpp"
#include "scree/base/system.hpp"
#include "scree/shader/glsl.hpp"
#include "scree/shader/param.hpp"
#include "scree/shader/source.hpp"

namespace scree {

/// What a shader supplies. A Picture is another tool's shader: a whole image in one file.
enum class Kind { Controls, Land, Filter, Look, Effect, Picture };

std::string_view kindName(Kind kind);

/// A shader as it is saved in a scene: enough to make it again on a machine without its files.
struct ShaderText {
  std::string name;
  Path path;                     ///< empty if it is built in
  Source source;                 ///< with its includes expanded
  std::string sidecar;           ///< the `meta.json` beside it
  std::vector<Path> files = {};  ///< all that went into it, or would have
};

struct Shader : ShaderText {
  Kind kind = Kind::Picture;
  std::string description;
  std::vector<Param> params;
  std::vector<Declaration> declarations;
  std::set<std::string, std::less<>> words;
  std::set<std::string, std::less<>> groundFields;  ///< those of a Ground that it names
  /// Each both as "vec3 sky" and as "vec3 sky(vec3,vec3)".
  std::set<std::string, std::less<>> functions;
  /// How far an effect reads from its pixel, in image heights: a factor, times a control if named.
  double reach = 0;
  std::string reachControl;

  /// What another tool's metadata asks to be opened with.
  std::string palette;
  std::vector<std::string> effects;

  size_t hash = 0;

  bool builtIn() const { return path.empty(); }
  bool defines(std::string_view function) const { return functions.contains(function); }
  bool readsHeightmap() const { return words.contains("heightmapGround"); }
  /// Whether a look says what its ground is made of, for the splat map.
  bool hasCover() const { return defines("vec4 cover(Surface)"); }

  /// By its name or its uniform's, letter case aside unless that is all that tells two apart.
  const Param* param(std::string_view wanted) const;
};

Shared<Shader> makeShader(ShaderText text);

/// Reads a shader file. Each file that it tries is added to `tried`, even if it then throws.
Shared<Shader> loadShader(const Path& path, std::vector<Path>* tried = nullptr);

}  // namespace scree
