#include "scree/render/land.hpp"
#include "scree/scene/motion.hpp"
#include "scree/scene/timeline.hpp"
#include "scree/scene/vista_camera.hpp"
#include "scree/viewfinder/tour_plan.hpp"
#include "support/support.hpp"

namespace scree::test {

namespace {

/// The vista on a land whose height at `p` is this expression.
Scene landOf(const std::string& height, const std::string& flags = "") {
  const std::string land =
      "void land(Site at, inout Ground g) { vec2 p = at.position; g.height = " + height +
      "; g.relief = vec2(0.0, 1.0); }";
  return with(sceneOf("strata --view vista --filter none --post none --set clouds=0 --set tilt=3 "
                      "--set altitude=20" +
                      flags),
              shaderOf(land));
}

const std::string kCone = "max(1.0 - distance(p, vec2(3.0, 1.0)), 0.0)";

std::vector<Viewpoint> viewsOf(const Scene& scene, ViewfinderOptions options = {}) {
  std::vector<Viewpoint> views;
  findViews(gpu(), scene, options, views).finish();
  return views;
}

double eyeHeightOf(Renderer& renderer, const Scene& scene) {
  draw(renderer, scene, Frame::whole({16, 9}));
  return renderer.viewFor(scene).pickData.eyeHeight;
}

}  // namespace

TEST_CASE("The first view holds the whole summit, in the picture's own shape") {
  const double aspect = GENERATE(16.0 / 9, 9.0 / 19);
  Scene scene = landOf(kCone);
  const Scene before = scene;
  goToView(gpu(), scene, {.aspect = aspect}, 1).finish();
  Renderer renderer(gpu());
  const auto summit = vistaCamera(scene, eyeHeightOf(renderer, scene)).project({3, 1, 1});
  REQUIRE(summit);
  CHECK(std::abs(summit->x) < 0.35 * aspect);
  CHECK(summit->y > 0.1);
  CHECK(summit->y < 0.42);
  for (const char* kept : {"fov", "tilt", "altitude", "sun"})
    CHECK(scene.number(kept) == before.number(kept));
  const auto against = [](const Scene& each) {
    return std::abs(std::remainder(each.number("azimuth") - each.number("yaw"), 360.0));
  };
  CHECK(against(scene) == Approx(against(before)));
}

TEST_CASE("Views repeat, differ from one another, and can leave the sun alone") {
  const Scene scene = landOf(kCone);
  const std::vector<Viewpoint> views = viewsOf(scene, {.keepsSun = true});
  CHECK(views == viewsOf(scene, {.keepsSun = true}));
  REQUIRE(views.size() >= 8);
  for (const Viewpoint& view : views) {
    CHECK(view.sunBearing == scene.number("azimuth"));
    const auto alike = [&](const Viewpoint& other) {
      return glm::distance(view.place, other.place) < 0.5 &&
             std::abs(std::remainder(view.bearing - other.bearing, 360.0)) < 30;
    };
    CHECK(std::ranges::count_if(views, alike) == 1);
  }
  // The best is of the cone's sunny side.
  CHECK(glm::dot(glm::normalize(views[0].place - glm::dvec2(3, 1)), toward(views[0].sunBearing)) >
        0);
}

TEST_CASE("An eye at a walker's height is not put on the face of a steep slope") {
  const Scene scene = with(preset("rapids"), {"seed=6180"});
  const glm::dvec2 place = viewsOf(scene).at(0).place;
  const Land land(gpu(), scene);
  for (int bearing = 0; bearing < 360; bearing += 45)
    CHECK(land.heightAt(place + 0.02 * toward(bearing)) - land.heightAt(place) < 0.01);
}

TEST_CASE("At night the moon turns with the view, and the sun stays down") {
  Scene scene = landOf(kCone, " --set sun=-0.2 --set yaw=30 --set moonAzimuth=130");
  goToView(gpu(), scene, {}, 1).finish();
  CHECK(scene.number("sun") == -0.2);
  CHECK(std::abs(std::remainder(scene.number("moonAzimuth") - scene.number("yaw"), 360.0)) ==
        Approx(100));
}

TEST_CASE("A camera that looks down finds a canyon's rim") {
  Scene scene =
      landOf("0.8 * smoothstep(0.3, 0.7, abs(p.x - 1.0))", " --set tilt=-14 --set altitude=3");
  goToView(gpu(), scene, {}, 1).finish();
  const glm::dvec2 place = scene.point("center");
  const Land land(gpu(), scene);
  CHECK(land.heightAt(place) > 0.6);
  CHECK(std::abs(place.x - 1) < 0.75);
}

TEST_CASE_METHOD(Sandbox, "A found view is saved as ordinary controls, and a bad rank is refused") {
  screeOutput("render dawn --set seed=5 --find-view 2 --size 32x18 --samples 1 -o a.png");
  const Scene found = sceneOf("a.png");
  CHECK(glm::distance(found.point("center"), preset("dawn").point("center")) > 0.1);
  CHECK(largestDifference(draw(found, {32, 18}), readPicture("a.png")) == 0);
  CHECK(sceneOf("dawn --set seed=5").point("center") == preset("dawn").point("center"));
  CHECK(Process(screeWith("list dawn --find-view 0")).wait().code == 2);
}

TEST_CASE("A tour starts at the camera, keeps to low ground, closes, and is saved") {
  Scene scene = landOf(kCone + " + max(0.8 - distance(p, vec2(-1.5, -1.0)), 0.0)", " --time 30");
  const Motion before = motionOf(scene);
  Tour tour;
  planTour(gpu(), scene, 16.0 / 9, std::nullopt, tour).finish();
  startTour(scene, tour);
  CHECK(glm::distance(motionOf(scene).middle, before.middle) < 1e-6);
  CHECK(sceneIn(printScene(scene, {})).tour == scene.tour);

  constexpr int kMoments = 400;
  const double seconds = tour.lap() / scene.number("drift");
  const Land land(gpu(), scene);
  Motion last = motionOf(scene);
  double length = 0;
  for (int i = 1; i <= kMoments; ++i) {
    const Motion next = motionOf(frameOf(scene, seconds * i / kMoments));
    CHECK(land.heightAt(next.middle) < 0.3);
    CHECK(std::abs(std::remainder(next.bearing - last.bearing, 360.0)) < 15);
    length += glm::distance(std::exchange(last, next).middle, next.middle);
  }
  CHECK(glm::distance(last.middle, before.middle) < 1e-6);
  CHECK(length > 8);
  CHECK(length / seconds == Approx(driftSpeedOf(scene) * scene.number("drift")).epsilon(0.05));

  setTime(scene, seconds / 3);
  const Motion touring = motionOf(scene);
  endTour(scene);
  CHECK(glm::distance(motionOf(scene).middle, touring.middle) < 1e-6);
}

TEST_CASE("A flight rises before it comes to a cliff, and an eye at rest does not") {
  const Scene scene = landOf("0.1 * smoothstep(0.5, 0.51, p.y)", " --set yaw=0 --set drift=1");
  Renderer renderer(gpu());
  std::vector<double> heights;  // at each 40 m
  for (int second = 0; second <= 14; ++second)
    heights.push_back(eyeHeightOf(renderer, frameOf(scene, second)));
  CHECK(heights[0] == Approx(0.02).margin(0.003));
  CHECK(heights[11] > 0.06);  // 60 m short of it
  for (size_t i = 1; i < heights.size(); ++i) CHECK(std::abs(heights[i] - heights[i - 1]) < 0.03);
  CHECK(eyeHeightOf(renderer, with(frameOf(scene, 11), {"drift=0"})) == Approx(0.02).margin(0.003));
}

TEST_CASE("A control that the panel hides in a view does nothing there") {
  const View view = GENERATE(View::Map, View::Orbit, View::Vista);
  Scene scene = sceneOf("alpine --post none");
  setView(scene, view);
  Renderer renderer(gpu());
  const Frame frame = Frame::whole({48, 27});
  const Picture usual = draw(renderer, scene, frame);
  for (const Control& control : controlsOf(scene)) {
    const std::vector<std::string>& views = control.param->panel.views;
    if (views.empty() || std::ranges::count(views, viewName(view)) > 0) continue;
    CAPTURE(control.name, viewName(view));
    const std::string most = control.param->print(Value(control.param->max));
    CHECK(largestDifference(draw(renderer, with(scene, {control.name + "=" + most}), frame),
                            usual) == 0);
  }
}

}  // namespace scree::test
