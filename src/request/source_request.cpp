#include "scree/request/source_request.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include "scree/base/error.hpp"
#include "scree/base/files.hpp"
#include "scree/base/text.hpp"

namespace scree {

const std::vector<std::string>& sourceTargetNames() {
  static const std::vector<std::string> kNames = {
      "webgl2",      "shadertoy",   "glsl330", "html",         "js",
      "height-glsl", "height-hlsl", "godot",   "height-godot", "height-cpp"};
  return kNames;
}

SourceTarget parseSourceTarget(std::string_view name) {
  return static_cast<SourceTarget>(indexOfName("target", name, sourceTargetNames()));
}

SourceTarget targetOfFile(const Path& file) {
  using enum SourceTarget;
  static const std::map<std::string, SourceTarget> kTargets = {{".html", Html},
                                                               {".htm", Html},
                                                               {".js", Module},
                                                               {".mjs", Module},
                                                               {".hlsl", HeightHlsl},
                                                               {".gdshader", Godot},
                                                               {".gdshaderinc", HeightGodot},
                                                               {".hpp", HeightCpp}};
  const auto found = kTargets.find(extensionOf(file));
  return found != kTargets.end() ? found->second : Webgl2;
}

std::string extensionFor(SourceTarget target) {
  constexpr std::array kExtensions = {".frag", ".frag", ".frag",     ".html",        ".js",
                                      ".glsl", ".hlsl", ".gdshader", ".gdshaderinc", ".hpp"};
  return kExtensions.at(static_cast<size_t>(target));
}

void checkPrefix(const std::string& prefix) {
  constexpr size_t kLongest = 40;
  const bool legal =
      !prefix.empty() && prefix.size() <= kLongest &&
      std::isalpha(static_cast<unsigned char>(prefix[0])) != 0 &&
      std::ranges::all_of(prefix, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
  const std::string start = lowerCase(prefix) + (prefix.ends_with('_') ? "" : "_");
  if (legal && start.find("__") == std::string::npos && !start.starts_with("gl_") &&
      !start.starts_with("webgl_"))
    return;
  throw UsageError(
      "the prefix '{}' must be up to {} letters, digits and single underscores, start with a "
      "letter, and be neither gl nor webgl",
      excerpt(prefix), kLongest);
}

}  // namespace scree
