// Film grain: the paint lies, slightly transparent, over grey noise.
#include "glaze/blend.glsl"
#include "glaze/noise.glsl"

uniform float opacity;  // Of the paint over the noise: 1 shows no grain.
uniform float size;     // A speck's side in points; 0 is one pixel.
uniform float rate;     // New patterns a second.
uniform int blendMode;  // 0 normal, 1 multiply, 2 overlay, 3 soft light.
uniform int noise;      // 0 the integer hash, 1 the classic sine.
uniform vec3 classic;   // The classic noise's three constants.

float speck(vec2 position) {
  float perPoint = size > 0.0 ? 1.0 / size : glaze.scale;
  // The nudge keeps a pixel whose centre is on a speck's edge from flickering between two.
  vec2 cell = floor(position * perPoint + 0.01);
  int pattern = int(glaze.time * rate + 0.01);
  if (noise == 0) return hashNoise(ivec2(cell), pattern);
  return classicNoise((cell + 0.5) / perPoint + float(pattern & 255), classic);
}

vec4 colorEffect(vec2 position, vec4 color) {
  float grey = speck(position);
  if (blendMode == 0) return over(opacity * color, vec4(vec3(grey), 1.0) * color.a);
  int mode = blendMode == 1 ? BLEND_MULTIPLY : blendMode == 2 ? BLEND_OVERLAY : BLEND_SOFT_LIGHT;
  vec3 base = straightRGB(color);
  return withRGB(color, mix(blendedRGB(mode, vec3(grey), base), base, opacity));
}
