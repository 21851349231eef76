// One pass over a layer. The planner defines these from its shape, paint and effects:
//
//   SHAPE(position)          the share of the pixel that the shape covers
//   FILL(position)           the paint, through its colour effects
//   INNER_SHADOWS(position)  all of them, the last on top
//   DROP_SHADOWS(position)
#include "glaze/color.glsl"
#include "glaze/noise.glsl"

uniform float opacity;
uniform vec4 backdrop;     // What is known to lie beneath, which saves blending; otherwise clear.
uniform float dither;      // One level of the target, or 0.
uniform vec3 toPixel;      // From gl_FragCoord to the picture's pixels: the offset, and y's sign.
uniform vec4 toPosition;   // Scale and offset from gl_FragCoord to the layer's points.

#ifdef TURNED
in vec2 layerPosition;
#endif

layout(location = 0, index = 0) out vec4 result;

#ifdef MESH_OUTLINE
in vec4 meshBorders;
layout(location = 0, index = 1) out vec4 replaced;

// The share of the pixel that is inside the mesh's border.
float meshCoverage() {
  vec4 across = dFdx(meshBorders), down = dFdy(meshBorders);
  vec4 pixels = meshBorders * inversesqrt(across * across + down * down + 1e-20);
  vec4 inside = clamp(pixels + 0.5, 0.0, 1.0);
  return inside.x * inside.y * inside.z * inside.w;
}
#endif

vec4 layerColor(vec2 position) {
#if defined(OUTSIDE)
  return DROP_SHADOWS(position);
#elif defined(SHADOWS_ONLY)
  return over(INNER_SHADOWS(position), DROP_SHADOWS(position));
#else
  vec4 fill = FILL(position), inner = INNER_SHADOWS(position);
#ifdef USER_SHADER
  // A NaN would outlast the mask, and blacken what lies outside the shape.
  fill = mix(clamp(fill, 0.0, 1.0), vec4(0.0), isnan(fill));
#endif
#ifdef FILL_IS_SHAPE
  fill = inner * fill.a + fill * (1.0 - inner.a);
#else
  fill = over(inner, fill);
#endif
#ifdef INSIDE
  return fill;
#else
  return over(fill * SHAPE(position), DROP_SHADOWS(position));
#endif
#endif
}

// The noise stays under half a level, so a colour that the target holds exactly stays exact.
vec4 dithered(vec4 color) {
  vec2 pixel = gl_FragCoord.xy * vec2(1.0, toPixel.z) + toPixel.xy;
  float noise = (evenNoise(pixel) - 0.5) * 0.98 * dither;
  float isTranslucent = color.a < 1.0 ? 1.0 : 0.0;
#ifdef STRAIGHT_RESULT
  // Alpha will be divided out before rounding, so that is where the noise must be a level.
  float alpha = color.a > 0.0 ? max(color.a + noise * isTranslucent, 0.0) : 0.0;
  return vec4(unpremultiplied(color) + noise, 1.0) * alpha;
#else
  // With the same sign, the two would cancel over white.
  vec4 noisy = color + vec4(vec3(noise), -noise * isTranslucent);
#ifdef ROUNDS_OUTPUT
  // It is rounded here, and not by the target. AMD's GPUs cut a result down to a half float first,
  // which takes off up to an eighth of a level, and could tip a noisy value into the level below.
  if (dither > 0.0) noisy = round(noisy * 255.0) * dither;
#endif
  return noisy;
#endif
}

void main() {
#ifdef TURNED
  vec2 position = layerPosition;
#else
  vec2 position = gl_FragCoord.xy * toPosition.xy + toPosition.zw;
#endif
#ifdef PLAIN_MESH
  result = layerColor(position);
#else
  result = over(layerColor(position) * opacity, backdrop);
#endif
#ifdef MESH_OUTLINE
  replaced = vec4(meshCoverage());
  result *= replaced;
#endif
#ifdef SILHOUETTE
  result = result.aaaa;
#endif
#ifdef DITHER
  result = dithered(result);
#endif
}
