// A patch of grass, of which each piece is a blade or a flower. Further off it has fewer and wider
// blades, as in Outerra's grass (2012).
#include "../../../api/plants.glsl"
#include "../instance.glsl"

out vec3 v_position;
out float v_along;       // from the root to the tip
flat out vec4 v_blade;   // the way that it faces, whether it is a flower, and its variety
flat out float v_chance;

void main() {
  const float MOST = 384.0, TO_A_SQUARE_PIXEL = 0.0625, LEAST = 2.5;  // blades in a patch
  const float WIDTH = 3.5e-6, PETALS = 1.5e-5, CLUMPS = 5.0;          // half widths; in a patch
  Instance tuft = thisInstance();
  vec3 corner = thisGridPoint();
  ivec2 key = ivec2(4096.0 * tuft.chance);
  vec2 place = randomVector(key + ivec2(corner.z, 0)), luck = fract(41.0 * place);
  vec2 clump = randomVector(key + ivec2(mod(corner.z + 0.5, CLUMPS), 1));
  vec2 root = tuft.position + e_scatterSpacing * mix(0.55 * clump + 0.22 * place, 0.8 * place,
                                                     step(0.5, luck.y));
  float ground = groundAt(root);
  float pixel = distance(vec3(tuft.position, ground), e_eye) * e_shapePixel;
  float count = clamp(TO_A_SQUARE_PIXEL * pow(e_scatterSpacing / pixel, 2.0), LEAST, MOST);
  // A blade narrows away as its patch recedes, so that none pops.
  float shown = saturated(4.0 * (1.0 - corner.z / count)) * step(fract(7.0 * luck.x), tuft.form);
  bool reed = tuft.height > 0.001;
  bool flower = !reed && fract(11.0 * luck.y) < 0.03 * (1.0 + tuft.variety) * (1.0 - autumn());

  float height = shownSize(tuft) * tuft.height * (0.35 + 0.65 * luck.x) * (1.0 + 0.3 * clump.x);
  float along = flower ? 1.0 : corner.y;
  vec2 facing = turn(5.0 * luck.y);
  vec2 bend = (reed ? 0.3 : 1.0) * (0.55 * place + 0.25 * clump + 0.3 * facing) +
              0.35 * swayAt(root, 0.9, luck.x);
  v_position =
      vec3(root, ground) + height * along * vec3(bend * along, 1.0 - 0.3 * along * length(bend));
  vec2 across = normalize((root - e_eye.xy).yx * vec2(1.0, -1.0));
  float width = shown * max(flower ? PETALS : reed ? 1.6 * WIDTH : WIDTH, 0.4 * pixel);
  if (flower) {
    v_position.z += 0.15 * tuft.height + (2.0 * corner.y - 1.0) * 0.7 * width;
    if (e_shapeGrid.y > 1) width *= 1.0 - 0.6 * abs(2.0 * corner.y - 1.0);
  } else {
    across = normalize(across + 0.8 * facing.yx);
    width *= 1.0 - along * along;
  }
  v_position.xy += (2.0 * corner.x - 1.0) * width * across;
  v_along = along;
  v_blade = vec4(normalize(bend + 0.3 * facing), flower,
                 flower ? tuft.chance.x : 0.6 * clump.y + tuft.chance.y);
  v_chance = 2.0 * fract(17.0 * luck.x) - 1.0;
  gl_Position = shown * height > 0.0 ? projected(v_position) : NOWHERE;
}
