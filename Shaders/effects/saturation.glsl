// Moves a colour toward the grey of the same luma, or away from it.
#include "glaze/blend.glsl"

uniform float amount;  // 1 changes nothing, and 0 is grey.

vec4 colorEffect(vec2 position, vec4 color) {
  vec3 rgb = straightRGB(color);
  return withRGB(color, mix(vec3(luminance(rgb)), rgb, amount));
}
