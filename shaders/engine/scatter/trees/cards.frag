// A card of a near tree: bark, or a spray of leaves.
#include "crown-light.glsl"
#include "leaves.glsl"

out vec4 o_light;

void main() {
  const float GHOSTLY = 0.001, SOLID = 0.0025;  // distances from the eye, which may fly through
  Plant plant = Plant(int(v_tree.x), v_tree.y, v_detail.x, 0.0);
  vec3 ruffle = v_facing.xyz;
  if (plant.wood > 0.0) {
    vec3 toEye = normalize(e_eye - v_position);
    ruffle = v_uv.x * v_facing.xyz + sqrt(saturated(1.0 - v_uv.x * v_uv.x)) * toEye;
    // Furrows run up the bark, but a birch's marks run round it.
    vec2 onBark = vec2(asin(clamp(v_uv.x, -1.0, 1.0)), v_uv.y * v_detail.z + 40.0 * v_detail.y);
    vec3 bark = noise(onBark * (plant.kind == BIRCH ? vec2(1.2, 7.0) : vec2(6.0, 5.0)));
    plant.chance = plant.kind == BIRCH ? -2.5 * ramp(0.15, 0.3, bark.x) : 2.5 * abs(bark.x) - 0.6;
    ruffle += 0.25 * sign(bark.x) * bark.y * v_facing.xyz;
  } else {
    vec2 leaf = leavesAt(plant.kind, v_uv, v_detail.y);
    if (leaf.y <= 0.0) discard;
    plant.chance = leaf.x + 1.6 * (v_detail.y - 0.5);
    ruffle += 0.5 * vec3(turn(3.0 * leaf.x), 0.0);
  }
  if (pixelChance(gl_FragCoord.xy) + 0.5 > ramp(GHOSTLY, SOLID, distance(v_position, e_eye)))
    discard;
  o_light = vec4(crownLight(v_position, ruffle, v_facing.w, plant), 1.0);
}
