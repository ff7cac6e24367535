#pragma once

#include "bench.hpp"
#include "exports.hpp"
#include "input.hpp"

namespace scree {

/// A command line, read and checked as far as it can be without its files.
struct Call {
  enum class Command { View, Render, Source, Export, List, Bench, Done };

  Command command = Command::View;
  SceneOptions scene;
  std::optional<double> time;
  Path output;
  std::optional<std::string> size;
  bool json = false;
  std::optional<std::string> target;
  std::string baseline;
  BenchOptions bench;
  PictureRequest picture;
  TerrainRequest terrain;
};

/// Throws a UsageError. After `--help` or `--version`, which it prints, the command is Done.
Call parseArguments(int count, const char* const* arguments);

void run(const Call& call);

}  // namespace scree
