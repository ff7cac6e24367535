// What a tree's quad hands to its fragments. In crown space the crown is 1 high and 1 in radius.
// VARYING is `out` in the vertex shader, and `in` in the fragment shader.
VARYING vec3 v_position;
VARYING vec3 v_origin;            // of this fragment's ray, in crown space
flat VARYING vec3 v_ray;
flat VARYING vec2 v_plant;        // the fields of its Plant
flat VARYING float v_pixels;      // across the crown
flat VARYING float v_solidity;    // 0 so near that the eye flies through it
flat VARYING vec2 v_shadow;       // the heights, in crown space, between which the shadow lifts
flat VARYING float v_cloudShadow;
flat VARYING vec3 v_transmittance;
flat VARYING vec3 v_inscatter;
