#include "scree/scene/almanac.hpp"
#include "scree/scene/motion.hpp"
#include "support/terrain.hpp"

namespace scree::test {

namespace {

double degreesUp(const Scene& scene, const char* control = "sun") {
  return glm::degrees(kHighestSun * scene.number(control));
}

Scene skyOf(const std::string& when, const std::string& where) {
  return sceneOf(fmt::format("gully --when {} --where {}", when, where));
}

}  // namespace

TEST_CASE_METHOD(Sandbox, "A time and a place set the sun, the moon and the season") {
  // The worked example of Reda and Andreas, "Solar Position Algorithm" (NREL, 2003).
  const Scene golden = skyOf("2003-10-17T12:30:30-07:00", "39.742476,-105.1786");
  CHECK(degreesUp(golden) == Approx(90 - 50.11).margin(0.1));
  CHECK(golden.number("azimuth") == Approx(194.34).margin(0.1));

  // The total eclipse over Dallas.
  const Scene dallas = skyOf("2024-04-08T18:42Z", "32.78N,96.80W");
  CHECK(dallas.number("moon") < 1e-4);
  CHECK(degreesUp(dallas, "moonHeight") == Approx(degreesUp(dallas)).margin(0.3));
  CHECK(dallas.number("moonAzimuth") == Approx(dallas.number("azimuth")).margin(0.7));

  // The moon's eclipse, in the middle of that city's night.
  const Scene night = skyOf("2025-03-14T06:59Z", "32.78,-96.8");
  CHECK(night.number("moon") > 0.999);
  CHECK(night.number("sun") == -0.25);
  CHECK(degreesUp(night, "moonHeight") == Approx(59.3).margin(1));

  const Scene south = skyOf("2026-06-21T12:00+10", "-33.9,151.2");
  CHECK(std::remainder(south.number("azimuth"), 360) == Approx(0).margin(2));
  CHECK(std::remainder(south.number("season"), 1) == Approx(0).margin(0.01));
  CHECK(skyOf("2026-06-21T12:00Z", "23,0").number("season") == Approx(0.5).margin(0.01));
  CHECK(skyOf("2026-06-21T12:00Z", "23,0").number("sun") == 1);
  CHECK(skyOf("now", "0,0 --set sun=0.5").number("sun") == 0.5);
}

TEST_CASE_METHOD(Sandbox, "Times and places are read as people write them, and refused clearly") {
  const auto moment = parseMoment("2026-06-21T17:30Z");
  for (const char* text :
       {"2026-06-21T19:30+02:00", " 2026-6-21 12:00:00.5 -0530", "2026-06-21t17:30 UTC"})
    CHECK(parseMoment(text) == moment);
  for (const char* text : {"-46.5,8", "46.5° S, 8° E", "46.5s +8"}) {
    CHECK(parsePlace(text).latitude == -46.5);
    CHECK(parsePlace(text).longitude == 8);
  }
  const auto listed = [](const char* zone, const char* when) {
    return outputOf({"env", zone, screeWith("list").front(), "list", "gully", "--where", "46,8",
                     "--when", when});
  };
  CHECK(listed("TZ=CET-1CEST,M3.5.0,M10.5.0/3", "2026-06-21 19:30") ==
        listed("TZ=UTC", "2026-06-21T17:30Z"));

  const std::vector<std::pair<const char*, const char*>> refusals = {
      {"--when now", "needs a place"},
      {"--when 21.6.2026 --where 0,0", "is not a time"},
      {"--when 2026-02-30T12:00 --where 0,0", "no such date"},
      {"--when now --where 151,-33", "latitude comes first"},
      {"--when now --where 46,5,8,1", "is not a place"}};
  for (const auto& refusal : refusals) {
    const Outcome outcome = runScree(std::string("list gully ") + refusal.first);
    CHECK(outcome.code == 2);
    CHECK_THAT(outcome.errors, has(refusal.second));
  }
}

TEST_CASE_METHOD(Sandbox, "A heightmap's CRS gives the place") {
  // Each is 40 cells a side, with its middle at 45 degrees north and 9 east.
  const std::string utm = " -a_ullr 499400 4983550 500600 4982350";
  writeWithGdal("utm.tif -a_srs EPSG:32632" + utm, {40, 40}, hill);
  writeWithGdal("utm.asc -of AAIGrid -a_srs EPSG:32632" + utm, {40, 40}, hill);
  writeWithGdal("degrees.tif -a_srs EPSG:4326 -a_ullr 8.99 45.01 9.01 44.99", {40, 40}, hill);
  put("own.prj", "+proj=laea +lat_0=45 +lon_0=9 +datum=WGS84");
  writeWithGdal("own.tif -a_srs own.prj -a_ullr -600 600 600 -600", {40, 40}, hill);
  saveScene("saved.scree", sceneOf("utm.asc"));
  const Scene wanted = skyOf("2026-06-21T07:00Z", "45,9");
  for (const std::string file : {"utm.tif", "utm.asc", "degrees.tif", "own.tif", "saved.scree"}) {
    CAPTURE(file);
    const Scene scene = sceneOf(file + " --when 2026-06-21T07:00Z");
    CHECK(degreesUp(scene) == Approx(degreesUp(wanted)).margin(0.01));
    CHECK(scene.number("azimuth") == Approx(wanted.number("azimuth")).margin(0.01));
  }
  CHECK_THROWS_WITH(sceneOf("grid.asc --when now"), has("grid.asc has no CRS"));
}

}  // namespace scree::test
