// SwiftUI's blend modes, numbered in the order that a scene file lists them. They follow the W3C's
// compositing formulas, but for soft light and the two plus modes, which are Apple's.
#include "glaze/color.glsl"

const int BLEND_NORMAL = 0, BLEND_MULTIPLY = 1, BLEND_SCREEN = 2, BLEND_OVERLAY = 3;
const int BLEND_DARKEN = 4, BLEND_LIGHTEN = 5, BLEND_COLOR_DODGE = 6, BLEND_COLOR_BURN = 7;
const int BLEND_SOFT_LIGHT = 8, BLEND_HARD_LIGHT = 9, BLEND_DIFFERENCE = 10, BLEND_EXCLUSION = 11;
const int BLEND_HUE = 12, BLEND_SATURATION = 13, BLEND_COLOR = 14, BLEND_LUMINOSITY = 15;
const int BLEND_SOURCE_ATOP = 16, BLEND_DESTINATION_OVER = 17, BLEND_DESTINATION_OUT = 18;
const int BLEND_PLUS_DARKER = 19, BLEND_PLUS_LIGHTER = 20;

// Unpremultiplied, and within the gamut.
vec3 straightRGB(vec4 color) { return clamp(unpremultiplied(color), 0.0, 1.0); }

// `color` with other straight channels, which are clamped to the gamut.
vec4 withRGB(vec4 color, vec3 straight) { return premultiplied(vec4(clamp(straight, 0.0, 1.0), color.a)); }

float blendLuminosity(vec3 rgb) { return dot(rgb, vec3(0.3, 0.59, 0.11)); }
float leastChannel(vec3 rgb) { return min(rgb.r, min(rgb.g, rgb.b)); }
float greatestChannel(vec3 rgb) { return max(rgb.r, max(rgb.g, rgb.b)); }

// `rgb` with the luminosity of `model`, drawn toward grey as far as it takes to stay in gamut.
vec3 withLuminosityOf(vec3 rgb, vec3 model) {
  float luminosity = blendLuminosity(model);
  vec3 chroma = rgb - blendLuminosity(rgb);
  float roomBelow = luminosity / max(-leastChannel(chroma), 1e-6);
  float roomAbove = (1.0 - luminosity) / max(greatestChannel(chroma), 1e-6);
  return luminosity + chroma * min(1.0, min(roomBelow, roomAbove));
}

// A grey has no hue to saturate, and rounding error must not give it one.
vec3 withSaturationOf(vec3 rgb, vec3 model) {
  float range = greatestChannel(rgb) - leastChannel(rgb);
  if (range < 1e-4) return vec3(0.0);
  return (rgb - leastChannel(rgb)) * (greatestChannel(model) - leastChannel(model)) / range;
}

vec3 hardLight(vec3 source, vec3 base) {
  return mix(2.0 * source * base, 1.0 - 2.0 * (1.0 - source) * (1.0 - base), step(0.5, source));
}

// Black stays black under any source, and so must what is black but for rounding error.
vec3 dodge(vec3 source, vec3 base) { return step(1e-4, base) * min(base / max(1.0 - source, 1e-7), 1.0); }

// The colour where an opaque source meets an opaque base.
vec3 blendedRGB(int mode, vec3 source, vec3 base) {
  if (mode == BLEND_MULTIPLY) return source * base;
  if (mode == BLEND_SCREEN) return source + base - source * base;
  if (mode == BLEND_OVERLAY) return hardLight(base, source);
  if (mode == BLEND_DARKEN) return min(source, base);
  if (mode == BLEND_LIGHTEN) return max(source, base);
  if (mode == BLEND_COLOR_DODGE) return dodge(source, base);
  if (mode == BLEND_COLOR_BURN) return 1.0 - dodge(1.0 - source, 1.0 - base);
  if (mode == BLEND_SOFT_LIGHT) return (1.0 - 2.0 * source) * base * base + 2.0 * source * base;
  if (mode == BLEND_HARD_LIGHT) return hardLight(source, base);
  if (mode == BLEND_DIFFERENCE) return abs(source - base);
  if (mode == BLEND_EXCLUSION) return source + base - 2.0 * source * base;
  if (mode == BLEND_HUE) return withLuminosityOf(withSaturationOf(source, base), base);
  if (mode == BLEND_SATURATION) return withLuminosityOf(withSaturationOf(base, source), base);
  if (mode == BLEND_COLOR) return withLuminosityOf(source, base);
  if (mode == BLEND_LUMINOSITY) return withLuminosityOf(base, source);
  return source;
}

// `source` laid on `base`.
vec4 blended(int mode, vec4 source, vec4 base) {
  if (mode == BLEND_SOURCE_ATOP) return source * base.a + base * (1.0 - source.a);
  if (mode == BLEND_DESTINATION_OVER) return over(base, source);
  if (mode == BLEND_DESTINATION_OUT) return base * (1.0 - source.a);
  if (mode == BLEND_PLUS_LIGHTER) return min(source + base, 1.0);
  if (mode == BLEND_PLUS_DARKER) {
    float alpha = min(source.a + base.a, 1.0);
    return vec4(max(alpha - (source.a - source.rgb) - (base.a - base.rgb), 0.0), alpha);
  }
  vec3 both = blendedRGB(mode, straightRGB(source), straightRGB(base));
  return source * (1.0 - base.a) + base * (1.0 - source.a) + vec4(both, 1.0) * source.a * base.a;
}
