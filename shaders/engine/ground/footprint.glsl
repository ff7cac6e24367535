// The ground that one sample of a terrain export stands for. A river that crosses it must show in
// the map of water, however thin it is, or the river would break into pieces.
#ifdef TABLES_IN_PLACE
const vec2 e_footprint = vec2(0.0);
#else
uniform vec2 e_footprint;  // its sides, in world units; 0 in a picture
#endif

const float FILM = 1e-4;  // the depth, in world units, of a sample that is wet only for that reason
