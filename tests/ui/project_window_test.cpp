#include "desktop.hpp"
#include "support/projects.hpp"

namespace scree::test {

TEST_CASE_METHOD(Desktop, "A project is picked from a profile, takes the keys, and reloads") {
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
  const auto paints = [](glm::ivec3 colour) {
    return eventually([&] { return glm::ivec3(screen()[{900, 300}]) == colour; });
  };
  put(stateFolder() / "autosave.scree", printScene(sceneOf("strata --set drift=0")));
  put("profile.json", profile(".4"));
  launch("profile.json");
  click("Steps");
  REQUIRE(paints({0, 0, 102}));
  press("k");
  press("Right");
  CHECK(paints({51, 0, 102}));
  press("Right");
  drag({onPicture(0.6, 0.55)});
  CHECK(paints({102, 51, 102}));
  put("profile.json", profile(".8"));
  CHECK(paints({0, 0, 204}));
  press("Escape");
  press("Right");
  CHECK(saves([](const Scene& scene) { return scene.isTerrain(); }));
}

}  // namespace scree::test
