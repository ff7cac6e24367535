#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "scree/base/image.hpp"
#include "scree/base/sampling.hpp"
#include "scree/base/system.hpp"
#include "scree/shader/glsl.hpp"
#include "scree/shader/outline.hpp"

/// Another tool's shader as passes, each with the channels that it reads. Most have one pass.
namespace scree {

enum class ChannelKind { Black, Buffer, Keyboard, StandIn, Pictures, Land };

/// What is on a channel.
struct ChannelInput {
  ChannelKind kind = ChannelKind::Black;
  std::string name = {};                     ///< of the buffer, stand-in, file or preset
  std::vector<Shared<Image>> pictures = {};  ///< one, or a cube's six faces

  bool operator==(const ChannelInput&) const = default;
};

struct Channel {
  std::string sampler;  ///< the uniform's name
  ChannelInput input = {};
  std::string lacks = {};  ///< what the author had there, if the input only takes its place
  std::string type = "sampler2D";
  Sampling sampling = {Sampling::Filter::Mipmap};
  bool flips = true;  ///< a picture's bottom row is at v = 0
  bool srgb = false;
  bool upsideDown = false;  ///< a cube map is mirrored from top to bottom
  bool guessed = false;     ///< no file says that this buffer, or the keyboard, is what it reads
  std::string key = {};     ///< as `--channel` names it: "0", "buffer-a.0" or "inputImage"

  /// Whether the author, or the user, has left it with nothing on it.
  bool isEmpty() const { return input.kind == ChannelKind::Black && lacks.empty(); }
};

struct ShaderPass {
  std::string name;  ///< "image", "buffer-a" and so on
  Source written;    ///< without the common code
  std::vector<Channel> channels = {};
  std::string macro = {};  ///< that the host defines for this pass, with its value
  std::string width = {};  ///< as formulas of ISF's; empty for the picture's own
  std::string height = {};
  bool eightBit = false;  ///< its buffer holds 0 to 1 in 8 bits, and not floats
  Source vertex = {};     ///< ISF's vertex shader, as it is written

  Source code = {};  ///< after the common code, as the preprocessor leaves it
  std::vector<Declaration> declarations = {};
  Outline outline = {};
  bool legacy = false;  ///< is older than GLSL 1.30
  int version = 0;      ///< of the desktop GLSL that it needs, and 330 at the least
};

struct Project {
  Source common;
  std::vector<ShaderPass> passes;  ///< in the order in which they run; the last is the picture
  std::string title;
  std::string credit;  ///< its title, author and licence, where the file has them
  std::string id;      ///< among the shaders of a list
  Warnings notices;

  const ShaderPass* pass(std::string_view name) const;
  /// Whether a pass has the common code in its own, as people include it outside Shadertoy.
  bool commonIsIn(const ShaderPass& pass) const;
};

/// The further files that a shader names, by their paths from its folder. A scene saves them.
struct Attachments {
  std::map<std::string, Source> texts;
  std::map<std::string, Shared<Image>> pictures;

  /// Set while a shader is read from the disk. Each gives nothing for a file that is not there.
  std::function<std::optional<Source>(const std::string& name)> findText;
  std::function<Shared<Image>(const std::string& name, bool confined)> findPicture;

  /// Null or empty if there is none. A `confined` name cannot lead out of the folder.
  const Source* text(const std::string& name);
  Shared<Image> picture(const std::string& name, bool confined);
};

/// One spelling for "Buffer A", "bufA", "buffer_a" and "a": "buffer-a". Other names get lower case.
std::string passName(std::string_view typed);

/// Whether a name is iChannel and one digit.
bool isNumberedChannel(std::string_view name);
/// Whether a file's extension is that of a picture which a channel can read.
bool isChannelPicture(const Path& file);

}  // namespace scree
