#include <algorithm>
#include <array>
#include <cctype>

#include "project_forms.hpp"
#include "scree/base/embedded.hpp"
#include "scree/base/files.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

/// A directive's argument ends at "//", even within quotes.
std::string restOfLine(const std::string& text, const Directive& directive) {
  const size_t start = text.find(directive.name, directive.begin) + directive.name.size();
  return std::string(trim(text.substr(start, text.find('\n', start) - start)));
}

std::string quotedIn(const std::string& line) {
  const size_t open = line.find_first_of("\"'");
  if (open == std::string::npos) return line.substr(line.find_last_of(" \t") + 1);
  return line.substr(open + 1, line.find(line[open], open + 1) - open - 1);
}

void readSetting(const std::string& line, Channel& channel) {
  const std::string value = lowerCase(quotedIn(line));
  const std::string setting = lowerCase(line);
  if (setting.starts_with("::wrapmode")) {
    channel.sampling.wrap =
        static_cast<Sampling::Wrap>(indexOfName("wrap mode", value, {"clamp", "repeat", "mirror"}));
  } else if (setting.starts_with("::type")) {
    channel.type = value == "cubemap" ? "samplerCube" : "sampler2D";
  } else if (value.find("mipmap") != std::string::npos) {
    channel.sampling.filter = Sampling::Filter::Mipmap;
  } else if (indexOfName("filter", value, {"nearest", "linear"}) == 0) {
    channel.sampling.filter = Sampling::Filter::Nearest;
  }
}

/// "sky_{}.jpg" stands for six files, named in any of these ways.
ChannelInput cubeFaces(Attachments& files, const std::string& pattern) {
  if (pattern.find("{}") == std::string::npos) return namedPicture(files, pattern, false);
  ChannelInput input{ChannelKind::Pictures, Path(pattern).filename().string()};
  for (const char* ways : {"e,w,u,d,n,s", "east,west,up,down,north,south", "px,nx,py,ny,pz,nz",
                           "posx,negx,posy,negy,posz,negz"}) {
    const std::vector<std::string> faces = split(ways, ',');
    if (!files.picture(replaceAll(pattern, "{}", faces[0]), false)) continue;
    for (const std::string& face : faces)
      input.pictures.push_back(
          namedPicture(files, replaceAll(pattern, "{}", face), false).pictures[0]);
    return input;
  }
  return namedPicture(files, pattern, false);
}

class PassWalk {
public:
  explicit PassWalk(Shader& shader) : shader_(shader) {}

  /// A pass that is read runs before its reader.
  std::vector<ShaderPass> run() {
    visit({"image", shader_.source}, {});
    return std::move(passes_);
  }

private:
  void visit(ShaderPass pass, const Path& folder) {
    names_[pass.written.text()] = pass.name;
    const std::string& text = pass.written.text();
    for (const Directive& directive : directivesIn(text)) {
      if (!isNumberedChannel(directive.name)) continue;
      auto channel = std::ranges::find(pass.channels, directive.name, &Channel::sampler);
      if (channel == pass.channels.end())
        channel = pass.channels.insert(channel, {.sampler = directive.name, .sampling = {}});
      const std::string line = restOfLine(text, directive);
      try {
        line.starts_with("::") ? readSetting(line, *channel)
                               : readTarget(quotedIn(line), pass.name, folder, *channel);
      } catch (const ShaderError&) {
        throw;
      } catch (const Error& error) {
        throw ShaderError({pass.written.diagnose(directive.line, error.what())});
      }
    }
    passes_.push_back(std::move(pass));
  }

  void readTarget(std::string target, const std::string& reader, const Path& folder,
                  Channel& channel) {
    for (const std::string_view scheme : {"file://", "buf://", "glsl://"}) {
      if (target.starts_with(scheme)) target.erase(0, scheme.size());
    }
    const Path path = (folder / replaceAll(target, "\\", "/")).lexically_normal();
    const std::vector<std::string> media =
        split(".mp3 .wav .ogg .flac .mp4 .webm .ogv .mov .dds", ' ');
    if (target == "self") {
      channel.input = {ChannelKind::Buffer, reader};
    } else if (std::ranges::count(media, extensionOf(path)) > 0) {
      channel.lacks = "the sound, video or data in " + excerpt(path.filename().string());
    } else if (target.find("://") != std::string::npos) {
      const std::string name = path.filename().string();
      const bool beside = static_cast<bool>(shader_.attachments.picture(name, true));
      channel.input = beside ? namedPicture(shader_.attachments, name, true) : standIn("rock");
      if (!beside) channel.lacks = "the picture " + excerpt(name);
    } else if (isChannelPicture(path)) {
      channel.input = cubeFaces(shader_.attachments, path.generic_string());
      if (channel.input.pictures.size() > 1) channel.type = "samplerCube";
    } else {
      channel.input = {ChannelKind::Buffer, passIn(path)};
    }
  }

  std::string passIn(const Path& path) {
    const Source* source = shader_.attachments.text(path.generic_string());
    if (source == nullptr) throw Error("the pass '{}' is missing", excerpt(path.string()));
    if (names_.contains(source->text())) return names_.at(source->text());
    if (std::ssize(names_) == limits::kPasses)
      throw Error("more passes than the limit of {}", limits::kPasses);
    std::string name = passName(path.stem().string());
    const auto isTaken = [&](const auto& known) { return known.second == name; };
    if (std::ranges::any_of(names_, isTaken)) name += fmt::format("-{}", names_.size());
    visit({name, *source}, path.parent_path());
    return name;
  }

  Shader& shader_;
  std::map<std::string, std::string> names_;  // by their text, since a saved copy has no path
  std::vector<ShaderPass> passes_;
};

/// "float blue = 0.5 in { 0.0, 1.0 } step 0.1" as a uniform with Scree's own annotation.
std::string uniformFor(const std::string& argument) {
  const std::vector<Token> tokens = tokenize(argument);
  if (tokens.size() < 2) return "uniform " + argument + ";";
  const size_t range = findOutside(tokens, 2, {"in", "step"});
  const auto numbersIn = [&](size_t first, size_t last) {
    std::string numbers;
    for (const Token& token : std::span(tokens).first(last).subspan(std::min(first, last))) {
      if (!token.isWord() && token.text.find_first_of("(){}=") == std::string::npos)
        numbers += token.text;
    }
    return split(numbers, ',');
  };
  const std::vector<std::string> ends = numbersIn(range, findOutside(tokens, range, {"step"}));
  std::vector<std::string> initial = numbersIn(2, range);
  if (initial.empty() && !ends.empty()) initial = {ends.front()};
  std::string note = join(initial, ",");
  if (ends.size() > 1) note += fmt::format(" [{}..{}]", ends.front(), ends.back());
  if (tokens[0].text == "color3") note = fmt::format("! color[{}]", join(initial, ","));
  return fmt::format("uniform {} {};  //{}", tokens[0].text == "color3" ? "vec3" : tokens[0].text,
                     tokens[1].text, note);
}

/// The extension's keyboard, on one line so that the author's lines keep their numbers. It leaves
/// out the keys that `shader` names for itself.
std::string keyboardCode(const std::string& shader) {
  constexpr int kNumpad0 = 96;
  constexpr int kF1 = 112;
  const std::string_view library = embedded("shaders/engine/foreign/keyboard.glsl");
  const std::vector<Declaration> declared = declarationsIn(shader);
  const std::vector<std::string> macros = macrosIn(shader);
  std::vector<std::string> keys;
  const auto add = [&](const std::string& name, const auto& code) {
    if (!declares(declared, name) && std::ranges::count(macros, name) == 0)
      keys.push_back(fmt::format("{} = {}", name, code));
  };
  for (const Declaration& each : declarationsIn(library)) {
    if (each.storage == "const") add(each.name, each.initialiser);
  }
  for (char key = '0'; key <= 'Z'; ++key) {
    if (std::isalnum(key) != 0) add(fmt::format("Key_{}", key), int{key});
  }
  for (int digit = 0; digit < 10; ++digit)
    add(fmt::format("Key_Numpad{}", digit), kNumpad0 + digit);
  for (int index = 0; index < 12; ++index) add(fmt::format("Key_F{}", index + 1), kF1 + index);
  const size_t start = library.find("uniform");
  std::string code(library.substr(start, library.find("const int") - start));
  if (!keys.empty()) code += fmt::format("const int {};", join(keys, ", "));
  return replaceAll(code, "\n", " ");
}

}  // namespace

bool hasChannelDirectives(const Source& source) {
  return std::ranges::any_of(directivesIn(source.text()), isNumberedChannel, &Directive::name);
}

std::vector<ShaderPass> directedPasses(Shader& shader) {
  return PassWalk(shader).run();
}

Source withoutDirectives(const Source& source) {
  constexpr std::array kIgnored = {"StrictCompatibility", "iFirstPersonControls"};
  const std::string& text = source.text();
  std::vector<Edit> edits;
  bool hasKeyboard = false;
  for (const Directive& directive : directivesIn(text)) {
    const size_t end = text.find('\n', directive.begin);
    if (directive.name == "iUniform") {
      edits.push_back({directive.begin, end, uniformFor(directive.argument)});
    } else if (directive.name == "iKeyboard") {
      edits.push_back(
          {directive.begin, end, std::exchange(hasKeyboard, true) ? "" : keyboardCode(text)});
    } else if (isNumberedChannel(directive.name) ||
               std::ranges::count(kIgnored, directive.name) > 0) {
      edits.push_back({directive.begin, end, ""});
    }
  }
  return source.edited(std::move(edits));
}

}  // namespace scree
