#include "desktop.hpp"
#include "support/projects.hpp"

namespace scree::test {

TEST_CASE_METHOD(Desktop, "A project is picked from a profile, takes the keys, and reloads") {
  constexpr glm::ivec2 kSecondOption(600, 380);
  // Red counts presses of the right arrow, and green clicks.
  const auto profile = [](const std::string& blue) {
    const Json past = inputJson(0, "buffer", kBufferA);
    const Json counts =
        projectJson({passJson("", "c = texture(iChannel0, vec2(.5)); c.b = " + blue + ";", {past}),
                     passJson(kBufferA,
                              "c = texture(iChannel0, vec2(.5)); c.r += .2 * texelFetch(iChannel1, "
                              "ivec2(39, 1), 0).r;"
                              "if (iMouse.w > 0.) c.g += .2;",
                              {past, inputJson(1, "keyboard", "")})});
    return Json{{"shaders", {projectJson({passJson("", "")}, "Other"), counts}}}.dump();
  };
  const auto shows = [](glm::ivec3 colour) {
    return eventually([&] { return glm::ivec3(screen()[{900, 300}]) == colour; });
  };
  const auto click = [](glm::ivec2 at) {
    xdotool(fmt::format("mousemove {} {} sleep 0.5 mousedown 1 sleep 0.5 mouseup 1", at.x, at.y));
  };
  put(stateFolder() / "autosave.scree", printScene(sceneOf("strata --set drift=0")));
  put("profile.json", profile(".4"));
  launch("profile.json");
  click(kSecondOption);
  REQUIRE(shows({0, 0, 102}));
  xdotool("key k sleep 0.5 key Right");
  CHECK(shows({51, 0, 102}));
  xdotool("key Right");
  click({800, 400});
  CHECK(shows({102, 51, 102}));
  put("profile.json", profile(".8"));
  CHECK(shows({0, 0, 204}));
  xdotool("key Escape sleep 0.5 key Right");
  CHECK(saves([](const Scene& scene) { return scene.foreign() == nullptr; }));
}

}  // namespace scree::test
