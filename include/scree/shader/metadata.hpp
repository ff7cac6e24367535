#pragma once

#include "scree/shader/shader.hpp"

namespace scree {

/// Applies the JSON that other tools keep with a shader: shader.gallery's `meta.json` or leading
/// `/*@shader ... */`, and ISF's leading `/*{ ... }*/`. It wins over what the comments say.
void readMetadata(Shader& shader);

}  // namespace scree
