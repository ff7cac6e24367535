#pragma once

#include <array>
#include <functional>
#include <optional>
#include <variant>

#include "scree/base/file_dialog.hpp"
#include "scree/request/picture_request.hpp"
#include "scree/request/source_request.hpp"
#include "scree/request/terrain_request.hpp"
#include "scree/scene/brushes.hpp"
#include "scree/scene/pick_data.hpp"
#include "scree/scene/scene.hpp"
#include "scree/scene/steps.hpp"
#include "scree/scene/variations.hpp"
#include "scree/scene/viewpoint.hpp"
#include "scree/shader/library.hpp"
#include "scree/ui/editor_state.hpp"
#include "scree/ui/shortcuts.hpp"

/// What passes between the application and its panels. They edit the Scene themselves, and ask
/// for everything else.
namespace scree::ui {

struct OpenFile {
  Path path;
  std::string shader = {};  ///< among those of a Shadertoy profile
  bool asItIs = false;      ///< with no question about what it is for
};
struct PutOnChannel {
  std::string key;
  ChannelInput input;
};
struct OpenPreset {
  const Scene* scene = nullptr;
};
struct SaveScene {
  Path path;
};
struct SaveSource {};
/// Whether or not the work is saved.
struct QuitAnyway {
  bool dropsExports = false;  ///< or else it waits for them
};
struct NewLayer {
  Kind kind = Kind::Land;
};
struct TakeColours {
  Path picture;
};
/// To the time and the place that State holds.
struct SetRealSky {};
struct EditLayer {
  size_t layer = 0;  ///< among Scene::layers()
};
/// In the vista, it arrives at a good view.
struct NewSeed {
  double seed = 0;
};
using Request = std::variant<Command, OpenFile, OpenPreset, SaveScene, SaveSource, EditLayer,
                             NewLayer, TakeColours, PictureRequest, TerrainRequest, QuitAnyway,
                             PutOnChannel, SetRealSky, NewSeed>;

/// A dialog that asks which of several things to do.
struct Options {
  struct Option {
    std::string name;
    std::string note;
    Request request;
  };

  std::string title = "Choose";
  std::string text = {};
  std::vector<Option> options = {};  ///< it is open while there are any
};

struct Notice {
  enum class Tone { Passing, Lasting, Failure, ShaderFailure };

  Tone tone = Tone::Passing;
  std::string text;
  double since = 0;
};

/// A small picture that a panel shows. The one that is there stays until a new version is ready.
struct ThumbnailOrder {
  std::string slot;
  size_t version = 0;
  Size points{0};
  std::function<Scene()> scene;  ///< called on another thread
  int viewRank = 0;              ///< the viewfinder's view to show it from; 0 is its own
};

struct Thumbnail {
  size_t version = 0;
  unsigned texture = 0;                     ///< 0 if the scene could not be drawn
  std::optional<Viewpoint> viewpoint = {};  ///< if the order asked for one
};

/// What the application tells the panels.
struct Status {
  Size pixels{0};
  std::string gpu;
  double frameSeconds = 0;
  bool draft = false;
  bool compiling = false;
  bool findingView = false;
  bool modified = false;  ///< the scene has unsaved edits
  bool canUndo = false;
  bool canRedo = false;
  PickData pickData;
  glm::dvec3 walk{0};                      ///< right, ahead and up, by the keys that are held
  std::optional<HeightSample> underMouse;  ///< a moment behind it
  std::optional<double> exportShare;
  bool exportsTerrain = false;
  std::map<std::string, Thumbnail> thumbnails;  ///< by their slots
  std::shared_ptr<const Scene> settled;         ///< as the last finished edit left it
  size_t revision = 0;                          ///< counts those edits
  Profile profile;
  std::function<Scene(const Path&)> readScene;
  std::function<bool(const Path&)> isSceneOrImage;  ///< by its name, for the file picker
};

/// Kept from one run to the next, as the export form is.
struct Settings {
  Path exportFolder;
  std::vector<Path> recent;
};

struct ExportForm {
  enum class What { Picture, Video, Terrain };

  static constexpr std::array<std::optional<int>, 3> kSampleCounts = {std::nullopt, 16, 64};
  static constexpr std::array kPictureExtensions = {".png", ".jpg", ".exr", ".hdr"};
  static constexpr std::array kPanoramaWidths = {2048, 4096, 8192, 16384};
  static constexpr std::array kVideoExtensions = {".mp4", ".webm", ".gif", ".png"};
  static constexpr glm::dvec2 kDurations{0.5, 60};
  static constexpr glm::dvec2 kFrameRates{1, 60};
  static constexpr glm::dvec2 kTileCounts{1, 16};
  static constexpr glm::dvec2 kTriangleCounts{1000, 2e6};

  What what = What::Picture;
  std::string name;          ///< of the files; the scene's if empty
  std::optional<Size> size;  ///< of a picture; the window's if empty
  std::optional<Size> videoSize;
  int picture = 0;  ///< an index into kPictureExtensions
  bool panorama = false;
  int panoramaWidth = 1;  ///< an index into kPanoramaWidths
  int quality = 0;        ///< an index into kSampleCounts
  int video = 0;          ///< an index into kVideoExtensions
  double duration = 6;
  double fps = 30;
  bool loop = true;
  LoopKind loopKind = LoopKind::Drift;
  std::optional<double> lastKey;  ///< the time of the last key, when the form was fitted to it
  TerrainRequest terrain;
  int terrainFormat = 0;

  /// The choices that a scene can follow. Only a 3D view has linear light, and only land a
  /// panorama.
  bool isPanoramaOf(const Scene& scene) const { return panorama && scene.isTerrain(); }
  bool offersLight(const Scene& scene) const {
    return isPanoramaOf(scene) || scene.shows(View::Orbit) || scene.shows(View::Vista);
  }
  int pictureFormatFor(const Scene& scene) const {
    return picture < 2 || offersLight(scene) ? picture : 0;
  }

  std::optional<Size>& sizeInHand() { return what == What::Video ? videoSize : size; }
};

/// The system's dialog is asked first, and Scree's own is shown where there is none.
struct FilePicker {
  using Purpose = FileQuestion::Purpose;

  const char* title() const;

  bool open = false;
  Purpose purpose = Purpose::Open;
  Path folder;
  std::string typed;
  std::optional<std::vector<std::filesystem::directory_entry>> entries;  ///< read when needed
  Path replacing;                                 ///< a file that a second click will overwrite
  std::optional<FileDialog::Answer> answer = {};  ///< the system's, once it has come
};

struct SourceView {
  bool open = false;
  SourceRequest request;
  bool current = false;  ///< the viewer has asked for this request's text, and fills in the rest
  std::vector<std::string> lines;
  Warnings notes;
};

struct VariationsView {
  bool open = false;
  Aspect aspect = Aspect::Seed;
  double amount = 0.5;
  unsigned round = 0;  ///< each has other variations
};

enum class Tab { Land, Effects, Paint, Export };

struct State {
  bool panel = true;
  bool scrubbing = false;
  bool help = false;
  bool shaderHasKeys = false;
  bool paletteLocked = false;
  bool timeline = false;
  double timelineSeconds = 6;
  std::optional<Section> section;  ///< while the land is stepped through
  float pictureShift = 0;          ///< to the right, in widths of the window, to clear the panel
  /// The export's size in pixels, shrunk to fit beside the panel, if its frame is too wide for that
  /// at the window's height. The picture is then drawn at this size.
  std::optional<Size> letterbox;
  std::optional<size_t> placing;  ///< the filter that the next click on the picture places
  Tab tab = Tab::Land;
  Brush brush = Brush::Raise;
  double brushSize = 0.14;  ///< radius, as a share of the scale
  double riverSize = 0.045;
  double brushFlow = 0.5;
  std::optional<HeightSample> strokeEnd;  ///< where a stroke that levels has come to, and its level
  std::optional<glm::dvec2> groundUnderMouse;
  double scrubSpan = 60;     ///< seconds across the time bar
  std::string question;      ///< about what the last run hung or died in
  std::string when = "now";  ///< as typed, for the real sun and moon
  std::string where;         ///< likewise; empty for the heightmap's place
  bool quitting = false;     ///< asked for, while an export is not finished

  Settings settings;
  ExportForm form;
  FilePicker picker;
  SourceView source;
  Options options;
  VariationsView variations;
  EditorState editor;
  std::vector<NamedPalette> ownPalettes;
  std::vector<Path> gallery;
  std::vector<Diagnostic> shaderErrors;  ///< of the last shader that failed, until one compiles
  std::vector<ThumbnailOrder> thumbnailOrders;  ///< of this frame
  std::vector<Notice> notices;
  std::vector<Request> requests;

  double& sizeInHand() { return brush == Brush::River ? riverSize : brushSize; }
  bool holds(Brush wanted) const { return shows(Tab::Paint) && brush == wanted; }
  bool shows(Tab wanted) const { return panel && !editor.open() && tab == wanted; }

  bool dialogOpen() const {
    return help || variations.open || source.open || picker.open || quitting || !question.empty() ||
           !options.options.empty();
  }

  /// The size of the picture or video that the Export tab is showing the form of, if it has one.
  std::optional<Size> exportFrame() const;

  /// Makes an edit, and opens the timeline if that has set a key.
  void showingNewKeys(Scene& scene, const std::function<void()>& edit);

  void notify(Notice::Tone tone, std::string text);

  /// Runs an action. If it throws, shows why and returns false.
  bool attempt(const std::function<void()>& action, Notice::Tone tone = Notice::Tone::Failure);

  void pick(FilePicker::Purpose purpose, const Path& folder, std::string name = {});

  /// The picture that the form describes, and where files with an extension go.
  PictureRequest screenshot(const Scene& scene, Size window) const;
  Path fileFor(const Scene& scene, const std::string& extension) const;
};

/// Everything that a panel works with.
struct Ui {
  Scene& scene;
  const Library& library;
  const Status& status;
  State& state;

  /// Its texture, or 0 until there is one.
  unsigned thumbnail(ThumbnailOrder order) const {
    const auto found = status.thumbnails.find(order.slot);
    state.thumbnailOrders.push_back(std::move(order));
    return found != status.thumbnails.end() ? found->second.texture : 0;
  }

  template <class AnyRequest>
  void ask(AnyRequest request) const {
    state.requests.emplace_back(std::move(request));
  }
};

/// Lays out one frame of all the panels.
void layOut(const Ui& ui);

}  // namespace scree::ui
