// For the benchmark: four buffers, each of which mixes its own past with a blur of the one before.
uniform sampler2D u_doubleBuffer0, u_doubleBuffer1, u_doubleBuffer2, u_doubleBuffer3;
uniform vec2 u_resolution;
uniform float u_time;

vec4 flowed(sampler2D past, sampler2D source) {
  vec2 uv = gl_FragCoord.xy / u_resolution, texel = 1.0 / u_resolution;
  vec4 sum = 0.1 * sin(u_time + 30.0 * uv.xyxy + vec4(0.0, 1.0, 2.0, 3.0));
  for (int near = 0; near < 4; near++)
    sum += 0.2 * texture2D(source, uv + texel * vec2(near & 1, near >> 1));
  return mix(texture2D(past, uv), sum, 0.5);
}

void main() {
#if defined(DOUBLE_BUFFER_0)
  gl_FragColor = flowed(u_doubleBuffer0, u_doubleBuffer3);
#elif defined(DOUBLE_BUFFER_1)
  gl_FragColor = flowed(u_doubleBuffer1, u_doubleBuffer0);
#elif defined(DOUBLE_BUFFER_2)
  gl_FragColor = flowed(u_doubleBuffer2, u_doubleBuffer1);
#elif defined(DOUBLE_BUFFER_3)
  gl_FragColor = flowed(u_doubleBuffer3, u_doubleBuffer2);
#else
  gl_FragColor = 0.5 + texture2D(u_doubleBuffer3, gl_FragCoord.xy / u_resolution);
#endif
}
