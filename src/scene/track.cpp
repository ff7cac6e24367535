#include "scree/scene/track.hpp"

#include <algorithm>
#include <array>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"

namespace scree {
namespace {

constexpr double kSameMoment = 0.02;  // seconds

/// The mean velocity of one value from a key to the next.
Value velocityAfter(const Track& track, size_t key, size_t part, bool bearings) {
  Value change = track[key + 1].values[part] - track[key].values[part];
  if (bearings) change -= 360.0 * glm::round(change / 360.0);
  return change / (track[key + 1].time - track[key].time);
}

/// The velocity at which a glide passes a key. A track that ends as it began goes on round.
Value velocityAt(const Track& track, size_t key, size_t part, bool bearings) {
  const size_t lastLeg = track.size() - 2;
  const bool closed = track.front().values == track.back().values;
  const Value in = velocityAfter(track, key > 0 ? key - 1 : closed ? lastLeg : 0, part, bearings);
  const Value out = velocityAfter(track,
                                  key <= lastLeg ? key
                                  : closed       ? 0
                                                 : lastLeg,
                                  part, bearings);
  const Value mean = (in + out) / 2.0;
  // Any faster, and it would overshoot on the slower leg (Fritsch and Carlson, 1980).
  const double fastest = 3 * std::min(glm::length(in), glm::length(out));
  return glm::length(mean) > fastest ? fastest * glm::normalize(mean) : mean;
}

/// Hermite's cubic from a key to the next, at the share `t` of the way.
std::vector<Value> glided(const Track& track, size_t key, double t, bool bearings) {
  const double seconds = track[key + 1].time - track[key].time;
  std::vector<Value> values = track[key].values;
  for (size_t part = 0; part < values.size(); ++part) {
    values[part] += seconds * t *
                    (t * (3 - 2 * t) * velocityAfter(track, key, part, bearings) +
                     (1 - t) * (1 - t) * velocityAt(track, key, part, bearings) -
                     t * (1 - t) * velocityAt(track, key + 1, part, bearings));
    if (bearings && t > 0) values[part] = glm::mod(values[part], 360.0);
  }
  return values;
}

}  // namespace

const std::vector<std::string>& easeNames() {
  static const std::vector<std::string> kNames = {"smooth", "linear", "in", "out", "hold", "glide"};
  return kNames;
}

std::vector<Value> valuesAt(const Track& track, double time, bool bearings) {
  const auto next = std::ranges::upper_bound(track, time, {}, &Key::time);
  if (next == track.begin()) return next->values;
  const Key& last = *std::prev(next);
  if (next == track.end()) return last.values;
  const double t = (time - last.time) / (next->time - last.time);
  if (last.ease == Ease::Glide) return glided(track, next - track.begin() - 1, t, bearings);
  const std::array shares = {t * t * (3 - 2 * t), t, t * t, t * (2 - t), 0.0};
  std::vector<Value> values = last.values;
  for (size_t i = 0; i < values.size(); ++i)
    values[i] += (next->values[i] - values[i]) * shares.at(static_cast<size_t>(last.ease));
  return values;
}

double integralOf(const Track& track, double time) {
  // Gauss's rule of two points is exact for the cubic between two keys.
  const auto between = [&](double from, double to) {
    constexpr double kPoint = 0.21132486540518713;
    return (to - from) / 2 *
           (valuesAt(track, glm::mix(from, to, kPoint))[0].x +
            valuesAt(track, glm::mix(to, from, kPoint))[0].x);
  };
  double sum = 0;
  double from = 0;
  for (const Key& key : track) {
    if (key.time >= time) break;
    sum += between(from, key.time);
    from = key.time;
  }
  return sum + between(from, time);
}

const Key* keyAt(const Track& track, double time) {
  const auto found = std::ranges::find_if(
      track, [&](const Key& key) { return std::abs(key.time - time) < kSameMoment; });
  return found != track.end() ? &*found : nullptr;
}

std::string mergeWarning(const Key& key, double time) {
  if (key.time == time) return "";
  return fmt::format(
      "the key at {:.6g} s replaces the value of the one at {:.6g} s, since a control's keys are "
      "at least {} s apart",
      time, key.time, kSameMoment);
}

Key& putKey(Track& track, double time, std::vector<Value> values) {
  if (const Key* there = keyAt(track, time)) {
    Key& key = track[there - track.data()];
    key.values = std::move(values);
    return key;
  }
  if (!(time >= 0 && time <= limits::kDuration))
    throw UsageError("a key's time is from 0 to {} seconds, not {}", limits::kDuration, time);
  if (std::ssize(track) == limits::kKeys)
    throw UsageError("more keys than the limit of {}", limits::kKeys);
  return *track.insert(std::ranges::upper_bound(track, time, {}, &Key::time),
                       {time, std::move(values)});
}

}  // namespace scree
