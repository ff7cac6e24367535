#include "scree/scene/almanac.hpp"

#include <cmath>
#include <ctime>
#include <regex>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "scree/base/error.hpp"
#include "scree/base/text.hpp"
#include "scree/scene/motion.hpp"

namespace scree {
namespace {

namespace chrono = std::chrono;

constexpr size_t kLongestTyped = 100;  // letters of a time or a place, which bounds the search

double sine(double degrees) {
  return std::sin(glm::radians(degrees));
}

double cosine(double degrees) {
  return std::cos(glm::radians(degrees));
}

/// Here and below, `days` count from noon of 1 January 2000 in Greenwich, and angles are in
/// degrees.
double solarAnomaly(double days) {
  return 357.529 + 0.98560028 * days;
}

/// Along the ecliptic, from the equinox of March.
double solarLongitude(double days) {
  const double anomaly = solarAnomaly(days);
  return 280.466 + 0.98564736 * days + 1.9146 * sine(anomaly) + 0.020 * sine(2 * anomaly);
}

/// The moon's longitude and latitude on the ecliptic, from the largest terms of each.
glm::dvec2 lunarPosition(double days) {
  const double mean = 218.316 + 13.17639648 * days;
  const double anomaly = 134.963 + 13.06499295 * days;
  const double elongation = 297.850 + 12.19074912 * days;
  const double fromNode = 93.272 + 13.22935024 * days;
  return {mean + 6.289 * sine(anomaly) + 1.274 * sine(2 * elongation - anomaly) +
              0.658 * sine(2 * elongation) + 0.214 * sine(2 * anomaly) -
              0.185 * sine(solarAnomaly(days)) - 0.114 * sine(2 * fromNode),
          5.128 * sine(fromNode) + 0.281 * sine(anomaly + fromNode) +
              0.278 * sine(anomaly - fromNode) + 0.173 * sine(2 * elongation - fromNode)};
}

/// The way to a point of the ecliptic's sphere as east, north and up.
glm::dvec3 seenFrom(LatLon place, double days, glm::dvec2 ecliptic) {
  constexpr double kObliquity = 23.439;
  const glm::dvec3 way(cosine(ecliptic.y) * cosine(ecliptic.x),
                       cosine(ecliptic.y) * sine(ecliptic.x), sine(ecliptic.y));
  const double aside = way.y * cosine(kObliquity) - way.z * sine(kObliquity);
  const double polar = way.y * sine(kObliquity) + way.z * cosine(kObliquity);
  const double sidereal = 280.46062 + 360.98564737 * days + place.longitude;
  const double meridian = way.x * cosine(sidereal) + aside * sine(sidereal);
  return {aside * cosine(sidereal) - way.x * sine(sidereal),
          polar * cosine(place.latitude) - meridian * sine(place.latitude),
          polar * sine(place.latitude) + meridian * cosine(place.latitude)};
}

/// On the scale of the control `sun`.
double heightControlOf(glm::dvec3 way) {
  return std::atan2(way.z, std::hypot(way.x, way.y)) / kHighestSun;
}

double compassBearingOf(glm::dvec3 way) {
  return glm::mod(glm::degrees(std::atan2(way.x, way.y)), 360.0);
}

/// None for a time that this system's calendar does not reach.
std::optional<chrono::sys_seconds> fromLocalTime(chrono::year_month_day date,
                                                 const chrono::hh_mm_ss<chrono::seconds>& time) {
  std::tm local{};
  local.tm_year = static_cast<int>(date.year()) - 1900;
  local.tm_mon = static_cast<int>(static_cast<unsigned>(date.month())) - 1;
  local.tm_mday = static_cast<int>(static_cast<unsigned>(date.day()));
  local.tm_hour = static_cast<int>(time.hours().count());
  local.tm_min = static_cast<int>(time.minutes().count());
  local.tm_sec = static_cast<int>(time.seconds().count());
  local.tm_isdst = -1;  // the system knows whether it is summer time
  const std::time_t seconds = std::mktime(&local);
  if (seconds == -1) return std::nullopt;
  return chrono::sys_seconds(chrono::seconds(seconds));
}

}  // namespace

chrono::sys_seconds parseMoment(std::string_view text) {
  static const std::regex kForm(
      R"((\d{4})-(\d\d?)-(\d\d?)(?:t|\s+)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?)"
      R"(\s*(z|utc|([+-])(\d\d):?(\d\d)?)?)");
  const std::string typed = lowerCase(trim(text));
  if (typed == "now") return chrono::floor<chrono::seconds>(chrono::system_clock::now());
  std::smatch parts;
  if (typed.size() > kLongestTyped || !std::regex_match(typed, parts, kForm)) {
    throw UsageError("'{}' is not a time; write it as 2026-06-21T19:30+02:00, or as now",
                     excerpt(text));
  }
  const auto part = [&](size_t index) {
    return parts[index].matched ? std::stoi(parts[index]) : 0;
  };
  const chrono::year_month_day date = chrono::year(part(1)) / part(2) / part(3);
  const chrono::seconds time(3600 * part(4) + 60 * part(5) + part(6));
  if (!date.ok() || time > chrono::days(1) || part(5) > 59 || part(6) > 60 || part(9) > 14 ||
      part(10) > 59) {
    throw UsageError("there is no such date, time or zone as '{}'", excerpt(text));
  }
  const chrono::minutes ahead((parts[8] == "-" ? -1 : 1) * (60 * part(9) + part(10)));
  if (parts[7].matched) return chrono::sys_days(date) + time - ahead;
  if (const auto moment = fromLocalTime(date, chrono::hh_mm_ss(time))) return *moment;
  throw UsageError("this system has no local time for '{}'; add its zone", excerpt(text));
}

LatLon parsePlace(std::string_view text) {
  static const std::regex kForm(
      R"(([+-]?\d*\.?\d+)\s*([ns])?(?:\s*[,;]\s*|\s+)([+-]?\d*\.?\d+)\s*([ew])?)");
  const std::string typed = replaceAll(replaceAll(lowerCase(trim(text)), "°", ""), "−", "-");
  std::smatch parts;
  if (typed.size() > kLongestTyped || !std::regex_match(typed, parts, kForm)) {
    throw UsageError("'{}' is not a place; write its degrees north and east, as 46.56,-7.96",
                     excerpt(text));
  }
  const auto degrees = [&](size_t index, const char* opposite) {
    const double number = parseNumber(replaceAll(parts[index], "+", "")).value_or(0);
    return parts[index + 1] == opposite ? -std::abs(number) : number;
  };
  const LatLon place{degrees(1, "s"), degrees(3, "w")};
  if (std::abs(place.latitude) > 90 || place.longitude < -180 || place.longitude > 360) {
    throw UsageError(
        "'{}' is out of range: the latitude comes first, from -90 to 90, and then the longitude, "
        "from -180 to 180",
        excerpt(text));
  }
  return place;
}

std::map<std::string, double> skyControlsAt(chrono::sys_seconds moment, LatLon place) {
  constexpr double kLunarDistance = 60.3;  // in the Earth's radii: near enough to show parallax
  constexpr auto kEpoch = chrono::sys_days(chrono::year(2000) / 1 / 1) + chrono::hours(12);
  const double days = chrono::duration<double, chrono::days::period>(moment - kEpoch).count();
  const glm::dvec3 toSun = seenFrom(place, days, {solarLongitude(days), 0});
  const glm::dvec3 toMoon = glm::normalize(
      kLunarDistance * seenFrom(place, days, lunarPosition(days)) - glm::dvec3(0, 0, 1));
  const double midwinter = place.latitude < 0 ? 90 : 270;  // the sun's longitude at that solstice
  return {{"sun", heightControlOf(toSun)},
          {"azimuth", compassBearingOf(toSun)},
          {"moon", (1 - glm::dot(toSun, toMoon)) / 2},
          {"moonHeight", heightControlOf(toMoon)},
          {"moonAzimuth", compassBearingOf(toMoon)},
          {"season", glm::fract((solarLongitude(days) - midwinter) / 360)}};
}

}  // namespace scree
