#include "scree/shader/hints.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include "scree/base/text.hpp"

namespace scree {
namespace {

/// Calls `read` with the rest of each line that has the mark. An Error of its gets that line.
void forEachHint(const Shader& shader, std::string_view mark,
                 const std::function<void(const std::string&)>& read) {
  const std::string& text = shader.source.text();
  for (size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + 1)) {
    const size_t start = at + mark.size();
    try {
      read(text.substr(start, text.find('\n', start) - start));
    } catch (const Error& error) {
      const auto line = static_cast<int>(std::ranges::count(text.substr(0, at), '\n')) + 1;
      throw ShaderError({shader.source.diagnose(line, error.what())});
    }
  }
}

std::vector<std::string> wordsOf(const std::string& text) {
  std::vector<std::string> words = split(replaceAll(text, "\t", " "), ' ');
  std::erase(words, "");
  return words;
}

const std::vector<std::string>& groupNames() {
  static const std::vector<std::string> kNames = {"main",   "land",  "water",
                                                  "plants", "light", "camera"};
  return kNames;
}

void readPanelWord(PanelHints& hints, const std::string& word) {
  static const std::vector<std::string> kUnits = {"degrees", "length", "elevation", "altitude",
                                                  "reversed"};
  static const std::vector<std::string> kViews = {"map", "orbit", "vista"};
  std::vector<std::string> known = {"telling"};
  for (const auto* names : {&groupNames(), &kUnits, &kViews})
    known.insert(known.end(), names->begin(), names->end());
  const std::string name = known[indexOfName("word of @panel", word, known)];
  if (const auto group = std::ranges::find(groupNames(), name); group != groupNames().end()) {
    hints.group = static_cast<Group>(group - groupNames().begin());
  } else if (const auto unit = std::ranges::find(kUnits, name); unit != kUnits.end()) {
    hints.unit = static_cast<DisplayUnit>(unit - kUnits.begin() + 1);
  } else if (name == "telling") {
    hints.telling = true;
  } else {
    hints.views.push_back(name);
  }
}

void readControlHints(Shader& shader, std::string line) {
  std::string label;
  if (const size_t open = line.find('"'); open != std::string::npos) {
    const size_t close = line.find('"', open + 1);
    if (close == std::string::npos) throw Error("the label of @panel lacks its closing quote");
    label = line.substr(open + 1, close - open - 1);
    line.replace(open, close - open + 1, " ");
  }
  const std::vector<std::string> words = wordsOf(line);
  const auto param =
      std::ranges::find(shader.params, words.empty() ? "" : words[0], &Param::uniform);
  if (param == shader.params.end())
    throw Error("write @panel GROUP, or @panel UNIFORM with the name of one of this file's");
  if (!label.empty()) param->label = label;
  for (const std::string& word : std::span(words).subspan(1)) readPanelWord(param->panel, word);
}

}  // namespace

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
  forEachHint(shader, "// @fit ", [&](const std::string& line) {
    const std::vector<std::string> words = wordsOf(replaceAll(line, "*", " "));
    const Param* control = words.empty() ? nullptr : shader.param(words[0]);
    const auto share =
        words.size() == 3 && words[2] == "scale" ? parseNumber(words[1]) : std::nullopt;
    const bool centres = words.size() == 2 && words[1] == "center";
    if (control == nullptr || control->size != (centres ? 2 : 1) || (!centres && !share))
      throw Error("write @fit VEC2 center or @fit FLOAT NUMBER * scale");
    shader.fits.push_back({control->name, share.value_or(0)});
  });
}

void readPanelHints(Shader& shader) {
  constexpr std::string_view kMark = "// @panel ";
  const auto groupOf = [](const std::string& line) {
    return std::ranges::find(groupNames(), lowerCase(trim(line)));
  };
  forEachHint(shader, kMark, [&](const std::string& line) {
    if (groupOf(line) != groupNames().end())
      shader.group = static_cast<Group>(groupOf(line) - groupNames().begin());
  });
  for (Param& param : shader.params) param.panel.group = shader.group;
  forEachHint(shader, kMark, [&](const std::string& line) {
    if (groupOf(line) == groupNames().end()) readControlHints(shader, line);
  });
}

}  // namespace scree
