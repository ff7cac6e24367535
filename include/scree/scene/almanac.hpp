#pragma once

#include <chrono>
#include <map>
#include <string>
#include <string_view>

#include "scree/base/globe.hpp"

/// Where the sun and the moon stand, by place and time. The formulas are the short ones of Jean
/// Meeus's "Astronomical Algorithms".
namespace scree {

/// "now", or a date and a time as ISO 8601 writes them. One with no zone is this computer's local
/// time. Both of these throw a UsageError.
std::chrono::sys_seconds parseMoment(std::string_view text);
/// "46.5,-8", or "46.5N 8W".
LatLon parsePlace(std::string_view text);

/// The values of the shared controls of the sun, the moon and the season, by their names. The two
/// heights may lie outside their controls' ranges.
std::map<std::string, double> skyControlsAt(std::chrono::sys_seconds moment, LatLon place);

}  // namespace scree
