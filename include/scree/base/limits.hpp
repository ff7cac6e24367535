#pragma once

#include <cstddef>

/// What Scree refuses to go past. docs/limits.md lists these for users.
namespace scree::limits {

constexpr size_t kMebibyte = size_t{1} << 20;

constexpr int kPictureSide = 16384;
constexpr int kTerrainSide = 16385;
constexpr int kMeshSide = 2049;
constexpr double kScatterSide = 64;  ///< world units, of the square that one list of trees covers
constexpr int kHeightmapSide = 8193;
constexpr int kPageHeightmapSide = 2049;
constexpr int kPaintingSide = 2048;
constexpr int kTiles = 64;  // on a side
constexpr int kSamples = 256;
constexpr int kStack = 32;  // filters, and effects
constexpr int kControls = 256;
constexpr int kKeys = 64;  // of one control
constexpr int kJsonDepth = 32;
constexpr int kJsonValues = 200'000;
constexpr int kIncludeDepth = 32;
constexpr int kImageSide = 8192;  // of a picture on a channel
constexpr int kPasses = 32;
constexpr int kChannels = 16;         // of one pass, which is what OpenGL 3.3 promises
constexpr int kFramesToRun = 36'000;  // before a picture: ten minutes

constexpr size_t kShaderBytes = 2 * kMebibyte;        // with its includes
constexpr size_t kSceneBytes = 400 * kMebibyte;       // holds the largest heightmap
constexpr size_t kProjectFileBytes = 64 * kMebibyte;  // a profile's list of them
constexpr size_t kImageBytes = 128 * kMebibyte;       // of all a project's pictures, as files
constexpr size_t kBufferBytes = 4096 * kMebibyte;
constexpr size_t kHeightmapBytes = 1024 * kMebibyte;

constexpr double kNumber = 1e9;     // any control's magnitude
constexpr double kSeconds = 1e8;    // three years
constexpr double kDuration = 3600;  // of a video, in seconds
constexpr double kReach = 0.25;     // of an effect or a shadow, in image heights

/// World units by which filters after `rivers` may move a site.
constexpr double kRiverDisplacement = 4;

}  // namespace scree::limits
