// The signed distance to an ellipse that is centred on the origin.

// The cosine and sine of the parameter of an ellipse's nearest place. Each round takes the ellipse
// for the circle that fits it at the last guess.
vec2 ellipseFoot(vec2 position, vec2 radii) {
  radii = max(radii, 1e-3);
  vec2 folded = abs(position), foot = vec2(0.70710678);
  for (int guess = 0; guess < 4; guess++) {
    vec2 center = (radii * radii - radii.yx * radii.yx) * foot * foot * foot / radii;
    vec2 onCircle = center + normalize(folded - center + 1e-9) * distance(radii * foot, center);
    foot = normalize(clamp(onCircle / radii, 1e-6, 1.0));
  }
  return foot * (2.0 * step(0.0, position) - 1.0);
}

vec2 ellipseNormal(vec2 foot, vec2 radii) { return normalize(foot * max(radii.yx, 1e-3)); }

// Measured to the tangent, which hardly moves if the nearest place is a little off.
float ellipseDistance(vec2 position, vec2 radii) {
  vec2 foot = ellipseFoot(position, radii);
  return dot(position - radii * foot, ellipseNormal(foot, radii));
}
