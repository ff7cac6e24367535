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
  const heading = land.yaw * RADIANS - (flies ? turned : 0);
  const toSky = (bearing, height) => [
    ...toward(bearing).map(part => part * Math.cos(land.highestSun * height)),
    Math.sin(land.highestSun * height),
  ];
  const sunBearing = azimuth * RADIANS + land.sunSpeed * travel;
  return {
    middle: [
      land.center[0] + east * ahead - north * left,
      land.center[1] + north * ahead + east * left,
    ],
    travel,
    heading,
    facing: toward(heading),
    trueSun: toSky(sunBearing, sun),
    toSun:
      sun < land.moonIsKey
        ? toSky(land.moonAzimuth * RADIANS, Math.max(land.moonHeight, land.lowestKey))
        : toSky(sunBearing, Math.max(sun, -1.3 * sun - 0.01, land.lowestKey)),
  };
}
