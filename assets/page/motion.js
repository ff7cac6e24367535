// Where drift has brought the view and the sun. This is motionOf() of src/scene/motion.cpp, and a
// test holds the two equal.
function motionAt(seconds, sun, azimuth) {
  const land = SCENE.land,
    flies = land.view === 'vista',
    RADIANS = Math.PI / 180;
  const toward = bearing => [Math.sin(bearing), Math.cos(bearing)];
  const travel = land.travel + land.drift * seconds,
    turned = (travel * land.driftSpeed) / land.driftRadius;
  const [east, north] = flies ? toward(land.yaw * RADIANS) : land.driftHeading;
  const ahead = land.driftRadius * Math.sin(turned),
    left = land.driftRadius * (1 - Math.cos(turned));
  const heading = land.yaw * RADIANS - (flies ? turned : 0),
    elevation = land.highestSun * sun;
  return {
    middle: [
      land.center[0] + east * ahead - north * left,
      land.center[1] + north * ahead + east * left,
    ],
    travel,
    heading,
    facing: toward(heading),
    toSun: [
      ...toward(azimuth * RADIANS + land.sunSpeed * travel).map(part => part * Math.cos(elevation)),
      Math.sin(elevation),
    ],
  };
}
