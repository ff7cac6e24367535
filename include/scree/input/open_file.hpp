#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scree/io/heightmap_file.hpp"
#include "scree/scene/scene.hpp"
#include "scree/shader/library.hpp"

namespace scree {

Path userLayerFolder();

/// Whether a file is opened as a whole scene or as a heightmap, and not as a shader.
bool isSceneOrImage(const Path& path);

/// By what it holds too: a `.json` may be a scene or Shadertoy's.
bool isShaderInput(const Path& path);

/// A heightmap's file, at the scale that it or the sidecar of Scree's own export gives.
/// `warnings`, if given, hears of whatever had to be guessed.
Shared<Heightmap> readHeightmap(const Path& path, const HeightmapHints& hints = {},
                                Warnings* warnings = nullptr);

/// Opens a scene, a PNG that Scree wrote, a heightmap or a shader. The last two change `base`.
Scene openFile(const Path& path, const Scene& base, Warnings& warnings,
               const HeightmapHints& hints = {});

/// `base` with a layer added, or with another tool's shader in the place of its land.
Scene withShader(Scene base, const Shared<Shader>& shader, Warnings& warnings);

/// `base` with the heightmap as its land, framed and at rest.
Scene withHeightmap(Scene base, const Shared<Heightmap>& heightmap, Warnings& warnings);

/// Adds the warnings about a shader's files, but for those that are there already.
void addWarningsOf(const Shader& shader, Warnings& warnings);

/// The text of the scene in a PNG that Scree rendered; empty for any other file.
std::string sceneInPicture(const Path& path);

}  // namespace scree
