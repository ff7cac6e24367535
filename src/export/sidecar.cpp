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

/// The name that a tile's file shares with the other tiles.
Path withoutTileNumber(const Path& file) {
  static const std::regex kNumber(R"(_x\d+_y\d+$)");
  return Path(file).replace_filename(std::regex_replace(file.stem().string(), kNumber, "") +
                                     file.extension().string());
}

/// The name that an export was asked for under. Before Scree 1.2, its "file" was that.
std::string askedName(const Json& entry) {
  if (member(entry, "stem").is_null()) return plainText(member(entry, "file"));
  return plainText(member(entry, "stem")) + "." + plainText(member(entry, "format"));
}

/// The file of each tile, for one of the names in an export's "maps". Such a name is that of one
/// tile or, before Scree 1.2, the one that they all share.
FileNames tileFilesOf(const Json& entry, const std::string& name) {
  const auto tiles = static_cast<int>(std::clamp<double>(
      parseNumber(plainText(member(entry, "tiles"))).value_or(1), 1, limits::kTiles));
  if (tiles == 1 && member(entry, "tile").is_null()) return {name};
  const Path shared = member(entry, "stem").is_null() ? Path(name) : withoutTileNumber(name);
  FileNames files;
  for (int i = 0; i < tiles * tiles; ++i)
    files.insert(tileFile(shared, {i % tiles, i / tiles}).string());
  return files;
}

Json mapsOf(const Json& entry) {
  const Json& maps = member(entry, "maps");
  if (maps.is_object() && !maps.empty()) return maps;
  return Json::object({{plainText(member(entry, "map")), member(entry, "file")}});  // Scree 1.0
}

/// The file of each map and tile of one export.
FileNames filesOf(const Json& entry) {
  FileNames files;
  for (const Json& name : mapsOf(entry)) files.merge(tileFilesOf(entry, plainText(name)));
  return files;
}

/// An earlier export's description, which names only files among those that are `left` of it.
Json namingOnly(const Json& entry, const FileNames& left) {
  const Path output = askedName(entry);
  const Json maps = mapsOf(entry);
  Json result = entry;
  result.erase("scatter");  // which may have been removed or replaced since
  result["stem"] = output.stem().string();
  result["format"] = output.extension().string().erase(0, 1);
  result["maps"] = Json::object();
  for (const auto& map : maps.items()) {
    const FileNames tiles = tileFilesOf(entry, plainText(map.value()));
    const auto first =
        std::ranges::find_if(tiles, [&](const std::string& name) { return left.contains(name); });
    if (first != tiles.end()) result["maps"][map.key()] = *first;
  }
  result["map"] = result["maps"].begin().key();
  result["file"] = Json(result["maps"].front());
  return result;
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
      std::array{"size", "tiles", "edges", "cellMetres", "rangeMetres", "datumMetres",
                 "centerMetres", "seed", "detail"},
      [&](const char* key) {
        return !replaced.contains(key) || member(latest, key) == member(replaced, key);
      });
  if (same || !plan.tile) return;
  FileNames others;
  std::ranges::set_intersection(filesOf(latest), filesOf(replaced),
                                std::inserter(others, others.end()));
  for (const Product& product : plan.products)
    others.erase(plan.fileOf(product, plan.tile).filename().string());
  if (anyExists(others, plan.output.parent_path())) {
    warnings.push_back(fmt::format(
        "the other tiles of {} are from an export with another size, range or land; make "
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
    return !std::filesystem::exists(place) || askedName(found) == name ||
           member(member(found, "maps"), "height") == name;
  });
}

Json sidecarFor(const TerrainPlan& plan) {
  const Product& first = plan.products[0];
  const auto nameFor = [&](const Product& product) {
    return plan.fileOf(product, plan.tile.value_or(glm::ivec2(0))).filename().string();
  };
  Json json = {{"generator", "scree"},
               {"stem", plan.output.stem().string()},
               {"format", plan.output.extension().string().erase(0, 1)},
               {"file", nameFor(first)},
               {"map", nameOf(first.map)},
               {"engine", nameOf(plan.engine)},
               {"size", {plan.tileSize.x, plan.tileSize.y}},
               {"tiles", plan.tiles},
               {"edges", plan.butts ? "butt" : "shared"},
               {"rows", plan.southFirst(first) ? "south first" : "north first"},
               {"cellMetres", arrayOf(plan.cellMetres())},
               {"sideMetres", arrayOf(plan.tileMetres())},
               {"centerMetres", arrayOf(plan.center * plan.metres)},
               {"southWestMetres", arrayOf(plan.origin * plan.metres)},
               {"seed", plan.seed},
               {"detail", plan.detail},
               {"rangeMetres", {plan.range->x, plan.range->y}},
               {"seaLevelMetres", plan.seaLevel ? Json(*plan.seaLevel) : Json()},
               {"datumMetres", plan.zero},
               {"settings", engineSettings(plan)}};
  for (const Product& product : plan.products) json["maps"][product.name()] = nameFor(product);
  if (plan.scatter) {
    const Path folder = std::filesystem::absolute(plan.output).parent_path();
    json["scatter"] =
        std::filesystem::absolute(plan.scatterFile()).lexically_proximate(folder).generic_string();
  }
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
    FileNames own;
    for (const std::string& name : filesOf(entry)) {
      if (described.insert(name).second && nameIsTaken(file.parent_path() / name)) own.insert(name);
    }
    if (!own.empty()) sidecar["earlier"].push_back(namingOnly(entry, own));
    left.merge(own);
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
  static const std::regex kOfSet("_height$");
  const std::string world = withoutTileNumber(file).stem().string();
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
