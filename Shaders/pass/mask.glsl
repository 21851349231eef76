// The alpha of a layer's mask, which an earlier pass drew.
#include "surface.glsl"

uniform bool isAlphaOnly;  // Whether the surface has one channel.

float mask(vec2 position) {
  vec4 texel = surfaceAverage(position);
  return isAlphaOnly ? texel.r : texel.a;
}
