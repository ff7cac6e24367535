#pragma once

#include "scree/scene/scene.hpp"

/// Controls that change with time.
namespace scree {

/// Gives every keyed control, and the palette, its value at the scene's time.
void followKeys(Scene& scene);

/// A track, under the name that `--set` has for its control.
struct NamedTrack {
  std::string name;
  Track* track = nullptr;
};

std::vector<NamedTrack> tracksOf(Scene& scene);

/// The time of the last key; none if nothing is keyed.
std::optional<double> lastKeyTime(const Scene& scene);

/// Keys the present values at the scene's time, or removes the key that is there.
void toggleKey(Track& track, double time, std::vector<Value> values);

/// Carries out one "NAME@SECONDS=VALUE" or "NAME@SECONDS,EASE=VALUE".
void assignKey(Scene& scene, std::string_view assignment);

const std::vector<std::string>& loopKindNames();

/// Makes the present the start of a loop of so many seconds, in the view that its kind needs.
void startLoop(Scene& scene, LoopKind kind, double seconds);

/// The scene as a frame of a video has it, `seconds` after the start.
Scene frameOf(Scene start, double seconds);

}  // namespace scree
