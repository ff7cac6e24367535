// The time for what waves and sways. Each such motion has a whole number of cycles in a period, so
// that a loop closes.
uniform vec2 e_clock;  // the share of the period that has passed, and the period in seconds

// How far a motion of about this frequency has come through its cycle, from 0 to 1.
float cycleAt(float hertz) { return fract(max(round(hertz * e_clock.y), 1.0) * e_clock.x); }
