#include <algorithm>
#include <cctype>
#include <cmath>

#include "parts.hpp"
#include "scree/base/text.hpp"

namespace scree::ui {
namespace {

constexpr ImU32 kCommentInk = IM_COL32(134, 168, 134, 255);
constexpr ImU32 kKeywordInk = IM_COL32(214, 150, 220, 255);
constexpr ImU32 kTypeInk = IM_COL32(122, 184, 240, 255);
constexpr ImU32 kCallInk = IM_COL32(236, 216, 160, 255);
constexpr ImU32 kErrorBand = IM_COL32(255, 90, 80, 50);
constexpr float kLinePoints = 18;

ImU32 inkOf(const Token& token, std::string_view next) {
  static const std::vector<std::string> kKeywords = split(
      "if else for while do return break continue discard switch case default struct const uniform "
      "in "
      "out inout varying precision highp mediump lowp true false",
      ' ');
  static const std::vector<std::string> kTypes =
      split("void sampler2D sampler3D samplerCube Site Ground Surface", ' ');
  if (std::ranges::count(kKeywords, token.text) > 0 || token.text == "#") return kKeywordInk;
  if (isPlainType(token.text) || std::ranges::count(kTypes, token.text) > 0) return kTypeInk;
  if (token.isWord()) return next == "(" ? kCallInk : kText;
  return token.text.find_first_of("0123456789") != std::string_view::npos ? kAccent : kDim;
}

/// One for each byte. Whatever is no token is a comment.
std::vector<ImU32> inksOf(std::string_view line, bool inComment) {
  const std::string text = std::string(inComment ? "/*" : "  ").append(line);
  std::vector<ImU32> inks(text.size(), kCommentInk);
  const std::vector<Token> tokens = tokenize(text);
  for (size_t at = 0; at < tokens.size(); ++at) {
    const bool namesDirective = at > 0 && tokens[at - 1].text == "#";
    const ImU32 ink = namesDirective
                          ? kKeywordInk
                          : inkOf(tokens[at], at + 1 < tokens.size() ? tokens[at + 1].text : "");
    std::fill_n(&inks[tokens[at].offset], tokens[at].text.size(), ink);
  }
  return {inks.begin() + 2, inks.end()};
}

/// The letters of one frame, on a grid.
class CodeGrid {
public:
  explicit CodeGrid(const TextBuffer& buffer)
      : buffer_(buffer),
        cell_(ImGui::CalcTextSize("0000000000").x / 10, px(kLinePoints)),
        gutter_(cell_.x * static_cast<float>(
                              std::max<size_t>(std::to_string(buffer.lineCount()).size(), 2) + 2)),
        origin_(ImGui::GetCursorScreenPos() + ImVec2(gutter_, 0)) {}

  ImVec2 corner(int line, int column) const {
    return origin_ + ImVec2(std::round(cell_.x * static_cast<float>(column)),
                            cell_.y * static_cast<float>(line));
  }
  ImVec2 corner(size_t place) const {
    return corner(buffer_.lineOf(place), buffer_.columnOf(place));
  }
  int lineAt(float y) const { return static_cast<int>(std::floor((y - origin_.y) / cell_.y)); }
  size_t placeAt(ImVec2 point) const {
    return buffer_.placeAt(lineAt(point.y),
                           static_cast<int>(std::lround((point.x - origin_.x) / cell_.x)));
  }
  ImVec2 extent() const {
    size_t longest = 0;
    for (int line = 0; line < buffer_.lineCount(); ++line)
      longest = std::max(longest, buffer_.line(line).size());
    return {gutter_ + cell_.x * static_cast<float>(longest + 8),
            cell_.y * static_cast<float>(buffer_.lineCount() + 2)};
  }

  void scrollTo(size_t place) const {
    const ImVec2 margin(4 * cell_.x, 2 * cell_.y);
    const ImVec2 low = ImGui::GetWindowPos() + margin + ImVec2(gutter_, 0);
    const ImVec2 high =
        ImGui::GetWindowPos() + ImGui::GetWindowSize() + ImVec2(-margin.x, -margin.y - cell_.y);
    const ImVec2 at = corner(place);
    ImGui::SetScrollX(ImGui::GetScrollX() + std::max(at.x - high.x, 0.F) +
                      std::min(at.x - low.x, 0.F));
    ImGui::SetScrollY(ImGui::GetScrollY() + std::max(at.y - high.y, 0.F) +
                      std::min(at.y - low.y, 0.F));
  }

  void band(int line, ImU32 colour) const {
    const ImVec2 low(left_, corner(line, 0).y);
    list_.AddRectFilled(low, low + ImVec2(ImGui::GetWindowWidth(), cell_.y), colour);
  }

  void drawSelection(int line) const {
    const size_t start = buffer_.startOf(line);
    const size_t end = start + buffer_.line(line).size();
    if (buffer_.selectionStart() > end || buffer_.selectionEnd() <= start) return;
    const float lineFeed = buffer_.selectionEnd() > end ? cell_.x : 0;
    list_.AddRectFilled(corner(std::max(buffer_.selectionStart(), start)),
                        corner(std::min(buffer_.selectionEnd(), end)) + ImVec2(lineFeed, cell_.y),
                        kFill);
  }

  /// A letter at a time, so that each stays in its column whatever the font's own advance.
  void drawLetters(int line) const {
    const std::string_view text = buffer_.line(line);
    const std::vector<ImU32> inks = inksOf(text, buffer_.startsInComment(line));
    int column = 0;
    for (size_t at = 0, end = 0; at < text.size() && corner(line, column).x < right_; at = end) {
      for (end = at + 1; end < text.size() && continuesLetter(text[end]);) ++end;
      if (text[at] != '\t')
        list_.AddText(corner(line, column) + px(0, 2), inks[at], &text[at], text.data() + end);
      column += text[at] == '\t' ? kTabColumns - column % kTabColumns : 1;
    }
  }

  void drawNumber(int line, ImU32 colour) const {
    const ImVec2 low(left_, corner(line, 0).y);
    list_.AddRectFilled(low, low + ImVec2(gutter_ - px(3), cell_.y), kPanel | IM_COL32_A_MASK);
    drawText(low, low + ImVec2(gutter_ - 1.5F * cell_.x, cell_.y), std::to_string(line + 1), colour,
             1);
  }

  void drawCursor() const {
    const ImVec2 top = corner(buffer_.cursor());
    list_.AddRectFilled(top, top + ImVec2(px(1.5F), cell_.y), kAccent);
  }

private:
  const TextBuffer& buffer_;
  ImDrawList& list_ = *ImGui::GetWindowDrawList();
  float left_ = ImGui::GetWindowPos().x;
  float right_ = left_ + ImGui::GetWindowWidth();
  ImVec2 cell_;
  float gutter_;
  ImVec2 origin_;
};

void followMouse(EditorState& editor, const CodeGrid& grid) {
  TextBuffer& buffer = editor.draft().buffer;
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
  // A click elsewhere leaves the keys here, or the next letters would be shortcuts.
  if (ImGui::IsMouseClicked(0) &&
      ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem))
    editor.hasKeys = true;
  if (ImGui::IsItemActivated()) {
    buffer.moveTo(grid.placeAt(io.MousePos), io.KeyShift);
    if (ImGui::IsMouseDoubleClicked(0)) buffer.selectWord();
  } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0)) {
    buffer.moveTo(grid.placeAt(io.MousePos), true);
    editor.showsCursor = true;
  }
}

}  // namespace

void codeView(EditorState& editor, const std::map<int, std::string>& errors, float height) {
  const TextBuffer& buffer = editor.draft().buffer;
  ImGui::PushID(editor.current);
  ImGui::BeginChild("code", {0, height}, false, ImGuiWindowFlags_HorizontalScrollbar);
  std::string pointedAt;
  {
    const UseFont font(Font::Code);
    const CodeGrid grid(buffer);
    const ImVec2 extent = grid.extent();
    hitArea("code", {std::max(extent.x, fullWidth()),
                     std::max(extent.y, ImGui::GetContentRegionAvail().y)});
    followMouse(editor, grid);
    if (std::exchange(editor.showsCursor, false)) grid.scrollTo(buffer.cursor());
    const int here = buffer.lineOf(buffer.cursor());
    const float top = ImGui::GetWindowPos().y;
    const int last = std::min(grid.lineAt(top + ImGui::GetWindowHeight()), buffer.lineCount() - 1);
    for (int line = std::max(grid.lineAt(top), 0); line <= last; ++line) {
      const bool wrong = errors.contains(line);
      if (wrong || line == here) grid.band(line, wrong ? kErrorBand : kCard);
      grid.drawSelection(line);
      grid.drawLetters(line);
      if (line == here && editor.hasKeys) grid.drawCursor();
      grid.drawNumber(line, wrong ? kAlarm : line == here ? kText : kFaint);
      if (wrong && grid.lineAt(ImGui::GetIO().MousePos.y) == line) pointedAt = errors.at(line);
    }
  }
  tooltip(pointedAt);
  ImGui::EndChild();
  ImGui::PopID();
}

}  // namespace scree::ui
