#pragma once

#include <string>
#include <vector>

#include "scree/base/error.hpp"
#include "scree/base/shared.hpp"
#include "scree/base/system.hpp"
#include "scree/shader/foreign/project.hpp"
#include "scree/shader/glsl.hpp"
#include "scree/shader/outline.hpp"
#include "scree/shader/param.hpp"
#include "scree/shader/source.hpp"

namespace scree {

/// What a shader supplies. A Picture is another tool's shader: a whole image.
enum class Kind { Controls, Land, Filter, Look, Effect, Picture };

std::string_view kindName(Kind kind);

/// A shader as it is saved in a scene: enough to make it again on a machine without its files.
struct ShaderText {
  std::string name;
  Path path;                     ///< empty if it is built in
  Source source;                 ///< with its includes expanded; or Shadertoy's JSON
  std::string sidecar;           ///< the `meta.json` beside it
  std::vector<Path> files = {};  ///< all that went into it, or would have; none for a copy
  Warnings warnings = {};        ///< about those files
  Attachments attachments = {};
  std::vector<std::string> sliders = {};  ///< the constants that the user has made controls
};

/// A number that another tool's shader names.
struct Constant {
  std::string name;
  std::string type;
  double value = 0;

  bool operator==(const Constant&) const = default;
};

/// A control that the panel fits to the view when it adds the layer: to the view's middle if it is
/// a vec2, and otherwise to a share of its scale.
struct Fit {
  std::string control;
  double share = 0;
};

struct Shader : ShaderText {
  Kind kind = Kind::Picture;
  std::string description;
  std::vector<Param> params;
  std::vector<Declaration> declarations;
  Outline outline;
  std::vector<Fit> fits;
  Group group = Group::Land;  ///< of those controls that name no other

  /// How far an effect reads from its pixel, in image heights: a factor, times a control if named.
  double reach = 0;
  std::string reachControl;

  /// What another tool's metadata asks to be opened with.
  std::string palette;
  std::vector<std::string> effects;
  std::map<std::string, double> grade;  ///< values for the controls of that effect; empty for none

  Project project;  ///< of a Picture
  std::vector<Constant> constants;

  size_t hash = 0;

  bool builtIn() const { return path.empty(); }
  bool defines(std::string_view function) const { return outline.functions.contains(function); }
  bool readsHeightmap() const { return outline.words.contains("heightmapGround"); }
  /// Whether a filter cuts rivers, and whether a land or a filter has any water.
  bool drains() const {
    return kind == Kind::Filter && outline.used.contains("drain") && defines("Network network()");
  }
  bool setsWater() const { return drains() || outline.water != WaterUse::None; }
  /// Whether an effect changes with time, and whether it reads depth or the blur pyramid.
  bool readsTime() const { return outline.used.contains("u_time"); }
  bool readsDepth() const { return outline.used.contains("t_depths"); }
  bool readsBlur() const { return outline.used.contains("t_blur"); }
  /// A look is of one of three kinds. It gives the colour to show (`look`), or else linear light
  /// (`radiance`), or else a material that the engine lights.
  bool givesColour() const { return defines("vec3 look(Surface)"); }
  bool givesMaterial() const { return !givesColour() && !defines("vec3 radiance(Surface)"); }
  /// An optional function came with one of the later kinds. In a look of an earlier kind, a
  /// function of the same name is the author's own.
  bool offers(std::string_view function) const { return !givesColour() && defines(function); }
  bool hasFoliageMaterial() const {
    return givesMaterial() && defines("Material foliageMaterial(Surface,Plant)");
  }
  bool hasWaterMaterial() const {
    return givesMaterial() && defines("Material waterMaterial(Surface)");
  }
  bool hasCrags() const { return offers("float crags(Surface)"); }
  bool hasGrowth() const { return hasFoliageMaterial() && defines("Growth growth(Surface)"); }
  bool hasStones() const { return hasGrowth() && defines("Material stoneMaterial(Surface)"); }
  bool hasForest() const {
    return hasGrowth() || (offers("vec2 forest(Surface)") &&
                           (hasFoliageMaterial() || offers("vec3 foliage(Surface)")));
  }
  bool hasWaterLight() const { return hasWaterMaterial() || offers("vec3 waterRadiance(Surface)"); }
  /// Whether a look says what its ground is made of, for the splat map.
  bool hasCover() const { return defines("vec4 cover(Surface)"); }

  /// By its name or its uniform's, letter case aside unless that is all that tells two apart.
  const Param* param(std::string_view wanted) const;
};

Shared<Shader> makeShader(ShaderText text);

}  // namespace scree
