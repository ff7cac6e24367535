// The controls that belong to the scene. Any layer may read them.
uniform float u_scale;      // 3 [0.25..64] World units across the map; in the vista, the eye's size
uniform float u_erosion;    // 1 [0..2] How worn the land is; 0 is uneroded
uniform float u_sharpness;  // 1 [0..2] How crisp the ridges are
uniform float u_sun;        // 0.3 [-0.25..1] Height of the sun; 1 is 80 degrees, and -0.25 is night
uniform float u_drift;      // 0.3 [0..2] Speed of the slide and the circling sun, or of flight
uniform int u_seed;         // 1 [0..99999999] Which land
uniform float u_azimuth;    // 305 [0..360] Bearing of the sun, in degrees from north
uniform float u_shadows;    // 1 [0..1] Strength of cast shadows; 0 is off, and faster
uniform vec2 u_center;      // 0,0 [-500..500] Middle of the view, east and north
uniform float u_metres;     // 1000 [0.0001..10000000] Metres per world unit
uniform float u_yaw;        // 30 [0..360] Bearing that the camera faces, in degrees
uniform float u_pitch;      // 28 [3..89] How far the orbit camera looks down, in degrees
uniform float u_zoom;       // 1 [0.5..5] Closeness of the orbit camera
uniform vec2 u_aim;         // 0,0 [-0.5..0.5] The point of the block that the camera circles
uniform float u_altitude;   // 150 [2..5000] Height of the vista's eye, in metres at scale 3
uniform float u_tilt;       // -5 [-85..60] How far the vista looks up, in degrees
uniform float u_fov;        // 42 [12..100] The vista's field of view from top to bottom, in degrees
uniform float u_clouds;     // 0.4 [0..1] From a clear sky to an overcast one
uniform float u_mist;       // 0.2 [0..1] Mist in the vista's valleys
uniform float u_air;        // 1 [0..4] Thickness of the vista's haze
uniform float u_waves;      // 0.3 [0..1] From mirror-calm water to a rough sea
uniform float u_exposure;   // 0 [-4..4] Stops by which the picture is brightened
uniform float u_moon;       // 1 [0..1] The moon's phase, from none to full
uniform float u_moonHeight;   // 0.3 [-0.25..1] Height of the moon, on the scale of the sun's
uniform float u_moonAzimuth;  // 125 [0..360] Bearing of the moon, in degrees from north
uniform float u_cloudKind;  // 0.5 [0..1] From flat sheets through cumulus to towering storm cloud
uniform float u_cloudBase;  // 1.5 [0..3] Height of the clouds' base, as a share of the relief
uniform float u_season;     // 0.5 [0..1] Time of year: 0 and 1 are midwinter, and 0.5 is summer
// @panel u_scale main telling
// @panel u_erosion main telling
// @panel u_sharpness main telling
// @panel u_sun main telling elevation
// @panel u_drift main telling
// @panel u_seed main
// @panel u_azimuth "Sun's bearing" light telling degrees
// @panel u_clouds light telling vista
// @panel u_mist light telling vista
// @panel u_exposure light telling
// @panel u_moon light telling
// @panel u_air "Haze" light telling vista
// @panel u_moonHeight "Moon's height" light elevation
// @panel u_moonAzimuth "Moon's bearing" light degrees
// @panel u_cloudKind "Towering clouds" light vista
// @panel u_cloudBase "Clouds' height" light vista
// @panel u_shadows light
// @panel u_season "Time of year" plants telling
// @panel u_waves water telling
// @panel u_altitude "Eye height" camera telling altitude vista
// @panel u_yaw "Facing" camera telling degrees orbit vista
// @panel u_tilt "Look up" camera telling degrees vista
// @panel u_fov "Field of view" camera telling degrees vista
// @panel u_pitch "Look down" camera telling degrees orbit
// @panel u_zoom camera telling orbit
// @panel u_aim camera orbit
// @panel u_center "Place" camera length
// @panel u_metres "Metres to a unit" camera
