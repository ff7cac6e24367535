// What a tree's quad hands to its fragments. In crown space the crown is 1 high and 1 in radius.
CROWN_VARYING vec3 v_origin;  // of this fragment's ray, in crown space
flat CROWN_VARYING vec3 v_ray;
// Its roundness, its kind, its pixels across, and how solid it is.
flat CROWN_VARYING vec4 v_tree;  
flat CROWN_VARYING vec2 v_shadow;  // the heights, in crown space, between which the shadow lifts
CROWN_VARYING vec3 v_position;
