// Moves each channel toward middle grey, or away from it.
#include "glaze/blend.glsl"

uniform float amount;  // 1 changes nothing, 0 is grey, and −1 inverts.

vec4 colorEffect(vec2 position, vec4 color) {
  return withRGB(color, (straightRGB(color) - 0.5) * amount + 0.5);
}
