// How one material looks at a point, in a form that blends well with the others.
struct Finish {
  vec3 paint;       // display-encoded, so that it mixes as paint does; its square is the albedo
  vec3 tilt;        // added to the ground's normal
  float roughness;  // these three are as in a Material
  float occlusion;
  float sunlight;
};

Finish dull(vec3 paint, vec3 tilt) { return Finish(paint, tilt, 1.0, 1.0, 1.0); }

// The four materials, by their shares.
Finish blended(Finish rock, Finish soil, Finish grass, Finish snow, vec4 shares) {
  return Finish(mat4x3(rock.paint, soil.paint, grass.paint, snow.paint) * shares,
                mat4x3(rock.tilt, soil.tilt, grass.tilt, snow.tilt) * shares,
                dot(vec4(rock.roughness, soil.roughness, grass.roughness, snow.roughness), shares),
                dot(vec4(rock.occlusion, soil.occlusion, grass.occlusion, snow.occlusion), shares),
                dot(vec4(rock.sunlight, soil.sunlight, grass.sunlight, snow.sunlight), shares));
}

Material materialOf(Surface s, Finish finish) {
  // From straight above, a highlight would only wash the map's colours out.
  float roughness = IN_PERSPECTIVE ? finish.roughness : 1.0;
  return Material(finish.paint * finish.paint, normalize(s.normal + finish.tilt), roughness,
                  finish.occlusion, vec3(0.0), finish.sunlight);
}

// A paint, drawn toward a colour of the palette.
vec3 tinted(vec3 paint, vec3 toward) { return mix(paint, toward, u_tint); }

// The slope of a normal.
float steepnessOf(vec3 normal) { return length(normal.xy) / max(normal.z, 0.05); }
