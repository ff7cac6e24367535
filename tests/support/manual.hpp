#pragma once

#include "support/support.hpp"

namespace scree::test {

/// Follows a page as a reader would. A block marked `glsl NAME` or `json NAME` is saved under that
/// name, and one marked `sh` is run. Returns how many were run.
inline int follow(const Path& page) {
  const std::string text = contents(page);
  int run = 0;
  for (size_t open = text.find("\n```"); open != std::string::npos;) {
    const size_t body = text.find('\n', open + 1);
    const size_t close = text.find("\n```", body);
    const Words mark = split(text.substr(open + 4, body - open - 4), ' ');
    const std::string block = text.substr(body + 1, close - body);
    if (mark.size() == 2) put(mark[1], block);
    if (mark == Words{"sh"}) {
      const std::string path =
          fmt::format("PATH={}:{}", programFolder().string(), environment("PATH"));
      CHECK_NOTHROW(outputOf({"env", path, "bash", "-ec", block}));
      ++run;
    }
    open = text.find("\n```", close + 4);
  }
  return run;
}

}  // namespace scree::test
