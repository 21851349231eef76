// A rectangle, rounded rectangle, capsule, circle or ellipse.
#include "coverage.glsl"

uniform vec4 box;      // Its centre and half its size, in points.
uniform float radius;  // Of the corners.

float shape(vec2 position) {
  vec2 offset = position - box.xy, halfSize = box.zw;
#ifdef STROKE
  return boxCoverage(offset, halfSize, radius);
#else
  // A box thinner than a pixel cannot cover more of it than its own area.
  vec2 sharpness = vec2(sharpnessAlong(vec2(1.0, 0.0)), sharpnessAlong(vec2(0.0, 1.0)));
  vec2 extent = min(2.0 * halfSize * sharpness, 1.0);
#ifdef SHARP_CORNERS
  vec2 overlap = clamp((halfSize - abs(offset)) * sharpness + 0.5, vec2(0.0), extent);
  return overlap.x * overlap.y;
#else
  return min(boxCoverage(offset, halfSize, radius), extent.x * extent.y);
#endif
#endif
}
