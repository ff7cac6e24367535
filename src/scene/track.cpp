#include "scree/scene/track.hpp"

#include <algorithm>
#include <array>

#include <glm/common.hpp>

#include "scree/base/error.hpp"
#include "scree/base/limits.hpp"

namespace scree {
namespace {

constexpr double kSameMoment = 0.02;  // seconds

}  // namespace

const std::vector<std::string>& easeNames() {
  static const std::vector<std::string> kNames = {"smooth", "linear", "in", "out", "hold"};
  return kNames;
}

std::vector<Value> valuesAt(const Track& track, double time) {
  const auto next = std::ranges::upper_bound(track, time, {}, &Key::time);
  if (next == track.begin()) return next->values;
  const Key& last = *std::prev(next);
  if (next == track.end()) return last.values;
  const double t = (time - last.time) / (next->time - last.time);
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
