#include "scree/export/sidecar.hpp"

#include <array>
#include <regex>
#include <set>

#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/export/engines.hpp"

namespace scree {
namespace {

using FileNames = std::set<std::string>;

/// Where an output's sidecar may be, the usual place first.
std::array<Path, 3> sidecarFilesOf(const Path& output) {
  return {Path(output).replace_extension(".json"), output.string() + ".json",
          output.string() + ".scree.json"};
}

/// Null unless the file holds a sidecar of Scree's.
Json sidecarIn(const Path& file) {
  try {
    Json sidecar = parseJson(readText(file, limits::kMebibyte), file.string());
    return member(sidecar, "generator") == "scree" ? sidecar : Json();
  } catch (const Error&) {
    return {};
  }
}

/// The exports that a sidecar describes, the latest first: its own, and those under "earlier".
std::vector<Json> exportsIn(Json sidecar) {
  if (sidecar.is_null()) return {};
  const Json earlier = member(sidecar, "earlier");
  sidecar.erase("earlier");
  std::vector<Json> all = {std::move(sidecar)};
  if (earlier.is_array()) all.insert(all.end(), earlier.begin(), earlier.end());
  return all;
}

/// The file of each map and tile of one export.
FileNames filesOf(const Json& entry) {
  FileNames maps;
  for (const Json& name : member(entry, "maps")) maps.insert(plainText(name));
  if (maps.empty()) maps = {plainText(member(entry, "file"))};  // as Scree 1.0 has it
  const auto tiles = static_cast<int>(std::clamp<double>(
      parseNumber(plainText(member(entry, "tiles"))).value_or(1), 1, limits::kTiles));
  if (tiles == 1 && member(entry, "tile").is_null()) return maps;
  FileNames files;
  for (const std::string& map : maps) {
    for (int i = 0; i < tiles * tiles; ++i)
      files.insert(tileFile(map, {i % tiles, i / tiles}).string());
  }
  return files;
}

/// Whether any of the names is in the folder.
bool anyExists(const FileNames& names, const Path& folder) {
  return std::ranges::any_of(names,
                             [&](const std::string& name) { return nameIsTaken(folder / name); });
}

/// The tiles of the plan's own maps that lie beyond its grid, whatever made them.
FileNames tilesBeyond(const TerrainPlan& plan) {
  FileNames found;
  if (plan.tiles == 1) return found;
  for (const Product& product : plan.products) {
    // A larger grid adds a column and a row at a time, so the search ends with an empty pair.
    bool more = true;
    for (int edge = plan.tiles; more && edge < limits::kTiles; ++edge) {
      const size_t before = found.size();
      for (int along = 0; along <= edge; ++along) {
        for (const glm::ivec2 tile : {glm::ivec2(edge, along), glm::ivec2(along, edge)}) {
          const Path file = plan.fileOf(product, tile);
          if (nameIsTaken(file)) found.insert(file.filename().string());
        }
      }
      more = found.size() > before;
    }
  }
  return found;
}

/// One tile joins those beside it only if they were made with the same numbers.
void checkOtherTiles(const TerrainPlan& plan, const Json& latest, const Json& replaced,
                     Warnings& warnings) {
  const bool same = std::ranges::all_of(
      std::array{"size", "tiles", "edges", "cellMetres", "rangeMetres", "datumMetres"},
      [&](const char* key) { return member(latest, key) == member(replaced, key); });
  if (same || !plan.tile) return;
  FileNames others;
  std::ranges::set_intersection(filesOf(latest), filesOf(replaced),
                                std::inserter(others, others.end()));
  for (const Product& product : plan.products)
    others.erase(plan.fileOf(product, plan.tile).filename().string());
  if (anyExists(others, plan.output.parent_path())) {
    warnings.push_back(
        fmt::format("the other tiles of {} are from an export with another size or range; make "
                    "them again, or they will not join this one",
                    plan.output.string()));
  }
}

/// The description of a file, in the sidecars of these outputs. Two can claim it, as those of
/// `-o a_height.png` and of `--map all -o a.png` do: the one that was written last is right.
Json descriptionOf(const Path& file, std::initializer_list<Path> outputs) {
  std::vector<Path> sidecars;
  for (const Path& output : outputs)
    std::ranges::copy(sidecarFilesOf(output), std::back_inserter(sidecars));
  std::ranges::stable_sort(sidecars, std::greater(), modifiedAt);
  for (const Path& sidecar : sidecars) {
    for (const Json& entry : exportsIn(sidecarIn(sidecar))) {
      if (filesOf(entry).contains(file.filename().string())) return entry;
    }
  }
  return {};
}

}  // namespace

Path sidecarFile(const TerrainPlan& plan) {
  const std::string name = plan.output.filename().string();
  const auto places = sidecarFilesOf(plan.output);
  // The last place is Scree's by its name, and is taken whatever it holds.
  return *std::find_if(places.begin(), places.end() - 1, [&](const Path& place) {
    const Json found = sidecarIn(place);
    return !std::filesystem::exists(place) || member(found, "file") == name ||
           member(member(found, "maps"), "height") == name;
  });
}

Json sidecarFor(const TerrainPlan& plan) {
  const Product& first = plan.products[0];
  Json json = {{"generator", "scree"},
               {"file", plan.output.filename().string()},
               {"map", nameOf(first.map)},
               {"engine", nameOf(plan.engine)},
               {"size", {plan.tileSize.x, plan.tileSize.y}},
               {"tiles", plan.tiles},
               {"edges", plan.butts ? "butt" : "shared"},
               {"rows", plan.southFirst(first) ? "south first" : "north first"},
               {"cellMetres", arrayOf(plan.cellMetres())},
               {"sideMetres", arrayOf(plan.tileMetres())},
               {"rangeMetres", {plan.range->x, plan.range->y}},
               {"seaLevelMetres", plan.seaLevel ? Json(*plan.seaLevel) : Json()},
               {"datumMetres", plan.zero},
               {"settings", engineSettings(plan)}};
  for (const Product& product : plan.products)
    json["maps"][product.name()] = plan.fileOf(product).filename().string();
  if (plan.maps.contains(Map::Normal)) json["green"] = plan.greenDown() ? "down" : "up";
  if (plan.engine == Engine::Unreal && first.isRaw()) json.update(rawDescription(plan));
  if (plan.tile && plan.tiles == 1) json["tile"] = {0, 0};  // a lone tile is named as one
  return json;
}

Json replacingSidecar(const TerrainPlan& plan, Warnings& warnings) {
  Json sidecar = sidecarFor(plan);
  const Path file = sidecarFile(plan);
  const std::vector<Json> earlier = exportsIn(sidecarIn(file));
  if (!earlier.empty()) checkOtherTiles(plan, sidecar, earlier.front(), warnings);
  FileNames described = filesOf(sidecar);
  FileNames left = tilesBeyond(plan);
  for (const Json& entry : earlier) {
    bool remains = false;
    for (const std::string& name : filesOf(entry)) {
      if (!described.insert(name).second || !nameIsTaken(file.parent_path() / name)) continue;
      left.insert(name);
      remains = true;
    }
    if (remains) sidecar["earlier"].push_back(entry);
  }
  if (left.empty()) return sidecar;
  warnings.push_back(fmt::format(
      "{} {} left from an earlier export under this name{}", *left.begin(),
      left.size() == 1 ? "is" : fmt::format("and {} more are", left.size() - 1),
      sidecar.contains("earlier")
          ? fmt::format(", whose numbers {} keeps under \"earlier\"", file.filename().string())
          : ""));
  return sidecar;
}

Json rawDescription(const TerrainPlan& plan) {
  return {
      {"width", plan.tileSize.x}, {"height", plan.tileSize.y}, {"bbp", 16}};  // so Unreal spells it
}

Json sidecarOf(const Path& file) {
  static const std::regex kTile(R"(_x\d+_y\d+$)");
  static const std::regex kOfSet("_height$");
  const std::string world = std::regex_replace(file.stem().string(), kTile, "");
  const auto named = [&](const std::string& stem) {
    return Path(file).replace_filename(stem + file.extension().string());
  };
  const Path set = named(std::regex_replace(world, kOfSet, ""));
  Json found = descriptionOf(file, {file, named(world), set});
  // For `--tile 0,0` with no more tiles, the sidecar of Scree 1.1 gave the name without its number.
  if (found.is_null() && file == tileFile(named(world), {0, 0}))
    return descriptionOf(named(world), {named(world), set});
  return found;
}

}  // namespace scree
