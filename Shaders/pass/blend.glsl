// Lays the finished layer on a copy of what is beneath it, by a blend mode.
#include "glaze/blend.glsl"
#include "surface.glsl"

uniform int mode;

vec4 blend(vec4 source) {
  // No mode changes what the layer leaves clear, and writing it would dither it again.
  if (source.a <= 0.0) discard;
  return blended(mode, source, clamp(surfaceSample(gl_FragCoord.xy), 0.0, 1.0));
}
