#include "scree/shader/shader.hpp"

#include <algorithm>
#include <array>

#include "foreign/project_forms.hpp"
#include "scree/base/embedded.hpp"
#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/shader/annotations.hpp"
#include "scree/shader/foreign/dialects.hpp"
#include "scree/shader/foreign/metadata.hpp"
#include "scree/shader/hints.hpp"

namespace scree {
namespace {

struct Entry {
  Kind kind;
  std::string_view name;
  std::string_view signature;  // as Shader::functions holds it
  std::string_view written;
};

constexpr std::array<Entry, 7> kEntries = {{
    {Kind::Land, "land", "void land(Site,inout Ground)", "void land(Site at, inout Ground g)"},
    {Kind::Filter, "carve", "void carve(Site,inout Ground)", "void carve(Site at, inout Ground g)"},
    {Kind::Filter, "displace", "vec2 displace(Site)", "vec2 displace(Site at)"},
    {Kind::Look, "look", "vec3 look(Surface)", "vec3 look(Surface s)"},
    {Kind::Look, "radiance", "vec3 radiance(Surface)", "vec3 radiance(Surface s)"},
    {Kind::Effect, "effect", "vec3 effect(vec2)", "vec3 effect(vec2 uv)"},
    {Kind::Look, "material", "Material material(Surface)", "Material material(Surface s)"},
}};

/// Sets the shader's outline, and returns its kind.
Kind readOutline(Shader& shader) {
  const std::string& text = shader.source.text();
  if (isShadertoyText(text) && !shader.builtIn()) return Kind::Picture;
  // Which branches another tool's shader takes depends on its host, so here they all count.
  const Outline written = shader.outline = outlineOfText(text);
  for (const char* entry : {"void main", "void mainImage", "define mainImage"}) {
    if (shader.defines(entry)) return Kind::Picture;
  }
  for (const Entry& entry : kEntries) {
    if (!written.functions.contains(entry.signature)) continue;
    shader.outline =
        outlineOfLayer(shader.source, entry.name,
                       entry.kind == Kind::Effect ? embedded("shaders/api/effect.glsl") : "");
    if (shader.defines(entry.signature)) return entry.kind;
  }
  if (shader.builtIn()) return Kind::Controls;
  if (written.words.contains("mainImage")) return Kind::Picture;  // by way of a macro
  for (const Entry& entry : kEntries) {
    const auto found = std::ranges::find(shader.declarations, entry.name, &Declaration::name);
    if (found == shader.declarations.end()) continue;
    throw ShaderError(
        {shader.source.diagnose(found->line, fmt::format("write it as {}", entry.written))});
  }
  if (shader.outline.words.contains("mainSound")) {
    throw Error("{}: needs sound (mainSound), which Scree does not play", shader.path.string());
  }
  throw Error(
      "{}: not a shader: it defines none of main, mainImage, land, carve, displace, material, "
      "radiance, look or effect",
      shader.path.string());
}

/// Whether a uniform is one that Scree feeds by itself. Throws if it cannot, for this kind.
bool isSupplied(Kind kind, const std::string& name, const std::vector<Declaration>& declarations) {
  if (kind == Kind::Picture)
    return hostInput(name) != nullptr || measuredSampler(name, declarations);
  if (name == "u_time" || name == "u_resolution" || name == "u_period") {
    if (kind == Kind::Effect) return true;
    throw Error("only an effect can read {}; a {} depends on its place alone", name,
                kindName(kind));
  }
  // Closed: a layer that declares the name of a later shared control has always meant its own.
  constexpr std::array kShared = {"u_palette", "u_scale", "u_erosion", "u_sharpness", "u_sun",
                                  "u_drift",   "u_seed",  "u_azimuth", "u_shadows",   "u_center",
                                  "u_metres",  "u_yaw",   "u_pitch",   "u_zoom",      "u_aim"};
  return std::ranges::count(kShared, name) > 0;
}

void readControls(Shader& shader, const Source& source,
                  const std::vector<Declaration>& declarations) {
  for (const Declaration& declaration : declarations) {
    if (declaration.storage != "uniform") continue;
    try {
      const std::optional<Param> param = readControl(declaration);
      // A stated range claims even a name like `time` as a control.
      const bool claimed = std::ranges::count(shader.sliders, declaration.name) > 0 ||
                           (param && !param->guessedRange &&
                            (param->type == ParamType::Float || shader.kind != Kind::Picture));
      if (!claimed && isSupplied(shader.kind, declaration.name, declarations)) continue;
      if (!param && shader.kind != Kind::Picture && declaration.initialiser.empty()) {
        throw Error("{}", missingInput(declaration.name, declaration.type.starts_with("sampler")));
      }
      if (!param || std::ranges::count(shader.params, param->uniform, &Param::uniform) > 0)
        continue;
      if (std::ssize(shader.params) == limits::kControls) {
        throw Error("more controls than the limit of {}", limits::kControls);
      }
      shader.params.push_back(*param);
    } catch (const Error& error) {
      throw ShaderError({source.diagnose(declaration.line, error.what())});
    }
  }
}

void readPicture(Shader& shader) {
  readProject(shader);
  shader.outline = {};
  for (const ShaderPass& pass : shader.project.passes) {
    shader.outline.words.insert(pass.outline.words.begin(), pass.outline.words.end());
    readControls(shader, pass.code, pass.declarations);
  }
  // A uniform in a branch that is not taken moves nothing, but scenes and scripts may name it.
  const size_t live = shader.params.size();
  std::vector<Declaration> written = shader.declarations;
  const std::vector<std::string> macros = macrosIn(shader.source.text());
  std::erase_if(written, [&](const Declaration& each) {
    return std::ranges::count(macros, each.name) > 0 || shader.outline.words.contains(each.name);
  });
  readControls(shader, shader.source, written);
  for (Param& param : std::span(shader.params).subspan(live)) param.idle = true;
  if (!isShadertoyText(shader.source.text())) readMetadata(shader);
}

size_t hashOf(const Shader& shader) {
  std::string all = fmt::format("{}\n{}\n{}{}", shader.name, shader.source.text(), shader.sidecar,
                                join(shader.sliders, ","));
  for (const auto& [name, source] : shader.attachments.texts) all += name + source.text();
  for (const auto& [name, picture] : shader.attachments.pictures)
    all += fmt::format("{}{}", name, picture.hash());
  return std::hash<std::string>()(all);
}

/// The dot in their names keeps them apart from any control of the filter's own.
const std::vector<Param>& maskControls() {
  static const std::vector<Param> kControls = [] {
    std::vector<Param> params;
    for (const Declaration& each :
         declarationsIn(embedded("shaders/engine/ground/mask-controls.glsl"))) {
      Param& param = params.emplace_back(*readControl(each));
      param.uniform = param.name = "mask." + param.name;
      param.masks = true;
    }
    return params;
  }();
  return kControls;
}

std::string firstComment(std::string_view text) {
  text = trim(text);
  return text.starts_with("//") ? std::string(trim(text.substr(2, text.find('\n') - 2))) : "";
}

}  // namespace

std::string_view kindName(Kind kind) {
  constexpr std::array kNames = {"controls", "land", "filter", "look", "effect", "shader"};
  return kNames.at(static_cast<size_t>(kind));
}

const Param* Shader::param(std::string_view wanted) const {
  const Param* loose = nullptr;
  for (const Param& each : params) {
    if (each.name == wanted) return &each;
    if (sameName(each.name, wanted) || sameName(each.uniform, wanted)) loose = &each;
  }
  return loose;
}

Shared<Shader> makeShader(ShaderText text) {
  Shader shader;
  static_cast<ShaderText&>(shader) = std::move(text);
  if (!isShadertoyText(shader.source.text()))
    shader.declarations = declarationsIn(shader.source.text());
  shader.kind = readOutline(shader);
  if (shader.kind == Kind::Picture) {
    readPicture(shader);
  } else {
    // A layer has no use for these, and would only carry another program's files into every scene.
    shader.sidecar.clear();
    shader.attachments = {};
    readControls(shader, shader.source, shader.declarations);
    shader.description = firstComment(shader.source.text());
    readFits(shader);
    readPanelHints(shader);
  }
  if (shader.kind == Kind::Effect) readReach(shader);
  if (shader.kind == Kind::Filter)
    std::ranges::copy(maskControls(), std::back_inserter(shader.params));
  shader.attachments.findText = {};
  shader.attachments.findPicture = {};
  shader.hash = hashOf(shader);
  return Shared(std::move(shader));
}

}  // namespace scree
