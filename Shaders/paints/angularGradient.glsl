// Colours around a point.
#include "stops.glsl"

uniform vec2 center;       // In the layer's unit square.
uniform float startAngle;  // Degrees clockwise from the right.
uniform float endAngle;
uniform bool endAngleGiven;

vec4 paint(vec2 position) {
  vec2 ray = position - center * glaze.size + 1e-6;  // atan(0, 0) is undefined.
  float sweep = endAngleGiven ? endAngle - startAngle : 360.0;
  float span = max(abs(sweep), 1e-3);
  float angle = (degrees(atan(ray.y, ray.x)) - startAngle) * (sweep < 0.0 ? -1.0 : 1.0);
  // The first and last colours share what a short sweep leaves, and meet at a smoothed seam.
  float gap = 0.5 * max(360.0 - span, 0.0);
  float turn = mod(angle + gap, 360.0);
  // Degrees a pixel.
  float pixel = degrees(length(vec2(-ray.y, ray.x) * glazePixelSteps) / dot(ray, ray));
  vec4 color = colorAt((turn - gap) / span, pixel / span);
  float pastSeam = 0.5 - min(turn, 360.0 - turn) / pixel;  // The share of the pixel that is.
  if (pastSeam <= 0.0) return color;
  return mix(color, colorAt(((turn < 180.0 ? 360.0 : 0.0) - gap) / span, 0.0), pastSeam);
}
