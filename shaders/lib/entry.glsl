
vec4 @picture() {
  @inputs;
#ifdef @HAS_MAIN
  @main();
#ifdef @RESULT
  return vec4(@RESULT);
#endif
#else
  @mainImage(@colour, @pixel.xy);
#endif
  return @colour;
}
