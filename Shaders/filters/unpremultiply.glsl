// Divides alpha out of a finished picture.
#include "glaze/color.glsl"
#include "../pass/surface.glsl"

vec4 paint(vec2 position) {
  vec4 color = surfaceSample(position);
  return vec4(unpremultiplied(color), color.a);
}
