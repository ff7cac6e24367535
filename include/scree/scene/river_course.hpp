#pragma once

#include "scree/scene/scene.hpp"

/// Whether rivers follow a heightmap's real valleys, or invent their own: the control `course`.
namespace scree {

enum class Course { Real, Invented };

/// That control, if the layer is a filter that cuts rivers and has it.
const Param* courseControl(const Layer& layer);

/// Does nothing to a layer without the control.
void setCourse(Layer& layer, Course course);

/// Whether this filter's rivers are real on this land. They can be only on a heightmap.
bool hasRealRivers(const Layer& land, const Layer& filter);
bool hasRealRivers(const Terrain& terrain);

}  // namespace scree
