// Divides alpha out of a finished picture, and then rounds it to the file's depth.
#include "glaze/color.glsl"
#include "../pass/surface.glsl"

uniform float topLevel;  // 255 for 8 bits.

vec4 paint(vec2 position) {
  vec4 color = surfaceTexel(position);
  // `dithered` in layer.frag says why the rounding is not left to the target.
  return round(vec4(unpremultiplied(color), color.a) * topLevel) / topLevel;
}
