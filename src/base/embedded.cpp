#include "scree/base/embedded.hpp"

#include "scree/base/error.hpp"

namespace scree {

std::string_view embedded(std::string_view name) {
  for (const EmbeddedFile& file : embeddedFiles()) {
    if (file.name == name) return file.bytes;
  }
  throw Error("{} is not part of this build", name);
}

std::vector<EmbeddedFile> embeddedUnder(std::string_view folder) {
  std::vector<EmbeddedFile> files;
  for (const EmbeddedFile& file : embeddedFiles()) {
    if (file.name.starts_with(folder)) files.push_back(file);
  }
  return files;
}

}  // namespace scree
