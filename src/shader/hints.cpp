#include "scree/shader/hints.hpp"

#include <algorithm>

#include "scree/base/text.hpp"

namespace scree {

void readReach(Shader& shader) {
  constexpr std::string_view kMark = "@reach";
  constexpr double kUndeclared = 0.05;
  const std::string_view text = shader.source.text();
  const size_t mark = text.find(kMark);
  shader.reach = kUndeclared;
  if (mark == std::string_view::npos) return;
  const size_t start = mark + kMark.size();
  const auto factors = split(text.substr(start, text.find('\n', start) - start), '*');
  const auto number = factors.empty() ? std::nullopt : parseNumber(factors[0]);
  const Param* control = factors.size() == 2 ? shader.param(factors[1]) : nullptr;
  if (!number || (factors.size() > 1 && control == nullptr)) {
    const auto line = static_cast<int>(std::ranges::count(text.substr(0, mark), '\n')) + 1;
    throw ShaderError(
        {shader.source.diagnose(line, "write @reach NUMBER or @reach NUMBER * CONTROL")});
  }
  shader.reach = *number;
  shader.reachControl = control != nullptr ? control->name : "";
}

void readFits(Shader& shader) {
  constexpr std::string_view kMark = "// @fit ";
  const std::string& text = shader.source.text();
  for (size_t mark = text.find(kMark); mark != std::string::npos;
       mark = text.find(kMark, mark + 1)) {
    const size_t start = mark + kMark.size();
    std::vector<std::string> words =
        split(replaceAll(text.substr(start, text.find('\n', start) - start), "*", " "), ' ');
    std::erase(words, "");
    const Param* control = words.empty() ? nullptr : shader.param(words[0]);
    const auto share =
        words.size() == 3 && words[2] == "scale" ? parseNumber(words[1]) : std::nullopt;
    const bool centres = words.size() == 2 && words[1] == "center";
    if (control == nullptr || control->size != (centres ? 2 : 1) || (!centres && !share)) {
      const auto line = static_cast<int>(std::ranges::count(text.substr(0, mark), '\n')) + 1;
      throw ShaderError(
          {shader.source.diagnose(line, "write @fit VEC2 center or @fit FLOAT NUMBER * scale")});
    }
    shader.fits.push_back({control->name, share.value_or(0)});
  }
}

}  // namespace scree
