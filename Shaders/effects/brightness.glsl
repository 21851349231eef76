// Adds the same to each channel.
#include "glaze/blend.glsl"

uniform float amount;  // 1 takes black to white, and −1 white to black.

vec4 colorEffect(vec2 position, vec4 color) { return withRGB(color, straightRGB(color) + amount); }
