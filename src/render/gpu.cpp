#include "scree/render/gpu.hpp"

#include <algorithm>
#include <utility>

#include "scree/base/system.hpp"
#include "scree/gl/strict.hpp"
#include "scree/render/flat_uniforms.hpp"
#include "scree/shader/compile_log.hpp"

namespace scree {
namespace {

constexpr double kSlice = 0.012;           // seconds that one draw should take
constexpr int kTimingsToTrust = 6;         // each may raise the pace eightfold
constexpr size_t kIndicesAtOnce = 60'000;  // llvmpipe shades one batch while it sets up the next

/// The next piece of `rest`, of about `pixels` pixels: whole rows if it can be, or else the start
/// of a strip. Software renderers share out 64 x 64 bins, and derivatives need even edges.
Rect nextPiece(const Rect& rest, int stripRows, int column, double pixels) {
  if (stripRows == 0) {
    const int rows = static_cast<int>(std::min<double>(pixels / rest.size().x, rest.size().y));
    if (rows == rest.size().y) return rest;
    if (rows >= 64) return {rest.low, {rest.high.x, (rest.low.y + rows) / 64 * 64}};
    stripRows = std::min(64 - rest.low.y % 64, rest.size().y);
  }
  const int width =
      std::max(2, static_cast<int>(std::min<double>(pixels / stripRows, 1e6)) / 2 * 2);
  return {{column, rest.low.y}, {std::min(column + width, rest.high.x), rest.low.y + stripRows}};
}

/// Throws with the driver's errors, placed in the author's files.
std::shared_ptr<Program> compiled(const Recipe& recipe, bool flatUniforms) {
  const Source source = recipe.source();
  ProgramText text{source.text(), recipe.compute,
                   recipe.vertexSource ? recipe.vertexSource().text() : ""};
  if (strictMode()) {
    for (const Declaration& each : declarationsIn(text.shader)) {
      if (each.storage == "uniform" && !each.initialiser.empty())
        text.initialised.insert(each.name);
    }
  }
  // With small triangles, setting up more varyings for each would cost more than it saves.
  if (flatUniforms && !recipe.compute && !recipe.foreign && !recipe.vertexSource) {
    if (std::shared_ptr<Program> program = linkWithFlatUniforms(text)) return program;
  }
  try {
    return std::make_shared<Program>(text);
  } catch (const CompileFailure& failure) {
    std::vector<Diagnostic> found = readCompileLog(source, failure.what());
    if (found.empty()) found.push_back({recipe.blame, 0, inAuthorsNames(source, failure.what())});
    throw ShaderError(std::move(found));
  }
}

}  // namespace

void Baked::ensure(Size size, bool repeats, bool watered) {
  water.ensure({watered ? size : Size(1), Format::Rgba16f, 1, repeats});
  heights.ensure({size, Format::R32f, 1, repeats});
  marks.ensure({size, Format::Rgba8, 1, repeats});
}

void Baked::bind(Pass& pass) const {
  pass.textures["t_heights"] = &heights;
  pass.textures["t_marks"] = &marks;
  pass.textures["t_water"] = &water;
}

Gpu::Gpu() : flatUniforms(isLlvmpipe()) {
  // Decided by rule and not by a race, so that two runs on one machine give the same bits.
  // NVIDIA's data-centre cards give fragment shaders a sliver of the chip; llvmpipe is slower at
  // compute.
  const std::string wanted = environment("SCREE_BAKE");
  const bool wins =
      name().find("NVIDIA") != std::string::npos || name().find("Tesla") != std::string::npos;
  computeBake = hasCompute() && (wanted == "compute" || (wins && wanted != "fragment"));
}

std::shared_ptr<Program> Gpu::program(const Recipe& recipe) {
  constexpr size_t kKept = 256;  // live editing makes a new one with every save
  auto found = programs_.find(recipe.key);
  if (found == programs_.end()) {
    if (programs_.size() == kKept) {
      programs_.erase(std::ranges::min_element(
          programs_, {}, [](const auto& entry) { return entry.second.lastUse; }));
    }
    ++counts.compiles;
    found = programs_.emplace(recipe.key, Cached{compiled(recipe, flatUniforms)}).first;
  }
  found->second.lastUse = ++uses_;
  return found->second.program;
}

std::shared_ptr<Program> Gpu::bakeProgram(const Scene& scene) {
  if (computeBake) {
    const Recipe compute = bakeRecipe(scene, true);
    try {
      if (!refusedComputes_.contains(compute.key)) return program(compute);
    } catch (const ShaderError&) {
      refusedComputes_.insert(compute.key);  // a layer's own fault is reported just below
    }
  }
  return program(bakeRecipe(scene, false));
}

std::shared_ptr<Texture> Gpu::upload(size_t key, const std::function<Texture()>& make) {
  std::erase_if(uploads_, [](const auto& entry) { return entry.second.expired(); });
  std::shared_ptr<Texture> texture = uploads_[key].lock();
  if (!texture) uploads_[key] = texture = std::make_shared<Texture>(make());
  return texture;
}

Work Gpu::paint(const Pass& pass, Rect area) {
  if (!area.empty()) ++counts.passes;
  double& pace = pass.program->pace;
  int stripRows = 0;
  int column = area.low.x;
  while (!area.empty()) {
    const Rect piece = nextPiece(area, stripRows, column, pace);
    // Waiting costs more than a brief draw, so those are left to run until they add up.
    const double likely = static_cast<double>(piece.area()) * kSlice / pace;
    if (pass.program->timings >= kTimingsToTrust && likely < kSlice / 4 &&
        queuedSeconds_ + likely < kSlice) {
      draw(pass, piece);
      flush();
      queuedSeconds_ += likely;
    } else {
      if (std::exchange(queuedSeconds_, 0) > 0) wait();
      const double start = clockSeconds();
      draw(pass, piece);
      wait();
      pass.program->timings = std::min(pass.program->timings + 1, kTimingsToTrust);
      // A small piece is mostly overhead, so only a slow one may lower the pace.
      const double taken = std::max(clockSeconds() - start, 1e-6);
      const double measured = static_cast<double>(piece.area()) * kSlice / taken;
      pace = taken > kSlice ? std::max(measured, 128.0) : std::clamp(measured, pace, 8 * pace);
    }

    const bool rowsDone = piece.high.x == area.high.x;
    stripRows = rowsDone ? 0 : piece.size().y;
    column = rowsDone ? area.low.x : piece.high.x;
    if (rowsDone) area.low.y = piece.high.y;
    co_yield Work::Pause{};
  }
}

Work Gpu::paint(const Pass& pass, const IndexMesh& mesh, std::vector<glm::vec4> instances) {
  if (!instances.empty()) ++counts.passes;
  const size_t batch = std::max<size_t>(kIndicesAtOnce / mesh.count(), 1);
  for (size_t first = 0; first < instances.size(); first += batch) {
    draw(pass, mesh,
         std::span(instances).subspan(first, std::min(batch, instances.size() - first)));
    flush();
    co_yield Work::Pause{};
  }
}

Work Gpu::paint(const Pass& pass, std::vector<uint32_t> indices) {
  if (!indices.empty()) ++counts.passes;
  for (size_t first = 0; first < indices.size(); first += kIndicesAtOnce) {
    draw(pass, std::span(indices).subspan(first, std::min(kIndicesAtOnce, indices.size() - first)));
    flush();
    co_yield Work::Pause{};
  }
}

}  // namespace scree
