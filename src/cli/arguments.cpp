#include <algorithm>
#include <iostream>
#include <span>

#include <CLI/CLI.hpp>

#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/cli/commands.hpp"
#include "scree/input/scene_options.hpp"
#include "scree/scene/timeline.hpp"
#include "scree/scene/viewpoint.hpp"
#include "scree/shader/annotations.hpp"

namespace scree {
namespace {

constexpr const char* kExamples =
    R"(INPUT is a preset, a .scree scene, a PNG that Scree wrote, a heightmap, or a shader:
one file, a folder of passes or Shadertoy's JSON.

Examples:
  scree                                   open the viewer
  scree waves.frag                        open a shader, and reload it on every save
  scree render alpine -o wall.png --size 3840x2160 --set seed=7
  scree render strata -o loop.mp4 --duration 8 --loop --post bloom,grain
  scree source warp --target shadertoy
  scree export gully -o land.png --engine unreal
  scree list gully                        the controls that --set takes

Exit codes: 0 success, 1 failure, 2 a wrong call.)";

void addText(CLI::App& app, const std::string& flag, std::optional<std::string>& text,
             const char* form, const char* help) {
  app.add_option_function<std::string>(
         flag, [&text](const std::string& typed) { text = typed; }, help)
      ->type_name(form);
}

/// Numbers go through a Param, so that they are read and refused as any control's are.
Value readNumbers(const std::string& flag, const char* type, glm::dvec2 range,
                  const std::string& typed) {
  Param param = *plainControl(type, flag);
  param.min = range.x;
  param.max = range.y;
  const Value value = param.parse(typed);
  param.check(value);
  return value;
}

void addNumber(CLI::App& app, const std::string& flag, const char* type, glm::dvec2 range,
               const std::function<void(Value)>& take, const char* form, const char* help) {
  const auto read = [=](const std::string& typed) { take(readNumbers(flag, type, range, typed)); };
  app.add_option_function<std::string>(flag, read, help)->type_name(form);
}

void addHeightmapHints(CLI::App& app, HeightmapHints& hints) {
  static constexpr glm::dvec2 kLengths(1e-6, 1e6);
  const auto encode = [&](const std::string& name) {
    hints.encoding = static_cast<Encoding>(indexOfName("encoding", name, encodingNames()));
  };
  app.add_option_function<std::string>("--encoding", encode,
                                       "Of a heightmap: " + join(encodingNames(), ", "))
      ->type_name("NAME");
  addText(app, "--band", hints.band, "N|NAME", "The band or channel that holds its heights");
  const auto measure = [&](const std::string& typed) {
    const std::string list = replaceAll(lowerCase(typed), "x", ",");
    const bool square = list.find(',') == std::string::npos;
    const Value metres =
        readNumbers("--cell", square ? "float" : "vec2", kLengths, square ? typed : list);
    hints.cell = glm::dvec2(metres.x, square ? metres.x : metres.y);
  };
  app.add_option_function<std::string>("--cell", measure,
                                       "Metres between its samples, or eastward and northward")
      ->type_name("M|X,Y");
  addNumber(
      app, "--height-unit", "float", kLengths, [&](Value v) { hints.heightUnit = v.x; }, "M",
      "Metres in one unit of its heights");
}

void addSceneOptions(CLI::App& app, Arguments& given, bool needsInput) {
  SceneOptions& scene = given.scene;
  app.add_option("INPUT", scene.input, "A preset, scene, PNG, shader or heightmap")
      ->required(needsInput)
      ->type_name("");
  app.add_option("--set", scene.assignments, "Set a control; may be repeated")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
  app.add_option("--key", scene.keys, "Key a control at a moment; may be repeated")
      ->type_name("NAME@S=VALUE")
      ->allow_extra_args(false);
  addText(app, "--land", scene.land, "NAME", "Replace the land");
  addText(app, "--filter", scene.filters, "A,B|+A|none",
          "Replace the filters or, with +, add to them");
  addText(app, "--look", scene.look, "NAME", "Replace the look");
  addText(app, "--post", scene.post, "A,B|+A|none", "Replace the effects or, with +, add to them");
  addText(app, "--view", scene.view, "map|orbit|vista",
          "From above, as a block, or to the horizon");
  addText(app, "--heightmap", scene.heightmap, "FILE",
          "Use a picture, a raw file or a survey as the land");
  addHeightmapHints(app, scene.hints);
  addText(app, "--when", scene.when, "TIME|now",
          "Set the sun and the moon as at 2026-06-21T19:30+02:00");
  addText(app, "--where", scene.where, "LAT,LON", "The place for that (the heightmap's)");
  addText(app, "--shader", scene.shader, "NAME", "Which of a Shadertoy profile's shaders");
  app.add_option("--channel", scene.channels, "Put a picture, or land, on a shader's channel")
      ->type_name("[PASS.]N=FILE")
      ->allow_extra_args(false);
  addNumber(
      app, "--time", "float", {-limits::kSeconds, limits::kSeconds},
      [&](Value v) { given.time = v.x; }, "S", "The moment, in seconds");
  addNumber(
      app, "--find-view", "int", {1, kMostViews},
      [&](Value v) { given.findView = static_cast<int>(v.x); }, "N",
      "Move the vista's camera to the Nth best view nearby");
}

void addRenderOptions(CLI::App& app, Arguments& given) {
  PictureRequest& request = given.picture;
  addText(app, "--size", given.size, "WxH", "In pixels (1920x1080, or 4096x2048 for a panorama)");
  app.add_flag("--panorama", request.panorama, "All around the vista's eye, equirectangular");
  addNumber(
      app, "--samples", "int", {1, limits::kSamples}, [&](Value v) { request.samples = v.x; }, "N",
      "Samples a pixel (1 in the map, and else 8)");
  addNumber(
      app, "--duration", "float", {0.001, limits::kDuration},
      [&](Value v) { request.duration = v.x; }, "S",
      "Seconds of video (6); with .png or .jpg, gives numbered frames");
  addNumber(
      app, "--fps", "int", {1, 240}, [&](Value v) { request.fps = static_cast<int>(v.x); }, "N",
      "Frames a second (30)");
  app.add_flag("--loop", request.loop, "Make the last frame lead into the first");
  const auto loopAs = [&](const std::string& name) {
    request.loopKind = static_cast<LoopKind>(indexOfName("motion", name, loopKindNames()));
    request.loop = true;
  };
  app.add_option_function<std::string>("--motion", loopAs, "A loop of this kind")
      ->type_name(join(loopKindNames(), "|"));
}

void addExportOptions(CLI::App& app, Arguments& given) {
  TerrainRequest& request = given.terrain;
  const auto addName = [&](const char* flag, const std::vector<std::string>& names,
                           const std::function<void(const std::string&)>& take) {
    app.add_option_function<std::string>(flag, take, join(names, ", "))->type_name("NAME");
  };
  app.add_option_function<std::string>(
         "--map", [&](const std::string& list) { request.maps = parseMaps(list); },
         join(mapNames(), ", "))
      ->type_name("A,B|all");
  static const std::vector<std::string> kEdges = {"shared", "butt"};
  addName("--edges", kEdges, [&](const std::string& name) {
    request.edges = static_cast<Edges>(indexOfName("kind of edge", name, kEdges));
  });
  static const std::vector<std::string> kDatums = {"world", "sea"};
  addName("--datum", kDatums, [&](const std::string& name) {
    request.datum = static_cast<Datum>(indexOfName("datum", name, kDatums));
  });
  addName("--engine", engineNames(),
          [&](const std::string& name) { request.engine = parseEngine(name); });
  addText(app, "--size", given.size, "N|WxH", "Samples a side, of one tile");
  addNumber(
      app, "--spacing", "float", kSpacings, [&](Value v) { request.spacing = v.x; }, "M",
      "Metres between samples, in place of scale");
  app.add_flag("--detail", request.detail, "Add the look's crags and ledges to the ground");
  app.add_option_function<std::string>(
         "--scatter", [&](const std::string& path) { request.scatter = path; },
         "Also list the trees and boulders")
      ->type_name("FILE.csv");
  addNumber(
      app, "--tiles", "int", {1, limits::kTiles},
      [&](Value v) { request.tiles = static_cast<int>(v.x); }, "N",
      "Cut the ground into N x N files");
  addNumber(
      app, "--tile", "ivec2", {0, limits::kTiles - 1}, [&](Value v) { request.tile = Size(v); },
      "X,Y", "Make only this tile, counted from the north-west");
  addNumber(
      app, "--range", "vec2", {-limits::kNumber, limits::kNumber},
      [&](Value v) { request.range = glm::dvec2(v); }, "MIN,MAX",
      "Metres at the lowest and the highest 16-bit code");
  addNumber(
      app, "--triangles", "int", {100, 1e7},
      [&](Value v) { request.triangles = static_cast<int>(v.x); }, "N",
      "The most that a .glb may have (100000)");
}

/// For words that no option took: most often a mistyped command or flag.
[[noreturn]] void refuseExtras(const CLI::App& app, const std::string& input,
                               const std::string& extra) {
  std::vector<std::string> commands;
  for (const CLI::App* command : app.get_subcommands({})) commands.push_back(command->get_name());
  if (!commands.empty() && !input.empty() && !looksLikePath(input)) {
    const std::string message = unknownName("command", input, commands);
    if (message.ends_with('?')) throw UsageError("{}", message);
  }
  if (!extra.starts_with('-'))
    throw UsageError("unexpected argument '{}'; see scree --help", extra);
  std::vector<std::string> flags;
  for (const CLI::Option* option : app.get_options()) {
    for (const std::string& name : option->get_lnames()) flags.push_back("--" + name);
  }
  throw UsageError("{}", unknownName("option", extra.substr(0, extra.find('=')), flags));
}

/// What follows `--` can only be the INPUT.
void takeOperands(std::span<const char* const> operands, std::string& input) {
  for (const char* operand : operands) {
    if (!input.empty()) throw UsageError("unexpected argument '{}'; see scree --help", operand);
    input = operand;
  }
}

}  // namespace

Arguments parseArguments(int count, const char* const* arguments) {
  using Command = Arguments::Command;
  // CLI11 would hand the words after a command's `--` back to the program, as flags again.
  const std::span words(arguments, count);
  const auto mark = std::ranges::find(words, std::string_view("--"));
  const std::span operands(mark == words.end() ? mark : mark + 1, words.end());
  Arguments given;
  CLI::App app(
      "Scree: eroded terrain to tweak live, and to take away as pictures, source or heightmaps.",
      "scree");
  app.allow_extras()->require_subcommand(0, 1);
  app.set_version_flag("--version", "scree " SCREE_VERSION);
  addSceneOptions(app, given, false);
  const auto tour = [&](const std::string& name) {
    given.tours = indexOfName("motion of the window", name, {"drift", "tour"}) == 1;
  };
  app.add_option_function<std::string>("--motion", tour, "How the window's camera flies")
      ->type_name("drift|tour");
  const auto addCommand = [&](const char* name, Command command, const char* help,
                              const char* output) -> CLI::App& {
    CLI::App& sub = *app.add_subcommand(name, help);
    sub.callback([&given, command] { given.command = command; });
    addSceneOptions(sub, given, output != nullptr && operands.empty());
    if (output != nullptr) {
      sub.add_option_function<std::string>(
             "-o,--output", [&](const std::string& path) { given.output = path; }, output)
          ->type_name("FILE")
          ->required(command != Command::Source);
    } else {
      sub.add_flag("--json", given.json, "Print JSON");
    }
    return sub;
  };
  addRenderOptions(addCommand("render", Command::Render, "Save a picture or a video",
                              ".png, .jpg, .exr, .hdr, .mp4, .webm or .gif"),
                   given);
  CLI::App& source = addCommand("source", Command::Source,
                                "Print the scene as one shader, a web page or a height function",
                                "In place of standard output");
  addText(source, "--target", given.target, "NAME", join(sourceTargetNames(), ", ").c_str());
  addText(source, "--prefix", given.prefix, "NAME", "Of a height function's names (scree)");
  addExportOptions(addCommand("export", Command::Export, "Save the terrain for an engine",
                              ".png, .r16, .raw, .exr, .tif or .glb"),
                   given);
  addCommand("list", Command::List, "List presets and layers or, with an INPUT, its controls",
             nullptr);
  CLI::App& bench = addCommand("bench", Command::Bench, "Time the viewer's frames", nullptr);
  bench
      .add_option("--baseline", given.baseline,
                  "A shader to compare with (the scene's own one-pass source)")
      ->type_name("SHADER");
  addText(bench, "--size", given.size, "WxH", "In pixels (1920x1080)");
  addNumber(
      bench, "--seconds", "float", {0, 60}, [&](Value v) { given.bench.seconds = v.x; }, "S",
      "For each case (1.5)");
  bench.add_option("--only", given.bench.only, "Run just these cases")
      ->type_name("A,B")
      ->delimiter(',')
      ->allow_extra_args(false);
  app.footer(kExamples);

  try {
    app.parse(static_cast<int>(mark - words.begin()), arguments);
  } catch (const CLI::Success& shown) {
    app.exit(shown);
    if (!std::cout.flush()) throw Error("cannot write to standard output");
    given.command = Command::Done;
    return given;
  } catch (const CLI::ParseError& error) {
    // A mistyped flag is the likelier cause of a missing one.
    if (app.remaining(true).empty()) throw UsageError("{}; see scree --help", error.what());
  }
  if (const std::vector<std::string> extras = app.remaining(true); !extras.empty()) {
    refuseExtras(app.get_subcommands().empty() ? app : *app.get_subcommands()[0], given.scene.input,
                 extras[0]);
  }
  takeOperands(operands, given.scene.input);
  return given;
}

}  // namespace scree
