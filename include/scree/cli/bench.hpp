#pragma once

#include <string>
#include <vector>

#include "scree/render/gpu.hpp"

namespace scree {

struct BenchOptions {
  Size size{1920, 1080};
  double seconds = 1.5;           ///< for each case
  std::vector<std::string> only;  ///< these cases and the baseline; all, if empty
};

struct BenchResult {
  std::string renderer;
  Size size{0};
  std::vector<std::pair<std::string, double>> cases;  ///< milliseconds a frame

  std::string print(bool asJson) const;
};

/// Times the window's own frame code, waiting for the GPU. `baseline` is a one-pass shader to
/// compare with. docs/performance.md describes the cases.
BenchResult runBench(Gpu& gpu, const Scene& scene, const Scene& baseline,
                     const BenchOptions& options);

}  // namespace scree
