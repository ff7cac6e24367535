#pragma once

#include "scree/cli/bench.hpp"
#include "scree/export/exports.hpp"
#include "scree/input/scene_options.hpp"

namespace scree {

/// A command line, read and checked as far as it can be without its files.
struct Arguments {
  enum class Command { View, Render, Source, Export, List, Bench, Done };

  Command command = Command::View;
  SceneOptions scene;
  std::optional<double> time;
  std::optional<int> findView;  ///< the rank of the view, from 1
  bool tours = false;           ///< in the window
  Path output;
  std::optional<std::string> size;
  bool json = false;
  std::optional<std::string> target;
  std::optional<std::string> prefix;
  std::string baseline;
  BenchOptions bench;
  PictureRequest picture;
  TerrainRequest terrain;
};

/// Throws a UsageError. After `--help` or `--version`, which it prints, the command is Done.
Arguments parseArguments(int count, const char* const* arguments);

void run(const Arguments& given);

}  // namespace scree
