#pragma once

#include "support/support.hpp"

/// Shadertoy's JSON, in the site's form.
namespace scree::test {

inline Json inputJson(int channel, const std::string& type, const std::string& idOrPath,
                      const std::string& sampling = "linear clamp") {
  const Words words = split(sampling, ' ');
  return {
      {"channel", channel},
      {"type", type},
      {"id", idOrPath},
      {"filepath", idOrPath},
      {"sampler",
       {{"filter", words[0]}, {"wrap", words[1]}, {"vflip", words.size() > 2 ? "true" : "false"}}}};
}

/// `body` sets the colour `c` at the pixel `p`. `id` is that of a buffer's output.
inline Json passJson(const std::string& id, const std::string& body,
                     const std::vector<Json>& inputs = {}) {
  return {{"type", id.empty() ? "image" : "buffer"},
          {"code", "void mainImage(out vec4 c, vec2 p) {\r\n" + body + "\r\n}"},
          {"inputs", inputs},
          {"outputs", Json::array({{{"id", id}}})}};
}

inline Json projectJson(const std::vector<Json>& passes, const std::string& name = "Steps") {
  return {{"ver", "0.1"},
          {"info", {{"id", "id" + name}, {"name", name}, {"username", "author"}}},
          {"renderpass", passes}};
}

inline const std::string kBufferA = "4dXGR8";
inline const std::string kBufferB = "XsXGR8";

}  // namespace scree::test
