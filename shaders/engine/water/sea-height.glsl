// The look's sea, for passes that have no look in them.
uniform float e_sea;  // its height in world units, or NO_SEA

const float NO_SEA = -1e6;

bool hasSea() { return e_sea > 0.1 * NO_SEA; }
