// A rounded rectangle under a Gaussian blur, by formula: a box's shadow, or a blurred box of one
// colour. Lengths are in standard deviations. The constants are fitted to the exact integral, and
// the result is within 2 levels of it. The error is greatest for a radius near 2.75.
#include "glaze/distance.glsl"

uniform vec4 color;         // At its strongest.
uniform vec4 box;           // Its centre and half its size.
uniform float radius;       // Of the corners.
uniform float sharpness;    // Deviations a point.
uniform float casterAlpha;  // Of the box that casts a shadow.
uniform vec3 spot;          // See `cornerPiece`: its sharpness on each diagonal, and its peak.
uniform bool isFirm;        // Whether its corners are large beside the blur.
uniform bool isShadow, isInner;

// The share of a Gaussian that lies below `x`. It reaches exactly 0 and 1, so a shadow ends.
float below(float x) {
  float t = clamp(x / 3.2, -1.0, 1.0), s = t * t;
  return 0.5 + t * (1.269008 + s * (-2.023908 + s * (2.427742 + s * (-1.619292 + s * 0.44645))));
}

// What rounding takes off one corner, from `beyond` that corner. The piece is small beside the blur,
// so it blurs to a Gaussian spot of its own area, a little longer across the diagonal than along it.
float cornerPiece(vec2 beyond) {
  vec2 place = vec2(beyond.x + beyond.y + 0.43867 * radius, beyond.x - beyond.y) * spot.xy;
  return spot.z * exp2(-dot(place, place));
}

// A rectangle's blur is exactly the product of its two axes'.
float softBox(vec2 offset) {
  vec2 near = offset - box.zw;
#ifdef NARROW_CASTER
  vec2 far = -offset - box.zw;
  return (below(-near.x) - below(far.x)) * (below(-near.y) - below(far.y))
       - cornerPiece(near) - cornerPiece(far)
       - cornerPiece(vec2(near.x, far.y)) - cornerPiece(vec2(far.x, near.y));
#else
  return below(-near.x) * below(-near.y) - cornerPiece(near);
#endif
}

// How much of a corner's curvature is felt, from `along` past the start of its arc.
float bend(float along, float spread) {
  float fade = max(1.0 - abs(along) / spread, 0.0);
  fade *= fade;
  return along < 0.0 ? 0.5 * fade * fade : 1.0 - 0.5 * fade * fade;
}

// A wide corner blurs like a straight edge that its curvature has moved in a little.
float firmBox(vec2 offset) {
#ifdef ROUND_CASTER
  float toCircle = circleDistance(offset, radius);
  return below(-toCircle - 1.0 / max(2.0 * radius + 1.488 * toCircle + 0.1, 1.0));
#endif
  vec2 near = offset - box.zw + radius, far = near - 2.0 * offset;
  vec2 along = near.x > near.y ? vec2(near.y, far.y) : vec2(near.x, far.x);
#ifdef CONTINUOUS_CASTER
  float toOutline = continuousBoxEdgeDistance(offset, box.zw, radius);
  // Its curvature sets in gradually, as far as the side has room for that.
  float ramp = min(-0.5 * (along.x + along.y), 0.53 * radius);
  float spread = 1.62 + 1.23 * ramp, span = 1.93 * radius + 1.384 * toOutline;
#else
  float toOutline = roundedBoxDistance(offset, box.zw, radius);
  float spread = 2.232, span = 2.0 * radius + 1.488 * toOutline;
#endif
  return below(-toOutline - (bend(along.x, spread) + bend(along.y, spread)) / max(span + 0.1, 1.0));
}

vec4 paint(vec2 position) {
#ifdef INSIDE
  if (!isShadow) return color;
#endif
  vec2 offset = abs(position * sharpness - box.xy);
#if defined(SOFT_CORNERS) && defined(FIRM_CORNERS)
  float shade = isFirm ? firmBox(offset) : softBox(offset);
#elif defined(FIRM_CORNERS)
  float shade = firmBox(offset);
#else
  float shade = softBox(offset);
#endif
  shade = max(shade, 0.0) * (isShadow ? casterAlpha : 1.0);
  return color * (isInner ? 1.0 - shade : shade);
}
