#pragma once

#include "scree/base/error.hpp"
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

/// Keys all that places the present view's camera, at the scene's time, to glide. It ends a tour.
void keyCamera(Scene& scene);

/// Carries out one "NAME@SECONDS=VALUE" or "NAME@SECONDS,EASE=VALUE". Warns if it falls on a
/// key of another time.
Warnings assignKey(Scene& scene, std::string_view assignment);

/// The keyed controls that stand elsewhere after so many seconds than at time 0.
std::vector<std::string> unclosedTracks(Scene scene, double seconds);

const std::vector<std::string>& loopKindNames();

/// Makes the present the start of a loop of so many seconds, in the view that its kind needs.
void startLoop(Scene& scene, LoopKind kind, double seconds);

/// The scene as a frame of a video has it, `seconds` after the start.
Scene frameOf(Scene start, double seconds);

}  // namespace scree
