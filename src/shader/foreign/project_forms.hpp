#pragma once

#include "scree/base/json.hpp"
#include "scree/shader/shader.hpp"
#include "scree/shader/shader_part.hpp"

/// The steps by which a file of any dialect becomes a Project.
namespace scree {

// project.cpp
/// Sets `shader.project`, and adds the files that it names to its attachments.
void readProject(Shader& shader);
/// A channel that shows a file of the project's. Throws if that is missing.
ChannelInput namedPicture(Attachments& files, const std::string& name, bool confined);
ChannelInput standIn(std::string name);
inline const std::vector<std::string> kFolderPasses = {"common", "buffer-a", "buffer-b", "buffer-c",
                                                       "buffer-d"};

// shadertoy.cpp
bool isShadertoyText(std::string_view text);
Project shadertoyProject(Shader& shader);
/// A pass's code from a file's text or, given new `code`, the file's text with that.
std::string shadertoyPassCode(const std::string& whole, const ShaderPart& part,
                              const std::string* code);

// editor_directives.cpp
bool hasChannelDirectives(const Source& source);
/// The passes that the `#iChannel` lines of the VS Code extension lead to.
std::vector<ShaderPass> directedPasses(Shader& shader);
/// With that extension's lines turned into GLSL, or cut out.
Source withoutDirectives(const Source& source);

// shared_text_passes.cpp
/// Both are empty unless the file is of that dialect.
std::vector<ShaderPass> isfPasses(Shader& shader);
std::vector<ShaderPass> glslViewerPasses(const Shader& shader);

// vertex_shader.cpp
/// One fragment shader that does the work of both. The preprocessor has been through each.
Source withVertexShader(const Source& fragment, const Source& vertex);

// keyboard_reads.cpp
/// Whether all that a pass does with a sampler is what one does with Shadertoy's keyboard.
bool readsAsKeyboard(const ShaderPass& pass, const std::string& sampler);

// channels.cpp
/// Leaves a pass the channels that its code reads, with an input for each that had none.
void settleChannels(Shader& shader, ShaderPass& pass);

}  // namespace scree
