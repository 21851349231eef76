// A drop or inner shadow. The layer's alpha is blurred beforehand, so moving the shadow costs nothing.
#include "../pass/surface.glsl"

uniform vec4 color;  // At its darkest.
uniform float x, y;  // The offset in points.
uniform bool isInner;

vec4 paint(vec2 position) {
  float shade = surfaceAverage(position - vec2(x, y)).r;
  return color * (isInner ? 1.0 - shade : shade);
}
