#include <set>

#include "scree/scene/brushes.hpp"
#include "support/support.hpp"

namespace scree::test {

namespace {

constexpr double kScale = 128;  // gives cells one unit apart

Shared<Painting> dabbed(const Shared<Painting>& before, glm::dvec2 at) {
  return painted({{before}}, {Brush::Raise, at, 10, 0.5}, kScale).of(PaintChannel::Heights);
}

}  // namespace

TEST_CASE("A dab on a large painting keeps only the tiles that it touches") {
  Raster<glm::vec2> marks(Size(2040));
  std::ranges::fill(marks.cells, glm::vec2(1, 0));
  const Shared<Painting> before = makePainting(1, Size(-1020), marks);
  const Shared<Painting> after = dabbed(before, {0, 0});
  std::set<const Painting::Tile*> fresh;
  for (const auto& tile : after->tiles) fresh.insert(&*tile);
  for (const auto& tile : before->tiles) fresh.erase(&*tile);
  CHECK(fresh.size() == 4);
  CHECK(after->at({0, 0}).x == 6);
  CHECK(before->at({0, 0}).x == 1);
  CHECK(changedGround({{before}}, {{after}}, 1) == Rect{Size(-11), Size(14)});
}

TEST_CASE("A painting keeps its marks as it grows, and equals one made from them") {
  const Shared<Painting> painting = dabbed(dabbed(dabbed({}, {3, -70}), {-300, 64}), {200, 200});
  const Raster<glm::vec2> marks = painting->marks();
  for (const Size middle : {Size(3, -70), Size(-300, 64), Size(200, 200)})
    CHECK(marks[middle - painting->cells.low].x == 5);
  CHECK(painting->at({5000, 0}) == glm::vec2(0));
  CHECK(makePainting(1, painting->cells.low, marks) == painting);
}

}  // namespace scree::test
