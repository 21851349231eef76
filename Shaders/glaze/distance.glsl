// Signed distances, negative inside. Each shape is centred on the origin.

float circleDistance(vec2 position, float radius) { return length(position) - radius; }

// A box whose corners stay sharp when it is outset.
float sharpBoxDistance(vec2 position, vec2 halfSize) {
  vec2 beyond = abs(position) - halfSize;
  return max(beyond.x, beyond.y);
}

// A box with circular corners. The radius is at most half the shorter side.
float roundedBoxDistance(vec2 position, vec2 halfSize, float radius) {
  vec2 beyond = abs(position) - halfSize + radius;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// Apple's continuous corner is three cubics. The middle one is all but an arc. Each outer one is a
// ramp that rises from its edge as a blend of a square and a fourth power: the more room it has, the
// later it rises. Beside a ramp, the distance is that to its tangent, and each of `refinements` moves
// the tangent toward the nearest place by Newton's method.
float continuousCornerDistance(vec2 position, vec2 halfSize, float radius, int refinements) {
  const vec2 JOINT = vec2(0.631494, 0.074911);  // Where the cubics meet, in radii from the corner.
  const float ARC_CENTER = 0.95003, ARC_RADIUS = 0.93129;

  float perRadius = 1.0 / max(radius, 1e-4);
  vec2 inset = (halfSize - abs(position)) * perRadius;
  float along = max(inset.x, inset.y), depth = min(inset.x, inset.y);
  float room = (inset.x > inset.y ? halfSize.x : halfSize.y) * perRadius;

  vec2 toCenter = ARC_CENTER - vec2(along, depth);
  float toArc = length(toCenter) - ARC_RADIUS;

  float run = clamp(room, 1.0, 1.528665) - JOINT.x, perRun = 1.0 / run;
  float lateness = (1.0 - (1.0 - JOINT.x) * perRun) / 0.58926;
  float climbed = run + JOINT.x - along;  // From where the ramp leaves its edge.
  float t = clamp(climbed * perRun, 0.0, 1.0), rise, slope;
  for (int guess = 0; guess <= refinements; guess++) {
    rise = JOINT.y * t * t * mix(1.0, t * t, lateness);
    slope = JOINT.y * perRun * t * mix(2.0, 4.0 * t * t, lateness);
    if (guess == refinements) break;
    float bend = JOINT.y * perRun * perRun * mix(2.0, 12.0 * t * t, lateness);
    float miss = climbed - t * run + (depth - rise) * slope;
    t = clamp(t + miss * perRun / max(1.0 + slope * slope + (rise - depth) * bend, 0.5), 0.0, 1.0);
  }
  float toRamp = (rise + slope * (climbed - t * run) - depth) * inversesqrt(1.0 + slope * slope);

  bool facesArc = toCenter.x * (ARC_CENTER - JOINT.y) > toCenter.y * (ARC_CENTER - JOINT.x);
  return (facesArc && toCenter.x > 0.0 ? toArc : toRamp) / perRadius;
}

// A box with continuous corners, within 0.005 of the radius at any distance.
float continuousBoxDistance(vec2 position, vec2 halfSize, float radius) {
  // Circular corners lie all but outside these, so their distance is a floor.
  return max(
      continuousCornerDistance(position, halfSize, radius, 4),
      roundedBoxDistance(position, halfSize, radius) - 0.003 * radius);
}

// The same near the outline, which is all that a fill needs, and up to 2% short far from it.
float continuousBoxEdgeDistance(vec2 position, vec2 halfSize, float radius) {
  return continuousCornerDistance(position, halfSize, radius, 0);
}
