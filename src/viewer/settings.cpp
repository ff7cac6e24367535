#include "scree/viewer/settings.hpp"

#include <algorithm>

#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/viewer/reports.hpp"

namespace scree {
namespace {

Path usualExportFolder() {
  std::error_code missing;
  const Path pictures = picturesFolder();
  return std::filesystem::is_directory(pictures, missing) ? pictures
                                                          : std::filesystem::current_path(missing);
}

Json readSettings() {
  const Path file = SettingsFile::path();
  if (!nameIsTaken(file)) return Json::object();
  Json json = parseJson(readText(file, limits::kMebibyte), file.string());
  return json.is_object() ? json : Json::object();
}

/// Calls `visit` with the key, the place and the range of each number or choice of the form.
template <class Form, class Visit>
void forEachNumber(Form& form, const Visit& visit) {
  using ui::ExportForm;
  visit("what", form.what, {0, static_cast<double>(ExportForm::What::Terrain)});
  visit("picture", form.picture, {0, std::ssize(ExportForm::kPictureExtensions) - 1});
  visit("panorama", form.panorama, {0, 1});
  visit("panoramaWidth", form.panoramaWidth, {0, std::ssize(ExportForm::kPanoramaWidths) - 1});
  visit("quality", form.quality, {0, std::ssize(ExportForm::kSampleCounts) - 1});
  visit("video", form.video, {0, std::ssize(ExportForm::kVideoExtensions) - 1});
  visit("duration", form.duration, ExportForm::kDurations);
  visit("fps", form.fps, ExportForm::kFrameRates);
  visit("loop", form.loop, {0, 1});
  visit("loopKind", form.loopKind, {0, static_cast<double>(LoopKind::Tour)});
  visit("engine", form.terrain.engine, {0, std::ssize(engineNames()) - 1});
  visit("tiles", form.terrain.tiles, ExportForm::kTileCounts);
  visit("triangles", form.terrain.triangles, ExportForm::kTriangleCounts);
  visit("datum", form.terrain.datum, {0, static_cast<double>(Datum::Sea)});
  visit("detail", form.terrain.detail, {0, 1});
  // After the engine and the maps, on which the choice depends.
  const auto formats = extensionsFor(*form.terrain.maps.begin(), form.terrain.engine);
  visit("terrainFormat", form.terrainFormat, {0, std::ssize(formats) - 1});
}

/// The same for each size, with the range of its sides.
template <class Form, class Visit>
void forEachSize(Form& form, const Visit& visit) {
  visit("size", form.size, 1, limits::kPictureSide);
  visit("videoSize", form.videoSize, 1, limits::kPictureSide);
  visit("terrainSize", form.terrain.size, 2, limits::kTerrainSide);
}

Json formJson(const ui::ExportForm& form) {
  Json json = {{"name", form.name}};
  for (const Map map : form.terrain.maps) json["maps"].push_back(nameOf(map));
  json["scatter"] = form.terrain.scatter.has_value();
  json["spacing"] = form.terrain.spacing ? Json(*form.terrain.spacing) : Json();
  forEachNumber(form, [&](const char* key, auto value, glm::dvec2 /*range*/) {
    json[key] = static_cast<double>(value);
  });
  forEachSize(form, [&](const char* key, std::optional<Size> size, int /*least*/, int /*most*/) {
    json[key] = size ? fmt::format("{}x{}", size->x, size->y) : "";
  });
  return json;
}

void readForm(const Json& json, ui::ExportForm& form) {
  Reports unheard;  // what does not parse keeps its default
  form.name = plainText(member(json, "name"));
  unheard.attempt([&] {
    const std::set<Map> maps = parseMaps(plainText(member(json, "maps")));
    if (!maps.empty()) form.terrain.maps = maps;
  });
  if (member(json, "scatter") == true) form.terrain.scatter = Path();
  const std::optional<double> spacing = parseNumber(plainText(member(json, "spacing")));
  if (spacing && *spacing >= kSpacings.x && *spacing <= kSpacings.y) form.terrain.spacing = spacing;
  forEachNumber(form, [&]<class Type>(const char* key, Type& value, glm::dvec2 range) {
    const std::optional<double> number = parseNumber(plainText(member(json, key)));
    if (number && *number >= range.x && *number <= range.y) value = static_cast<Type>(*number);
  });
  forEachSize(form, [&](const char* key, std::optional<Size>& size, int least, int most) {
    unheard.attempt([&] { size = parseSize(plainText(member(json, key)), least, most); });
  });
}

/// Adds files below the recent ones, as far as there is room.
void appendRecent(std::vector<Path>& recent, const Json& files) {
  constexpr size_t kKept = 10;
  for (const Json& file : files) {
    if (recent.size() < kKept && std::ranges::count(recent, Path(plainText(file))) == 0)
      recent.emplace_back(plainText(file));
  }
  if (recent.size() > kKept) recent.resize(kKept);
}

}  // namespace

Path SettingsFile::path() {
  return configFolder() / "settings.json";
}

Json SettingsFile::jsonOf(const ui::State& state) const {
  // The usual folder may be the working folder, and should follow the user to the next one.
  const Path& folder = state.settings.exportFolder;
  Json json = {{"exportFolder", folder == usualFolder_ ? "" : folder.string()},
               {"export", formJson(state.form)},
               {"recent", Json::array()}};
  for (const Path& file : state.settings.recent) json["recent"].push_back(file.string());
  return json;
}

void SettingsFile::load(ui::State& state) {
  state.settings.exportFolder = usualFolder_ = usualExportFolder();
  known_ = jsonOf(state);
  const Json json = readSettings();
  std::error_code missing;
  if (const Path folder = plainText(member(json, "exportFolder"));
      std::filesystem::is_directory(folder, missing)) {
    state.settings.exportFolder = folder;
  }
  readForm(member(json, "export"), state.form);
  appendRecent(state.settings.recent, member(json, "recent"));
  known_ = jsonOf(state);
}

void SettingsFile::save(ui::State& state) {
  if (known_.is_null()) known_ = jsonOf(state);  // the file was left out at the start
  if (jsonOf(state) == known_) return;
  Json json = Json::object();
  Reports unheard;  // load() has told of a broken file, which is now replaced
  unheard.attempt([&] { json = readSettings(); });

  // This window's newest files go above those that other windows have added.
  std::vector<Path>& recent = state.settings.recent;
  const Json& before = member(known_, "recent");
  if (const Json own = jsonOf(state)["recent"]; own != before && !recent.empty()) {
    const auto isOld = [&](const Path& file) {
      return std::find(before.begin(), before.end(), file.string()) != before.end();
    };
    recent.erase(std::find_if(recent.begin() + 1, recent.end(), isOld), recent.end());
    appendRecent(recent, member(json, "recent"));
    appendRecent(recent, own);
  }

  const Json old = std::exchange(known_, jsonOf(state));
  for (const auto& item : known_.items()) {
    if (item.value() != member(old, item.key())) json[item.key()] = item.value();
  }
  std::filesystem::create_directories(configFolder());
  writeFile(path(), printJson(json));
}

void addRecent(ui::Settings& settings, const Path& file) {
  const Path whole = std::filesystem::absolute(file).lexically_normal();
  std::erase(settings.recent, whole);
  settings.recent.insert(settings.recent.begin(), whole);
}

}  // namespace scree
