#include "scree/base/rect.hpp"

#include <cmath>

#include "scree/base/error.hpp"
#include "scree/base/text.hpp"

namespace scree {

std::vector<Rect> without(const Rect& whole, const Rect& hole) {
  const Rect cut = hole.within(whole);
  std::vector<Rect> pieces = {whole};
  if (!cut.empty()) {
    pieces = {{whole.low, {whole.high.x, cut.low.y}},
              {{whole.low.x, cut.high.y}, whole.high},
              {{whole.low.x, cut.low.y}, {cut.low.x, cut.high.y}},
              {{cut.high.x, cut.low.y}, {whole.high.x, cut.high.y}}};
  }
  std::erase_if(pieces, [](const Rect& piece) { return piece.empty(); });
  return pieces;
}

std::vector<Rect> tilesOf(const Rect& whole, Size largest) {
  const Size count = (whole.size() + largest - 1) / largest;
  // Even edges keep the 2 x 2 blocks of shader derivatives the same in every tiling.
  const auto corner = [&](glm::ivec2 index) {
    const Size side = glm::min(((whole.size() + count - 1) / count + 1) / 2 * 2, largest);
    return glm::min(whole.low + index * side, whole.high);
  };
  std::vector<Rect> tiles;
  for (int y = count.y - 1; y >= 0; --y) {
    for (int x = 0; x < count.x; ++x) tiles.push_back({corner({x, y}), corner({x + 1, y + 1})});
  }
  std::erase_if(tiles, [](const Rect& tile) { return tile.empty(); });
  return tiles;
}

glm::ivec2 roundedDown(glm::ivec2 value, Size step) {
  return value - (value % step + step) % step;
}

Size parseSize(std::string_view text, int least, int most) {
  const std::vector<std::string> sides = split(replaceAll(lowerCase(text), "×", "x"), 'x');
  const auto side = [&](size_t index) {
    const auto number = index < sides.size() ? parseNumber(sides[index]) : std::nullopt;
    if (!number || sides.size() > 2 || *number != std::floor(*number)) {
      throw UsageError("'{}' is not a size; write it as 1920x1080", excerpt(text));
    }
    if (*number < least || *number > most) {
      throw UsageError("size {} is out of range: each side is {} to {}", text, least, most);
    }
    return static_cast<int>(*number);
  };
  return {side(0), side(sides.size() == 1 ? 0 : 1)};
}

}  // namespace scree
