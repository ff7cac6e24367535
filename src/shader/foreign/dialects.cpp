#include "scree/shader/foreign/dialects.hpp"

#include <algorithm>
#include <array>

#include "scree/base/error.hpp"
#include "scree/base/text.hpp"

namespace scree {
namespace {

// Frames count at 60 a second and the date stands still, so a scene always gives the same picture.
constexpr std::string_view kResolution = "vec4(@resolution, 1.0, 1.0)";
constexpr std::string_view kFrame = "@frame";
constexpr std::string_view kDelta = "1.0 / 60.0";
constexpr std::string_view kDate = "vec4(2026.0, 1.0, 1.0, @time)";
constexpr std::string_view kUv = "vec4(@pixel.xy / @resolution, 0.0, 1.0)";

constexpr auto kInputs = std::to_array<HostInput>({
    // shader.gallery, glslViewer and The Book of Shaders
    {"u_time", "", "@time"},
    {"u_resolution", "", kResolution},
    {"u_mouse", "", "vec4(@hover * @resolution, 0.0, 0.0)"},
    {"u_pixelRatio", "", "@density"},
    {"u_pixelDensity", "", "@density"},
    {"u_palette", "", "@palette"},
    {"u_delta", "", kDelta},
    {"u_frame", "", kFrame},
    {"u_date", "", kDate},
    {"v_texcoord", "", kUv},
    {"v_uv", "", kUv},
    {"vUv", "", kUv},
    // Shadertoy
    {"iResolution", "vec3", kResolution},
    {"iTime", "float", "@time"},
    {"iGlobalTime", "float", "@time"},
    {"iTimeDelta", "float", kDelta},
    {"iFrame", "int", kFrame},
    {"iFrameRate", "float", "60.0"},
    {"iMouse", "vec4", "@drag * @resolution.xyxy"},
    {"iDate", "vec4", kDate},
    {"iSampleRate", "float", "44100.0"},
    // Shader Toy for VS Code
    {"iGlobalFrame", "int", kFrame},
    {"iMouseButton", "vec4", "vec4(@drag.z > 0.0, 0.0, 0.0, 0.0)"},
    {"iViewMatrix", "mat4", "1.0"},
    // Bonzomatic
    {"fGlobalTime", "", "@time"},
    {"fFrameTime", "", kDelta},
    {"v2Resolution", "", kResolution},
    {"out_texcoord", "", kUv},
    // GLSL Sandbox
    {"time", "", "@time"},
    {"resolution", "", kResolution},
    {"mouse", "", "vec4(@hover == vec2(0.0) ? vec2(0.5) : @hover, 0.0, 0.0)"},
    {"surfacePosition", "", "vec4((@pixel.xy - 0.5 * @resolution) / @resolution.y, 0.0, 1.0)"},
    {"surfaceSize", "", "vec4(@resolution / @resolution.y, 0.0, 0.0)"},
    // ISF
    {"TIME", "float", "@time"},
    {"TIMEDELTA", "float", kDelta},
    {"FRAMEINDEX", "int", kFrame},
    {"DATE", "vec4", kDate},
    {"RENDERSIZE", "vec2", kResolution},
    {"PASSINDEX", "int", "0"},
    {"isf_FragNormCoord", "vec2", kUv},
    {"vv_FragNormCoord", "vec2", kUv},
});

}  // namespace

std::span<const HostInput> hostInputs() {
  return kInputs;
}

const HostInput* hostInput(std::string_view name) {
  const auto* found = std::ranges::find(kInputs, name, &HostInput::name);
  return found != kInputs.end() ? found : nullptr;
}

std::optional<std::string> measuredSampler(std::string_view uniform,
                                           const std::vector<Declaration>& declarations) {
  for (const Declaration& each : declarations) {
    if (each.type == "sampler2D" && uniform == each.name + "Resolution") return each.name;
  }
  return std::nullopt;
}

std::string missingVarying(std::string_view name) {
  return fmt::format(
      "needs the varying {}, which no vertex shader gives it; ISF's is the .vs file of the same "
      "name",
      name);
}

std::string missingInput(std::string_view uniform, bool isTexture) {
  const std::string_view name = uniform.substr(0, uniform.find('['));
  if (isTexture) return fmt::format("needs a texture ({}), which Scree cannot supply here", name);
  return fmt::format("needs the uniform {}, whose type has no control; make it a constant", name);
}

}  // namespace scree
