// What a frame is known to lack. A software renderer runs both arms of every branch, so the engine
// compiles these parts out.
#ifdef NO_NIGHT
const bool MAY_BE_NIGHT = false;
#else
const bool MAY_BE_NIGHT = true;
#endif

#ifdef NO_SURF
const bool MAY_HAVE_SURF = false;
#else
const bool MAY_HAVE_SURF = true;
#endif

#ifdef NO_PLANT_SHADOWS
const bool MAY_HAVE_PLANT_SHADOWS = false;
#else
const bool MAY_HAVE_PLANT_SHADOWS = true;
#endif
