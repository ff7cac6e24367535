#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "scree/palette/palette.hpp"
#include "scree/scene/foreign/pointer.hpp"
#include "scree/scene/heightmap.hpp"
#include "scree/scene/painting.hpp"
#include "scree/scene/tour.hpp"
#include "scree/scene/track.hpp"
#include "scree/shader/shader.hpp"

namespace scree {

/// A shader with its values.
struct Layer {
  Shared<Shader> shader;
  bool on = true;
  /// Only those that differ from the default, so the others follow a default that is edited.
  std::map<std::string, Value> values = {};
  /// The user's slider ranges, where the shader states none.
  std::map<std::string, glm::dvec2> ranges = {};
  /// A keyed control's value is always the one that its track has at the scene's time.
  std::map<std::string, Track> tracks = {};

  Value value(const Param& param) const;
  Value value(std::string_view name) const;
  /// For controls.hpp and timeline.hpp, which see to the rest.
  void store(const Param& param, const Value& value);

  /// Whether a filter is limited to part of the land, or shows where it acts.
  bool masked() const;
  bool showsMask() const { return values.contains("mask.show"); }

  /// This layer on a new version of its shader, with every value that still has a control.
  Layer withShader(Shared<Shader> next) const;

  bool operator==(const Layer&) const = default;
};

enum class View { Map, Orbit, Vista };

/// What goes round once in a loop.
enum class LoopKind { Drift, Flight, Turn, Day, Night, Tour };

/// A square of the ground, in world units.
struct Square {
  glm::dvec2 center{0};
  double side = 1;

  bool operator==(const Square&) const = default;
};

/// Land that Scree shapes and lights.
struct Terrain {
  View view = View::Map;
  Layer land;
  std::vector<Layer> filters = {};
  Layer look;
  Shared<Heightmap> heightmap = {};
  Paintings paintings = {};
  std::optional<Square> square = {};  ///< what a terrain export takes, once that is locked
  bool showsStencil = false;  ///< tints the painted mask, while its brush is in hand; not saved

  /// Whether a bake gives more than dry ground: rivers, lakes, planted trees, or a mask to show.
  bool watered() const;
  /// The filter that cuts rivers, if one is on.
  const Layer* rivers() const;
  /// Throws if two are, which would not compile.
  void checkRivers() const;
  /// How far the filters after that one may move a site, in world units.
  double riverMargin() const;

  /// Throws if the land reads a heightmap, and there is none.
  void checkHeightmap() const;

  bool operator==(const Terrain&) const = default;
};

/// Another tool's shader, which draws the whole picture by itself.
struct Foreign {
  Layer layer;
  Pointer pointer = {};
  std::map<std::string, ChannelInput> channels = {};  ///< the user's own, by their keys

  bool operator==(const Foreign&) const = default;
};

/// Everything that a picture depends on. A plain value: copy it, compare it, save it.
/// Change its controls through controls.hpp.
struct Scene {
  std::string name;
  std::string origin;  ///< the preset that it came from, whose values the sliders go back to
  Path file;           ///< where the window saves it; not itself saved
  Layer shared;        ///< the controls of shaders/api/scene.glsl
  Palette palette{};
  Track paletteTrack;
  std::variant<Terrain, Foreign> subject;  ///< what is drawn, before the effects
  std::vector<Layer> post;
  double phase = 0;  ///< how far drift had carried the land at time 0
  double time = 0;   ///< seconds
  double loop = 0;   ///< seconds after which all motion repeats; 0 if it does not
  LoopKind loopKind = LoopKind::Drift;
  std::optional<Tour> tour;
  bool paused = false;  ///< in the window

  bool isTerrain() const { return std::holds_alternative<Terrain>(subject); }
  bool isForeign() const { return std::holds_alternative<Foreign>(subject); }

  /// The subject, for code that knows its kind. Asking for the other kind throws.
  Terrain& terrain() { return std::get<Terrain>(subject); }
  const Terrain& terrain() const { return std::get<Terrain>(subject); }
  Foreign& foreign() { return std::get<Foreign>(subject); }
  const Foreign& foreign() const { return std::get<Foreign>(subject); }

  bool shows(View view) const { return isTerrain() && terrain().view == view; }

  /// A shared control's value.
  double number(std::string_view control) const { return shared.value(control).x; }
  glm::dvec2 point(std::string_view control) const { return shared.value(control); }

  /// The layers that make the picture, switched on or not, in the order in which they run.
  std::vector<Layer*> layers();
  std::vector<const Layer*> layers() const;

  /// Whether every shader in use is built in.
  bool allBuiltIn() const;

  /// Whether the two differ in no more than the time, the pause and the pointer, which are not
  /// edits.
  bool sameWork(Scene other) const;

  bool operator==(const Scene&) const = default;
};

/// The `strata` land under the `relief` look.
Terrain plainTerrain();

/// That terrain, with every control at its default.
Scene plainScene();

const std::vector<std::string>& viewNames();
View parseView(std::string_view name);
std::string_view viewName(View view);

}  // namespace scree
