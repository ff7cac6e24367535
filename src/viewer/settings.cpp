#include "scree/viewer/settings.hpp"

#include "scree/base/files.hpp"
#include "scree/base/json.hpp"
#include "scree/base/limits.hpp"

namespace scree {
namespace {

Path settingsFile() {
  return configFolder() / "settings.json";
}

Path usualExportFolder() {
  std::error_code missing;
  const Path pictures = picturesFolder();
  return std::filesystem::is_directory(pictures, missing) ? pictures
                                                          : std::filesystem::current_path(missing);
}

}  // namespace

void loadSettings(ui::Settings& settings) {
  settings.exportFolder = usualExportFolder();
  if (!std::filesystem::exists(settingsFile())) return;
  const Json json = parseJson(readText(settingsFile(), limits::kMebibyte), settingsFile().string());
  if (const Path folder = plainText(member(json, "exportFolder"));
      std::filesystem::is_directory(folder)) {
    settings.exportFolder = folder;
  }
  for (const Json& file : member(json, "recent")) settings.recent.emplace_back(plainText(file));
}

void saveSettings(const ui::Settings& settings) {
  Json json = {{"recent", Json::array()}};
  // The working folder is a default, and should follow the user to the next one.
  if (settings.exportFolder != usualExportFolder())
    json["exportFolder"] = settings.exportFolder.string();
  for (const Path& file : settings.recent) json["recent"].push_back(file.string());
  std::filesystem::create_directories(configFolder());
  writeFile(settingsFile(), printJson(json));
}

void addRecent(ui::Settings& settings, const Path& file) {
  constexpr size_t kKept = 10;
  const Path whole = std::filesystem::absolute(file).lexically_normal();
  std::erase(settings.recent, whole);
  settings.recent.insert(settings.recent.begin(), whole);
  if (settings.recent.size() > kKept) settings.recent.resize(kKept);
}

}  // namespace scree
