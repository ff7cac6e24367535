#pragma once

#include "scree/base/json.hpp"
#include "scree/shader/shader.hpp"

namespace scree {

/// Applies the JSON that other tools keep with a shader: shader.gallery's `meta.json` or leading
/// `/*@shader ... */`, and ISF's leading `/*{ ... }*/`. It wins over what the comments say.
void readMetadata(Shader& shader);

/// What is wrong with the text of a `meta.json`, each with its place. These are no errors, since
/// the file may be another program's, or meant for another shader in the folder.
Warnings metadataFaults(std::string_view text, const std::string& name);

/// Null if it has none.
Json isfHeader(const Shader& shader);

}  // namespace scree
