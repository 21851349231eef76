// Reads what an earlier pass drew.
#include "footprint.glsl"

uniform sampler2D surface;
uniform vec4 surfaceMapping;  // Scale and offset from positions to the texture's unit square.

vec2 surfacePlace(vec2 position) { return position * surfaceMapping.xy + surfaceMapping.zw; }

// One read. It is bilinear, unless Swift knows that every read falls on the centre of a texel.
vec4 surfaceSample(vec2 position) { return textureLod(surface, surfacePlace(position), 0.0); }

// What a pixel at `position` shows of a surface that has a clear border.
vec4 surfaceAverage(vec2 position) {
#ifdef MINIFIED
  return footprintAverage(surface, surfacePlace(position), surfaceMapping.xy, true);
#else
  return surfaceSample(position);
#endif
}
