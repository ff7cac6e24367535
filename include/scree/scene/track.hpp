#pragma once

#include <string>
#include <vector>

#include "scree/base/uniforms.hpp"

namespace scree {

/// How a value goes from one key to the next. `Glide` does not stop at either.
enum class Ease { Smooth, Linear, In, Out, Hold, Glide };

const std::vector<std::string>& easeNames();

struct Key {
  double time = 0;            ///< seconds
  std::vector<Value> values;  ///< one for a control, and four for the palette
  Ease ease = Ease::Smooth;

  bool operator==(const Key&) const = default;
};

/// One control's keys, in the order of their times. Before the first and after the last it stands.
using Track = std::vector<Key>;

/// The values of `bearings` are in degrees, and a glide turns them the short way.
std::vector<Value> valuesAt(const Track& track, double time, bool bearings = false);

/// Of a track of plain numbers, from time 0.
double integralOf(const Track& track, double time);

/// Adds a key, or changes the values of one at about that time. Throws past the limit.
Key& putKey(Track& track, double time, std::vector<Value> values);
/// For a user whose key at `time` became this one; empty if that is its own time.
std::string mergeWarning(const Key& key, double time);
/// The key at about that time; null if there is none.
const Key* keyAt(const Track& track, double time);

}  // namespace scree
