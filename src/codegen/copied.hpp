#pragma once

#include "scree/codegen/placed_layer.hpp"
#include "scree/codegen/standalone.hpp"

/// The parts that the kinds of copied source share.
namespace scree {

// Integers default to mediump in GLSL ES, which would give the hash a different land.
constexpr std::string_view kEsVersion =
    "#version 300 es\nprecision highp float;\nprecision highp int;\n";
constexpr std::string_view kSamplerPrecisions =
    "precision highp sampler2D;\nprecision highp sampler3D;\nprecision highp sampler2DArray;\n";
constexpr std::string_view kDesktopVersion = "#version 330 core\n";

// copied_text.cpp
/// Users' text on one comment line: nothing in it can end the comment or continue it.
std::string commentText(std::string text);
/// The scene's name, the licence and what is not carried, as comments.
std::string headerOf(const Scene& scene, SourceTarget target);
std::string paletteConstant(const Scene& scene, const std::string& name);
/// The shared controls, the palette, and these layers' controls. With `live`, the sun and the
/// palette are uniforms.
std::string controlConstants(const Scene& scene, const std::vector<PlacedLayer>& layers,
                             bool live = false);
/// Only the branches that are taken, and only what `entry` reaches.
Source tidied(const Source& source, std::string_view version, std::string_view entry);
/// The text, with no two blank lines together, and without the hints for the panel.
std::string spaced(const Source& source);

// copied_view.cpp
/// The look and the view's constants, followed by these files of shaders/engine, whose camera and
/// air are plain globals. A page's has no land in it.
Source viewSource(const Scene& scene, const ViewMeasurements& measurements, bool forPage,
                  const std::vector<std::string>& files);
/// Code that defines `PREFIXdrawPixel` as a whole shader. Throws unless it is valid for the target.
Source checkedShader(const Source& picture, const std::string& prefix, SourceTarget target,
                     const std::string& header, bool tidies);
/// The start of the message for source that a target refuses.
std::string notValidFor(SourceTarget target);
void checkForShadertoy(const Source& body, const std::string& samplers);
/// The picture before its effects, as one fragment shader.
Source pictureShader(const Scene& scene, SourceTarget target, const ViewMeasurements& measurements);

// foreign/copied_passes.cpp
/// Whether another tool's shader has buffers or reads a channel.
bool needsMoreThanOneShader(const Foreign& foreign);
/// That shader, with its author's comments; or each of its passes, under what it reads.
Source foreignShaders(const Scene& scene, SourceTarget target);

// page.cpp
std::string pageSource(const Scene& scene, SourceTarget target,
                       const ViewMeasurements& measurements);

// height_function.cpp
std::string heightFunction(const Scene& scene, const SourceRequest& request);

}  // namespace scree
