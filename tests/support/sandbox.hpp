#pragma once

#include <string>
#include <vector>

#include "scree/base/files.hpp"
#include "scree/scene/scene.hpp"

namespace scree::test {

Path sourceFolder();
Path buildFolder();
/// Holds the `scree` that tests run: the build's, unless SCREE_UNDER_TEST names a package's.
Path programFolder();

/// While it lives, a new folder is the working folder and the user's home. Its name has a space
/// and an accent, so every test that uses files also tries those.
class Sandbox {
public:
  Sandbox();
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

private:
  Path before_;
  Path folder_;
};

/// Writes a file, and any folders above it.
Path put(const Path& path, std::string_view bytes);
std::string contents(const Path& path);
/// What a folder holds, in order, temporary files included.
std::vector<std::string> filesIn(const Path& folder);

/// The scene of a command line such as "gully --set seed=2".
Scene sceneOf(const std::string& arguments);
Shared<Shader> shaderOf(const std::string& text, const std::string& name = "own");
/// A scene of another tool's shader.
Scene pictureOf(const std::string& text);

}  // namespace scree::test
