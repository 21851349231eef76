// One pass over a layer. `ProgramSource` defines these from its stages:
//
//   FILL(position)           the paint, through its colour effects
//   SHAPE(position)          the share of the pixel that the shape covers
//   INNER_SHADOWS(position)  all of them, the last on top
//   DROP_SHADOWS(position)
//   MASK(position)           the share that the mask lets through
//   BLEND(color)             the finished layer, laid on what is known to be beneath it
#include "glaze/color.glsl"
#include "glaze/noise.glsl"

uniform float opacity;
#ifdef UNKNOWN_BENEATH
const vec4 flatBeneath = vec4(0.0);
#else
uniform vec4 flatBeneath;  // What is known to lie beneath, which saves blending; otherwise clear.
#endif
uniform float dither;      // One level of the target, or 0.
uniform vec3 toPixel;      // From gl_FragCoord to the dither's pattern: the offset, and y's sign.
uniform vec4 toPosition;   // Scale and offset from gl_FragCoord to the layer's points.

#ifdef TURNED
in vec2 layerPosition;
#endif

layout(location = 0, index = 0) out vec4 result;
#if defined(MESH_OUTLINE) || defined(REPLACES_BENEATH) || defined(CUTOUT)
layout(location = 0, index = 1) out vec4 replaced;  // The share of what is beneath that goes.
#endif

#ifdef MESH_OUTLINE
in vec4 meshBorders;

// The share of the pixel that is inside the mesh's border.
float meshCoverage() {
  vec4 across = dFdx(meshBorders), down = dFdy(meshBorders);
  vec4 pixels = meshBorders * inversesqrt(across * across + down * down + 1e-20);
  vec4 inside = clamp(pixels + 0.5, 0.0, 1.0);
  return inside.x * inside.y * inside.z * inside.w;
}
#endif

vec4 layerColor(vec2 position) {
#ifdef OUTSIDE
  return DROP_SHADOWS(position);
#else
  vec4 fill = FILL(position);
#ifdef USER_SHADER
  // A NaN would outlast the coverage, and blacken what lies outside the shape.
  fill = mix(clamp(fill, 0.0, 1.0), vec4(0.0), isnan(fill));
#endif
#ifdef OPAQUE
  fill.a = 1.0;
#endif
  vec4 inner = INNER_SHADOWS(position);
  fill.rgb = inner.rgb * fill.a + fill.rgb * (1.0 - inner.a);
#ifdef INSIDE
  return fill;
#else
  return over(fill * SHAPE(position), DROP_SHADOWS(position));
#endif
#endif
}

// The noise stays under half a level, so a colour that the target holds exactly stays exact.
vec4 dithered(vec4 color, float level) {
  vec2 pixel = gl_FragCoord.xy * vec2(1.0, toPixel.z) + toPixel.xy;
  float noise = (evenNoise(pixel) - 0.5) * (0.98 * level);
  float isTranslucent = color.a < 1.0 ? 1.0 : 0.0;
  // With the same sign, the two would cancel over white.
  vec4 noisy = color + vec4(vec3(noise), -noise * isTranslucent);
#ifdef ROUNDS_OUTPUT
  // It is rounded here, and not by the target. AMD's GPUs cut a result down to a half float first,
  // which takes off up to an eighth of a level, and could tip a noisy value into the level below.
  // Blending before rounding would add the noise of colour and of alpha, to the same effect.
  if (level > 0.0) noisy = round(noisy * 255.0) * level;
#endif
  return noisy;
}

void main() {
#ifdef TURNED
  vec2 position = layerPosition;
  glazePixelSteps = mat2(dFdx(position), dFdy(position));
#else
  vec2 position = gl_FragCoord.xy * toPosition.xy + toPosition.zw;
  glazePixelSteps = mat2(toPosition.x, 0.0, 0.0, toPosition.y);
#endif
#if defined(OPAQUE) && defined(INSIDE)
  result = layerColor(position);
#elif defined(OPAQUE)
  result = BLEND(layerColor(position));
#elif defined(CUTOUT)
  replaced = vec4(1.0 - SHAPE(position));
  result = flatBeneath * replaced;
#else
  result = BLEND(layerColor(position) * opacity * MASK(position));
#endif
#ifdef MESH_OUTLINE
  replaced = vec4(meshCoverage());
  result *= replaced;
#endif
#ifdef REPLACES_BENEATH
  float covered = SHAPE(position);
  replaced = vec4(mix(DROP_SHADOWS(position).a, 1.0, covered) * opacity * MASK(position));
#endif
#ifdef SILHOUETTE
  result = result.aaaa;
#endif
#if defined(DITHER) && (!defined(FLAT_FILL) || defined(OUTSIDE))
  result = dithered(result, dither);
#elif defined(DITHER) && !defined(INSIDE)
  result = dithered(result, SHAPE(position) < 1.0 ? dither : 0.0);
#endif
}
