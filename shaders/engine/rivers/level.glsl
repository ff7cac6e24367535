// Makes a river level from bank to bank. Valley sides and later filters tilt its water, so the
// ground is asked a second time, at the river's middle, and the whole section gets that level.
#include "channel.glsl"

// Scree supplies this: where a site lies in the plane of the links, as seen after so many layers.
vec2 linkPlane(Site at, int layers);

// The same for the four corners of an export's sample.
void placeFootprint(Site at, int layers) {
  const float HALF = 0.53;  // a little over, so that rounding leaves no crack between two samples
  int corner = 0;
  do {  // a picture has no footprint, and pays for one corner
    vec2 side = 2.0 * vec2(corner & 1, corner >> 1) - 1.0;
    footprintCorners[corner] = linkPlane(moved(at, HALF * side * e_footprint), layers);
  } while (++corner < 4 && e_footprint.x > 0.0);
}

// The point of a river's middle line that lies straight across from a site.
struct Middle {
  Site site;
  vec2 inPlane;
  vec2 downstream;  // a direction in the world, which the links' plane turns and shears
};

// By Newton's method. The point starts where it is nearest in the plane, and slides along the river
// until it is nearest in the world. `flow` is the river's in the plane; a lake has none, and so one
// middle for all its sites.
Middle findMiddle(vec2 nearest, vec2 flow, Site at, int layers, bool wanted) {
  const float NUDGE = 0.002, CLOSE = 2e-5;  // world units
  const float LONGEST = 3.0;                // of a step, against the miss, where the plane folds
  const int MOST_STEPS = 8, SLIDES = 2;     // more slides would swing to and fro outside a bend
  vec2 way = flow / (length(flow) + 1e-9);
  float flowing = ramp(0.0, 0.1, length(flow)), slide = 0.0, furthest = 0.0;
  Middle middle = Middle(at, nearest, way);
  Site tried = at;
  float leastMiss = 1e9;
  int steps = 0;
  do {
    mat3x2 seen = mat3x2(0.0);
    int side = 0;
    do {  // a loop, so that a software renderer pays for one point where none is wanted
      seen[side] = linkPlane(moved(tried, NUDGE * vec2(side == 1, side == 2)), layers);
    } while (++side < 3 && wanted);
    vec2 east = (seen[1] - seen[0]) / NUDGE, north = (seen[2] - seen[0]) / NUDGE;
    float area = east.x * north.y - east.y * north.x;  // 0 along a fold, and negative within one
    mat2 toWorld = mat2(north.y, -east.y, -north.x, east.x) * area / max(area * area, 0.0025);
    if (steps == 0) furthest = 1.5 * distance(nearest, seen[0]) * ramp(0.1, 0.3, abs(area));

    vec2 along = toWorld * way, miss = nearest + slide * way - seen[0];
    vec2 across = at.position - tried.position - toWorld * miss;
    float pull = mix(-slide, dot(across, along) / (dot(along, along) + 1e-9), flowing);
    if (steps < SLIDES) slide = clamp(slide + pull / float(steps + 1), -furthest, furthest);
    miss = nearest + slide * way - seen[0];
    vec2 stride = toWorld * miss;
    stride *= min(LONGEST * length(miss) / (length(stride) + 1e-12), 1.0);
    tried = moved(tried, stride);
    // Across a fold the method wanders, and its best step is kept.
    if (wanted && (steps < SLIDES || length(miss) < leastMiss)) {
      middle = Middle(tried, nearest + slide * way, along / (length(along) + 1e-9));
      leastMiss = length(miss);
    }
    wanted = wanted && length(miss) > CLOSE;
  } while (++steps < MOST_STEPS && wanted);
  return middle;
}

// 0 where a layer has set water of its own, or a mask has dried the river.
float untouched(River river, Ground g) {
  return ramp(2e-4, 5e-5, abs(waterDepth(g) - river.depth));
}

// Its caller asks the ground for `site`, and hands that to needsMiddle(), until it says no.
struct Levelling {
  Site site;
  bool atMiddle;
  Ground ground;  // this and the next two are what the first site gave
  River river;
  float shownMask;
};

Levelling startLevelling(Site at) {
  nearRiver = noRiver();
  return Levelling(at, false, bareGround(), nearRiver, 0.0);
}

void holdRiver(float level, inout River river, inout Ground g) {
  float hold = river.hold * untouched(river, g), depth = waterDepth(g);
  g.height = mix(g.height, heldHeight(g.height, level, river), hold);
  if (river.bed > 0.0) depth = mix(depth, level - river.ebb - g.height, hold);
  g.water = g.height + depth;
  river.depth = waterDepth(g);
}

bool needsMiddle(inout Levelling job, Ground g, int layers) {
  bool first = !job.atMiddle;
  if (first) {
    job.ground = g;
    job.river = nearRiver;
    job.shownMask = shownMask;
  } else {
    // A filter may have dried the middle, and then there is no level.
    if (waterDepth(g) > DRY_DEPTH) holdRiver(g.water, job.river, job.ground);
    nearRiver = job.river;
    shownMask = job.shownMask;
    findingLevel = false;
  }
  job.atMiddle = first && !findingLevel && job.river.hold * untouched(job.river, g) > 0.0;
  Middle middle = findMiddle(job.river.middle, job.river.flow, job.site, layers, job.atMiddle);
  job.site = middle.site;
  if (job.atMiddle) {
    soughtMiddle = middle.inPlane;
    vec2 flow = job.ground.flow;
    job.ground.flow = mix(flow, length(flow) * middle.downstream, job.river.hold);
  }
  findingLevel = findingLevel || job.atMiddle;
  return job.atMiddle;
}

// For an export: wets a sample that a thin river crosses, and dries one whose stream is left out.
Ground withWholeRivers(Ground g) {
  float inMap = untouched(nearRiver, g) > 0.0 ? nearRiver.inMap : 0.0;
  if (inMap > 0.0 && waterDepth(g) < FILM) g.water = g.height + FILM;
  if (inMap < 0.0) g.water = DRY;
  return g;
}
