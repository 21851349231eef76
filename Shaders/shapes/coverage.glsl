// From a box's distance to the share of a pixel that is painted.
#include "glaze/distance.glsl"
#include "ellipse.glsl"

uniform float stroke;  // The line's width, under STROKE.

float boxDistance(vec2 position, vec2 halfSize, float radius) {
#if defined(SHARP_CORNERS)
  return sharpBoxDistance(position, halfSize);
#elif defined(ELLIPSE)
  return ellipseDistance(position, halfSize);
#elif defined(CIRCLE)
  return circleDistance(position, radius);
#elif defined(CONTINUOUS_CORNERS) && defined(STROKE)
  return continuousBoxDistance(position, halfSize, radius);
#elif defined(CONTINUOUS_CORNERS)
  return continuousBoxEdgeDistance(position, halfSize, radius);
#else
  return roundedBoxDistance(position, halfSize, radius);
#endif
}

// `sharpness` is pixels a point, measured across the outline.
float coverage(float toOutline, float sharpness) {
#ifdef STROKE
  return clamp(0.5 - (toOutline - 0.5 * stroke) * sharpness, 0.0, 1.0)
       - clamp(0.5 - (toOutline + 0.5 * stroke) * sharpness, 0.0, 1.0);
#else
  return clamp(0.5 - toOutline * sharpness, 0.0, 1.0);
#endif
}

// The normal is worked out, because the distance's own derivatives go wrong where it has a crease,
// as between two tiles.
vec2 boxNormal(vec2 offset, vec2 halfSize, float radius) {
#ifdef ELLIPSE
  return ellipseNormal(ellipseFoot(offset, halfSize), halfSize);
#else
  vec2 beyond = abs(offset) - halfSize + radius;
  vec2 normal = min(beyond.x, beyond.y) > 0.0 ? normalize(beyond) : step(beyond.yx, beyond);
  return normal * (2.0 * step(0.0, offset) - 1.0);
#endif
}

// Pixels a point, along `direction`.
float sharpnessAlong(vec2 direction) {
#ifdef UNEVEN
  return 1.0 / max(length(direction * glazePixelSteps), 1e-6);
#else
  return glaze.scale;
#endif
}

// `offset` is from the box's centre.
float boxCoverage(vec2 offset, vec2 halfSize, float radius) {
  vec2 normal = boxNormal(offset, halfSize, radius);
  float toOutline = boxDistance(offset, halfSize, radius), sharpness = sharpnessAlong(normal);
#ifdef DASHED
  vec2 sharpnesses = vec2(sharpness, sharpnessAlong(vec2(-normal.y, normal.x)));
  vec2 foot = ellipseFoot(offset, halfSize);
  return glazeDashCoverage(offset, halfSize, radius, foot, toOutline, stroke, sharpnesses);
#else
  return coverage(toOutline, sharpness);
#endif
}
