#include "scree/render/foreign/pass_runner.hpp"

#include <algorithm>
#include <cmath>

#include "scree/base/limits.hpp"
#include "scree/codegen/foreign/pass_source.hpp"
#include "scree/gl/context.hpp"
#include "scree/render/foreign/channel_texture.hpp"
#include "scree/scene/foreign/channels.hpp"
#include "scree/scene/timeline.hpp"
#include "scree/shader/foreign/dialects.hpp"
#include "scree/shader/foreign/pass_size.hpp"

namespace scree {
namespace {

int64_t frameAt(double time) {
  return static_cast<int64_t>(std::floor(time * kFramesASecond + 0.5));
}

double timeOf(int64_t frame) {
  return static_cast<double>(frame) / kFramesASecond;
}

Size sizeOfPass(const Layer& layer, const ShaderPass& pass, Size image) {
  const auto side = [&](const std::string& formula, int usual) {
    if (formula.empty()) return usual;
    const double value = evaluateFormula(formula, [&](std::string_view name) {
      return name == "WIDTH" ? image.x : name == "HEIGHT" ? image.y : layer.value(name).x;
    });
    return value >= 1 ? static_cast<int>(std::min(value, limits::kNumber)) : 1;
  };
  return {side(pass.width, image.x), side(pass.height, image.y)};
}

/// Throws if the GPU could not hold them, or they are over the limit.
std::vector<TextureSpec> bufferSpecs(const Scene& scene, Size image) {
  const Foreign& foreign = scene.foreign();
  const std::vector<ShaderPass>& passes = foreign.layer.shader->project.passes;
  Names mipmapped;
  for (const ShaderPass& reader : passes) {
    for (const Channel& channel : channelsOf(foreign, reader)) {
      if (channel.sampling.filter == Sampling::Filter::Mipmap) mipmapped.insert(channel.input.name);
    }
  }
  std::vector<TextureSpec> specs;
  double bytes = 0;
  for (const ShaderPass& pass : std::span(passes).first(passes.size() - 1)) {
    const Size size = sizeOfPass(foreign.layer, pass, image);
    if (std::max(size.x, size.y) > maxTextureSide()) {
      throw Error("the pass '{}' needs one texture of {} x {}, and this GPU's limit is {} a side",
                  pass.name, size.x, size.y, maxTextureSide());
    }
    specs.push_back({size, pass.eightBit ? Format::Rgba8 : Format::Rgba32f,
                     mipmapped.contains(pass.name) ? allLevelsOf(size) : 1});
    bytes +=
        (pass.eightBit ? 4.0 : 16.0) * (specs.back().levels > 1 ? 4.0 / 3 : 1.0) * size.x * size.y;
  }
  bytes *= keepsState(scene) ? 2 : 1;
  if (bytes >= limits::kBufferBytes) {
    throw Error("at {} x {} this shader's buffers need {:.0f} MiB, and the limit is under {}",
                image.x, image.y, bytes / limits::kMebibyte,
                limits::kBufferBytes / limits::kMebibyte);
  }
  return specs;
}

/// Only the driver knows which uniforms a pass really depends on.
void checkSupplied(const Shader& shader, const ShaderPass& written, const Pass& pass) {
  for (const Program::Input& input : pass.program->inputs()) {
    if (pass.uniforms.contains(input.name) || pass.textures.contains(input.name)) continue;
    const std::string_view name =
        std::string_view(input.name).substr(0, input.name.find_first_of("[."));
    const auto declared = std::ranges::find(written.declarations, name, &Declaration::name);
    const bool inFile = declared != written.declarations.end();
    if (inFile && !declared->initialiser.empty()) continue;
    const bool varying = inFile && (declared->storage == "varying" || declared->storage == "in");
    throw Error("{}: {}", inFile ? written.code.place(declared->line) : shader.path.string(),
                varying ? missingVarying(name) : missingInput(name, input.isSampler()));
  }
}

Pass passWithValues(Gpu& gpu, const Scene& scene, size_t index, Size size, double time) {
  const Layer& layer = scene.foreign().layer;
  const Pointer& pointer = scene.foreign().pointer;
  const std::string prefix = enginePrefix(*layer.shader);
  Pass pass{gpu.program(passRecipe(layer, index, newestGlsl())),
            {{prefix + "resolution", Value(size, 0, 0)},
             {prefix + "time", Value(time)},
             {prefix + "frame", Value(static_cast<double>(frameAt(time)))},
             {prefix + "corner", Value(0)},
             {prefix + "hover", Value(pointer.hover, 0, 0)},
             {prefix + "drag", pointer.drag},
             {prefix + "density", Value(pointer.density)}}};
  for (size_t i = 0; i < scene.palette.size(); ++i)
    pass.uniforms[fmt::format("{}palette[{}]", prefix, i)] = scene.palette[i];
  for (size_t i = 0; i < layer.shader->params.size(); ++i)
    pass.uniforms[fmt::format("{}control{}", prefix, i)] = layer.value(layer.shader->params[i]);
  for (const Channel& channel : channelsOf(scene.foreign(), layer.shader->project.passes[index]))
    pass.uniforms[filledName(*layer.shader, channel)] = Value(channel.isEmpty() ? 0 : 1);
  return pass;
}

}  // namespace

void PassRunner::compile(const Scene& scene) {
  const Shader& shader = *scene.foreign().layer.shader;
  for (size_t index = 0; index < shader.project.passes.size(); ++index) {
    const ShaderPass& written = shader.project.passes[index];
    Pass pass = passWithValues(gpu_, scene, index, Size(1), 0);
    for (const Channel& channel : written.channels)
      pass.textures[samplerName(shader, channel)] = nullptr;
    checkSupplied(shader, written, pass);
  }
}

const Texture* PassRunner::textureFor(const Scene& scene, const Channel& channel, size_t reader,
                                      int64_t frame) {
  const Project& project = scene.foreign().layer.shader->project;
  const ChannelKind kind = channel.input.kind;
  if (kind != ChannelKind::Buffer && kind != ChannelKind::Keyboard)
    return inputs_.insert(channelTexture(gpu_, channel)).first->get();
  if (channel.type != "sampler2D") return nullptr;
  if (kind == ChannelKind::Keyboard) {
    const bool withReleases = channel.sampler == "iKeyboard";
    Texture& keyboard = keyboards_.at(withReleases ? 1 : 0);
    fillKeyboard(keyboard, scene.foreign().pointer.keyboard, withReleases);
    return &keyboard;
  }
  const size_t writer = std::ranges::find(project.passes, channel.input.name, &ShaderPass::name) -
                        project.passes.begin();
  if (writer >= buffers_->textures.size()) return nullptr;
  return &buffers_->textures[writer].at((writer < reader ? frame : frame + 1) & 1);
}

Pass PassRunner::passAt(const Scene& scene, size_t index, Size image, double time) {
  const Shader& shader = *scene.foreign().layer.shader;
  const ShaderPass& written = shader.project.passes.at(index);
  const bool alternates = keepsState(scene);
  const int64_t frame = alternates ? std::max<int64_t>(frameAt(time), 0) : 0;
  const bool isBuffer = index < buffers_->textures.size();
  Pass pass = passWithValues(gpu_, scene, index, isBuffer ? buffers_->specs[index].size : image,
                             alternates ? timeOf(frame) : time);
  if (isBuffer) pass.targets = {&buffers_->textures[index].at(frame & 1)};
  for (const Channel& channel : channelsOf(scene.foreign(), written)) {
    const std::string name = samplerName(shader, channel);
    pass.textures[name] = textureFor(scene, channel, index, frame);
    pass.samplings[name] = channel.sampling;
  }
  return pass;
}

void PassRunner::start(const Scene& scene, std::vector<TextureSpec> specs) {
  Buffers& buffers = *buffers_;
  if (buffers.drawnWith.layer.shader != scene.foreign().layer.shader) compile(scene);
  buffers.time.reset();
  buffers.specs.clear();
  buffers.textures.resize(specs.size());
  for (size_t index = 0; index < specs.size(); ++index) {
    for (Texture& texture : std::span(buffers.textures[index]).first(keepsState(scene) ? 2 : 1)) {
      texture.ensure(specs[index]);
      gpu_.clear(texture);
      if (specs[index].levels > 1) texture.makeMipmaps();
    }
  }
  buffers.specs = std::move(specs);
}

void PassRunner::takeOver(const Buffers& other) {
  for (size_t index = 0; index < other.textures.size(); ++index) {
    for (const size_t parity : {0, 1}) {
      const Texture& texture = buffers_->textures[index].at(parity);
      const Rect whole = Rect::ofSize(texture.size());
      gpu_.copy(other.textures[index].at(parity), whole, texture, whole);
      if (texture.spec().levels > 1) texture.makeMipmaps();
    }
  }
  buffers_->time = other.time;
}

int64_t PassRunner::resume(const Scene& posed, const Frame& frame, double time) {
  Buffers& buffers = *buffers_;
  const bool hasPast = keepsState(posed);
  const Foreign& foreign = posed.foreign();
  const std::vector<TextureSpec> specs = bufferSpecs(posed, frame.image);
  const auto sameInputs = [&](const Buffers& other) {
    return other.drawnWith.layer.shader == foreign.layer.shader &&
           other.drawnWith.channels == foreign.channels;
  };
  const auto leadsHere = [&](const Buffers& other) {
    return other.time && other.specs == specs && sameInputs(other) &&
           (hasPast ? *other.time <= time : *other.time == time);
  };
  const bool unchanged = buffers.drawnWith == foreign && buffers.palette == posed.palette;
  const bool goesOn = leadsHere(buffers) && (unchanged || (live_ && hasPast));
  // A file of the window's size goes on from the window's buffers, which the mouse has had a part
  // in.
  const std::shared_ptr<Buffers> shown = gpu_.liveBuffers.lock();
  const bool follows = !goesOn && hasPast && !live_ && shown && shown != buffers_ &&
                       leadsHere(*shown) && shown->drawnWith.layer == foreign.layer;
  const std::optional<double> reached = goesOn    ? buffers.time
                                        : follows ? shown->time
                                                  : std::nullopt;
  const int64_t last = frameAt(time);
  int64_t first = reached ? frameAt(*reached) + 1 : hasPast ? 0 : last;
  if (last - first > limits::kFramesToRun) {
    throw Error("{:.0f} s into this shader are {} frames to run, and the limit is {}", time,
                last - first, limits::kFramesToRun);
  }
  if (goesOn && !unchanged && first > last && buffers.repeatable) first = last;
  if (!sameInputs(buffers)) inputs_.clear();
  if (!goesOn) start(posed, specs);
  if (follows) takeOver(*shown);
  if (live_ && hasPast) gpu_.liveBuffers = buffers_;
  buffers.drawnWith = foreign;
  buffers.palette = posed.palette;
  return first;
}

Work PassRunner::advance(const Scene& scene, Frame frame, double time, double& progress) {
  Buffers& buffers = *buffers_;
  const bool hasPast = keepsState(scene);
  // Keyed controls are compared at one moment, and each frame gets its own values.
  Scene posed = scene;
  const auto poseAt = [&](double moment) {
    posed.time = hasPast ? moment : scene.time;
    followKeys(posed);
  };
  poseAt(0);
  if (hasPast) time = timeOf(std::max<int64_t>(frameAt(time), 0));
  const int64_t first = resume(posed, frame, time);
  const int64_t last = frameAt(time);
  const std::vector<TextureSpec> specs = buffers.specs;
  for (int64_t number = first; number <= last; ++number) {
    progress = static_cast<double>(number - first) / static_cast<double>(last + 1 - first);
    buffers.repeatable = false;
    poseAt(timeOf(number));
    for (size_t index = 0; index < specs.size(); ++index) {
      const Pass pass = passAt(posed, index, frame.image, hasPast ? timeOf(number) : time);
      co_yield gpu_.paint(pass, Rect::ofSize(specs[index].size));
      if (specs[index].levels > 1) pass.targets[0]->makeMipmaps();
    }
    buffers.time = hasPast ? timeOf(number) : time;
    buffers.repeatable = true;
  }
}

}  // namespace scree
